//! Copies of the level editor's unsaved work, in `saves/editor/`, so that a closed window does not lose it.
//!
//! Each window writes to a copy of its own, and holds a lock on it. A copy whose lock is free was left behind,
//! and is offered to the next window that edits the same level.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::disk::{make_folder, write_whole, yaml_files};
use super::envelope::{ReadError, read, seal};
use crate::files::{Home, is_same_file, real_path};
use crate::report::Problem;

const FOLDER: &str = "saves/editor";

/// One copy, which need not have been written yet.
pub struct Unsaved {
    path: PathBuf,
    /// Held on a file beside the copy, since each write replaces the copy itself.
    lock: Option<File>,
    pub work: Work,
    pub written_at: SystemTime,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    /// The level's path.
    file: String,
    /// The fingerprint of the text that the work began from.
    pub base: String,
    pub text: String,
}

/// What the names of a level's copies start with.
fn prefix(level: &Path) -> String {
    format!("{:016x}", xxh3_64(level.as_os_str().as_encoded_bytes()))
}

impl Unsaved {
    pub fn new(home: &Home, level: &Path) -> Self {
        let level = real_path(level);
        let random = RandomState::new().hash_one(SystemTime::now());
        let path = home.path(&format!("{FOLDER}/{}-{random:016x}.yaml", prefix(&level)));
        let work = Work { file: level.to_string_lossy().into(), base: String::new(), text: String::new() };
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

    /// Makes a copy that was left behind this window's own. `None` if another window has been quicker.
    pub fn claim(mut self) -> Option<Self> {
        let work = self.lock().then(|| read_work(&self.path).ok())??;
        Some(Self { work, ..self })
    }

    /// Returns false if another window holds it. Where there are no locks, work is still kept and offered.
    fn lock(&mut self) -> bool {
        if self.lock.is_some() {
            return true;
        }
        let path = self.path.with_extension("lock");
        // Another account's lock file can only be read, which is enough to lock it.
        let opened = File::options().write(true).create(true).truncate(false).open(&path);
        self.lock = opened.or_else(|_| File::open(&path)).ok();
        !self.lock.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }

    pub fn write(&mut self, base: String, text: String) -> Result<(), Problem> {
        (self.work.base, self.work.text) = (base, text);
        self.path.parent().map(make_folder);
        self.lock();
        write_whole(&self.path, seal(&self.work).as_bytes())
    }

    pub fn delete(self) {
        fs::remove_file(&self.path).and_then(|()| fs::remove_file(self.path.with_extension("lock"))).ok();
    }
}

fn read_work(path: &Path) -> Result<Work, ReadError> {
    read(path, "copy of unsaved work", |_| Ok(()))
}
