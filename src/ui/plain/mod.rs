//! Plain-text play: one command per line in, short sentences out, and nothing redrawn. It is designed for screen
//! readers, and is also used when input or output is a pipe.

mod game;
mod voice;
mod welcome;

pub use welcome::Plain;
