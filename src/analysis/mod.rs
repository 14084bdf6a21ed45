//! Questions about a game that are answered by playing it: solve, check, sim, and what an edit changed.

mod bots;
mod check;
mod check_levels;
mod check_scripts;
mod hint;
mod planner;
mod position_map;
mod positions;
mod rerun;
mod sim;
mod solve;
mod solve_moves;
mod solve_program;
mod statistics;

pub use bots::Bot;
pub use check::{Checker, Finding};
pub use hint::hint;
pub use rerun::{Difference, Rerun, rerun};
pub use sim::{Caps, GameResult, Simulation};
pub use solve::{Effort, Verdict, solve};
pub use statistics::{Interval, mean, median, proportion};
