//! Plain data for any front end to draw or describe. Nothing here can run a rule.

pub mod bearings;
mod columns;
mod commands;
mod events;
mod forecast;
mod game;
mod history;
mod overlay;
mod scene;
mod sprite;
mod thing;
mod trace;

pub use crate::world::Color;
pub use columns::{fitted, labelled};
pub use commands::{Action, Command, Condition, Target, TargetOption};
pub use events::{Event, TraceEntry, TraceSort};
pub use forecast::{Forecast, Preview};
pub use game::{Details, View};
pub use history::{Episode, Sight};
pub use overlay::{Overlay, Paint};
pub use scene::{Scene, Status, Window};
pub use sprite::{Pixel, Sprite, Sprites};
pub use thing::{Looks, Thing};
pub use trace::{Account, accounts};
