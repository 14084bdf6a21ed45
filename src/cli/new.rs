//! `straycat new`. A game brings its own starting points, in `templates/` beside its scripts.

use super::Done;
use super::copy::{create, set_up_editor};
use crate::files::Home;
use crate::level::{DEFAULT_GAME, Target, game_names, is_level_file};
use crate::report::Problem;
use crate::report::words::{printable, suggestion};
use crate::ui::tell;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Thing {
    Level,
    Mod,
    Game,
}

#[derive(clap::Args)]
pub struct Options {
    /// What to write
    thing: Thing,
    /// Its name: letters, digits, spaces, - and _
    name: String,
    /// The game that a level or mod is for
    #[arg(long, default_value = DEFAULT_GAME)]
    game: String,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let name = [".lua", ".yaml", ".yml"]
        .iter()
        .fold(options.name.as_str(), |name, ending| name.trim_end_matches(ending));
    let (game, name) = name
        .split_once('/')
        .filter(|(game, _)| home.has(&format!("levels/{game}/game.yaml")))
        .unwrap_or((&options.game, name));
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c));
    if !is_plain || name.len() > 60 || name.ends_with(' ') || !is_level_file(&format!("{name}.yaml")) {
        return Err(Problem::new(format!("`{name}` cannot be a name here"))
            .fix("use letters, digits, - and _")
            .into());
    }
    let games = game_names(home);
    if !games.iter().any(|known| known == game) {
        return Err(Problem::new(format!("there is no game called `{game}`"))
            .fix(suggestion(game, games))
            .into());
    }

    let template = |owner: &str, file: &str| {
        let text = home.read(&format!("scripts/{owner}/templates/{file}")).map(|source| source.text.clone());
        text.map(|text| text.replace("NAME", name))
    };
    let quoted = |word: String| if word.contains(' ') { format!("\"{word}\"") } else { word };
    let (files, next) = match options.thing {
        Thing::Mod => {
            let text = template(game, "mod.lua").or_else(|_| template("lib", "mod.lua"))?;
            let target =
                if game == DEFAULT_GAME { String::new() } else { format!(" {}", quoted(game.into())) };
            (
                vec![(format!("scripts/mods/{name}.lua"), text)],
                format!("play{target} --mod {}", quoted(name.into())),
            )
        }
        Thing::Level => {
            // A game with no template of its own starts from a copy of its first level.
            let first = || Target::find(home, game).map(|target| target.levels[0].source.text.clone());
            let text = template(game, "level.yaml").or_else(|_| first())?;
            (
                vec![(format!("levels/{game}/{name}.yaml"), text)],
                format!("play {}", quoted(format!("{game}/{name}"))),
            )
        }
        Thing::Game
            if home.list("scripts").iter().chain(&games).any(|taken| taken.eq_ignore_ascii_case(name)) =>
        {
            return Err(Problem::new(format!("the name `{name}` is taken")).fix("choose another").into());
        }
        Thing::Game => {
            let files = vec![
                (format!("scripts/{name}/rules.lua"), template("lib", "rules.lua")?),
                (format!("levels/{name}/game.yaml"), template("lib", "game.yaml")?),
                (format!("levels/{name}/1.yaml"), template("lib", "level.yaml")?),
            ];
            (files, format!("play {}", quoted(name.into())))
        }
    };
    if let Some((taken, _)) = files.iter().find(|(file, _)| home.has(file)) {
        let problem = Problem::new("there is already a file of this name, and it has been left as it is")
            .in_file(taken);
        return Err(problem.fix("choose another name; `straycat copy` gets a built-in file to edit").into());
    }
    for (file, text) in &files {
        tell(printable(&create(home, file, text)?.to_string_lossy()));
    }
    set_up_editor(home)?;
    tell(format!("Play it, and edit while you play: straycat {next}"));
    Ok(true)
}
