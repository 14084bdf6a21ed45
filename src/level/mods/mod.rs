//! Finding and listing mods.

mod find;
mod listing;

pub use find::{find_chosen_mod, find_level_mod};
pub use listing::{ModListing, games_of_mod, mod_listings, mod_names};
