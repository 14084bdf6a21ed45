//! One player's stored recordings for one playlist: the latest game, and the game behind each kept result.

use std::path::PathBuf;

use super::disk::{read_old, set_aside, write_whole};
use super::{Score, envelope, read_recording};
use crate::play::Recording;
use crate::report::Problem;
use crate::world::Outcome;

pub struct Recordings {
    pub(super) saves: PathBuf,
    pub(super) folder: PathBuf,
    /// What each file's name starts with.
    pub(super) stem: String,
}

impl Recordings {
    fn path(&self, label: &str) -> PathBuf {
        self.folder.join(format!("{}.{label}.yaml", self.stem))
    }

    pub fn latest(&self) -> PathBuf {
        self.path("latest")
    }

    /// The fixed path of a copy of the best result's recording.
    fn best(&self) -> PathBuf {
        self.path("best")
    }

    /// The path of a result's recording. It is unique, because only one result is kept for each combination of outcome
    /// and marked or unmarked.
    fn own_file(&self, score: &Score) -> PathBuf {
        let ending = ["unfinished", "lost", "won"][usize::from(score.finish())];
        let edition = if score.edition > 1 { format!("-{}", score.edition) } else { String::new() };
        self.path(&format!("{ending}{}{edition}", if score.marks.is_empty() { "" } else { "-marked" }))
    }

    /// The recording of a result. `None` if there is none, as for a game in which no move was made.
    pub fn of(&self, score: &Score) -> Option<PathBuf> {
        let from_before_format_3 = score.outcome.is_none().then(|| self.best());
        [self.own_file(score)].into_iter().chain(from_before_format_3).find(|path| path.is_file())
    }

    /// Adds `score` to `results`, unless an existing result supersedes it. Returns the recordings of the results that
    /// it supersedes, for the caller to delete once the score file no longer lists them.
    pub(super) fn enter(
        &self,
        results: &mut Vec<Score>,
        score: &Score,
        recording: &Recording,
    ) -> Result<Vec<PathBuf>, Problem> {
        self.migrate(results)?;
        let text = (recording.turns.len() > 1).then(|| envelope::seal(recording));
        text.iter().try_for_each(|text| write_whole(&self.latest(), text.as_bytes()))?;
        if results.iter().any(|kept| kept.supersedes(score)) {
            return Ok(Vec::new());
        }
        // A recording with no matching result is the only trace of a lost score file, so move it aside rather than
        // overwrite it.
        let file = self.own_file(score);
        let is_listed = results.iter().any(|kept| self.own_file(kept) == file);
        for (path, is_accounted_for) in [(&file, is_listed), (&self.best(), !results.is_empty())] {
            if !is_accounted_for && path.is_file() {
                set_aside(&self.saves, path)?;
            }
        }
        let superseded = results.extract_if(.., |kept| score.supersedes(kept));
        let mut outdated: Vec<PathBuf> = superseded.map(|kept| self.own_file(&kept)).collect();
        if let Some(text) = text {
            write_whole(&file, text.as_bytes())?;
            outdated.retain(|path| *path != file);
            if results.iter().all(|kept| {
                (kept.edition, kept.finish(), kept.rank_key())
                    < (score.edition, score.finish(), score.rank_key())
            }) {
                write_whole(&self.best(), text.as_bytes())?;
            }
        }
        results.push(score.clone());
        Ok(outdated)
    }

    /// Upgrades from formats 1 and 2, which stored a single result with no outcome, and its recording as `best`.
    fn migrate(&self, results: &mut [Score]) -> Result<(), Problem> {
        if let [only @ Score { outcome: None, .. }] = results
            && let Some(bytes) = read_old(&self.best())?
        {
            only.outcome = Some(read_recording(&self.best()).map_or(Outcome::Playing, |best| best.outcome()));
            write_whole(&self.own_file(only), &bytes)?;
        }
        Ok(())
    }
}
