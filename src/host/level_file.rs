//! Reads and writes a level's file, and tracks its last seen contents.

use std::path::PathBuf;
use std::sync::Arc;

use crate::edit::{is_empty_file, with_wins};
use crate::files::{self, Home, rewritten};
use crate::report::{Problem, Problems, Source};
use crate::storage::{read_old, write_whole};
use crate::yaml::{with_ordinary_spaces, with_value};

pub struct LevelFile {
    pub path: PathBuf,
    /// The level without unsaved edits: the file's text with its spaces normalized, or the initial text if the file is
    /// missing or holds no level yet.
    pub source: Arc<Source>,
    /// The file's bytes and their decoded text. `None` if the file does not exist.
    on_disk: Option<(Vec<u8>, String)>,
}

impl LevelFile {
    /// `source` is the existing level, or the initial text of a new level.
    pub fn open(home: &Home, source: &Arc<Source>) -> Result<Self, Problem> {
        let mut file =
            Self { path: home.path_of(source), source: with_ordinary_spaces(source), on_disk: None };
        let start = file.source.clone();
        file.reread()?;
        if is_empty_file(&file.source) && start.text.starts_with(&file.source.text) {
            file.source = start;
        }
        Ok(file)
    }

    /// Returns whether `source` has changed.
    pub fn reread(&mut self) -> Result<bool, Problem> {
        let Some(bytes) = read_old(&self.path)? else {
            self.on_disk = None;
            return Ok(false);
        };
        if self.on_disk.as_ref().is_some_and(|(known, _)| *known == bytes) {
            return Ok(false);
        }
        let read = with_ordinary_spaces(&*files::from_bytes(&bytes, &self.path, &self.source.name)?);
        self.on_disk = Some((bytes, read.text.clone()));
        // Many text editors truncate a file before writing it, so ignore a blank file.
        let is_new = !read.text.trim().is_empty() && read.text != self.source.text;
        if is_new {
            self.source = read;
        }
        Ok(is_new)
    }

    pub fn save(&mut self, home: &Home, new: &Arc<Source>) -> Result<(), Problem> {
        let lossy = || {
            let problem = Problem::new("this file has bytes that are no text, and saving would change them");
            problem.in_file(self.path.display()).fix("save it as UTF-8 in a text editor")
        };
        let bytes = match &self.on_disk {
            Some((bytes, text)) => rewritten(bytes, text, &new.text).ok_or_else(lossy)?,
            None => new.text.clone().into(),
        };
        if self.on_disk.as_ref().is_none_or(|(old, _)| *old != bytes) {
            write_whole(&self.path, &bytes)?;
        }
        if let Some(shipped) = Home::built_in(&new.name).filter(|_| self.on_disk.is_none()) {
            home.note_origin(&shipped).ok();
        }
        (self.source, self.on_disk) = (new.clone(), Some((bytes, new.text.clone())));
        Ok(())
    }
}

/// Writes `par` and `solution` into a level's file, or into a copy of a built-in level. `seed` is written too,
/// for moves that win only with that seed.
pub fn write_solution(
    home: &Home,
    source: &Arc<Source>,
    length: usize,
    moves: &str,
    seed: Option<u64>,
) -> Result<PathBuf, Problems> {
    let mut file = LevelFile::open(home, source)?;
    if file.source.text != with_ordinary_spaces(source).text {
        let problem =
            Problem::new("this file has changed since the search began, and has been left as it is");
        return Err(problem.in_file(&source.name).fix("solve it again").into());
    }
    let seeded = seed
        .map_or_else(|| Ok(file.source.clone()), |seed| with_value(&file.source, &["seed"], &seed.into()))?;
    file.save(home, &with_wins(&seeded, Some((length, moves.into())), &[])?)?;
    Ok(file.path)
}
