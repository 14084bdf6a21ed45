//! Work in the level editor that has not been saved, so that a closed window does not lose it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::disk::write_whole;
use super::envelope::{read, seal};
use crate::files::Home;
use crate::report::Problem;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unsaved {
    /// The level's path.
    pub file: String,
    /// The fingerprint of the text that the work began from.
    pub base: String,
    pub text: String,
}

fn place(home: &Home, level: &Path) -> PathBuf {
    home.path(&format!("saves/editor/{:016x}.yaml", xxh3_64(level.as_os_str().as_encoded_bytes())))
}

impl Unsaved {
    pub fn read(home: &Home, level: &Path) -> Result<Option<Self>, Problem> {
        let path = place(home, level);
        let unsaved = path.exists().then(|| read(&path, "copy of unsaved work", |_| Ok(()))).transpose();
        unsaved.map_err(|error| Problem::from(error).fix("take from it what you can, and delete it"))
    }

    pub fn write(&self, home: &Home, level: &Path) -> Result<(), Problem> {
        write_whole(&place(home, level), seal(self).as_bytes())
    }

    pub fn clear(home: &Home, level: &Path) {
        fs::remove_file(place(home, level)).ok();
    }
}
