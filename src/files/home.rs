//! The home folder, whose files replace the built-in files of the same path.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use include_dir::{Dir, include_dir};

use super::listing::sort_naturally;
use super::{names_in, text, with_slashes};
use crate::report::{Problem, Source};

static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// A file with one line for each built-in file copied into the home folder: its hash at that time, and its path.
const ORIGINS: &str = ".origins";

/// The folder that holds `scripts/`, `levels/` and `saves/`. It need not exist.
#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
}

impl Home {
    pub fn at(root: impl AsRef<Path>) -> Self {
        Self { root: path::absolute(&root).unwrap_or_else(|_| root.as_ref().into()) }
    }

    /// The current folder if it holds a game, else the user's data folder.
    pub fn usual() -> Self {
        let mut folders = fs::read_dir("levels").into_iter().flatten().flatten();
        let holds_a_game = folders.any(|folder| folder.path().join("game.yaml").is_file());
        match choose_native_strategy() {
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

    /// The reverse of [`Home::path`]. `None` for a path that is outside the home folder, or does not exist.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let (path, root) = (path.canonicalize().ok()?, self.root.canonicalize().ok()?);
        path.strip_prefix(root).ok().map(with_slashes)
    }

    /// As [`Home::name_of`], but a path that leads straight down from the home folder keeps its name even if it is
    /// a link, or does not exist.
    pub fn name_as_written(&self, path: &Path) -> Option<String> {
        let inside = path.strip_prefix(&self.root).ok().filter(|rest| rest.iter().all(|part| part != ".."));
        inside.map(with_slashes).or_else(|| self.name_of(path))
    }

    /// Where a file is on disk, or where a copy of a built-in one would be.
    pub fn path_of(&self, source: &Source) -> PathBuf {
        source.path.clone().unwrap_or_else(|| self.path(&source.name))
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

    /// The file of this name in the folder of `neighbor`, on disk or built in; `None` if there is none.
    pub fn read_beside(&self, neighbor: &Source, file: &str) -> Option<Result<Arc<Source>, Problem>> {
        let name = Path::new(&neighbor.name).with_file_name(file).to_string_lossy().replace('\\', "/");
        let is_at_home = name.starts_with("scripts/") || name.starts_with("levels/");
        match neighbor.path.as_ref().map(|path| path.with_file_name(file)) {
            Some(path) if path.is_file() => Some(text::read(&path, &name)),
            _ => (is_at_home && self.has(&name)).then(|| self.read(&name)),
        }
    }

    pub fn built_in(name: &str) -> Option<Arc<Source>> {
        let file = match name.split_once('/')? {
            ("scripts", rest) => SCRIPTS.get_file(rest)?,
            ("levels", rest) => LEVELS.get_file(rest)?,
            _ => return None,
        };
        Some(Source::new(name, None, text::decode(file.contents())))
    }

    /// Whether the source is identical to the built-in file of the same name.
    pub fn is_shipped(source: &Source) -> bool {
        Self::built_in(&source.name).is_some_and(|shipped| shipped.text == source.text)
    }

    /// Whether the source is a file on disk that overrides a built-in file and differs from it.
    pub fn is_edited(source: &Source) -> bool {
        source.path.is_some()
            && Self::built_in(&source.name).is_some_and(|shipped| shipped.text != source.text)
    }

    pub fn built_in_names() -> Vec<String> {
        fn walk(top: &str, folder: &Dir<'_>, names: &mut Vec<String>) {
            names.extend(folder.files().map(|file| format!("{top}/{}", with_slashes(file.path()))));
            for inner in folder.dirs() {
                walk(top, inner, names);
            }
        }
        let mut names = Vec::new();
        walk("scripts", &SCRIPTS, &mut names);
        walk("levels", &LEVELS, &mut names);
        names
    }

    /// The files and folders directly inside a folder, on disk or built in, in natural order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names = names_in(&self.path(folder));
        let prefix = format!("{folder}/");
        let built_in = Self::built_in_names();
        let inside = built_in.iter().filter_map(|name| name.strip_prefix(&prefix)?.split('/').next());
        names.extend(inside.map(String::from));
        sort_naturally(&mut names);
        names.dedup();
        names
    }

    /// The built-in files that the home folder replaces with different contents.
    pub fn replacements(&self) -> Vec<String> {
        Self::built_in_names()
            .into_iter()
            .filter(|name| self.read(name).map_or(true, |ours| Self::is_edited(&ours)))
            .collect()
    }

    /// The edited copies of built-in files whose original has changed in a release since the copy was made.
    pub fn stale_copies(&self) -> Vec<String> {
        let origins = fs::read_to_string(self.path(ORIGINS)).unwrap_or_default();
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
    pub fn note_origin(&self, shipped: &Source) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(self.path(ORIGINS))?;
        writeln!(file, "{} {}", shipped.fingerprint(), shipped.name)
    }
}
