//! `straycat sim`.

mod command;
mod report;
mod text;

pub use command::{Options, run};
