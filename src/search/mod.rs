//! Looking ahead with the real rules: for a win, a program, or just the next move.
//!
//! `moves` decides which passes to make over the positions, and `pass` makes one. `expansion` tries every action from
//! one position, and `workers` does that for many positions in parallel.

mod expansion;
mod identity;
mod job;
mod memory;
mod moves;
mod novelty;
mod pass;
mod planner;
mod position_map;
mod program;
#[cfg(test)]
mod shipped_hints_tests;
mod verdict;
mod workers;

pub use identity::Identity;
pub use job::{Background, Job, Reporter, finish};
pub use moves::search_moves;
pub use planner::Planner;
pub use program::search_program;
pub use verdict::{Effort, Limits, OnProgress, Progress, Report, Verdict};
