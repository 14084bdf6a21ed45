//! `straycat edit`.

use super::common::Done;
use super::play::has_terminal;
use crate::edit::Editor;
use crate::files::Home;
use crate::report::Problem;
use crate::ui;

#[derive(clap::Args)]
pub struct Options {
    /// A level's name or file. One that is not there yet starts empty
    level: String,
    /// The game of a level that does not say: a name, or a folder [default: strut]
    #[arg(long)]
    game: Option<String>,
}

pub fn run(home: &Home, options: &Options, plain: bool) -> Done {
    let editor = Editor::open(home, &options.level, options.game.as_deref())?;
    if plain || !has_terminal() {
        let fix =
            "edit the file as text; `straycat check` and `straycat solve --write` give the same verdict";
        return Err(Problem::new("the editor needs a full-screen terminal").fix(fix).into());
    }
    ui::edit(home, editor)?;
    Ok(true)
}
