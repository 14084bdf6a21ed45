//! From the name or the path of a mod to its file.

use std::path::Path;
use std::sync::Arc;

use super::mod_names;
use crate::files::{self, Home};
use crate::report::words::suggestion;
use crate::report::{Problem, Source};

/// A mod that a level names: beside the level, so that its folder can be passed on, or in `scripts/mods/`.
pub fn find_level_mod(home: &Home, name: &str, level: &Source) -> Result<Arc<Source>, Problem> {
    let file = file_of(name);
    let beside = [&file, &format!("mods/{file}")].map(|file| home.path_of(level).with_file_name(file));
    let places = beside.into_iter().chain([home.path(&format!("scripts/mods/{file}"))]);
    find_by_name(home, name, level).unwrap_or_else(|| Err(unknown_mod(home, name).depending_on(places)))
}

/// A mod that the player names: by its path, or as a level would, or in the current folder.
pub fn find_chosen_mod(home: &Home, name: &str, level: &Source) -> Result<Arc<Source>, Problem> {
    let file = file_of(name);
    let looks_like_path = name == file || name.contains(['/', '\\']);
    let found = if looks_like_path {
        find_by_path(home, name)
            .or_else(|| find_by_path(home, &file))
            .or_else(|| find_by_name(home, name, level))
    } else {
        find_by_name(home, name, level).or_else(|| find_by_path(home, &file))
    };
    found.unwrap_or_else(|| Err(unknown_mod(home, name)))
}

fn file_of(name: &str) -> String {
    if name.to_lowercase().ends_with(".lua") { name.to_owned() } else { format!("{name}.lua") }
}

fn find_by_name(home: &Home, name: &str, level: &Source) -> Option<Result<Arc<Source>, Problem>> {
    let file = file_of(name);
    home.read_beside(level, &file).or_else(|| home.read_beside(level, &format!("mods/{file}"))).or_else(
        || {
            let known = mod_names(home)
                .into_iter()
                .find(|known| format!("{known}.lua").eq_ignore_ascii_case(&file))?;
            Some(home.read(&format!("scripts/mods/{known}.lua")))
        },
    )
}

fn find_by_path(home: &Home, spelled: &str) -> Option<Result<Arc<Source>, Problem>> {
    let path = Path::new(spelled);
    let in_home = home.name_of(path).filter(|name| name.starts_with("scripts/"));
    path.is_file().then(|| files::read(path, in_home.as_deref().unwrap_or(spelled)))
}

fn unknown_mod(home: &Home, name: &str) -> Problem {
    Problem::new(format!("there is no mod called `{name}`")).fix(suggestion(name, mod_names(home)))
}
