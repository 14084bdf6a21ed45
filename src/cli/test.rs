//! `straycat test`.

use std::sync::Arc;

use super::common::Done;
use crate::analysis::{Failure, Pool, run_test};
use crate::files::Home;
use crate::host::{print_error, print_line};
use crate::level::find_tests;
use crate::report::words::{counted, printable};
use crate::report::{Problem, Source};

#[derive(clap::Args)]
pub struct Options {
    /// Tests and folders by path, or mods and games by name [default: every test in the home folder]
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let mut tests = if options.paths.is_empty() { find_tests(home, None)? } else { Vec::new() };
    for path in &options.paths {
        let found = find_tests(home, Some(path))?;
        if found.is_empty() {
            let fix =
                "put a level with `moves` and `expect` in a folder called tests, or press Ctrl-T in the game";
            return Err(Problem::new("there are no tests here").in_file(path).fix(fix).into());
        }
        tests.extend(found);
    }
    let run = |test: &Result<Arc<Source>, Problem>| match test {
        Ok(source) => (run_test(home, source), source.name.clone()),
        Err(problem) => (Err(Failure::from(problem.clone())), problem.file.clone().unwrap_or_default()),
    };
    let results = Pool::new(None).map(&tests, run);
    for (result, name) in &results {
        print_line(printable(&format!("{:<8}{name}", if result.is_ok() { "ok" } else { "FAILED" })));
        result.as_ref().err().inspect(|failure| print_error(format!("{failure}\n")));
    }
    let failed = results.iter().filter(|(result, _)| result.is_err()).count();
    print_line(format!("{}, {failed} failed", counted(results.len(), "test")));
    Ok(failed == 0)
}
