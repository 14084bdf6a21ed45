//! What keeps a script from running away.

mod budget;
pub mod meter;
pub mod patterns;

pub use budget::{Budget, MAX_MEMORY};
