//! `straycat new`. Each game supplies its own templates, in `templates/` beside its scripts.

use super::common::{Done, shell_word};
use super::create::{create, set_up_editor};
use crate::files::{Home, example_files, example_names};
use crate::host::print_line;
use crate::level::{DEFAULT_GAME, Playlist, game_names, is_level_file};
use crate::report::words::{printable, suggestion};
use crate::report::{Problem, Problems};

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
    /// The example that a new game starts from: roguelike or squad [default: a small puzzle of crates]
    #[arg(long, value_name = "EXAMPLE")]
    from: Option<String>,
}

/// The files to write, and how to try them.
struct Plan {
    /// Each file's name in the home folder, and its text.
    files: Vec<(String, String)>,
    /// The arguments to `straycat play` that try out the new files.
    play: String,
}

struct Scaffold<'a> {
    home: &'a Home,
    game: &'a str,
    name: &'a str,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let scaffold = Scaffold::new(home, options)?;
    let Plan { files, play } = match (options.thing, options.from.as_deref()) {
        (Thing::Game, example) => scaffold.plan_game(example)?,
        (_, Some(_)) => {
            return Err(Problem::new("only a game can start `--from` an example").fix("leave it out").into());
        }
        (Thing::Level, None) => scaffold.plan_level()?,
        (Thing::Mod, None) => scaffold.plan_mod()?,
    };
    if let Some((taken, _)) = files.iter().find(|(file, _)| home.has(file)) {
        let problem = Problem::new("there is already a file of this name, and it has been left as it is")
            .in_file(taken);
        return Err(problem.fix("choose another name; `straycat copy` gets a built-in file to edit").into());
    }
    for (file, text) in &files {
        print_line(printable(&create(home, file, text)?.to_string_lossy()));
    }
    set_up_editor(home)?;
    print_line(format!("Play it, and edit while you play: straycat play {play}"));
    Ok(true)
}

impl<'a> Scaffold<'a> {
    /// The name may come with a file extension, and with its game before a slash.
    fn new(home: &'a Home, options: &'a Options) -> Result<Self, Problem> {
        let games = game_names(home);
        let is_game = |name: &str| games.iter().any(|game| game == name);
        let name = options.name.trim_end_matches(".lua").trim_end_matches(".yaml").trim_end_matches(".yml");
        let (game, name) =
            name.split_once('/').filter(|(game, _)| is_game(game)).unwrap_or((&options.game, name));
        if !is_valid_name(name) {
            return Err(
                Problem::new(format!("`{name}` cannot be a name here")).fix("use letters, digits, - and _")
            );
        }
        if !is_game(game) {
            return Err(
                Problem::new(format!("there is no game called `{game}`")).fix(suggestion(game, &games))
            );
        }
        Ok(Self { home, game, name })
    }

    fn template(&self, owner: &str, file: &str) -> Result<String, Problem> {
        let source = self.home.read(&format!("scripts/{owner}/templates/{file}"))?;
        let pieces: Vec<String> =
            source.text.split("NAME").map(|piece| piece.replace("GAME", self.game)).collect();
        Ok(pieces.join(self.name))
    }

    /// A game with no template of its own starts from a copy of its first level.
    fn plan_level(&self) -> Result<Plan, Problems> {
        let Self { home, game, name } = *self;
        let text = match self.template(game, "level.yaml") {
            Ok(text) => text,
            Err(_) => Playlist::find(home, game)?.level(1, 0)?.source.text.clone(),
        };
        Ok(Plan {
            files: vec![(format!("levels/{game}/{name}.yaml"), text)],
            play: shell_word(&format!("{game}/{name}")),
        })
    }

    /// If the game has no mod template, uses the generic template, with a test on the game's first level.
    fn plan_mod(&self) -> Result<Plan, Problem> {
        let Self { home, game, name } = *self;
        let owner = if home.has(&format!("scripts/{game}/templates/mod.lua")) { game } else { "lib" };
        let text = self.template(owner, "mod.lua")?;
        let target = if game == DEFAULT_GAME { String::new() } else { shell_word(game) + " " };
        let test = self.template(owner, "test.yaml").ok().map(|test| {
            let first = Playlist::find(home, game).ok().and_then(|target| target.levels().next().cloned());
            let level = first.filter(|_| owner != game).map(|level| level.source.text.clone());
            (
                format!("scripts/mods/{name}/tests/first.yaml"),
                level.map(|level| level.trim_end().to_owned() + "\n").unwrap_or_default() + &test,
            )
        });
        Ok(Plan {
            files: [(format!("scripts/mods/{name}.lua"), text)].into_iter().chain(test).collect(),
            play: format!("{target}--mod {}", shell_word(name)),
        })
    }

    fn plan_game(&self, example: Option<&str>) -> Result<Plan, Problem> {
        let Self { home, name, .. } = *self;
        if home.list("scripts").iter().chain(&game_names(home)).any(|taken| taken.eq_ignore_ascii_case(name))
        {
            return Err(Problem::new(format!("the name `{name}` is taken")).fix("choose another"));
        }
        let Some(example) = example else { return self.plan_puzzle() };
        let unknown = || {
            Problem::new(format!("there is no example called `{example}`"))
                .fix(suggestion(example, example_names()))
        };
        let retitled = |line: &str| {
            if line.starts_with("title:") { format!("title: \"{name}\"\n") } else { format!("{line}\n") }
        };
        let files = example_files(example).ok_or_else(unknown)?.into_iter();
        let files =
            files.map(|(file, text)| (format!("levels/{name}/{file}"), text.lines().map(retitled).collect()));
        Ok(Plan { files: files.collect(), play: shell_word(name) })
    }

    fn plan_puzzle(&self) -> Result<Plan, Problem> {
        let name = self.name;
        let files = vec![
            (format!("scripts/{name}/rules.lua"), self.template("lib", "rules.lua")?),
            (format!("levels/{name}/game.yaml"), self.template("lib", "game.yaml")?),
            (format!("levels/{name}/1.yaml"), self.template("lib", "level.yaml")?),
        ];
        Ok(Plan { files, play: shell_word(name) })
    }
}

fn is_valid_name(name: &str) -> bool {
    const MAX_LENGTH: usize = 60;
    name.starts_with(char::is_alphanumeric)
        && !name.ends_with(' ')
        && name.len() <= MAX_LENGTH
        && name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
        && is_level_file(&format!("{name}.yaml"))
}
