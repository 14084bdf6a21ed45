//! Playing: from what a player types to turns, levels, undo, live reload and recordings. No screen, no saves.
//!
//! The order of a single turn is in `script/runtime/turn.lua`.

mod history;
mod input;
mod playthrough;
mod program;
mod progress;
mod record;
mod reload;
mod running;
mod saved_game;
mod session;
mod summary;

pub use input::{ENGINE_ORDERS, Moves, Order, Vocabulary};
pub use playthrough::{Playthrough, Seeds, Setup, reread_mod};
pub use program::{Instruction, MAX_SLOTS_RUN, Mode, Operation, Palette, Program, Routine, SlotIndex};
pub use progress::{Mark, Progress};
pub use record::{Frame, Input, Recorder, Recording};
pub use saved_game::SavedGame;
pub use session::{Cleared, Played, Session};
pub use summary::Summary;
