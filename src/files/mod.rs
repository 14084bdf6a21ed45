//! Reading what authors wrote: the home folder, the built-in files behind it, and text in any encoding.

mod home;
mod listing;
mod paths;
mod rewrite;
mod text;

pub use home::Home;
pub use listing::names_in;
pub use paths::{is_same_file, real_path};
pub use rewrite::rewritten;
pub use text::{decode, decode_exactly, from_bytes, read, reason};
