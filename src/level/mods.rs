//! Finding mods, and reading what their opening comments say of them.

use std::path::Path;
use std::sync::Arc;

use super::game_names;
use crate::files::{self, Home};
use crate::report::words::suggestion;
use crate::report::{Problem, Source};

/// A mod in `scripts/mods/`.
pub struct ModListing {
    pub name: String,
    /// The comment on its first line.
    pub about: String,
    /// Empty if it does not say.
    pub games: Vec<String>,
}

pub fn mod_names(home: &Home) -> Vec<String> {
    home.list("scripts/mods").iter().filter_map(|name| name.strip_suffix(".lua")).map(String::from).collect()
}

pub fn mod_listings(home: &Home) -> Vec<ModListing> {
    let listing = |name: String| {
        let text = home
            .read(&format!("scripts/mods/{name}.lua"))
            .map(|source| source.text.clone())
            .unwrap_or_default();
        let about = opening_comments(&text).next().unwrap_or_default().to_owned();
        ModListing { name, about, games: games_of_mod(home, &text) }
    };
    mod_names(home).into_iter().map(listing).collect()
}

/// The games that a line such as `-- Game: NAME` names. A line that names anything else is only a comment.
pub fn games_of_mod(home: &Home, script: &str) -> Vec<String> {
    let named = |comment: &str| {
        let (label, names) = comment.split_once(':')?;
        let known = label.trim().eq_ignore_ascii_case("game").then(|| game_names(home))?;
        let find = |name: &str| known.iter().find(|game| game.eq_ignore_ascii_case(name.trim())).cloned();
        names.split(',').map(find).collect()
    };
    opening_comments(script).find_map(named).unwrap_or_default()
}

fn opening_comments(script: &str) -> impl Iterator<Item = &str> {
    script.lines().map_while(|line| line.strip_prefix("--")).map(str::trim)
}

/// A mod that a level names: beside the level, so that its folder can be passed on, or in `scripts/mods/`.
pub fn find_level_mod(home: &Home, name: &str, level: &Source) -> Result<Arc<Source>, Problem> {
    find_by_name(home, name, level).unwrap_or_else(|| Err(unknown_mod(home, name)))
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
