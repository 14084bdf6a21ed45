//! Reading what authors wrote: the home folder, the built-in files behind it, and text in any encoding.

mod home;
mod text;

pub use home::{Home, natural_order};
pub use text::{decode, read, reason};
