//! `straycat check`.

use crate::analysis::{Checker, Finding};
use crate::files::Home;
use crate::report::words::{counted, printable};
use crate::ui::{complain, tell};

#[derive(clap::Args)]
pub struct Options {
    /// Levels, mods and folders, by path or by name [default: everything in the home folder]
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
}

pub fn run(home: &Home, options: &Options) -> bool {
    let mut tell_finding = |Finding { subject, result }| match result {
        Ok(summary) => tell(printable(&format!("ok      {subject}: {summary}"))),
        Err(problems) => {
            tell(printable(&format!("FAILED  {subject}")));
            complain(format!("{problems}\n"));
        }
    };
    let mut checker = Checker::new(home, &mut tell_finding);
    if options.paths.is_empty() {
        checker.everything();
    }
    for path in &options.paths {
        checker.path(path);
    }
    if checker.checked > 1 {
        tell(format!("{}, {} failed", counted(checker.checked, "check"), checker.failed));
    }
    checker.failed == 0
}
