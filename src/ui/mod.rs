//! All that a person sees: the full screen, plain text, and standard output. The only user of ratatui and
//! crossterm. It draws plain data, and never runs a rule.

mod app;
mod board;
mod canvas;
mod cast;
mod game;
mod keys;
mod opening;
mod panel;
mod plain;
mod program;
pub mod prose;
mod replay;
mod settings;
mod signs;
mod terminal;
mod wake;

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::level::Target;
use crate::seat::Request;
use crate::storage::{Access, Name};
pub use app::play;
pub use cast::asciicast;
pub use plain::play as play_plain;
pub use replay::watch;

static IS_STDOUT_OPEN: AtomicBool = AtomicBool::new(true);

/// What the command line has already settled. The player is asked for the rest.
#[derive(Default)]
pub struct Start {
    pub target: Option<Target>,
    pub request: Request,
    pub name: Option<Name>,
    /// Whether a damaged save may be set aside without asking.
    pub recovers: bool,
}

impl Start {
    fn access(&self) -> Access {
        if self.recovers { Access::Recover } else { Access::Write }
    }
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub fn print_line(line: impl Display) {
    if writeln!(io::stdout(), "{line}").is_err() {
        IS_STDOUT_OPEN.store(false, Ordering::Relaxed);
    }
}

pub fn print_error(problem: impl Display) {
    writeln!(io::stderr(), "{problem}").ok();
}

/// Whether anyone is still reading standard output.
fn is_stdout_open() -> bool {
    IS_STDOUT_OPEN.load(Ordering::Relaxed)
}
