//! The names in a folder, in the order that people expect.

use std::path::Path;
use std::{fs, str};

/// Lists a folder, or nothing if it is unreadable. Skips names that start with `.` or `#`, which editors use for
/// backups and locks.
pub fn names_in(folder: &Path) -> Vec<String> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.retain(|name| !name.starts_with(['.', '#']));
    sort_naturally(&mut names);
    names
}

/// Natural sort: case-insensitive, with `2` before `10`.
pub fn sort_naturally(names: &mut [String]) {
    fn pieces(name: &str) -> Vec<(u128, Vec<u8>)> {
        let name = name.to_lowercase();
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let number = |run: &[u8]| str::from_utf8(run).ok()?.parse().ok();
        runs.map(|run| number(run).map_or((u128::MAX, run.to_vec()), |number| (number, Vec::new()))).collect()
    }
    names.sort_by_cached_key(|name| (pieces(name), name.clone()));
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_comes_before_ten() {
        let mut names = ["Yard10", "yard2", "10-end", "02-mid", "1"].map(String::from);
        super::sort_naturally(&mut names);
        assert_eq!(names, ["1", "02-mid", "10-end", "yard2", "Yard10"]);
    }
}
