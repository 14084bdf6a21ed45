//! The home folder, whose files replace the built-in files of the same path.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;
use include_dir::{Dir, include_dir};

use super::text;
use crate::report::{Problem, Source};

static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Lists, a line each, the fingerprint and path of every built-in file at the time it was copied out.
const ORIGINS: &str = ".origins";

/// The folder that holds `scripts/`, `levels/` and `saves/`. It need not exist.
#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
}

impl Home {
    pub fn at(root: impl AsRef<Path>) -> Self {
        Self { root: std::path::absolute(&root).unwrap_or_else(|_| root.as_ref().into()) }
    }

    /// The current folder if it holds a game, else the user's data folder.
    pub fn usual() -> Self {
        let mut folders = std::fs::read_dir("levels").into_iter().flatten().flatten();
        let holds_a_game = folders.any(|folder| folder.path().join("game.yaml").is_file());
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(folders) if !holds_a_game => Self::at(folders.data_dir().join("straycat")),
            _ => Self::at("."),
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where a name such as `scripts/mods/a.lua` is, or would be, on disk.
    pub fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.root.clone(), |path, part| path.join(part))
    }

    /// The name of a path inside the home folder.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let (path, root) = (path.canonicalize().ok()?, self.root.canonicalize().ok()?);
        let parts = path.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy());
        Some(parts.collect::<Vec<_>>().join("/"))
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_file() || Self::built_in(name).is_some()
    }

    pub fn read(&self, name: &str) -> Result<Arc<Source>, Problem> {
        match Self::built_in(name) {
            Some(source) if !self.path(name).exists() => Ok(source),
            _ => text::read(&self.path(name), name),
        }
    }

    pub fn built_in(name: &str) -> Option<Arc<Source>> {
        let (top, rest) = name.split_once('/')?;
        let file = Self::built_in_top(top)?.get_file(rest)?;
        Some(Source::new(name, None, text::decode(file.contents())))
    }

    /// Whether this is word for word a file that the binary ships.
    pub fn is_shipped(source: &Source) -> bool {
        Self::built_in(&source.name).is_some_and(|shipped| shipped.text == source.text)
    }

    /// Whether this stands in for a file that the binary ships, and differs from it.
    pub fn is_edited(source: &Source) -> bool {
        source.path.is_some()
            && Self::built_in(&source.name).is_some_and(|shipped| shipped.text != source.text)
    }

    pub fn built_in_names() -> Vec<String> {
        fn walk(top: &str, folder: &Dir<'_>, names: &mut Vec<String>) {
            names.extend(
                folder.files().map(|file| format!("{top}/{}", file.path().display()).replace('\\', "/")),
            );
            folder.dirs().for_each(|inner| walk(top, inner, names));
        }
        let mut names = Vec::new();
        walk("scripts", &SCRIPTS, &mut names);
        walk("levels", &LEVELS, &mut names);
        names
    }

    /// The files and folders directly inside a folder, on disk or built in, in natural order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let on_disk = std::fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let mut names: BTreeSet<String> =
            on_disk.map(|entry| entry.file_name().to_string_lossy().into()).collect();
        let prefix = format!("{folder}/");
        for name in Self::built_in_names() {
            names
                .extend(name.strip_prefix(&prefix).and_then(|rest| rest.split('/').next()).map(String::from));
        }
        // Editors keep their backups and locks in hidden files.
        let mut names: Vec<String> = names.into_iter().filter(|name| !name.starts_with(['.', '#'])).collect();
        names.sort_by(|a, b| natural_order(a, b));
        names
    }

    /// The built-in files that have a different file in their place.
    pub fn replacements(&self) -> Vec<String> {
        Self::built_in_names()
            .into_iter()
            .filter(|name| self.read(name).map_or(true, |ours| Self::is_edited(&ours)))
            .collect()
    }

    /// The copies whose built-in file has changed since they were made.
    pub fn stale_copies(&self) -> Vec<String> {
        let origins = std::fs::read_to_string(self.path(ORIGINS)).unwrap_or_default();
        let latest: BTreeMap<&str, &str> = origins
            .lines()
            .filter_map(|line| line.split_once(' '))
            .map(|(print, name)| (name, print))
            .collect();
        let is_stale = |(name, print): &(&str, &str)| {
            Self::built_in(name).is_some_and(|shipped| shipped.fingerprint() != *print)
                && self.read(name).is_ok_and(|ours| Self::is_edited(&ours))
        };
        latest.into_iter().filter(is_stale).map(|(name, _)| name.into()).collect()
    }

    /// Remembers which version of a built-in file a copy was made from.
    pub fn note_origin(&self, shipped: &Source) -> std::io::Result<()> {
        use std::io::Write;
        let mut file = std::fs::File::options().create(true).append(true).open(self.path(ORIGINS))?;
        writeln!(file, "{} {}", shipped.fingerprint(), shipped.name)
    }

    fn built_in_top(name: &str) -> Option<&'static Dir<'static>> {
        [("scripts", &SCRIPTS), ("levels", &LEVELS)].into_iter().find(|top| top.0 == name).map(|top| top.1)
    }
}

/// Orders names as people do: `2` before `10`, in any case.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    fn pieces(name: &str) -> Vec<(u128, Vec<u8>)> {
        let name = name.to_lowercase();
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let number = |run: &[u8]| std::str::from_utf8(run).ok()?.parse().ok();
        runs.map(|run| number(run).map_or((u128::MAX, run.to_vec()), |number| (number, Vec::new()))).collect()
    }
    pieces(a).cmp(&pieces(b)).then_with(|| a.cmp(b))
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_comes_before_ten() {
        let mut names = ["Yard10", "yard2", "10-end", "02-mid", "1"];
        names.sort_by(|a, b| super::natural_order(a, b));
        assert_eq!(names, ["1", "02-mid", "10-end", "yard2", "Yard10"]);
    }
}
