//! Games that are played by writing a program.

mod palette;
mod runner;
mod text;

pub use palette::{Action, Instruction, Palette, Program, Routine};
pub use runner::{MOST_SLOTS_RUN, Runner, SlotIndex};
