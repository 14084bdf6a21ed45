//! The parts of a game in play: input, levels, programs, undo points and recordings. `session` joins them.
//!
//! The order of a single turn is in `script/runtime/turn.lua`.

mod advice;
mod history;
mod input;
mod inquiry;
mod playthrough;
mod program;
mod progress;
mod record;
mod saved_game;
mod setup;
mod watchlist;

pub use advice::with_advice;
pub use history::Moment;
pub use input::{LineReader, Moves, ProgramRequest, Request, STANDARD, Tool, Topic, Vocabulary};
pub use inquiry::{params_with_mods, vocabulary_of, warnings_of};
pub use playthrough::{Playthrough, load_rules};
pub use program::{
    Instruction, MAX_SLOTS_RUN, Mode, Operation, Palette, Program, Routine, Runner, SlotIndex,
};
pub use progress::{LevelProgress, Mark, Progress};
pub use record::{Difference, Frame, Input, Recorder, Recording, RuleChange};
pub use saved_game::{SavedGame, first_edition};
pub use setup::{GameOptions, Seeds, Setup, mod_reference, reread_mod};
pub use watchlist::Watchlist;
