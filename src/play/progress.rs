//! A player's progress in a playlist, which outlasts any one game: cleared levels, their points, and programs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::level::Playlist;

/// A flag on a score, such as the use of undo, that ranks it below unmarked scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    ChangedRules,
    Undo,
    Hints,
    LaterStart,
}

impl Mark {
    pub fn words(self) -> &'static str {
        ["changed rules", "undo", "hints", "later start"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelProgress {
    pub cleared: bool,
    /// The best score from a single win of the level.
    pub points: i64,
    /// The marks of the win that earned `points`.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub marks: BTreeSet<Mark>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub program: String,
    /// The number of program runs, up to and including the first win. Save format 1 did not count them.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub tries: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    hints: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl LevelProgress {
    /// After this many failed runs, the player counts as stuck: practice levels are offered, and the teacher is told.
    pub const PATIENCE: u32 = 3;

    /// Save formats 1 and 2 did not count hints, so a `Hints` mark counts as at least one.
    pub fn hints_taken(&self) -> u32 {
        self.hints.max(self.marks.contains(&Mark::Hints).into())
    }

    pub fn is_stuck(&self) -> bool {
        !self.cleared && self.tries >= Self::PATIENCE
    }
}

/// Keyed by each level's file stem, so that progress survives adding or reordering levels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress(BTreeMap<String, LevelProgress>);

impl Progress {
    pub fn of(&self, stem: &str) -> LevelProgress {
        self.0.get(stem).cloned().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keep_program(&mut self, stem: &str, program: String) {
        self.0.entry(stem.into()).or_default().program = program;
    }

    pub fn count_try(&mut self, stem: &str) {
        let level = self.0.entry(stem.into()).or_default();
        level.tries = level.tries.saturating_add((!level.cleared).into());
    }

    pub fn count_hint(&mut self, stem: &str) {
        let level = self.0.entry(stem.into()).or_default();
        level.hints = level.hints_taken().saturating_add(1);
    }

    pub fn clear(&mut self, stem: &str, points: i64, marks: &BTreeSet<Mark>) {
        let level = self.0.entry(stem.into()).or_default();
        level.hints = level.hints_taken();
        if !level.cleared || (points, marks.is_empty()) > (level.points, level.marks.is_empty()) {
            (level.cleared, level.points, level.marks) = (true, points, marks.clone());
        }
    }

    pub fn points(&self) -> i64 {
        self.0.values().fold(0, |sum, level| sum.saturating_add(level.points))
    }

    pub fn cleared(&self) -> u32 {
        self.0.values().filter(|level| level.cleared).count() as u32
    }

    pub fn marks(&self) -> BTreeSet<Mark> {
        self.0.values().flat_map(|level| level.marks.iter().copied()).collect()
    }

    /// The highest level that may be chosen: the one after the last that has been cleared.
    pub fn unlocked(&self, playlist: &Playlist) -> u32 {
        let last_cleared = playlist.levels().rposition(|level| self.of(&level.stem).cleared);
        last_cleared.map_or(1, |index| (index + 2).min(playlist.level_count())) as u32
    }
}
