//! Translates keys, words and typed lines into requests.

mod moves;
mod request;
mod sentence;
mod tool;
mod typing;
mod vocabulary;

pub use moves::Moves;
pub use request::{ProgramRequest, Request, STANDARD, Topic};
pub use tool::Tool;
pub use typing::LineReader;
pub use vocabulary::Vocabulary;
