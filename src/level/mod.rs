//! Games, levels and campaigns: found, read from YAML, validated, and ready to be laid out on a board.

mod file;
mod lookup;
mod mods;
mod tests;

pub use file::{
    Aid, Blueprint, Case, Controls, EMPTY, Element, Game, Legend, Level, Overrides, Params, Piece, Ranking,
    Setting, Shared, TESTS, guess, is_recording, schema, trimmed_rows,
};
pub use lookup::{
    DEFAULT_GAME, Folder, Offer, Playlist, STAGES, game_names, games_that_suit, is_game_folder,
    is_level_file, listings, menu, offers,
};
pub use mods::{
    ENTRY, MANIFEST, Manifest, Mod, ModListing, find_chosen_mod, find_level_mod, home_mod, in_load_order,
    is_package, mod_listings, mod_name, mod_names,
};
pub use tests::{Test, find_tests};
