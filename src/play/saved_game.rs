//! A game in progress, as a snapshot that outlives edits to its scripts and levels.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Mark, Recording, Seeds};
use crate::script::Carry;
use crate::world::{Data, Snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedGame {
    pub game: String,
    pub level: u32,
    /// The stem of the level's file, used to find the level again if levels are added or reordered.
    pub level_file: String,
    pub cleared: u32,
    #[serde(default = "first_edition")]
    pub edition: u32,
    pub seeds: Seeds,
    pub marks: BTreeSet<Mark>,
    /// The mods that the player chose.
    pub mods: Vec<String>,
    pub level_mods: Vec<String>,
    pub params: Data,
    pub carry: Carry,
    /// A hash of each source file, used to tell the player which files have changed since the save.
    pub files: BTreeMap<String, String>,
    pub world: Snapshot,
    pub recording: Recording,
}

/// Formats 1 and 2 did not record the edition of a campaign.
pub fn first_edition() -> u32 {
    1
}

impl SavedGame {
    /// Whether any move has been made in its level, even one that took no turn.
    pub fn has_moved(&self) -> bool {
        self.world.turn > 0 || self.recording.ends_with_free_move()
    }

    pub fn verify(&self) -> Result<(), String> {
        if self.level == 0 {
            return Err("there is no level 0".into());
        }
        self.world.verify()?;
        self.recording.verify()
    }

    /// A short description, for choosing among saved games.
    pub fn summary(&self) -> String {
        format!("level {}, turn {}, score {}", self.level, self.world.turn, self.world.score)
    }
}
