//! Recordings: how they are written and read.

mod difference;
mod facts;
mod recorder;
mod recording;

pub use difference::Difference;
pub use recorder::Recorder;
pub use recording::{Frame, Input, Recording, RuleChange};
