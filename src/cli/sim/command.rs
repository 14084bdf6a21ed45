//! The options of `straycat sim`, and running its games.

use std::path::PathBuf;

use indicatif::ProgressBar;
use serde_json::json;

use super::report::{Comparison, Report};
use super::sweep::Sweep;
use crate::analysis::{Bot, Caps, Pool, Simulation};
use crate::cli::common::{Done, PlayArgs, print_json, shell_word};
use crate::files::Home;
use crate::host::print_line;
use crate::level::find_chosen_mod;
use crate::report::words::counted;
use crate::report::{Problem, Problems};
use crate::session::{Session, Setup};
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
    let usual = if Bot::find(home, &game, &game.bot).is_ok() { &game.bot } else { "planner" };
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
    let (games, modded_games) = (play(&plain)?, modded.as_ref().map(play).transpose()?);
    bar.finish_and_clear();

    let mut report = Report::of(&plain, bot_name, &games);
    report.compare = modded_games
        .map(|modded| Box::new(Comparison::of(&games, &modded, Report::of(&plain, bot_name, &modded))));
    if options.json {
        print_json(&report);
    } else {
        let (title, again) = (&plain.setup.playlist.title, again(options, bot_name));
        print_line(report.text(title, options.compare.as_deref(), &again));
    }
    if let Some(path) = &options.record {
        write_recording(path, &plain.record()?)?;
    }
    Ok(true)
}

fn run_sweep(plain: &Simulation, bot_name: &str, sweep: &Sweep, options: &Options) -> Done {
    let setups: Vec<Setup> =
        sweep.settings().map(|setting| plain.setup.clone().with_settings(&[setting])).collect();
    // Validate every value first, so that a bad value is reported before any games are played.
    setups.iter().try_for_each(|setup| Session::anonymous(setup.clone()).map(drop))?;
    let pool = Pool::new(options.threads);
    let bar = ProgressBar::new(u64::from(options.games) * (setups.len() as u64 + u64::from(options.json)));
    let play = |setup| {
        let simulation = Simulation { setup, bot: plain.bot.clone(), caps: plain.caps };
        let games = simulation.run(&pool, options.games as usize, &|| bar.inc(1))?;
        Ok::<_, Problems>(Report::of(&simulation, bot_name, &games))
    };
    let reports: Vec<Report> = setups.into_iter().map(play).collect::<Result<_, _>>()?;
    let usual = options.json.then(|| play(plain.setup.clone())).transpose()?;
    bar.finish_and_clear();
    if let Some(usual) = usual {
        let mut report = json!(usual);
        report["sweep"] = sweep.json(&reports);
        print_json(&report);
    } else {
        let (title, seed) = (&plain.setup.playlist.title, plain.setup.seeds.seed);
        let games = counted(options.games, "game");
        let heading = format!("{title}: {games} for each value, by {bot_name} from seed {seed}");
        print_line(sweep.text(&heading, &reports));
    }
    Ok(true)
}

fn with_mod(plain: &Simulation, name: &str) -> Result<Simulation, Problem> {
    let mut setup = plain.setup.clone();
    setup.mods.push(find_chosen_mod(&setup.home, name, &setup.first_level()?.source)?);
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
    for setting in &options.what.settings {
        words.push(format!("--param {}", shell_word(&String::from(setting.clone()))));
    }
    words.push(format!("--bot {} --games 1", shell_word(bot)));
    words.join(" ")
}
