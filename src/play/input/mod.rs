//! From keys, words and lines to requests.

mod moves;
mod request;
mod typing;
mod vocabulary;

pub use moves::Moves;
pub use request::{ProgramRequest, Request, STANDARD};
pub use vocabulary::Vocabulary;
