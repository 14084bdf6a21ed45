//! `straycat generate`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use super::common::Done;
use crate::analysis::Pool;
use crate::edit::Generator;
use crate::files::{self, Home};
use crate::host::{print_error, print_line};
use crate::level::{Playlist, Setting};
use crate::report::words::{counted, printable};
use crate::report::{Problem, Problems};
use crate::session::Setup;
use crate::storage::write_whole;
use crate::world::Dice;

/// How often a level that has come out the same as an earlier one is made again.
const MAX_RETRIES: u64 = 5;

#[derive(clap::Args)]
pub struct Options {
    /// A level with a `map` of the scenery, a `place` of what to put on it, and a `prove` of what must be true
    level: String,
    /// How many different levels to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// The same seed gives the same levels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The folder for the levels. Files that are there already are kept, so a run that was stopped can go on
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Make the levels fair under this mod; give it again for more
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
    /// Set a param over the level's own, as in dog.sight=3; give it again for more
    #[arg(long = "param", value_name = "PATH=VALUE")]
    settings: Vec<Setting>,
    /// How many threads to use. The files are the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Give up on a level after trying this many turns for it
    #[arg(long, value_name = "TURNS", default_value_t = 20_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
}

struct Run<'a> {
    options: &'a Options,
    setup: Setup,
    bar: ProgressBar,
    tried: AtomicU64,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let playlist = Playlist::find(home, &options.level)?;
    if !playlist.is_single {
        let problem = Problem::new(format!("`{}` is a whole game or campaign", options.level));
        return Err(problem.fix("name one level file").into());
    }
    let seed = playlist.level(1, 0)?.own_seed();
    let setup = Setup::new(home, playlist, &options.mods, seed, 1)?.with_settings(&options.settings);
    Generator::new(&setup)?;
    let style =
        ProgressStyle::with_template("{pos} of {len} levels made, {msg}, {elapsed}").expect("it is fixed");
    let run = Run {
        options,
        setup,
        bar: ProgressBar::new(options.count.into()).with_style(style),
        tried: 0.into(),
    };

    let (pool, numbers) = (Pool::new(options.threads), Vec::from_iter(1..=options.count));
    let made = pool.map(&numbers, |&number| run.make(number, 0));
    // Twins are replaced afterwards and in order, so that the result does not depend on which thread was quicker.
    let (mut texts, mut problems) = (BTreeSet::new(), Problems::default());
    for (number, text) in numbers.into_iter().zip(made) {
        let retries = (1..=MAX_RETRIES).map(|retry| run.make(number, retry));
        let is_twin =
            |made: &Result<(String, bool), _>| matches!(made, Ok((text, true)) if texts.contains(text));
        match [text].into_iter().chain(retries).find(|made| !is_twin(made)) {
            Some(made) => texts.extend(problems.keep(made).map(|(text, _)| text)),
            None => {
                std::fs::remove_file(run.path(number)).ok();
                let problem = Problem::new("there are too few different levels for which `prove` holds");
                problems
                    .push(problem.in_file(&options.level).fix("lower --count, or give the search more room"));
            }
        }
    }
    run.bar.finish_and_clear();
    print_error(format!(
        "{} of {} in {}",
        texts.len(),
        counted(options.count, "level"),
        options.out.display()
    ));
    problems.or(true)
}

impl Run<'_> {
    fn path(&self, number: u32) -> PathBuf {
        let stem = Path::new(&self.options.level).file_stem().unwrap_or_default().to_string_lossy();
        self.options.out.join(format!("{stem}-{number}.yaml"))
    }

    /// The text of a level, and whether this run has written it. A retry replaces the file.
    fn make(&self, number: u32, retry: u64) -> Result<(String, bool), Problems> {
        let (Options { seed, limit, .. }, path) = (self.options, self.path(number));
        if retry == 0 && path.symlink_metadata().is_ok() {
            self.tell(&format!("{} is there already, and is kept", path.display()), true);
            return Ok((files::read(&path, &path.to_string_lossy())?.text.clone(), false));
        }
        let (dice, counted_so_far) = (Dice::new(*seed, retry << 32 | u64::from(number)), AtomicU64::new(0));
        let on_progress = |tried: u64| {
            let more = tried - counted_so_far.swap(tried, Ordering::Relaxed);
            let before = self.tried.fetch_add(more, Ordering::Relaxed);
            let millions = (before + more) / 1_000_000;
            if millions > before / 1_000_000 && self.bar.is_hidden() {
                print_error(format!("{} levels made, {millions} million turns tried", self.bar.position()));
            }
            self.bar.set_message(format!("{} turns tried", before + more));
        };
        let level = Generator::new(&self.setup)?.generate(dice, *limit, on_progress)?;
        write_whole(&path, level.text.as_bytes())?;
        self.tell(&path.to_string_lossy(), retry == 0);
        Ok((level.text.clone(), true))
    }

    fn tell(&self, line: &str, is_one_more: bool) {
        self.bar.inc(is_one_more.into());
        self.bar.suspend(|| print_line(printable(line)));
    }
}
