//! What any front end draws, as plain data. Nothing here can run a rule.

mod color;
mod commands;
mod events;
mod scene;
mod sprite;
mod thing;

pub use color::Color;
pub use commands::{Action, Command, Condition};
pub use events::{Event, TraceEntry};
pub use scene::{Scene, Status, Window};
pub use sprite::Sprite;
pub use thing::{Looks, Thing};
