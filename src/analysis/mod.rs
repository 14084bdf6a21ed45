//! Questions about a game that are answered by playing it: solve, check, sim, and what an edit changed.

mod check;
mod rerun;
mod sim;
mod solve;

pub use check::{CheckOptions, Checker, Finding, Passed};
pub use rerun::{Difference, Rerun, rerun};
pub use sim::{Bot, Caps, GameResult, Interval, Simulation, mean, median, proportion};
pub use solve::{Attempt, Listener, solve, solve_unhurt, try_solution};

pub use crate::script::thread_pool;
pub use crate::search::{Effort, Limits, Report, Verdict};
