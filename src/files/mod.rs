//! Reads authors' files: the home folder, the built-in files that it falls back to, and text in any encoding.

mod examples;
mod home;
mod listing;
mod paths;
mod rewrite;
mod text;

pub use examples::{example_files, example_names};
pub use home::Home;
pub use listing::names_in;
pub use paths::{is_same_file, real_path, with_slashes};
pub use rewrite::rewritten;
pub use text::{decode, decode_exactly, from_bytes, read, reason};
