//! Finding tests: levels with moves to play, and what to expect, in a folder called `tests`.

use std::path::Path;
use std::sync::Arc;

use super::{ENTRY, Folder, Manifest, Playlist, TESTS, game_names, is_level_file, mod_names};
use crate::files::{self, Home};
use crate::report::words::suggestion;
use crate::report::{Problem, Problems, Source};
use crate::yaml::{self, Node};

/// How many folders deep to search: more than enough for `levels/GAME/CAMPAIGN/PACKAGE/tests/GROUP`.
const MAX_DEPTH: usize = 8;

pub struct Test {
    pub playlist: Playlist,
    /// The mod under test: the one whose folder contains the test.
    pub subject: Option<Arc<Source>>,
    pub root: Node,
}

/// Finds the tests under a path, or the tests of a named mod or game. With `None`, finds all in the home folder.
pub fn find_tests(home: &Home, spelled: Option<&str>) -> Result<Vec<Result<Arc<Source>, Problem>>, Problem> {
    let at_home =
        |names: &[String]| names.iter().map(|name| Folder::Home(home, name.clone())).collect::<Vec<_>>();
    let folders = match spelled.map(|spelled| (spelled, Path::new(spelled))) {
        None => at_home(&["scripts".into(), "levels".into()]),
        Some((_, path)) if path.is_dir() => vec![Folder::Disk(path.into())],
        Some((spelled, path))
            if path.is_file() && is_level_file(spelled.rsplit('/').next().unwrap_or(spelled)) =>
        {
            return Ok(vec![files::read(path, spelled)]);
        }
        Some((_, path)) if path.ends_with(ENTRY) && path.is_file() => {
            vec![Folder::Disk(path.with_file_name("."))]
        }
        Some((_, path)) if path.is_file() => vec![Folder::Disk(path.with_extension(""))],
        Some((name, _)) if is_level_file(name) && home.has(name) => return Ok(vec![home.read(name)]),
        Some((name, _)) if mod_names(home).iter().any(|known| known == name) => {
            at_home(&[format!("scripts/mods/{name}")])
        }
        Some((name, _)) if !home.list(&format!("levels/{name}")).is_empty() => {
            at_home(&[format!("scripts/{name}"), format!("levels/{name}")])
        }
        Some((name, _)) => {
            let fix = suggestion(name, [game_names(home), mod_names(home)].concat());
            return Err(
                Problem::new(format!("there is no file, folder, mod or game called `{name}`")).fix(fix)
            );
        }
    };
    let is_inside = |folder: &Folder<'_>| {
        folder.outer().is_some_and(|(outer, name)| {
            name == TESTS || outer.outer().is_some_and(|(_, name)| name == TESTS)
        })
    };
    Ok(folders.iter().flat_map(|folder| tests_under(folder, is_inside(folder), 0)).collect())
}

fn tests_under(folder: &Folder<'_>, is_in_tests: bool, depth: usize) -> Vec<Result<Arc<Source>, Problem>> {
    let in_entry = |name: String| match is_level_file(&name) {
        true if is_in_tests => vec![folder.read(&name)],
        false if depth < MAX_DEPTH && !["saves", "templates"].contains(&&*name) => {
            tests_under(&folder.inner(&name), is_in_tests || name == TESTS, depth + 1)
        }
        _ => Vec::new(),
    };
    folder.list().into_iter().flat_map(in_entry).collect()
}

impl Test {
    pub fn read(home: &Home, source: &Arc<Source>) -> Result<Self, Problems> {
        let path = home.path_of(source);
        let owner = path.ancestors().skip(1).find(|folder| folder.ends_with(TESTS)).and_then(Path::parent);
        let subject = owner.and_then(|owner| mod_of(home, owner)).transpose()?;
        let stated = subject.as_ref().map(|subject| Manifest::of(home, subject)).transpose()?;
        let of_scripts =
            game_names(home).into_iter().find(|game| owner == Some(&home.path(&format!("scripts/{game}"))));
        let game = stated.and_then(|manifest| manifest.games.into_iter().next()).or(of_scripts);
        Ok(Self {
            playlist: Playlist::of_source(home, source, game.as_deref())?,
            subject,
            root: yaml::parse(source)?.root,
        })
    }
}

/// The mod that owns a folder: `FOLDER/init.lua`, or else `FOLDER.lua` beside it.
fn mod_of(home: &Home, folder: &Path) -> Option<Result<Arc<Source>, Problem>> {
    let beside = folder.with_file_name(format!("{}.lua", folder.file_name()?.to_string_lossy()));
    [folder.join(ENTRY), beside].into_iter().find_map(|path| {
        let name = path.strip_prefix(home.root()).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        if Home::built_in(&name).is_some() {
            Some(home.read(&name))
        } else {
            path.is_file().then(|| files::read(&path, &name))
        }
    })
}
