//! From an error in Lua to a problem with a file, a line and a fix.

mod blame;
mod explain;
mod missing;

pub use explain::{mistake_of, mistake_of_error, out_of_memory, syntax_problem};
pub use missing::{missing_global, reads_as_nil};
