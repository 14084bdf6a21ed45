//! Finding, listing and ordering mods.

mod find;
mod listing;
mod manifest;
mod order;

pub use find::{find_chosen_mod, find_level_mod};
pub use listing::{ModListing, home_mod, mod_listings, mod_names};
pub use manifest::{ENTRY, MANIFEST, Manifest, is_package, mod_name};
pub use order::{Mod, in_load_order};
