//! `straycat check`.

use crate::analysis::{Finding, check_everything, check_path};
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
    let (mut checked, mut failed) = (0, 0);
    let mut report = |Finding { subject, result }| {
        checked += 1;
        match result {
            Ok(summary) => tell(printable(&format!("ok      {subject}: {summary}"))),
            Err(problems) => {
                failed += 1;
                tell(printable(&format!("FAILED  {subject}")));
                complain(format!("{problems}\n"));
            }
        }
    };
    if options.paths.is_empty() {
        check_everything(home, &mut report);
    }
    options.paths.iter().for_each(|path| check_path(home, path, &mut report));
    if checked > 1 {
        tell(format!("{}, {failed} failed", counted(checked, "check")));
    }
    failed == 0
}
