//! The user interfaces: full screen and plain text. They send requests to a session, and never run a rule.

mod app;
mod cast;
mod choice;
mod keys;
mod launch;
mod layers;
mod plain;
pub mod prose;
mod screens;
mod settings;
mod shades;
mod signs;
mod style;
mod widgets;

pub use app::{App, Effect, Event, LevelNews, LevelTask, Lobby, Saved};
pub use cast::{asciicast, is_asciicast};
pub use keys::Key;
pub use launch::{Launch, Start};
pub use layers::Screen;
pub use plain::Plain;
pub use settings::{Colors, FILE as SETTINGS_FILE, Settings};
