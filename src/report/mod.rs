//! How the engine talks to people: problems with a file and a line, and the wording helpers they share.

mod problem;
mod source;
pub mod words;

pub use problem::{Problem, Problems};
pub use source::{Source, Span};
