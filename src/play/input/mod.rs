//! From keys, words and lines to requests.

mod moves;
mod request;
mod sentence;
mod typing;
mod vocabulary;
mod workshop;

pub use moves::Moves;
pub use request::{ProgramRequest, Request, STANDARD};
pub use vocabulary::Vocabulary;
pub use workshop::Workshop;
