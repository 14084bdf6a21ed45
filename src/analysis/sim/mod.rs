//! `sim`: many games played by a bot, and their statistics.

mod bots;
mod simulation;
mod statistics;

pub use bots::{Bot, scripted_choice};
pub use simulation::{Caps, GameResult, Simulation};
pub use statistics::{Interval, mean, median, proportion};
