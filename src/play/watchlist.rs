//! Noticing that a file of the game has changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Playthrough;
use crate::files;
use crate::report::{Problems, Span};

/// The files that a game was made from, each with the text last seen. A built-in file is watched for too,
/// since a copy may appear in the home folder.
pub struct Watchlist(BTreeMap<PathBuf, Option<String>>);

impl Watchlist {
    pub fn of(play: &Playthrough) -> Self {
        let mut watchlist = Self(BTreeMap::new());
        watchlist.widen(play);
        watchlist
    }

    pub fn widen(&mut self, play: &Playthrough) {
        let target = &play.setup.target;
        let levels = target.levels.iter().map(|level| &level.source);
        for source in
            play.rules.book.texts.iter().chain(levels).chain([&target.game.source]).chain(&target.manifest)
        {
            let path = source.path.clone().unwrap_or_else(|| play.setup.home.path(&source.name));
            self.0.entry(path).or_insert_with(|| source.path.as_ref().map(|_| source.text.clone()));
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// A broken file may be one that has only just been required.
    pub fn add_broken(&mut self, problems: &Problems) {
        if let Some(Span { source, .. }) = problems.first().span
            && let Some(path) = &source.path
        {
            self.0.insert(path.clone(), Some(source.text.clone()));
        }
    }

    /// The files that have changed since this was last asked. Texts are compared, since times are too coarse.
    pub fn changes(&mut self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for (path, seen) in &mut self.0 {
            let text = files::read(path, "").ok().map(|source| source.text.clone());
            if text != *seen {
                *seen = text;
                changed.push(path.clone());
            }
        }
        changed
    }
}
