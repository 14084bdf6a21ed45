//! What keeps a script from running away.

mod budget;
mod clock;
pub mod meter;
pub mod patterns;

pub use budget::Budget;
