//! A game in play, and the one door to it: a request goes in, and a response and a view come out.
//!
//! Front ends see nothing below this, apart from the plain data that is passed on here.

mod batch;
mod capture;
mod console;
mod dispatch;
mod forecast;
mod hint;
mod history;
mod practice;
mod programs;
mod reading;
mod reload;
mod replaying;
mod response;
mod rewind;
mod saving;
mod start;
mod state;
mod summary;
mod tracing;
mod travel;
mod turns;
mod variables;

pub use crate::play::{
    Difference, Frame, Input, Instruction, LevelProgress, Mode, Operation, Palette, Program, ProgramRequest,
    Progress, Recording, Request, STANDARD, Setup, SlotIndex, Vocabulary, Workshop,
};
pub use response::{Advice, Cleared, Destination, Effect, Response};
pub use rewind::Rewound;
pub use start::{GameOptions, Start, vocabulary_of, warnings_of};
pub use state::Session;
pub use summary::Summary;
pub use tracing::Tracer;
