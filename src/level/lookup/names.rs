//! Classifying files and folders by name.

use crate::files::Home;

pub fn game_names(home: &Home) -> Vec<String> {
    home.list("levels").into_iter().filter(|name| home.has(&format!("levels/{name}/game.yaml"))).collect()
}

pub fn is_level_file(name: &str) -> bool {
    let is_level = |stem: &str| !matches!(stem, "game" | "campaign") && !stem.starts_with(['.', '#']);
    yaml_stem(&name.to_lowercase()).is_some_and(is_level)
}

/// A YAML file's name without its extension; `None` for any other file.
pub fn yaml_stem(file: &str) -> Option<&str> {
    let (stem, ending) = file.rsplit_once('.')?;
    (ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")).then_some(stem)
}
