//! What happened in a turn. How it looks is up to the front end.

use crate::world::{Cell, EntityId};

#[derive(Clone, Debug)]
pub enum Event {
    Message(String),
    Shout(EntityId, String),
    Moved {
        entity: EntityId,
        from: Cell,
        to: Cell,
    },
    Trace(TraceEntry),
    /// A hook ran for an entity. The string names the hook and the mod or game that owns it.
    Hook(EntityId, String),
    /// The player's own part of the turn is over.
    CommandEnded,
}

/// What an entity did or had done to it, or the reason that a script gave.
#[derive(Clone, Debug)]
pub struct TraceEntry {
    pub entity: EntityId,
    pub text: String,
    pub sort: TraceSort,
    /// The script file and line that caused the entry.
    pub origin: Option<String>,
    /// Whose line that is: 0 for the game's own, and higher for each later mod.
    pub rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceSort {
    Reason,
    Move,
    Other,
}
