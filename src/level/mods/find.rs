//! Resolves a mod's name or path to its script.

use std::path::Path;
use std::sync::Arc;

use super::{ENTRY, home_mod, mod_names};
use crate::files::{self, Home};
use crate::report::words::suggestion;
use crate::report::{Problem, Source};

type Found = Option<Result<Arc<Source>, Problem>>;

/// Finds a mod that a level names. Looks beside the level first, so that the level's folder can be shared as a
/// self-contained unit, and then in `scripts/mods/`.
pub fn find_level_mod(home: &Home, name: &str, level: &Source) -> Result<Arc<Source>, Problem> {
    let beside = places_beside(name).map(|file| home.path_of(level).with_file_name(file));
    let places = beside.chain(files_of(name).map(|file| home.path(&format!("scripts/mods/{file}"))));
    let in_home = || (name.ends_with(".lua") && Home::built_in(name).is_some()).then(|| home.read(name));
    find_by_name(home, name, level)
        .or_else(in_home)
        .unwrap_or_else(|| Err(unknown_mod(home, name).depending_on(places)))
}

/// Finds a mod that the player names. A name that looks like a path is tried as a path first. Any other is looked up
/// beside the level, then in `scripts/mods/`, then in the current folder.
pub fn find_chosen_mod(home: &Home, name: &str, level: &Source) -> Result<Arc<Source>, Problem> {
    let by_path = || files_of(name).iter().find_map(|file| find_by_path(home, file));
    let found = if files_of(name)[0] == name || name.contains(['/', '\\']) {
        find_by_path(home, name).or_else(by_path).or_else(|| find_by_name(home, name, level))
    } else {
        find_by_name(home, name, level).or_else(by_path)
    };
    found.unwrap_or_else(|| Err(unknown_mod(home, name)))
}

/// The two paths that a mod's script may have: `NAME.lua`, and `NAME/init.lua` for a package.
fn files_of(name: &str) -> [String; 2] {
    let file = if name.to_lowercase().ends_with(".lua") { name.to_owned() } else { format!("{name}.lua") };
    [file, format!("{}/{ENTRY}", name.trim_end_matches(['/', '\\']))]
}

fn places_beside(name: &str) -> impl Iterator<Item = String> {
    files_of(name).into_iter().flat_map(|file| [file.clone(), format!("mods/{file}")])
}

fn find_by_name(home: &Home, name: &str, level: &Source) -> Found {
    places_beside(name)
        .find_map(|file| home.read_beside(level, &file))
        .or_else(|| {
            let is_meant = |known: &String| format!("{known}.lua").eq_ignore_ascii_case(&files_of(name)[0]);
            Some(home_mod(home, &mod_names(home).into_iter().find(is_meant)?))
        })
        .or_else(|| in_a_campaign(home, name))
}

/// A campaign's own mod, by its path below the folder of its game, as in `CAMPAIGN/rules`.
fn in_a_campaign(home: &Home, name: &str) -> Found {
    let games = home.list("levels").into_iter().filter(|_| name.contains('/'));
    let mut places = games.flat_map(|game| files_of(name).map(|file| format!("levels/{game}/{file}")));
    places.find(|place| home.has(place)).map(|place| home.read(&place))
}

fn find_by_path(home: &Home, spelled: &str) -> Found {
    let path = Path::new(spelled);
    let in_home = home.name_of(path).filter(|name| name.starts_with("scripts/"));
    path.is_file().then(|| files::read(path, in_home.as_deref().unwrap_or(spelled)))
}

fn unknown_mod(home: &Home, name: &str) -> Problem {
    Problem::new(format!("there is no mod called `{name}`")).fix(suggestion(name, mod_names(home)))
}
