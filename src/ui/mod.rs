//! All that a person sees: the full screen, plain text, and standard output. The only user of ratatui and
//! crossterm. It draws plain data, and never runs a rule.

mod plain;
pub mod prose;
mod wake;

use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

pub use plain::play as play_plain;

use crate::level::Target;
use crate::seat::Request;
use crate::storage::Name;

static IS_HEARD: AtomicBool = AtomicBool::new(true);

/// What the command line has already settled. The player is asked for the rest.
#[derive(Default)]
pub struct Start {
    pub target: Option<Target>,
    pub request: Request,
    pub name: Option<Name>,
    /// Whether a damaged save may be set aside without asking.
    pub recovers: bool,
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub fn tell(line: impl Display) {
    if writeln!(std::io::stdout(), "{line}").is_err() {
        IS_HEARD.store(false, Ordering::Relaxed);
    }
}

pub fn complain(problem: impl Display) {
    writeln!(std::io::stderr(), "{problem}").ok();
}

/// Whether anyone is still reading standard output.
fn is_heard() -> bool {
    IS_HEARD.load(Ordering::Relaxed)
}
//TMP
pub fn play(_: &crate::files::Home, _: Start) -> Result<(), crate::report::Problems> {
    Ok(())
}
pub fn asciicast(_: &crate::play::Recording) -> String {
    String::new()
}
pub fn watch(
    _: &crate::files::Home,
    _: &crate::play::Recording,
    _: Option<&crate::analysis::Rerun>,
) -> Result<(), crate::report::Problems> {
    Ok(())
}
