//! YAML as people write it: a tree of raw text with positions, read without YAML's silent losses.

mod advice;
mod document;
mod edit;
mod extent;
mod json;
mod keys;
mod lines;
mod node;
mod picture;
mod syntax;
mod wrapped;
mod write;

pub use document::{Document, parse, picture_of, with_ordinary_spaces};
pub use edit::{line_value, with_text, with_value, without_value};
pub use node::{Entry, Node, Shape};
pub use picture::{Picture, Row};
pub use syntax::{Raw, from_text, to_text};
pub use write::flow;
