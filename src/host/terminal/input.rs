//! Terminal input, in a platform-independent form.

use std::time::Instant;

use ratatui::layout::Position;

use crate::ui::Key;

#[derive(Debug, PartialEq)]
pub enum Input {
    /// A key and its arrival time, which distinguishes auto-repeat from separate presses.
    Key(Key, Instant),
    #[cfg_attr(windows, expect(dead_code, reason = "a Windows console reports a paste as keys"))]
    Paste(String),
    Drag(Position),
    Resize,
}
