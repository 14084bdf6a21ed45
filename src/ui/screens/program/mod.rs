//! The interface of a game that is played by writing a program.

mod chips;
mod editor;
mod motion;
mod shortcuts;
mod stage;
mod workbench;

pub use workbench::Workbench;
