//! Looking ahead with the real rules: for a win, a program, or just the next move.

mod moves;
mod planner;
mod position_map;
mod positions;
mod program;
mod room;
mod verdict;

pub use moves::search_moves;
pub use planner::plan;
pub use positions::Positions;
pub use program::search_program;
pub use verdict::{Effort, OnProgress, Verdict};
