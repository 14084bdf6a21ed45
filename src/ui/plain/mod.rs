//! Plain-text play: a command a line and short sentences back, with nothing redrawn. It is made for screen
//! readers, and it is what a pipe gets.

mod game;
mod voice;
mod welcome;

pub use welcome::Plain;
