//! `straycat check`.

use std::collections::BTreeSet;
use std::path::Path;

use super::common::detected_settings;
use crate::analysis::{CheckOptions, Checker, Finding, Passed};
use crate::files::Home;
use crate::host::{load_settings, print_error, print_line, print_warning};
use crate::level::Setting;
use crate::report::words::{counted, printable};
use crate::ui::SETTINGS_FILE;

#[derive(clap::Args)]
pub struct Options {
    /// Levels, mods and folders, by path or by name [default: everything in the home folder]
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
    /// Prove each level that has dice with this many seeds [default: 1 if it is drawn, else 24]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    seeds: Option<u64>,
    /// Set a param over each level's own, as in dog.sight=3; give it again for more
    #[arg(long = "param", value_name = "PATH=VALUE")]
    settings: Vec<Setting>,
    /// Check the levels under this mod, to see which it has made unfair; give it again for more
    #[arg(long = "mod", value_name = "MOD", requires = "paths")]
    mods: Vec<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Also prove the claims of shipped levels again, which can take many minutes
    #[arg(long)]
    prove_all: bool,
}

pub fn run(home: &Home, options: &Options) -> bool {
    let mut warned = BTreeSet::new();
    let mut tell_finding = |Finding { subject, result }| match result {
        Ok(Passed { summary, warnings }) => {
            print_line(printable(&format!("ok      {subject}: {summary}")));
            warnings.into_iter().filter(|warning| warned.insert(warning.clone())).for_each(print_warning);
        }
        Err(problems) => {
            print_line(printable(&format!("FAILED  {subject}")));
            print_error(format!("{problems}\n"));
        }
    };
    let mut checker = Checker::new(
        home,
        CheckOptions {
            seeds: options.seeds,
            settings: options.settings.clone(),
            mods: options.mods.clone(),
            threads: options.threads,
            proves_all: options.prove_all,
            is_quick: false,
        },
        &mut tell_finding,
    );
    if options.paths.is_empty() {
        checker.everything();
    }
    let name_of = |path: &String| home.name_of(Path::new(path));
    let is_settings = |path: &&String| name_of(path).as_deref() == Some(SETTINGS_FILE);
    for path in options.paths.iter().filter(|path| !is_settings(path)) {
        checker.path(path);
    }
    let covers_settings = |path| is_settings(&path) || name_of(path).as_deref() == Some("");
    if home.has(SETTINGS_FILE) && (options.paths.is_empty() || options.paths.iter().any(covers_settings)) {
        let passed = Passed { summary: "the full screen can start with it".into(), warnings: Vec::new() };
        checker.report(SETTINGS_FILE, load_settings(home, detected_settings()).map(|_| passed));
    }
    let (conflicts, checked, failed) = (checker.conflicts(), checker.checked, checker.failed);
    conflicts.into_iter().filter(|conflict| warned.insert(conflict.clone())).for_each(print_warning);
    if checked > 1 {
        print_line(format!("{}, {failed} failed", counted(checked, "check")));
    }
    failed == 0
}
