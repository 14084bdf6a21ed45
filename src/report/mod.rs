//! User-facing messages: problems with a file and a line, and helpers for wording them.

mod problem;
mod source;
pub mod words;

pub use problem::{Problem, Problems};
pub use source::{Source, Span, fingerprint};
