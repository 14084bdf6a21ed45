//! What screens are built from: ratatui's widgets, and a canvas for boards.

mod board;
mod canvas;
mod frame;
mod layout;
mod line_editor;
mod log;
mod menu;
mod pixels;
mod text;

pub use board::{Board, Tile};
pub use canvas::Canvas;
pub use frame::frame;
pub use layout::{Clickable, centered, clicked, inset, scrolled, take_columns, take_last_rows, take_rows};
pub use line_editor::{LINE_BREAK, LineEditor};
pub use log::Log;
pub use menu::menu;
pub use pixels::{Bitmap, Image, Patch, Pictures};
pub use text::{KeyHints, beside_label, key_bar, key_hints, line, rule, width_of, wrapped, write};
