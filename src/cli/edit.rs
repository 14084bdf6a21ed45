//! `straycat edit`.

use super::common::{Done, detected_settings};
use super::play::has_terminal;
use crate::files::Home;
use crate::host::{Host, load_settings};
use crate::report::Problem;
use crate::ui::Screen;

#[derive(clap::Args)]
pub struct Options {
    /// A level's name or file. One that is not there yet starts empty
    pub level: String,
    /// The game of a level that does not say: a name, or a folder [default: strut]
    #[arg(long)]
    pub game: Option<String>,
}

pub fn run(home: &Home, options: &Options, plain: bool) -> Done {
    let mut host = Host::new(home);
    let editor = host.open_editor(&options.level, options.game.as_deref())?;
    if plain || !has_terminal() {
        let fix =
            "edit the file as text; `straycat check` and `straycat solve --write` give the same verdict";
        return Err(Problem::new("the editor needs a full-screen terminal").fix(fix).into());
    }
    host.run_screen(Screen::edit(editor, load_settings(home, detected_settings())?))
}
