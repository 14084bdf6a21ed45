//! The rules: a sandboxed Lua state bound to a world. The only user of mlua.
//!
//! `rules` is where Rust calls Lua, and `api` where Lua calls Rust. A crossing between the two is the main
//! cost of a turn, so hook dispatch and the loop over actors are written in Lua, in `runtime/`.

mod api;
mod budget;
mod convert;
mod declarations;
mod fault;
mod handles;
mod host;
mod questions;
mod rules;
mod sandbox;
mod scene;

pub use declarations::{Command, Condition, Sprite};
pub use host::{Deed, Event};
pub use questions::{Estimate, Variable};
pub use rules::{Carry, Rulebook, Rules, Turn, Watch};
pub use scene::{Color, Scene, Status, Thing};
