//! The rules: a sandboxed Lua state bound to a world. The only user of mlua.
//!
//! `rules` is where Rust calls Lua, and `api` where Lua calls Rust. A crossing between the two is the main
//! cost of a turn, so hook dispatch and the loop over actors are written in Lua, in `runtime/`.

mod api;
#[cfg(test)]
mod api_file_tests;
mod blame;
mod budget;
mod color;
mod convert;
mod declarations;
mod explain;
mod handles;
mod host;
mod laying_out;
mod loading;
mod meter;
mod methods;
mod patterns;
mod questions;
mod rules;
mod sandbox;
mod scene;
mod thing;

pub use color::Color;
pub use declarations::{Command, Condition, Sprite};
pub use host::{Deed, Event};
pub use laying_out::Carry;
pub use loading::{Rulebook, Watch};
pub use questions::{Estimate, Variable};
pub use rules::{Rules, Turn};
pub use scene::{Scene, Status};
pub use thing::Thing;
