//! What a set of rules is made from.

use std::sync::Arc;

use crate::files::Home;
use crate::level::{Game, Overrides, games_of_mod};
use crate::report::words::listed;
use crate::report::{Problem, Problems, Source};
use crate::yaml::Node;

/// All that a set of rules is made from. It can go to another thread, where the rules cannot.
#[derive(Clone, Debug)]
pub struct Rulebook {
    pub home: Home,
    pub game: Arc<Game>,
    /// The game's own scripts. Those that they `require` are read as they load.
    pub scripts: Vec<Arc<Source>>,
    /// The mods that the level or its campaign asks for.
    pub level_mods: Vec<Arc<Source>>,
    /// The mods that the player chose. They load last.
    pub chosen_mods: Vec<Arc<Source>>,
    pub overrides: Overrides,
    /// Every script that was loaded last time. `require` prefers these to the files as they are now.
    pub texts: Vec<Arc<Source>>,
}

/// How closely play is watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Nothing,
    /// Messages, moves and who decided what.
    Events,
    /// Events, and the scripts' own variables.
    Variables,
}

impl Rulebook {
    /// A game's rules with no mods, and its own params.
    pub fn new(home: &Home, game: &Arc<Game>) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let read = |node: &Node| {
            let name = format!("scripts/{}.lua", node.text("scripts")?.trim_end_matches(".lua"));
            let missing =
                || node.problem(format!("there is no script `{name}`")).depending_on([home.path(&name)]);
            if home.has(&name) { home.read(&name) } else { Err(missing()) }
        };
        let scripts = game.scripts.iter().filter_map(|node| problems.keep(read(node))).collect();
        problems.or(Self {
            home: home.clone(),
            game: game.clone(),
            scripts,
            level_mods: Vec::new(),
            chosen_mods: Vec::new(),
            overrides: Overrides::Level(None),
            texts: Vec::new(),
        })
    }

    pub fn mods(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.level_mods.iter().chain(&self.chosen_mods)
    }

    /// Takes each script that `other` has loaded as it was then.
    pub fn with_texts_of(mut self, other: &Rulebook) -> Self {
        for source in self.scripts.iter_mut().chain(&mut self.level_mods).chain(&mut self.chosen_mods) {
            if let Some(known) = other.texts.iter().find(|known| known.name == source.name) {
                *source = known.clone();
            }
        }
        Self { texts: other.texts.clone(), ..self }
    }

    pub(super) fn require_own_game(&self, source: &Source) -> Result<(), Problem> {
        let (games, game) = (games_of_mod(&self.home, &source.text), &self.game.name);
        if games.is_empty() || games.contains(game) {
            return Ok(());
        }
        let problem = Problem::new(format!("this mod is for {}, and the game is {game}", listed(&games)));
        Err(problem
            .in_file(&source.name)
            .fix(format!("play {} instead, or add {game} to the mod's `-- Game:` line", games[0])))
    }
}
