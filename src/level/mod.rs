//! What exists, as YAML says it: games, levels and campaigns, checked and ready to be laid out.

mod blueprint;
mod catalog;
mod file;
mod folder;
mod game;
mod keys;
mod legend;
mod lookup;
mod map;
mod mods;
mod params;
mod target;

pub use blueprint::Blueprint;
pub use catalog::{Offer, game_names, games_that_suit, is_level_file, listings, offers};
pub use file::{Level, is_recording};
pub use folder::{Folder, yaml_stem};
pub use game::{Controls, Game, Ranking};
pub use keys::schema;
pub use lookup::DEFAULT_GAME;
pub use mods::{ModListing, find_chosen_mod, find_level_mod, games_of_mod, mod_listings, mod_names};
pub use params::{Overrides, Params};
pub use target::Target;
