//! The project itself: its shipped content, its manual and the shape of its code.

#[path = "../common/mod.rs"]
mod common;

mod content;
mod imports;
mod layout;
mod manual;

use std::fs;
use std::path::{Path, PathBuf};

/// Every file under a folder of the repository, with its text.
fn files_under(folder: &str) -> Vec<(PathBuf, String)> {
    fn walk(folder: &Path, found: &mut Vec<(PathBuf, String)>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                walk(&path, found);
            } else if let Ok(text) = fs::read_to_string(&path) {
                found.push((path.strip_prefix(common::repository()).unwrap().into(), text.replace('\r', "")));
            }
        }
    }
    let mut found = Vec::new();
    walk(&common::repository().join(folder), &mut found);
    found.sort();
    found
}

fn read(name: &str) -> String {
    fs::read_to_string(common::repository().join(name)).unwrap().replace('\r', "")
}
