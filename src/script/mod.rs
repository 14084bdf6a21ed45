//! The rules: a sandboxed Lua state bound to a world. The only user of mlua.
//!
//! `rules` is where Rust calls Lua, and `api` where Lua calls Rust. A crossing between the two is the main
//! cost of a turn, so hook dispatch and the loop over actors are written in Lua, in `runtime/`.

mod actions;
mod api;
#[cfg(test)]
mod api_file_tests;
mod bridge;
mod claims;
mod console;
mod declarations;
mod engine;
mod errors;
mod hidden;
mod layout;
mod loading;
mod queries;
mod rulebook;
mod rules;
mod sandbox;
mod scenes;
mod startup;
mod targets;
mod threads;

pub use actions::Turn;
pub use console::Evaluation;
pub use engine::Reads;
pub use layout::Carry;
pub use queries::Estimate;
pub use rulebook::{Rulebook, Watch};
pub use rules::Rules;
#[cfg(feature = "native")]
pub use threads::STACK_BYTES;
pub use threads::{Pool, Replica};
