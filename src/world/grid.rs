//! What is in each cell: an index into the state, never a second truth.

use std::rc::Rc;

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

    /// Moves the only occupant of one cell to an empty one, as most steps do. Returns whether that was the case.
    #[inline(always)]
    pub fn slide(&mut self, from: Cell, to: Cell) -> bool {
        let (from, to) = (self.size.index(from), self.size.index(to));
        let is_clear = self.cells[to].is_empty() && self.cells[from].len() == 1;
        if is_clear {
            self.cells.swap(from, to);
        }
        is_clear
    }

    pub fn add(&mut self, entity: &Entity, kinds: &Kinds) {
        let Some(cell) = entity.cell() else { return };
        let (occupants, occupant) = (&mut self.cells[self.size.index(cell)], (entity.id, entity.kind as u16));
        occupants.insert(occupants.partition_point(|&other| other < occupant), occupant);
        self.terrain_version += u64::from(kinds[entity.kind].is_terrain);
    }

    pub fn remove(&mut self, entity: &Entity, kinds: &Kinds) {
        let Some(cell) = entity.cell() else { return };
        let occupants = &mut self.cells[self.size.index(cell)];
        if let Ok(place) = occupants.binary_search_by_key(&entity.id, |&(id, _)| id) {
            occupants.remove(place);
        }
        self.terrain_version += u64::from(kinds[entity.kind].is_terrain);
    }
}

/// How many steps a kind needs from every cell to one goal.
#[derive(Debug)]
pub struct Distances {
    pub key: (KindId, Cell, u64),
    pub steps: Rc<[u32]>,
}
