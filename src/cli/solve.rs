//! `straycat solve`.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::common::{Done, PlayArgs, print_json};
use crate::analysis::{Effort, Verdict, solve};
use crate::files::Home;
use crate::report::Problems;
use crate::report::words::{counted, printable};
use crate::session::{Mode, Setup};
use crate::ui::print_line;

/// A search that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(700);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    what: PlayArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let setup = options.what.setup(home)?;
    let seed = setup.seeds.for_level(setup.level(setup.level)?);
    let (result, words, moves, is_shortest) = match solve_with_progress(&setup)? {
        Verdict::Solved { moves, length, is_shortest } => {
            let length = counted(length, Mode::of(&setup.target.game).unit);
            let quality = if is_shortest { "the shortest" } else { "perhaps not the fewest" };
            ("solved", format!("{length}, {quality}"), moves, is_shortest)
        }
        Verdict::Unwinnable(reason) => ("unwinnable", reason, String::new(), false),
        Verdict::Undecided => {
            ("undecided", "the search gave up before it found a win".into(), String::new(), false)
        }
    };
    if options.json {
        print_json(
            &json!({ "result": result, "seed": seed.to_string(), "moves": moves, "shortest": is_shortest }),
        );
    } else {
        let count = setup.target.level_count();
        let level = if count > 1 { format!("level {} of {count}, ", setup.level) } else { String::new() };
        print_line(printable(&format!("{result}: {words} ({level}seed {seed})")));
        moves.lines().for_each(print_line);
    }
    Ok(result == "solved")
}

fn solve_with_progress(setup: &Setup) -> Result<Verdict, Problems> {
    let (started, spinner) = (Instant::now(), OnceCell::new());
    let new_spinner = || {
        let style = ProgressStyle::with_template("Searching: {human_pos} steps tried, {elapsed}");
        ProgressBar::no_length().with_style(style.expect("the template is fixed"))
    };
    let verdict = solve(setup, Effort::Thorough, &|tried| {
        if started.elapsed() > PATIENCE {
            spinner.get_or_init(new_spinner).set_position(tried);
        }
        true
    });
    if let Some(spinner) = spinner.get() {
        spinner.finish_and_clear();
    }
    verdict
}
