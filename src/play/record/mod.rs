//! Recordings: how they are written and read.

mod facts;
mod recording;

pub use facts::Facts;
pub use recording::{Frame, Input, Recording};
