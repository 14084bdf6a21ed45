//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static IS_STDOUT_OPEN: AtomicBool = AtomicBool::new(true);

/// Prints a line. Unlike `println!`, it does not panic on a broken pipe.
pub fn print_line(line: impl Display) {
    if writeln!(io::stdout(), "{line}").is_err() {
        IS_STDOUT_OPEN.store(false, Ordering::Relaxed);
    }
}

pub fn print_error(problem: impl Display) {
    writeln!(io::stderr(), "{problem}").ok();
}

pub fn print_warning(warning: impl Display) {
    print_error(format!("warning: {warning}"));
}

/// Whether anyone is still reading standard output.
pub fn is_stdout_open() -> bool {
    IS_STDOUT_OPEN.load(Ordering::Relaxed)
}
