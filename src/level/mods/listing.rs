//! The mods of the home folder, and what their opening comments say of them.

use crate::files::Home;
use crate::level::game_names;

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
