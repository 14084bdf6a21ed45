//! Questions about a game that are answered by playing it: solve, check, sim, and what an edit changed.

mod check;
mod rerun;
mod sim;
mod solve;

pub use check::{Checker, Finding, Passed};
pub use rerun::{Difference, Rerun, rerun};
pub use sim::{Bot, Caps, GameResult, Interval, Simulation, mean, median, proportion, thread_pool};
pub use solve::solve;

pub use crate::search::{Effort, Verdict};
