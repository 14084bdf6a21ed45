//! How scoring, progress and retries differ between a game played by moves and one played by writing programs.

use crate::level::{Controls, Game, Playlist};
use crate::play::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// What par and the solver count.
    pub unit: &'static str,
    /// Each level starts with no points and no marks, and the total score is the sum of each level's best.
    pub scores_each_level: bool,
    /// A player continues from the highest unlocked level, and may replay any earlier level. So each player has a
    /// single ongoing game, which is never shelved to start another.
    pub unlocks_levels: bool,
    /// A failed run does not end the game, and retrying costs nothing. So there is no undo, and no `Undo` mark.
    pub retries: bool,
}

impl Mode {
    pub fn of(game: &Game) -> Self {
        match game.controls {
            Controls::Program => {
                Self { unit: "slot", scores_each_level: true, unlocks_levels: true, retries: true }
            }
            _ => Self { unit: "turn", scores_each_level: false, unlocks_levels: false, retries: false },
        }
    }

    /// The highest level that a game can start at without getting the `LaterStart` mark.
    pub fn start_level(self, progress: &Progress, playlist: &Playlist) -> u32 {
        if self.unlocks_levels { progress.unlocked(playlist) } else { 1 }
    }

    pub fn counts_turns(self) -> bool {
        self.unit == "turn"
    }
}
