//! An index of the entities by cell, by kind and by holder. All of it is derived from the state.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

use super::{Cell, Entity, EntityId, KindId, Kinds, Size};

/// The id and the kind of each entity in a cell, in id order.
type Occupants = SmallVec<[(EntityId, u16); 2]>;

#[derive(Debug)]
pub struct Grid {
    size: Size,
    cells: Vec<Occupants>,
    /// For each kind, the entities of exactly that kind (not its subkinds), in id order.
    pub members: Vec<Vec<EntityId>>,
    /// Pairs of (holder, held entity).
    pub holdings: BTreeSet<(EntityId, EntityId)>,
    /// Each entity on the board whose `opaque` has been assigned.
    pub opacities: FxHashMap<EntityId, bool>,
    /// A hash of where all terrain is. Cached paths and sight are keyed by it, so they are valid again whenever the
    /// terrain is, as after a rollback.
    pub terrain_hash: u64,
}

impl Grid {
    pub fn new(size: Size, kinds: &Kinds) -> Self {
        let (cells, members) = (vec![SmallVec::new(); size.area()], vec![Vec::new(); kinds.len()]);
        Self {
            size,
            cells,
            members,
            holdings: BTreeSet::new(),
            opacities: FxHashMap::default(),
            terrain_hash: 0,
        }
    }

    /// Indexes an entity that is new to the world, by kind as well as by place.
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

    /// The fast path of a step: if `from` has one occupant and `to` is empty, moves the occupant and returns true.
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
        if let Some(is_opaque) = entity.flags.opaque {
            self.opacities.insert(entity.id, is_opaque);
        }
        self.terrain_hash = self.terrain_hash.wrapping_add(terrain_hash(entity, cell, kinds));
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
        if entity.flags.opaque.is_some() {
            self.opacities.remove(&entity.id);
        }
        self.terrain_hash = self.terrain_hash.wrapping_sub(terrain_hash(entity, cell, kinds));
    }
}

fn terrain_hash(entity: &Entity, cell: Cell, kinds: &Kinds) -> u64 {
    let opacity = u64::from(entity.flags.opacity());
    let packed = opacity << 48 | (entity.kind as u64) << 32 | u64::from(cell.x) << 16 | u64::from(cell.y);
    if kinds[entity.kind].is_terrain || opacity > 0 { xxh3_64(&packed.to_le_bytes()) } else { 0 }
}

/// For a mover, a goal, whether costs count, and a terrain hash: how far every cell is from the goal.
pub type Distances = FxHashMap<(KindId, Cell, bool, u64), Rc<[u32]>>;
