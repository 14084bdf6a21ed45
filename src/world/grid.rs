//! Who is in each cell, of each kind and held by whom: an index into the state, never a second truth.

use std::collections::BTreeSet;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{Cell, Entity, EntityId, KindId, Kinds, Size};

/// The id and the kind of each entity in a cell, in id order.
type Occupants = SmallVec<[(EntityId, u16); 2]>;

#[derive(Debug)]
pub struct Grid {
    size: Size,
    cells: Vec<Occupants>,
    /// For each kind, its own entities in id order.
    pub members: Vec<Vec<EntityId>>,
    /// Each holder, with what it holds.
    pub holdings: BTreeSet<(EntityId, EntityId)>,
    /// Goes up whenever terrain changes, which outdates the walking distances worked out before.
    pub terrain_version: u64,
}

impl Grid {
    pub fn new(size: Size, kinds: &Kinds) -> Self {
        let (cells, members) = (vec![SmallVec::new(); size.area()], vec![Vec::new(); kinds.len()]);
        Self { size, cells, members, holdings: BTreeSet::new(), terrain_version: 0 }
    }

    /// For an entity that is new to the world.
    pub fn register(&mut self, entity: &Entity, kinds: &Kinds) {
        let members = &mut self.members[entity.kind];
        members.insert(members.partition_point(|&other| other < entity.id), entity.id);
        self.add(entity, kinds);
    }

    pub fn unregister(&mut self, entity: &Entity, kinds: &Kinds) {
        let members = &mut self.members[entity.kind];
        members.remove(members.partition_point(|&other| other < entity.id));
        self.remove(entity, kinds);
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
        let Some(cell) = entity.cell() else {
            return self.holdings.extend(entity.holder().map(|holder| (holder, entity.id)));
        };
        let (occupants, occupant) = (&mut self.cells[self.size.index(cell)], (entity.id, entity.kind as u16));
        occupants.insert(occupants.partition_point(|&other| other < occupant), occupant);
        self.terrain_version += u64::from(kinds[entity.kind].is_terrain);
    }

    pub fn remove(&mut self, entity: &Entity, kinds: &Kinds) {
        if let Some(holder) = entity.holder() {
            self.holdings.remove(&(holder, entity.id));
        }
        let Some(cell) = entity.cell() else { return };
        let occupants = &mut self.cells[self.size.index(cell)];
        if let Ok(place) = occupants.binary_search_by_key(&entity.id, |&(id, _)| id) {
            occupants.remove(place);
        }
        self.terrain_version += u64::from(kinds[entity.kind].is_terrain);
    }
}

/// How far a kind has to go from every cell to one goal: in steps, or by their costs.
#[derive(Debug)]
pub struct Distances {
    pub key: (KindId, Cell, bool, u64),
    pub steps: Rc<[u32]>,
}
