//! YAML as people write it: a tree of raw text with positions, read without YAML's silent losses.

mod advice;
mod document;
mod json;
mod keys;
mod lines;
mod node;
mod picture;
mod syntax;
mod wrapped;

pub use document::{Document, parse};
pub use node::{Entry, Node, Shape};
pub use picture::{Picture, Row};
pub use syntax::{Raw, from_text, to_text};
