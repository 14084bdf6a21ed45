//! The command line: one small file for each subcommand.

mod check;
mod copy;
mod create;
mod list;
mod new;
mod play;
mod replay;
mod run;
mod scores;
mod sim;
mod sim_report;
mod sim_text;
mod solve;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::files::Home;
use crate::level::{DEFAULT_GAME, Target};
use crate::play::Setup;
use crate::report::Problems;
use crate::report::words::is_printable;
use crate::seat::Request;
use crate::storage::Name;
use crate::ui::{complain, tell};

const EXAMPLES: &str = "\
Examples:
  straycat                              the opening screen
  straycat play monster --name Ada      straight to a game
  straycat new mod lazy                 write a mod, and then:
  straycat play --mod lazy              edit it while you play
  straycat new level porch              write a level, and then:
  straycat check strut/porch            prove that it can be won
  straycat run --seed 7 --moves 'EES wait'
  straycat sim --bot reflex --compare bloodhound";

/// Turn-based terminal games with rules in Lua and levels in YAML.
#[derive(Parser)]
#[command(name = "straycat", version, after_help = EXAMPLES)]
struct Cli {
    /// The folder that holds scripts/, levels/ and saves/ [env: STRAYCAT_HOME]
    #[arg(long, global = true, value_name = "DIR")]
    home: Option<PathBuf>,
    /// Play in plain text, a command a line, as for a screen reader
    #[arg(long)]
    plain: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game, a level or a campaign
    Play(play::Options),
    /// Play some moves with no terminal, and print how things stand
    Run(run::Options),
    /// Check that levels can be won and that mods are sound
    Check(check::Options),
    /// Search for moves that win a level
    Solve(solve::Options),
    /// Let a bot play many games, and report the figures
    Sim(sim::Options),
    /// Watch a recording, or see where a mod or an edit changes it
    Replay(replay::Options),
    /// Write a working level, mod or game to start from
    New(new::Options),
    /// Copy a built-in script or level into the home folder, to edit it
    Copy(copy::Options),
    /// Show the score tables
    Scores(scores::Options),
    /// List the games, levels and mods
    List,
    /// Print a script that completes straycat's commands in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// The options that say what to play.
#[derive(Args)]
struct What {
    /// A game, a shipped level such as strut/classic, a level file, or a folder of levels [default: strut]
    target: Option<String>,
    /// Fixes the random numbers: any number from 0 to 2^64 - 1
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The level to start at, locked or not
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    level: Option<u32>,
    /// A mod's name or path; give it again for more
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
}

impl What {
    fn target(&self, home: &Home) -> Result<Target, Problems> {
        Target::find(home, self.target.as_deref().unwrap_or(DEFAULT_GAME))
    }

    fn request(&self) -> Request {
        Request { mods: self.mods.clone(), seed: self.seed, level: self.level }
    }

    fn setup(&self, home: &Home) -> Result<Setup, Problems> {
        Setup::new(home, self.target(home)?, &self.mods, self.seed, self.level.unwrap_or(1))
    }
}

/// Whether the command worked. A problem is reported, and counts as not.
type Done = Result<bool, Problems>;

fn parse_name(typed: &str) -> Result<Name, String> {
    Name::new(typed).map_err(|problem| problem.brief())
}

/// A word of a command that is printed for the user to run.
fn shell_word(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', "'\\''"))
}

fn tell_json(value: &impl serde::Serialize) {
    let json = serde_json::to_string_pretty(value).expect("reports are plain data");
    // JSON escapes only the first 32 control characters, and a terminal obeys some of the others.
    let escaped =
        |c: char| if c != '\n' && !is_printable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    tell(json.chars().map(escaped).collect::<String>());
}

/// Runs the `straycat` command with the arguments of this process.
pub fn main() -> ExitCode {
    // Caught, a limit on file sizes makes a write fail, which is reported. Otherwise it kills the game.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    let cli = Cli::parse();
    let from_environment = env::var_os("STRAYCAT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home = cli.home.or(from_environment).map_or_else(Home::usual, Home::at);
    for name in home.stale_copies() {
        complain(format!(
            "warning: {name} is a copy of an older built-in file. Delete it to use the new one, or its line in .origins to keep it."
        ));
    }
    match run(&home, cli.command, cli.plain) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(problems) => {
            complain(problems);
            ExitCode::FAILURE
        }
    }
}

fn run(home: &Home, command: Option<Command>, plain: bool) -> Done {
    let Some(command) = command else { return play::opening(home, plain) };
    match command {
        Command::Play(options) => play::run(home, options, plain),
        Command::Run(options) => run::run(home, &options),
        Command::Check(options) => Ok(check::run(home, &options)),
        Command::Solve(options) => solve::run(home, &options),
        Command::Sim(options) => sim::run(home, &options),
        Command::Replay(options) => replay::run(home, &options, plain),
        Command::New(options) => new::run(home, &options),
        Command::Copy(options) => copy::run(home, &options),
        Command::Scores(options) => Ok(scores::run(home, &options)),
        Command::List => {
            list::run(home);
            Ok(true)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "straycat", &mut script);
            tell(String::from_utf8_lossy(&script));
            Ok(true)
        }
    }
}
