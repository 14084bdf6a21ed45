//! Copies of the level editor's unsaved work, in `saves/editor/`, so that a closed window does not lose it.
//!
//! Each editor window writes its own copy, and holds a lock on it. An unlocked copy has been abandoned, and is offered
//! to the next window that edits the same level.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::disk::{open_lock, write_whole, yaml_files};
use super::envelope::{ReadError, read, seal};
use crate::files::{Home, is_same_file, real_path};
use crate::report::{Problem, fingerprint};
use crate::yaml;

const FOLDER: &str = "saves/editor";

/// One copy of unsaved work. Its file may not exist yet.
pub struct Unsaved {
    path: PathBuf,
    /// The lock is on a separate `.lock` file, because each write replaces the copy's file.
    lock: Option<File>,
    pub work: Work,
    pub written_at: SystemTime,
}

/// Unsaved edits, stored so that the next editing session can resume them.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    /// The level's path, which [`Unsaved`] fills in.
    pub file: String,
    /// The fingerprint of the saved text that the edits are based on. Empty while a conflict is unresolved.
    pub base: String,
    pub text: String,
}

/// The file name prefix shared by all copies of a level.
fn prefix(level: &Path) -> String {
    fingerprint(level.as_os_str().as_encoded_bytes())
}

impl Unsaved {
    pub fn new(home: &Home, level: &Path) -> Self {
        let level = real_path(level);
        let random = RandomState::new().hash_one(SystemTime::now());
        let path = home.path(&format!("{FOLDER}/{}-{random:016x}.yaml", prefix(&level)));
        let work = Work { file: level.to_string_lossy().into(), ..Work::default() };
        Self { path, lock: None, work, written_at: SystemTime::UNIX_EPOCH }
    }

    /// The copies of this level that no open window holds, newest first.
    pub fn left_behind(home: &Home, level: &Path) -> Result<Vec<Self>, Problem> {
        let (prefixes, mut found) = ([prefix(&real_path(level)), prefix(level)], Vec::new());
        for path in yaml_files(&home.path(FOLDER)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_named_for_it = prefixes.iter().any(|prefix| name.starts_with(prefix));
            let written_at =
                path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
            match read_work(&path) {
                Ok(work) if is_named_for_it || is_same_file(Path::new(&work.file), level) => {
                    let mut copy = Self { path, lock: None, work, written_at };
                    if copy.lock() {
                        found.push(Self { lock: None, ..copy });
                    }
                }
                Err(ReadError::Damaged(problem)) if is_named_for_it => {
                    return Err(problem.fix("take from it what you can, and delete it"));
                }
                _ => {}
            }
        }
        found.sort_by_key(|copy| Reverse(copy.written_at));
        Ok(found)
    }

    /// Takes ownership of an abandoned copy. `None` if another window claimed it first.
    pub fn claim(mut self) -> Option<Self> {
        let work = self.lock().then(|| read_work(&self.path).ok())??;
        Some(Self { work, ..self })
    }

    /// Returns false only if another window holds the lock, so that recovery still works where locks are unsupported.
    fn lock(&mut self) -> bool {
        if self.lock.is_some() {
            return true;
        }
        self.lock = open_lock(&self.path.with_extension("lock")).ok();
        !self.lock.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }

    pub fn write(&mut self, work: Work) -> Result<(), Problem> {
        self.work = Work { file: self.work.file.clone(), ..work };
        self.lock();
        write_whole(&self.path, seal(&self.work).as_bytes())
    }

    pub fn delete(self) {
        fs::remove_file(&self.path).and_then(|()| fs::remove_file(self.path.with_extension("lock"))).ok();
    }
}

fn read_work(path: &Path) -> Result<Work, ReadError> {
    read(path, "copy of unsaved work", yaml::from_text)
}
