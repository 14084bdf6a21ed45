//! What lasts between runs, all of it under `saves/`: players' games, scores and recordings.
//!
//! Every file belongs to one player and is written only under that player's lock. So a classroom can share
//! the folder, and no two games ever write to the same file.

mod disk;
mod names;
mod profile;
mod scores;
mod sealed;

pub use disk::write_export;
pub use names::Name;
pub use profile::{Access, Profile, Unopened, players};
pub use scores::{Entry, Score, Table, table, tables};
pub use sealed::{read_recording, write_recording};
