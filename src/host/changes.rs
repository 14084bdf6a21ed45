//! Detects changes to watched files. It compares contents, since modification times are too coarse.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::files;
use crate::session::Watchlist;

/// The last seen contents of each watched file; `None` if the file was missing.
#[derive(Default)]
pub struct SeenFiles(BTreeMap<PathBuf, Option<String>>);

impl SeenFiles {
    /// Replaces the set of watched files.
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

    /// The files that have changed since the last call.
    pub fn changes(&mut self) -> Vec<PathBuf> {
        let (mut changed, mut missing) = (Vec::new(), None);
        for (path, seen) in &mut self.0 {
            let is_as_seen = if let Some(text) = seen {
                has_text(path, text)
            } else {
                // Most watched files are built in and absent from disk. Remember the last missing folder, to avoid a
                // system call for each file under it.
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

/// Compares sizes and raw bytes without decoding, since this runs before every key press.
fn has_text(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// The outermost ancestor of `path`, or `path` itself, that does not exist.
fn missing_part(path: &Path) -> Option<&Path> {
    path.ancestors().take_while(|part| part.file_name().is_some() && !part.exists()).last()
}

fn text_of(path: &Path) -> Option<String> {
    files::read(path, "").ok().map(|source| source.text.clone())
}
