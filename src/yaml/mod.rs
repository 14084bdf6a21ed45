//! YAML as people write it: reading it into a tree of raw text with positions, reporting what YAML would
//! silently drop, and changing it without disturbing comments or layout.

mod advice;
mod document;
mod edit;
mod keys;
mod lines;
mod node;
mod picture;
mod splice;
mod syntax;
mod typed;
mod wrapped;
mod write;

pub use document::{Document, parse, picture_of, with_ordinary_spaces, with_text};
pub use edit::{comments, slot, value_of, with_change, with_value, without_value};
pub use node::{Entry, Node, Shape};
pub use picture::{Picture, Row};
pub use typed::{Raw, from_text, to_text};
pub use write::flow;
