//! What the player has done at the terminal, on any system.

use std::time::Instant;

use ratatui::layout::Position;

use crate::ui::Key;

#[derive(Debug, PartialEq)]
pub enum Input {
    /// With the time at which it arrived, which tells a held key from one that is pressed again.
    Key(Key, Instant),
    Paste(String),
    Drag(Position),
    Resize,
}
