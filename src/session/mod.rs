//! A game in play: a request goes in, and a response comes out.
//!
//! A session never writes files, starts threads or reads the clock. It asks its host for such work through an
//! [`Effect`] in the response. Front ends use only this module and the plain data types that it re-exports.

mod batch;
mod dispatch;
mod forecast;
mod hint;
mod programs;
mod reading;
mod reload;
mod replaying;
mod response;
mod saving;
mod state;
mod summary;
mod tracing;
mod travel;
mod turns;
mod workshop;

pub use crate::play::{
    Difference, Frame, GameOptions, Input, Instruction, LevelProgress, LineReader, Mode, Operation, Palette,
    Program, ProgramRequest, Progress, Recording, Request, STANDARD, SavedGame, Seeds, Setup, SlotIndex,
    Tool, Topic, Vocabulary, Watchlist, params_with_mods, vocabulary_of, warnings_of,
};
#[cfg(feature = "native")]
pub use crate::script::STACK_BYTES;
pub use crate::search::{Background, Job};
pub use response::{Advice, Change, Cleared, Destination, Effect, Response};
pub use state::Session;
pub use summary::Summary;
pub use tracing::Tracer;
pub use workshop::{Rewound, Workshop};
