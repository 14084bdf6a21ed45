//! `straycat sim`.

mod command;
mod report;
mod sweep;
mod text;

pub use command::{Options, run};
