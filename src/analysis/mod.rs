//! Questions about a game that are answered by playing it: solve, check, sim, tests, which files it loads,
//! and what an edit changed.

mod check;
mod expectations;
mod packing;
mod prove;
mod rerun;
mod sim;
mod solve;
mod testing;

pub use check::{CheckOptions, Checker, Finding, Passed};
pub use packing::Pack;
pub use prove::{Claims, Win, best_win, prove_claims, without_command};
pub use rerun::{Rerun, RerunOptions, rerun};
pub use sim::{Bot, Caps, GameResult, Interval, Simulation, mean, median, proportion};
pub use solve::{Attempt, Listener, reason_to_keep, solve, try_solution, write_moves};
pub use testing::{Failure, run_test};

pub use crate::script::Pool;
pub use crate::search::{Effort, Limits, Progress, Report, Verdict, finish};
