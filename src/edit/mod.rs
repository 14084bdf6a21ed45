//! The level editor, without its UI. The file's text is the only source of truth: each edit produces a new text, and
//! everything shown is derived from that text.

mod cast;
#[cfg(test)]
mod comment_tests;
mod drawing;
mod editor;
#[cfg(test)]
mod editor_tests;
mod generate;
mod harder;
mod judge;
mod locate;
mod locations;
mod palette;
mod preview;
mod rows;
mod sketch;

pub use drawing::{Corner, line, outline};
pub use editor::{Editor, with_wins};
pub use generate::Generator;
pub use harder::{Harder, Suggestion};
pub use judge::{Judgement, Solved};
pub use locate::{is_empty_file, locate};
pub use palette::{Entry, Field};
