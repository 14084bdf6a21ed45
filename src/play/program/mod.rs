//! Games that are played by writing a program.

mod mode;
mod palette;
mod runner;
mod text;

pub use mode::Mode;
pub use palette::{Instruction, Operation, Palette, Program, Routine};
pub use runner::{MAX_SLOTS_RUN, Runner, SlotIndex};
