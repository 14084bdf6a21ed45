//! What is in each cell: an index into the state, never a second truth.

use smallvec::SmallVec;

use super::{Cell, Entity, EntityId, KindId, Kinds, Size};

/// The id and the kind of each entity in a cell, in id order.
type Occupants = SmallVec<[(EntityId, u16); 2]>;

#[derive(Debug)]
pub struct Grid {
    size: Size,
    cells: Vec<Occupants>,
    /// Goes up whenever terrain changes, which outdates the walking distances worked out before.
    pub terrain_version: u64,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![SmallVec::new(); size.area()], terrain_version: 0 }
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = (EntityId, KindId)> {
        self.cells[self.size.index(cell)].iter().map(|&(id, kind)| (id, KindId::from(kind)))
    }

    #[inline]
    pub fn add(&mut self, entity: &Entity, kinds: &Kinds) {
        let Some(cell) = entity.cell() else { return };
        let (occupants, occupant) = (&mut self.cells[self.size.index(cell)], (entity.id, entity.kind as u16));
        if occupants.is_empty() {
            occupants.push(occupant);
        } else {
            add_in_order(occupants, occupant);
        }
        self.terrain_version += u64::from(kinds[entity.kind].is_terrain);
    }

    #[inline]
    pub fn remove(&mut self, entity: &Entity, kinds: &Kinds) {
        let Some(cell) = entity.cell() else { return };
        let occupants = &mut self.cells[self.size.index(cell)];
        if occupants.len() == 1 {
            occupants.pop();
        } else {
            remove_among_others(occupants, entity.id);
        }
        self.terrain_version += u64::from(kinds[entity.kind].is_terrain);
    }
}

// Most cells hold one thing at most. With these two kept apart, a step stays small enough to be inlined.

#[cold]
fn add_in_order(occupants: &mut Occupants, occupant: (EntityId, u16)) {
    occupants.insert(occupants.partition_point(|&other| other < occupant), occupant);
}

#[cold]
fn remove_among_others(occupants: &mut Occupants, id: EntityId) {
    if let Ok(place) = occupants.binary_search_by_key(&id, |&(id, _)| id) {
        occupants.remove(place);
    }
}
