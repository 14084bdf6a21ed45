//! The choices already made on the command line. The player is asked for the rest.

use std::collections::BTreeMap;

use crate::level::Playlist;
use crate::session::GameOptions;
use crate::storage::{Access, Name};

#[derive(Default)]
pub struct Launch {
    pub playlist: Option<Playlist>,
    pub options: GameOptions,
    pub name: Option<Name>,
    /// With `Recover`, a damaged save is set aside without asking.
    pub access: Access,
    /// The id of the playlist that the menu keeps to, as in a page that was exported for it.
    pub only: Option<String>,
    /// For each game, the mods that are switched on at first.
    pub mods: BTreeMap<String, Vec<String>>,
}

/// Which of a player's games of a playlist to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Starts a new game. An unfinished game of the same playlist is shelved rather than lost.
    New,
    /// Resumes the unfinished game. Starts a new game if there is none, or if a seed or a level was given.
    Usual,
    Saved,
    Shelved(usize),
}
