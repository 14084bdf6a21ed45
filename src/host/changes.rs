//! Noticing that a watched file has changed. Texts are compared, since the times of files are too coarse.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::files;
use crate::session::Watchlist;

/// The text that each watched file had when it was last looked at; `None` if it was not there.
#[derive(Default)]
pub struct SeenFiles(BTreeMap<PathBuf, Option<String>>);

impl SeenFiles {
    /// From now on, these files are watched and no others.
    pub fn watch(&mut self, watchlists: &[&Watchlist]) {
        self.0.retain(|path, _| watchlists.iter().any(|list| list.0.contains_key(path)));
        for (path, source) in watchlists.iter().flat_map(|list| &list.0) {
            if !self.0.contains_key(path) {
                self.0.insert(
                    path.clone(),
                    source.as_ref().map(|source| source.text.clone()).or_else(|| text_of(path)),
                );
            }
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// The files that have changed since this was last asked.
    pub fn changes(&mut self) -> Vec<PathBuf> {
        let (mut changed, mut missing) = (Vec::new(), None);
        for (path, seen) in &mut self.0 {
            let is_as_seen = if let Some(text) = seen {
                has_text(path, text)
            } else {
                // Most files are built in, and one missing folder shows that none of those in it has a copy.
                missing = missing.filter(|missing| path.starts_with(missing)).or_else(|| missing_part(path));
                missing.is_some()
            };
            if let Some(text) = (!is_as_seen).then(|| text_of(path)).filter(|text| text != seen) {
                *seen = text;
                changed.push(path.clone());
            }
        }
        changed
    }
}

/// A quick test on the bytes, since this is asked before each key.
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
