//! Looking ahead with the real rules: for a win, a program, or just the next move.
//!
//! `moves` decides which passes to make, `pass` makes one, and `crew` has `expansion` done on every core.

mod crew;
mod expansion;
mod identity;
mod moves;
mod novelty;
mod pass;
mod planner;
mod position_map;
mod program;
mod room;
mod verdict;

pub use identity::Identity;
pub use moves::search_moves;
pub use planner::plan;
pub use program::search_program;
pub use verdict::{Effort, Limits, OnProgress, Report, Verdict, turns_in};
