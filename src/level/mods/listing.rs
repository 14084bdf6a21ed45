//! The mods of the home folder.

use std::sync::Arc;

use itertools::Itertools;

use super::{ENTRY, Manifest};
use crate::files::Home;
use crate::report::{Problem, Source};

/// A mod in `scripts/mods/`.
pub struct ModListing {
    pub name: String,
    /// The first line of the description, followed by the version.
    pub about: String,
    pub manifest: Manifest,
}

pub fn mod_names(home: &Home) -> Vec<String> {
    let name = |entry: String| match entry.strip_suffix(".lua") {
        Some(stem) => Some(stem.to_owned()),
        None => home.has(&format!("scripts/mods/{entry}/{ENTRY}")).then_some(entry),
    };
    home.list("scripts/mods").into_iter().filter_map(name).unique().collect()
}

/// Reads a mod in `scripts/mods/`. `NAME.lua` takes precedence over a folder of the same name.
pub fn home_mod(home: &Home, name: &str) -> Result<Arc<Source>, Problem> {
    let file = format!("scripts/mods/{name}.lua");
    home.read(&if home.has(&file) { file } else { format!("scripts/mods/{name}/{ENTRY}") })
}

pub fn mod_listings(home: &Home) -> Vec<ModListing> {
    let listing = |name: String| {
        let manifest = home_mod(home, &name)
            .ok()
            .and_then(|source| Manifest::of(home, &source).ok())
            .unwrap_or_default();
        let version =
            if manifest.version.is_empty() { String::new() } else { format!(" ({})", manifest.version) };
        ModListing {
            name,
            about: manifest.description.lines().next().unwrap_or_default().to_owned() + &version,
            manifest,
        }
    };
    mod_names(home).into_iter().map(listing).collect()
}
