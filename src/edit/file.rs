//! A level's file as it was last seen, and writing to it.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use crate::files::{self, Home, rewritten};
use crate::report::{Problem, Problems, Source};
use crate::storage::{read_old, write_whole};
use crate::yaml::{with_ordinary_spaces, with_value};

pub struct LevelFile {
    pub path: PathBuf,
    /// With ordinary spaces. For a file that is not there yet, it is what the file starts as.
    pub source: Arc<Source>,
    /// `None` while it is not on disk.
    bytes: Option<Vec<u8>>,
}

impl LevelFile {
    /// `source` stands in for a file that is not on disk.
    pub fn open(home: &Home, source: &Arc<Source>) -> Result<Self, Problem> {
        let mut file = Self { path: home.path_of(source), source: with_ordinary_spaces(source), bytes: None };
        file.reread()?;
        Ok(file)
    }

    pub fn is_on_disk(&self) -> bool {
        self.bytes.is_some()
    }

    /// Returns whether its text has changed.
    pub fn reread(&mut self) -> Result<bool, Problem> {
        let bytes = read_old(&self.path)?;
        // Many editors empty a file before they write it.
        if bytes == self.bytes || (self.is_on_disk() && bytes.as_ref().is_some_and(Vec::is_empty)) {
            return Ok(false);
        }
        let old = self.source.clone();
        if bytes.is_some() {
            self.source = with_ordinary_spaces(&*files::read(&self.path, &old.name)?);
        }
        self.bytes = bytes;
        Ok(self.source.text != old.text)
    }

    pub fn save(&mut self, home: &Home, new: &Arc<Source>) -> Result<(), Problem> {
        let problem = |message: &str, fix: &str| Problem::new(message).in_file(self.path.display()).fix(fix);
        let lossy = || {
            problem(
                "this file has bytes that are no text, and saving would change them",
                "save it as UTF-8 in a text editor",
            )
        };
        let bytes = match &self.bytes {
            Some(old) => rewritten(old, &self.source.text, &new.text).ok_or_else(lossy)?,
            None => new.text.clone().into(),
        };
        let permissions = self.path.metadata().ok().map(|file| file.permissions());
        if self.bytes.as_ref() != Some(&bytes) {
            if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
                return Err(problem(
                    "this file is read-only, and has been left as it is",
                    "allow writing to it",
                ));
            }
            write_whole(&self.path, &bytes)?;
            permissions.map(|permissions| fs::set_permissions(&self.path, permissions));
        }
        if let Some(shipped) = Home::built_in(&new.name).filter(|_| !self.is_on_disk()) {
            home.note_origin(&shipped).ok();
        }
        (self.source, self.bytes) = (new.clone(), Some(bytes));
        Ok(())
    }
}

pub fn with_solution(source: &Arc<Source>, length: usize, moves: &str) -> Result<Arc<Source>, Problems> {
    with_value(&with_value(source, &["par"], &length.max(1).into())?, &["solution"], &moves.into())
}

/// For a built-in level it writes a copy. `seed` is for a level that the moves win with no other.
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
    file.save(home, &with_solution(&seeded, length, moves)?)?;
    Ok(file.path)
}
