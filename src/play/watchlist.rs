//! The files to watch for live reload. The host does the actual watching.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::Playthrough;
use crate::report::{Problem, Problems, Source};

/// Maps each path to the source as it was loaded, or to `None` if it was not read from disk. A built-in file is listed
/// under the path that would override it in the home folder.
#[derive(Clone, Default)]
pub struct Watchlist(pub BTreeMap<PathBuf, Option<Arc<Source>>>);

impl Watchlist {
    /// Adds the game's files. Only the current and next levels are watched, so that a long campaign stays cheap.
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

    /// Also watches the files that could fix these problems. They may be new to the game, or may not exist yet.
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
