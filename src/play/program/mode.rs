//! All that differs between a game of moves and a game of programs, besides how it is played.

use crate::level::{Controls, Game, Playlist};
use crate::play::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// What par and the solver count.
    pub unit: &'static str,
    /// Each level starts from no points and no marks, and the score is the sum of the best for each.
    pub scores_each_level: bool,
    /// A player goes on from the last level that they have unlocked, and may go back to any. So there is one
    /// game for each player, and never a new one to make room for.
    pub unlocks_levels: bool,
    /// A failed run ends nothing, and trying again is free. So there is no undo, and no mark for it.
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

    /// The furthest level that a game can start at without a mark.
    pub fn start_level(self, progress: &Progress, playlist: &Playlist) -> u32 {
        if self.unlocks_levels { progress.unlocked(playlist) } else { 1 }
    }

    pub fn counts_turns(self) -> bool {
        self.unit == "turn"
    }
}
