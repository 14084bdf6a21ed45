//! What exists, as YAML says it: games, levels and campaigns, checked and ready to be laid out.

mod blueprint;
mod catalog;
mod file;
mod game;
mod keys;
mod params;
mod target;

pub use blueprint::Blueprint;
pub use catalog::{Offer, game_names, is_level_file, listings, mod_descriptions, mod_names, offers};
pub use file::Level;
pub use game::{Controls, Game, Ranking};
pub use keys::schema;
pub use params::{Overrides, Params};
pub use target::{DEFAULT_GAME, Target, find_mod};
