//! One result of a game, which results are worth keeping, and how they rank.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::level::Ranking;
use crate::play::{Mark, first_edition};
use crate::report::words::listed;
use crate::world::Outcome;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub game: String,
    pub title: String,
    pub ranking: Ranking,
    pub score: i64,
    /// The level reached.
    pub level: u32,
    pub cleared: u32,
    pub seed: u64,
    pub marks: BTreeSet<Mark>,
    /// Formats 1 and 2 did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Results of different editions of a campaign are never compared.
    #[serde(default = "first_edition")]
    pub edition: u32,
}

impl Score {
    /// The sort key; higher is better. A game with no progress ranks last, even below marked games.
    pub(super) fn rank_key(&self) -> (bool, bool, i64, i64) {
        let (first, second) = match self.ranking {
            Ranking::Most => (self.score, self.cleared.into()),
            Ranking::Fewest => (self.cleared.into(), self.score.saturating_neg()),
        };
        (first > 0 || self.cleared > 0, self.marks.is_empty(), first, second)
    }

    /// Ranks the outcome: won above lost, and lost above unfinished.
    pub(super) fn finish(&self) -> u8 {
        match self.outcome {
            Some(Outcome::Won) => 2,
            Some(Outcome::Lost) => 1,
            Some(Outcome::Playing) | None => 0,
        }
    }

    /// Whether this result makes `other` not worth keeping. Marked and unmarked results are kept separately, and a
    /// higher score does not supersede a better outcome.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        let (has_progress, ..) = other.rank_key();
        let is_comparable =
            self.marks.is_empty() == other.marks.is_empty() || (!has_progress && other.finish() == 0);
        is_comparable
            && self.edition == other.edition
            && self.finish() >= other.finish()
            && self.rank_key() >= other.rank_key()
    }

    /// The marks as a comma-separated list, empty if there are none.
    pub fn marks_in_words(&self) -> String {
        listed(self.marks.iter().map(|mark| mark.words()))
    }

    /// Like `marks_in_words`, plus "unfinished" if the game has not ended.
    pub fn remarks(&self) -> String {
        let unfinished = (self.outcome == Some(Outcome::Playing)).then_some("unfinished");
        listed(self.marks.iter().map(|mark| mark.words()).chain(unfinished))
    }
}
