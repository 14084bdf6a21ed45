//! The command line: one small file for each subcommand.

mod check;
mod classroom;
mod common;
mod copy;
mod create;
mod edit;
mod export;
mod generate;
mod list;
mod new;
mod play;
mod replay;
mod run;
mod scores;
mod sim;
mod solve;
mod spreadsheet;
mod test;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::common::Done;
use crate::files::Home;
use crate::host::{
    Host, Offscreen, load_settings, opening_screen, page, print_error, print_line, print_warning,
};
use crate::report::{Problem, Problems};
use crate::ui::{Launch, Screen, Settings};

const EXAMPLES: &str = "\
Examples:
  straycat                              the opening screen
  straycat play monster --name Ada      straight to a game
  straycat new mod lazy                 write a mod, and then:
  straycat play --mod lazy              edit it while you play
  straycat edit porch                   draw a level, and later:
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
    /// Draw a level, and see at once whether it can be won
    Edit(edit::Options),
    /// Check that levels can be won and that mods are sound
    Check(check::Options),
    /// Run the tests of a mod or a game
    Test(test::Options),
    /// Search for moves that win a level
    Solve(solve::Options),
    /// Search for levels on your map for which your `prove` holds
    Generate(generate::Options),
    /// Let a bot play many games, and report the figures
    Sim(sim::Options),
    /// Watch a recording, or see where a mod or an edit changes it
    Replay(replay::Options),
    /// Write a working level, mod or game to start from
    New(new::Options),
    /// Copy a built-in script or level into the home folder, to edit it
    Copy(copy::Options),
    /// Write one web page that plays a level, a campaign or a game
    Export(export::Options),
    /// Show the score tables, or a class's progress
    Scores(scores::Options),
    /// List the games, levels and mods
    List,
    /// Print a script that completes straycat's commands in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// Runs the `straycat` command with the arguments of this process.
pub fn main() -> ExitCode {
    if cfg!(target_os = "emscripten") && env::args_os().len() == 0 {
        page::answer();
        return ExitCode::SUCCESS;
    }
    // With SIGXFSZ caught, exceeding the file size limit is a write error to report instead of a fatal signal.
    #[cfg(all(unix, feature = "native"))]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    let cli = Cli::parse();
    let from_environment = env::var_os("STRAYCAT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home = cli.home.or(from_environment).map_or_else(Home::usual, Home::at);
    for name in home.stale_copies() {
        print_warning(format!(
            "{name} is a copy of an older built-in file. Delete it to use the new one, or its line in .origins to keep it."
        ));
    }
    match run(&home, cli.command, cli.plain) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(problems) => {
            print_error(problems);
            ExitCode::FAILURE
        }
    }
}

/// Builds the full-screen UI that these arguments would open, for a test to drive. `variables` replaces the
/// environment.
#[doc(hidden)]
pub fn offscreen(arguments: &[String], variables: &[(&str, &str)]) -> Result<Offscreen, Problems> {
    let cli = Cli::parse_from(arguments);
    let home = cli.home.map_or_else(Home::usual, Home::at);
    let variable =
        |name: &str| variables.iter().rfind(|(known, _)| *known == name).map(|&(_, value)| value.into());
    let (mut host, settings) = (Host::new(&home), load_settings(&home, Settings::detected(variable))?);
    let screen = match cli.command {
        None => opening_screen(&home, Launch::default(), settings)?,
        Some(Command::Play(options)) => opening_screen(&home, options.launch(&home)?, settings)?,
        Some(Command::Edit(options)) => {
            Screen::edit(host.open_editor(&options.level, options.game.as_deref())?, settings)
        }
        Some(Command::Replay(options)) => {
            let recording = options.recording()?;
            let rerun = options.rerun(&home, &recording).ok();
            Screen::watch(recording, rerun.as_ref(), settings)
        }
        Some(_) => return Err(Problem::new("this command has no screen").into()),
    };
    Ok(Offscreen::new(host, screen))
}

fn run(home: &Home, command: Option<Command>, plain: bool) -> Done {
    let Some(command) = command else { return play::run(home, None, plain) };
    match command {
        Command::Play(options) => play::run(home, Some(options), plain),
        Command::Run(options) => run::run(home, &options),
        Command::Edit(options) => edit::run(home, &options, plain),
        Command::Check(options) => Ok(check::run(home, &options)),
        Command::Test(options) => test::run(home, &options),
        Command::Solve(options) => solve::run(home, &options),
        Command::Generate(options) => generate::run(home, &options),
        Command::Sim(options) => sim::run(home, &options),
        Command::Replay(options) => replay::run(home, &options, plain),
        Command::New(options) => new::run(home, &options),
        Command::Copy(options) => copy::run(home, &options),
        Command::Export(options) => export::run(home, &options),
        Command::Scores(options) => scores::run(home, &options),
        Command::List => {
            list::run(home);
            Ok(true)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "straycat", &mut script);
            print_line(String::from_utf8_lossy(&script));
            Ok(true)
        }
    }
}
