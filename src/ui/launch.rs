//! What the command line has already settled. The player is asked for the rest.

use crate::level::Playlist;
use crate::session::GameOptions;
use crate::storage::{Access, Name};

#[derive(Default)]
pub struct Launch {
    pub playlist: Option<Playlist>,
    pub options: GameOptions,
    pub name: Option<Name>,
    /// Whether a damaged save may be set aside without asking.
    pub recovers: bool,
}

impl Launch {
    pub(super) fn access(&self) -> Access {
        if self.recovers { Access::Recover } else { Access::Write }
    }
}

/// Which of a player's games of a target to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// An unfinished game of the same target is shelved, and not lost.
    New,
    /// The unfinished game, unless there is none, or a seed or a level asks for a new one.
    Usual,
    Saved,
    Shelved(usize),
}
