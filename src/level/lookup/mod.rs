//! Finding games, campaigns and levels by name or by path.

mod campaign;
mod catalog;
mod find;
mod folder;
mod names;
mod playlist;

pub use campaign::STAGES;
pub use catalog::{Offer, games_that_suit, listings, menu, offers};
pub use find::{DEFAULT_GAME, is_game_folder};
pub use folder::Folder;
pub use names::{game_names, is_level_file, yaml_stem};
pub use playlist::Playlist;
