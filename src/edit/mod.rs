//! The level editor, without its screen. The text of the file is all its state: an edit makes a new text, and
//! all that is shown is read from that.

#[cfg(test)]
mod comment_tests;
mod drawing;
mod editor;
#[cfg(test)]
mod editor_tests;
mod harder;
mod judge;
mod locate;
mod locations;
mod palette;
mod preview;
mod rows;

pub use drawing::{Corner, line, outline};
pub use editor::{Editor, Work, with_solution};
pub use harder::{Harder, Suggestion};
pub use judge::{Judgement, Win};
pub use locate::{is_empty_file, locate};
pub use palette::{Entry, Field};
