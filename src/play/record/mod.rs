//! Recordings: how they are written and read.

mod facts;
mod recorder;
mod recording;

pub use recorder::Recorder;
pub use recording::{Frame, Input, Recording};
