//! `straycat` and `straycat play`.

use std::env;
use std::io::{self, IsTerminal};

use super::common::{Done, PlayArgs, parse_name};
use crate::files::Home;
use crate::storage::Name;
use crate::ui::{self, Launch};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    what: PlayArgs,
    /// Skip the questions, and continue this player's game unless a seed or a level is given
    #[arg(long, value_parser = parse_name)]
    name: Option<Name>,
    /// Play in plain text, a command a line, as for a screen reader
    #[arg(long)]
    plain: bool,
    /// If the save is damaged, set it aside and use the previous copy
    #[arg(long, requires = "name")]
    recover: bool,
}

pub fn has_terminal() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

pub fn opening(home: &Home, plain: bool) -> Done {
    begin(home, Launch::default(), plain)
}

pub fn run(home: &Home, options: Options, plain: bool) -> Done {
    let Options { what, name, recover, .. } = options;
    let launch =
        Launch { target: Some(what.target(home)?), options: what.options(), name, recovers: recover };
    begin(home, launch, plain || options.plain)
}

fn begin(home: &Home, launch: Launch, plain: bool) -> Done {
    if plain || !has_terminal() {
        return ui::play_plain(home, launch);
    }
    ui::play(home, launch)?;
    Ok(true)
}
