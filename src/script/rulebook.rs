//! What a set of rules is made from.

use std::sync::Arc;

use crate::files::Home;
use crate::level::{Game, Mod, Overrides, Playlist, Setting, in_load_order, is_package};
use crate::report::words::listed;
use crate::report::{Problem, Problems, Source};

/// Everything needed to load a `Rules`. Unlike a `Rules`, it can be sent to another thread.
#[derive(Clone, Debug)]
pub struct Rulebook {
    pub home: Home,
    pub game: Arc<Game>,
    /// The levels being played, which scripts can ask about. `None` if the rules are loaded only to be inspected.
    pub playlist: Option<Playlist>,
    /// The game's own scripts. Those that they `require` are read as they load.
    pub scripts: Vec<Arc<Source>>,
    /// The mods that the level or its campaign asks for.
    pub level_mods: Vec<Arc<Source>>,
    /// The mods that the player chose. They load last.
    pub chosen_mods: Vec<Arc<Source>>,
    pub overrides: Overrides,
    pub settings: Vec<Setting>,
    /// Every script of the previous load. `require` prefers these texts to the current files on disk.
    pub texts: Vec<Arc<Source>>,
}

/// How much is recorded or checked during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Nothing,
    /// Messages, moves and who decided what.
    Events,
    /// Events, and each hook that runs.
    Hooks,
    /// Events, and hidden state in the shipped scripts too. A user's scripts are always watched for that.
    Variables,
}

impl Rulebook {
    /// A game's rules with no mods, and its own params.
    pub fn new(home: &Home, game: &Arc<Game>) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let scripts = game.scripts.iter().filter_map(|node| problems.keep(game.script(home, node))).collect();
        problems.or(Self {
            home: home.clone(),
            game: game.clone(),
            playlist: None,
            scripts,
            level_mods: Vec::new(),
            chosen_mods: Vec::new(),
            overrides: Overrides::NONE,
            settings: Vec::new(),
            texts: Vec::new(),
        })
    }

    pub fn mods(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.level_mods.iter().chain(&self.chosen_mods)
    }

    /// Uses the script texts that `other` loaded, in place of the current ones.
    pub fn with_texts_of(mut self, other: &Rulebook) -> Self {
        for source in self.scripts.iter_mut().chain(&mut self.level_mods).chain(&mut self.chosen_mods) {
            *source = as_loaded(source, &other.texts);
        }
        Self { texts: other.texts.clone(), ..self }
    }

    /// The mods and their dependencies, in load order.
    pub(super) fn mods_in_order(&self) -> Result<Vec<Mod>, Problem> {
        let mut mods = in_load_order(&self.home, self.mods()).map_err(|problems| problems.first())?;
        for each in &mut mods {
            self.require_own_game(each)?;
            each.source = as_loaded(&each.source, &self.texts);
        }
        Ok(mods)
    }

    fn require_own_game(&self, Mod { source, manifest, .. }: &Mod) -> Result<(), Problem> {
        let (games, game) = (&manifest.games, &self.game.name);
        if manifest.is_for(game) {
            return Ok(());
        }
        let place = if is_package(source) { "`game` in its mod.yaml" } else { "the mod's `-- Game:` line" };
        let problem = Problem::new(format!("this mod is for {}, and the game is {game}", listed(games)));
        Err(problem.in_file(&source.name).fix(format!("play {} instead, or add {game} to {place}", games[0])))
    }
}

/// The version of a script that is among the `texts` of an earlier load, or else the script itself.
pub(super) fn as_loaded(source: &Arc<Source>, texts: &[Arc<Source>]) -> Arc<Source> {
    texts.iter().find(|known| known.name == source.name).unwrap_or(source).clone()
}
