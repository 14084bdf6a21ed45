//! The terminal itself: taking it over, reading keys, and whatever else wakes the game.

mod inbox;
mod input;
mod repeats;
mod screen;
mod watcher;

pub use inbox::{Inbox, Wake, is_staying};
pub use screen::Terminal;
