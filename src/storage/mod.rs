//! Persistent data, all under `saves/`: players' games, scores and recordings, and the editor's unsaved work.
//!
//! Each save, score file and recording belongs to one player and is written only under that player's lock. So a
//! classroom can share the folder, and no two games ever write to the same file.

mod disk;
mod draft;
mod envelope;
mod names;
mod profile;
mod recordings;
mod save;
mod score_file;
mod scores;
mod unsaved;

pub use disk::{read_old, write_export, write_whole};
pub use envelope::{read_recording, write_recording};
pub use names::Name;
pub use profile::{Access, GameRecord, OpenError, Profile, players};
pub use save::Games;
pub use score_file::{Entry, Table, has_won, table, tables};
pub use scores::Score;
pub use unsaved::{Unsaved, Work};
