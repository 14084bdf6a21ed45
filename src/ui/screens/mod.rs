//! The layers of the full screen.

mod board;
mod dialog;
mod editor;
mod first;
mod frames;
mod game;
mod games;
mod lists;
mod opening;
mod program;
mod prompt;
mod reenactment;
mod replay;
