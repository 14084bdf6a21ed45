//! The options of `straycat sim`, and running its games.

use std::path::PathBuf;
use std::slice;

use indicatif::ProgressBar;
use serde_json::json;

use super::report::{Comparison, Report};
use super::sweep::{Point, Sweep};
use crate::analysis::{Bot, Caps, Pool, Simulation};
use crate::cli::common::{Done, PlayArgs, print_json, shell_word};
use crate::files::Home;
use crate::host::print_line;
use crate::level::{Setting, find_chosen_mod};
use crate::report::words::counted;
use crate::report::{Problem, Problems};
use crate::session::Session;
use crate::storage::write_recording;

const MAX_LEVEL: u32 = 60;
const MAX_TURNS: u32 = 2_000;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    what: PlayArgs,
    /// How many games to play. They take the seed and the numbers after it
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// random, planner, a bot of the game such as rusher or reflex, or a Lua file [default: the game's
    /// own, else planner]
    #[arg(long)]
    bot: Option<String>,
    /// Play the same seeds again with this mod, and say whether the difference is more than chance
    #[arg(long, value_name = "MOD")]
    compare: Option<String>,
    /// Play the same seeds for each value of a param, as in dog.sight=2..9 or lives=1,3,9
    #[arg(long, value_name = "PATH=A..B", conflicts_with_all = ["compare", "record"])]
    sweep: Option<Sweep>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// End a game that clears this level
    #[arg(long, value_name = "N", default_value_t = MAX_LEVEL)]
    max_level: u32,
    /// End a game that spends this many turns in one level
    #[arg(long, value_name = "N", default_value_t = MAX_TURNS)]
    max_turns: u32,
    /// Write a recording of the first game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let setup = options.what.setup(home)?;
    let game = setup.playlist.game.clone();
    let own = setup.playlist.game.bot.clone();
    let usual = if Bot::find(home, &game, &own).is_ok() { &own } else { "planner" };
    let bot_name = options.bot.as_deref().unwrap_or(usual);
    let caps = Caps { level: options.max_level, turns_a_level: options.max_turns };
    let plain = Simulation { bot: Bot::find(home, &game, bot_name)?, setup, caps };
    if let Some(sweep) = &options.sweep {
        return run_sweep(&plain, bot_name, sweep, options);
    }
    let modded = options.compare.as_ref().map(|name| with_mod(&plain, name)).transpose()?;

    let pool = Pool::new(options.threads);
    let bar = ProgressBar::new(u64::from(options.games) * (1 + u64::from(modded.is_some())));
    let play = |simulation: &Simulation| simulation.run(&pool, options.games as usize, &|| bar.inc(1));
    let results = play(&plain).and_then(|games| Ok((games, modded.as_ref().map(play).transpose()?)));
    bar.finish_and_clear();
    let (games, modded_games) = results?;

    let mut report = Report::of(&plain, bot_name, &games);
    report.compare = modded_games
        .map(|modded| Box::new(Comparison::of(&games, &modded, Report::of(&plain, bot_name, &modded))));
    if options.json {
        print_json(&report);
    } else {
        print_line(report.text(
            &plain.setup.playlist.title,
            options.compare.as_deref(),
            &again(options, bot_name),
        ));
    }
    if let Some(path) = &options.record {
        write_recording(path, &plain.record()?)?;
    }
    Ok(true)
}

fn run_sweep(plain: &Simulation, bot_name: &str, sweep: &Sweep, options: &Options) -> Done {
    let (pool, settings) = (Pool::new(options.threads), sweep.settings());
    let with = |setting: &Setting| plain.setup.clone().with_settings(slice::from_ref(setting));
    // Validate every value first, so that a bad value is reported before any games are played.
    settings.iter().try_for_each(|(setting, _)| Session::anonymous(with(setting)).map(drop))?;
    let bar = ProgressBar::new(u64::from(options.games) * (settings.len() as u64 + u64::from(options.json)));
    let play = |setup| {
        let simulation = Simulation { setup, bot: plain.bot.clone(), caps: plain.caps };
        let games = simulation.run(&pool, options.games as usize, &|| bar.inc(1))?;
        Ok::<_, Problems>(Report::of(&simulation, bot_name, &games))
    };
    let points = settings
        .iter()
        .map(|(setting, value)| Ok(Point { value: value.clone(), report: play(with(setting))? }));
    let points: Result<Vec<_>, Problems> = points.collect();
    let usual = (options.json && points.is_ok()).then(|| play(plain.setup.clone())).transpose();
    bar.finish_and_clear();
    match (points?, usual?) {
        (points, Some(usual)) => {
            let mut report = json!(usual);
            report["sweep"] = json!(points);
            print_json(&report);
        }
        (points, None) => {
            let (title, games, seed) =
                (&plain.setup.playlist.title, counted(options.games, "game"), plain.setup.seeds.seed);
            print_line(
                sweep.text(
                    &format!("{title}: {games} for each value, by {bot_name} from seed {seed}"),
                    &points,
                ),
            );
        }
    }
    Ok(true)
}

fn with_mod(plain: &Simulation, name: &str) -> Result<Simulation, Problem> {
    let mut setup = plain.setup.clone();
    setup.mods.push(find_chosen_mod(&setup.home, name, &setup.level(setup.level)?.source)?);
    Ok(Simulation { setup, bot: plain.bot.clone(), caps: plain.caps })
}

/// The command line that reruns one of these games, without its `--seed`.
fn again(options: &Options, bot: &str) -> String {
    let mut words = vec!["straycat sim".to_owned()];
    words.extend(options.what.target.as_deref().map(shell_word));
    words.extend(options.what.level.map(|level| format!("--level {level}")));
    if options.max_level != MAX_LEVEL {
        words.push(format!("--max-level {}", options.max_level));
    }
    if options.max_turns != MAX_TURNS {
        words.push(format!("--max-turns {}", options.max_turns));
    }
    words.extend(options.what.mods.iter().map(|name| format!("--mod {}", shell_word(name))));
    words.extend(
        options
            .what
            .settings
            .iter()
            .map(|setting| format!("--param {}", shell_word(&String::from(setting.clone())))),
    );
    words.push(format!("--bot {} --games 1", shell_word(bot)));
    words.join(" ")
}
