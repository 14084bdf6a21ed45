//! What is in each cell: an index into the state, never a second truth.

use smallvec::SmallVec;

use super::{Cell, Entity, EntityId, KindId, Kinds, Size};

#[derive(Debug)]
pub struct Grid {
    size: Size,
    /// Each cell's occupants, in id order.
    cells: Vec<SmallVec<[(EntityId, u16); 2]>>,
    /// Goes up whenever terrain changes, which outdates the walking distances worked out before.
    pub terrain_version: u64,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![SmallVec::new(); size.area()], terrain_version: 0 }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = (EntityId, KindId)> {
        self.cells[self.size.index(cell)].iter().map(|&(id, kind)| (id, KindId::from(kind)))
    }

    pub fn add(&mut self, entity: &Entity, kinds: &Kinds) {
        let Some(cell) = entity.cell() else { return };
        let occupants = &mut self.cells[self.size.index(cell)];
        occupants.push((entity.id, entity.kind as u16));
        if occupants.len() > 1 {
            let place = occupants[..occupants.len() - 1].partition_point(|&(id, _)| id < entity.id);
            occupants[place..].rotate_right(1);
        }
        self.terrain_version += u64::from(kinds[entity.kind].is_terrain());
    }

    pub fn remove(&mut self, entity: &Entity, kinds: &Kinds) {
        let Some(cell) = entity.cell() else { return };
        let occupants = &mut self.cells[self.size.index(cell)];
        match occupants.len() {
            1 => _ = occupants.pop(),
            _ => {
                _ = occupants
                    .binary_search_by_key(&entity.id, |&(id, _)| id)
                    .map(|place| occupants.remove(place))
            }
        }
        self.terrain_version += u64::from(kinds[entity.kind].is_terrain());
    }
}
