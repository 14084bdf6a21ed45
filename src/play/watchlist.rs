//! Noticing that a file of the game has changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::Playthrough;
use crate::files;
use crate::report::{Problem, Problems, Source};

/// The files that a game was made from, each with the text last seen. A built-in file is watched for too,
/// since a copy may appear in the home folder.
pub struct Watchlist(BTreeMap<PathBuf, Option<String>>);

impl Watchlist {
    pub fn of(play: &Playthrough) -> Self {
        let mut watchlist = Self(BTreeMap::new());
        watchlist.widen(play);
        watchlist
    }

    /// Of the levels, only the one in play and the next are watched, so that a long campaign costs no more.
    pub fn widen(&mut self, play: &Playthrough) {
        let next = play.setup.level(play.number.saturating_add(1)).ok().map(|level| &level.source);
        let is_draft = |source: &Source| play.level.is_draft && source.is_same_file(&play.level.source);
        for source in play.sources().chain(next).filter(|source| !is_draft(source)) {
            let text = || source.path.as_ref().map(|_| source.text.clone());
            self.0.entry(play.setup.home.path_of(source)).or_insert_with(text);
        }
        self.add_as_they_are(play.rules.consulted_files());
    }

    fn add_as_they_are(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            self.0.entry(path).or_insert_with_key(|path| text_of(path));
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// What would mend a problem may be a file that has only just been named, or is still to be written.
    pub fn add_broken(&mut self, problems: &Problems) {
        for Problem { span, depends_on, .. } in problems.iter() {
            if let Some((path, source)) =
                span.as_ref().and_then(|span| Some((span.source.path.clone()?, &span.source)))
            {
                self.0.entry(path).or_insert_with(|| Some(source.text.clone()));
            }
            self.add_as_they_are(depends_on.iter().cloned());
        }
    }

    /// The files that have changed since this was last asked. Texts are compared, since times are too coarse.
    pub fn changes(&mut self) -> Vec<PathBuf> {
        let (mut changed, mut missing) = (Vec::new(), None);
        for (path, seen) in &mut self.0 {
            let is_as_seen = match seen {
                Some(text) => has_text(path, text),
                // Most are built in, and one folder that is not there rules out copies of them all.
                None => {
                    missing =
                        missing.filter(|missing| path.starts_with(missing)).or_else(|| missing_part(path));
                    missing.is_some()
                }
            };
            if !is_as_seen {
                let text = text_of(path);
                if text != *seen {
                    *seen = text;
                    changed.push(path.clone());
                }
            }
        }
        changed
    }
}

/// Spares nearly every file its decoding, since this is asked at each key.
fn has_text(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// The outermost of a path and its folders that is not there.
fn missing_part(path: &Path) -> Option<&Path> {
    path.ancestors().take_while(|part| part.file_name().is_some() && !part.exists()).last()
}

fn text_of(path: &Path) -> Option<String> {
    files::read(path, "").ok().map(|source| source.text.clone())
}
