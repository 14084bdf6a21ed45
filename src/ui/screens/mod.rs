//! The layers of the full screen.

mod dialog;
mod game;
mod levels;
mod opening;
mod program;
mod reenactment;
mod replay;
mod root;

pub use replay::watch;
pub use root::play;
