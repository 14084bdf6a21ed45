//! The journal's undo records, and the list of stale data that a rollback hands to the caches.

use std::rc::Rc;

use super::{Entity, EntityId, Flags, Key, Place, TableId, Tally, Value};

#[derive(Debug)]
pub enum Change {
    Spawned(EntityId),
    Removed(Rc<Entity>),
    Placed(EntityId, Place),
    Field(EntityId, usize, Value),
    Flags(EntityId, Flags),
    Entry(Box<OldEntry>),
    /// Like `Entry`, but the old value has moved to another key, so a commit must not free it.
    Shifted(Box<OldEntry>),
}

impl Change {
    pub fn entity(&self) -> Option<EntityId> {
        match self {
            Self::Spawned(id) | Self::Placed(id, _) | Self::Field(id, ..) | Self::Flags(id, _) => Some(*id),
            Self::Removed(entity) => Some(entity.id),
            Self::Entry(_) | Self::Shifted(_) => None,
        }
    }
}

#[derive(Debug)]
pub struct OldEntry {
    pub table: TableId,
    pub key: Key,
    pub value: Value,
}

/// A moment that the world can be rolled back to.
pub struct Savepoint {
    pub(super) changes: usize,
    pub(super) tally: Tally,
}

#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// The entity moved from one cell to another.
    Cell,
    Field(usize),
    Whole,
}

impl Part {
    pub(super) fn of_move(from: Place, to: Place) -> Self {
        if matches!((from, to), (Place::On(_), Place::On(_))) { Self::Cell } else { Self::Whole }
    }
}

/// Changes that the Lua caches have not seen yet, such as those made by a rollback, a spawn or a removal.
#[derive(Debug, Default)]
pub struct Stale {
    pub entities: Vec<(EntityId, Part)>,
    /// Whether any entity was added or removed.
    pub population: bool,
}
