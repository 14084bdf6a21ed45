//! `check`: that levels can be won, and that scripts are sound.

mod checker;
mod finding;
mod levels;
mod scripts;

pub use checker::Checker;
pub use finding::{Finding, Passed};
pub use levels::Options as CheckOptions;
