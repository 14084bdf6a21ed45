//! The files whose change would change a game. Noticing a change is the host's job.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::Playthrough;
use crate::report::{Problem, Problems, Source};

/// Each file, with its text as it was read, if it was read from disk. A built-in file is listed at the path where a
/// copy of it would be.
#[derive(Clone, Default)]
pub struct Watchlist(pub BTreeMap<PathBuf, Option<Arc<Source>>>);

impl Watchlist {
    /// Of the levels, only the one in play and the next are added, so that a long campaign costs no more.
    pub fn add_game(&mut self, play: &Playthrough) {
        let next = play.setup.level(play.number.saturating_add(1)).ok().map(|level| &level.source);
        let is_draft = |source: &Source| play.level.is_draft && source.is_same_file(&play.level.source);
        for source in play.sources().chain(next).filter(|source| !is_draft(source)) {
            let on_disk = source.path.is_some().then(|| source.clone());
            self.0.entry(play.setup.home.path_of(source)).or_insert(on_disk);
        }
        self.add_paths(play.rules.consulted_files());
    }

    pub fn add_paths(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            self.0.entry(path).or_default();
        }
    }

    /// A problem may be mended in a file that the game has not used before, or that is still to be written.
    pub fn add_broken(&mut self, problems: &Problems) {
        for Problem { span, depends_on, .. } in problems.iter() {
            if let Some((path, span)) = span.as_ref().and_then(|span| Some((span.source.path.clone()?, span)))
            {
                self.0.entry(path).or_insert_with(|| Some(span.source.clone()));
            }
            self.add_paths(depends_on.iter().cloned());
        }
    }
}
