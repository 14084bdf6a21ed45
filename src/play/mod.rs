//! Playing: from what a player types to turns, levels, undo, live reload and recordings. No screen, no saves.
//!
//! The order of a single turn is in `script/runtime/turn.lua`.

mod orders;
mod playthrough;
mod program;
mod progress;
mod recording;
mod reload;
mod runner;
mod session;
mod slot;
mod summary;

pub use orders::{Order, Vocabulary};
pub use playthrough::{Playthrough, Seeds, Setup, reread_mod};
pub use program::{Action, Instruction, Palette, Program};
pub use progress::{Mark, Progress};
pub use recording::{Facts, Frame, Input, Recording};
pub use runner::MOST_SLOTS_RUN;
pub use session::{Cleared, Played, Session};
pub use slot::Slot;
pub use summary::Summary;
