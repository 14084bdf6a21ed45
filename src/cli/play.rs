//! `straycat` and `straycat play`.

use std::env;
use std::io::{self, IsTerminal};

use super::common::{Done, PlayArgs, detected_settings, parse_name};
use crate::files::Home;
use crate::host::{Host, load_settings, opening_screen};
use crate::report::Problems;
use crate::storage::{Access, Name};
use crate::ui::{Launch, Plain};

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

impl Options {
    pub fn launch(self, home: &Home) -> Result<Launch, Problems> {
        let Self { what, name, recover, .. } = self;
        let playlist = Some(what.target(home)?);
        let access = if recover { Access::Recover } else { Access::Write };
        Ok(Launch { playlist, options: what.options(), name, access, ..Launch::default() })
    }
}

pub fn run(home: &Home, options: Option<Options>, plain: bool) -> Done {
    let is_plain = plain || options.as_ref().is_some_and(|options| options.plain) || !has_terminal();
    let launch = options.map_or(Ok(Launch::default()), |options| options.launch(home))?;
    if is_plain {
        return Host::new(home).run_plain(Plain::new(
            launch,
            io::stdin().is_terminal(),
            detected_settings().is_ascii,
        ));
    }
    Host::new(home).run_screen(opening_screen(home, launch, load_settings(home, detected_settings())?)?)
}
