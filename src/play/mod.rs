//! Playing: from what a player types to turns, levels, undo, live reload and recordings. No screen, no saves.
//!
//! The order of a single turn is in `script/runtime/turn.lua`.

mod facts;
mod history;
mod orders;
mod playthrough;
mod program;
mod program_text;
mod progress;
mod recording;
mod reload;
mod runner;
mod running;
mod session;
mod slot;
mod summary;
mod typing;

pub use facts::Facts;
pub use orders::{ENGINE_ORDERS, Moves, Order, Vocabulary};
pub use playthrough::{Playthrough, Seeds, Setup, reread_mod};
pub use program::{Action, Instruction, Palette, Program, Routine};
pub use progress::{Mark, Progress};
pub use recording::{Frame, Input, Recording};
pub use runner::{MOST_SLOTS_RUN, SlotIndex};
pub use session::{Cleared, Played, Session};
pub use slot::Slot;
pub use summary::Summary;
