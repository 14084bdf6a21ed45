//! All that a person sees: the full screen, plain text, and standard output. The only user of ratatui and
//! crossterm. It sends requests to a session, and never runs a rule.

mod cast;
mod event;
mod keys;
mod launch;
mod layers;
mod output;
mod plain;
pub mod prose;
mod screens;
mod settings;
mod shades;
mod signs;
mod style;
mod terminal;
mod widgets;

pub use cast::{asciicast, is_asciicast};
pub use launch::Launch;
pub use output::{print_error, print_line, print_warning};
pub use plain::play as play_plain;
pub use screens::{edit, play, watch};
pub use settings::{FILE as SETTINGS_FILE, Settings};
