//! `check`: that levels can be won, and that scripts are sound.

mod checker;
mod levels;
mod scripts;

pub use checker::{Checker, Finding};
