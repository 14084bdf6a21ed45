//! The interface of a game that is played by writing a program.

mod chips;
mod editor;
mod layout;
mod motion;
mod pictures;
mod shortcuts;
mod stage;
mod workbench;

pub use workbench::Workbench;
