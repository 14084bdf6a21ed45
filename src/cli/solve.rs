//! `straycat solve`.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{Done, What, tell_json};
use crate::analysis::{Effort, Verdict, solve};
use crate::files::Home;
use crate::level::Controls;
use crate::report::words::{counted, printable};
use crate::ui::tell;

/// A search that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(700);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    what: What,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let setup = options.what.setup(home)?;
    let seed = setup.seeds.for_level(setup.target.level(setup.level)?);
    let (started, spinner) = (Instant::now(), OnceCell::new());
    let verdict = solve(&setup, Effort::Thorough, &|tried| {
        if started.elapsed() > PATIENCE {
            let style = || {
                ProgressStyle::with_template("Searching: {human_pos} steps tried, {elapsed}")
                    .expect("a fixed template")
            };
            spinner.get_or_init(|| ProgressBar::no_length().with_style(style())).set_position(tried);
        }
        true
    });
    spinner.get().inspect(|spinner| spinner.finish_and_clear());

    let (result, moves, is_shortest, words) = match verdict? {
        Verdict::Solved { moves, length, is_shortest } => {
            let length = counted(
                length,
                if setup.target.game.controls == Controls::Program { "slot" } else { "turn" },
            );
            (
                "solved",
                moves,
                is_shortest,
                format!("{length}, {}", if is_shortest { "the shortest" } else { "perhaps not the fewest" }),
            )
        }
        Verdict::Unwinnable(reason) => ("unwinnable", String::new(), false, reason),
        Verdict::Undecided => {
            ("undecided", String::new(), false, "the search gave up before it found a win".into())
        }
    };
    if options.json {
        tell_json(
            &json!({ "result": result, "seed": seed.to_string(), "moves": moves, "shortest": is_shortest }),
        );
    } else {
        tell(printable(&format!("{result}: {words} (seed {seed})")));
        moves.lines().for_each(tell);
    }
    Ok(result == "solved")
}
