//! From an error in Lua to a problem with a file, a line and a fix.

mod blame;
mod explain;

pub use explain::{mistake_of, mistake_of_error, out_of_memory, syntax_problem};
