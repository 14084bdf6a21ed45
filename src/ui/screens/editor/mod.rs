//! The screen of the level editor.

mod dialogs;
mod draw;
mod screen;
mod state;
mod tasks;
mod tools;
mod verdict;

pub use state::EditorScreen;
