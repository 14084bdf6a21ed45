//! `straycat solve`.

use std::cell::{Cell, OnceCell, RefCell};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde_json::json;

use super::common::{Done, PlayArgs, print_json};
use crate::analysis::{
    Attempt, Effort, Limits, Listener, Progress, Report, Verdict, finish, reason_to_keep, solve, try_solution,
};
use crate::files::Home;
use crate::host::{print_error, print_line, print_warning, write_solution};
use crate::report::words::{counted, printable};
use crate::report::{Problem, Problems};
use crate::session::{Mode, Setup};

/// No progress is shown for a search that finishes within this time.
const PATIENCE: Duration = Duration::from_millis(150);
/// The interval between progress lines when standard error is not a terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    what: PlayArgs,
    /// Stop at the first win, however long it is
    #[arg(long)]
    any: bool,
    /// Give up after trying this many turns in all [default: 4000000, or fewer if that would take over about a minute]
    #[arg(long, value_name = "TURNS", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// How many threads to use. The answer is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Put `par` and `solution` in the level's file, unless those that it has are better
    #[arg(long, conflicts_with_all = ["mods", "settings"])]
    write: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let whole = options.what.setup(home)?;
    let setup = whole.for_par()?;
    let seed = setup.seeds.for_level(setup.first_level()?);
    let effort = if options.any { Effort::AnyWin } else { Effort::Thorough };
    let Report { verdict, tried, bad_estimate, hidden_state } =
        solve_aloud(&setup, Limits { effort, turns: options.limit, threads: options.threads })?;
    let (result, words, moves, is_shortest) = match &verdict {
        Verdict::Solved { moves, length, is_shortest } => {
            let length = counted(*length, Mode::of(&setup.playlist.game).unit);
            let quality = if *is_shortest { "the shortest" } else { "the best found" };
            let why = if bad_estimate.is_some() { ", since the estimate may be too high" } else { "" };
            ("solved", format!("{length}, {quality}{why}"), moves.as_str(), *is_shortest)
        }
        Verdict::Unwinnable(reason) => ("unwinnable", reason.clone(), "", false),
        Verdict::Undecided => {
            let words = format!("no win found in {} tried; --limit allows more", counted(tried, "turn"));
            ("undecided", words, "", false)
        }
    };
    bad_estimate.iter().chain(hidden_state.iter()).for_each(|problem| print_warning(problem.brief()));
    if options.json {
        print_json(
            &json!({ "result": result, "seed": seed.to_string(), "moves": moves, "shortest": is_shortest, "tried": tried }),
        );
    } else {
        let count = whole.playlist.level_count();
        let level = if count > 1 { format!("level {} of {count}, ", setup.level) } else { String::new() };
        print_line(printable(&format!("{result}: {words} ({level}seed {seed})")));
        moves.lines().for_each(print_line);
    }
    if options.write && result == "solved" {
        write(&setup, seed, moves, is_shortest)?;
    }
    Ok(result == "solved")
}

/// Solves the level, reporting progress and each win on standard error, so that standard output holds only the result.
fn solve_aloud(setup: &Setup, limits: Limits) -> Result<Report, Problems> {
    let (started, spinner, untold) = (Instant::now(), OnceCell::new(), RefCell::new(None));
    let next_line = Cell::new(LOG_INTERVAL);
    let new_spinner = || {
        let style = ProgressStyle::with_template("{msg}, {elapsed}");
        ProgressBar::no_length().with_style(style.expect("the template is fixed"))
    };
    let on_progress = &|Progress { tried, share }| {
        if started.elapsed() > PATIENCE {
            let spinner = spinner.get_or_init(new_spinner);
            untold.take().inspect(|win: &String| spinner.suspend(|| print_error(printable(win))));
            let (tried, percent) = (HumanCount(tried), 100.0 * share.min(1.0));
            spinner.set_message(format!("Searching: {tried} turns tried, {percent:.0}% of the limit"));
            if spinner.is_hidden() && started.elapsed() > next_line.get() {
                print_error(spinner.message());
                next_line.set(started.elapsed() + LOG_INTERVAL);
            }
        }
    };
    let on_win = &|moves, turns| {
        untold.replace(Some(format!("found a win in {}: {moves}", counted(turns, "turn"))));
    };
    let report = finish(solve(setup, limits, Listener { on_progress, on_win }));
    spinner.get().inspect(|spinner| spinner.finish_and_clear());
    report
}

fn write(setup: &Setup, seed: u64, moves: &str, is_shortest: bool) -> Result<(), Problems> {
    let level = setup.first_level()?;
    let attempt = try_solution(setup, moves)?.map_err(Problem::new)?;
    if let Some(reason) = reason_to_keep(setup, &attempt, is_shortest)? {
        print_error(printable(&format!("{} is left as it is: {reason}.", level.source.name)));
        return Ok(());
    }
    let Attempt { length, has_dice, .. } = attempt;
    // Once a seed is written to its file, the level gets the random numbers of a level 1, so a solution found at
    // another level number would not replay.
    let would_roll_otherwise = has_dice && level.own_seed().is_none() && setup.level != 1;
    if level.endless || level.is_mirrored || would_roll_otherwise {
        let problem = Problem::new("nothing was written: these moves win only this deal of the level");
        let fix = "solve a level that is not endless, by the name of its file";
        return Err(problem.in_file(&level.source.name).fix(fix).into());
    }
    let is_seed_needed = level.own_seed().unwrap_or(0) != seed || level.layout.map.is_none();
    let seed = Some(seed).filter(|&seed| is_seed_needed && has_dice && level.seed != Some(seed));
    let path = write_solution(&setup.home, &level.source, length, moves, seed)?;
    let keys = if seed.is_some() { "`seed`, `par` and `solution`" } else { "`par` and `solution`" };
    print_error(printable(&format!("Wrote {keys} to {}", path.display())));
    Ok(())
}
