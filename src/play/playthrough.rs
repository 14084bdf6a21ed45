//! One way through a target: the level in play, its rules, and the step to the next level.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::files::{self, Home};
use crate::level::{
    Controls, Game, Level, Overrides, Target, find_chosen_mod, find_level_mod, games_that_suit,
};
use crate::report::{Problem, Problems, Source};
use crate::script::{Carry, Rulebook, Rules, Watch};
use crate::world::{Dice, Outcome};
use crate::yaml::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seeds {
    pub seed: u64,
    /// Whether the player gave it. If the game picked it, a level's own seed wins.
    pub given: bool,
}

impl Seeds {
    pub fn new(given: Option<u64>) -> Self {
        Self { seed: given.unwrap_or_else(Dice::fresh_seed), given: given.is_some() }
    }

    pub fn for_level(self, level: &Level) -> u64 {
        level.own_seed().filter(|_| !self.given).unwrap_or(self.seed)
    }
}

/// What to play. It can go to another thread, where a playthrough cannot.
#[derive(Clone, Debug)]
pub struct Setup {
    pub home: Home,
    pub target: Target,
    /// The mods that the player chose. They load after the level's own.
    pub mods: Vec<Arc<Source>>,
    pub seeds: Seeds,
    pub level: u32,
}

impl Setup {
    pub fn new(
        home: &Home,
        target: Target,
        mods: &[String],
        seed: Option<u64>,
        level: u32,
    ) -> Result<Self, Problems> {
        let beside = &target.level(level)?.source;
        let mods = mods.iter().map(|name| find_chosen_mod(home, name, beside)).collect::<Result<_, _>>()?;
        Ok(Self { home: home.clone(), target, mods, seeds: Seeds::new(seed), level })
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seeds: Seeds::new(Some(seed)), ..self.clone() }
    }

    /// The mods that the campaign and the level ask for.
    pub fn level_mods(&self, level: &Level) -> Result<Vec<Arc<Source>>, Problems> {
        let mut problems = level.problems.clone();
        let find = |node: &Node| {
            let found = find_level_mod(&self.home, node.text("mods")?, &node.span.source);
            found.map_err(|problem| if problem.file.is_none() { problem.at(&node.span) } else { problem })
        };
        let found: Vec<_> =
            self.target.mods.iter().chain(&level.mods).map(|node| problems.keep(find(node))).collect();
        found.into_iter().collect::<Option<_>>().ok_or(problems)
    }

    pub(super) fn rulebook(
        &self,
        level_mods: Vec<Arc<Source>>,
        overrides: Overrides,
    ) -> Result<Rulebook, Problems> {
        Ok(Rulebook {
            level_mods,
            chosen_mods: self.mods.clone(),
            overrides,
            ..Rulebook::new(&self.home, &self.target.game)?
        })
    }

    /// The rules of a level, from the files as they are now.
    pub fn fresh_rulebook(&self, level: &Level) -> Result<Rulebook, Problems> {
        self.rulebook(self.level_mods(level)?, Overrides::Level(level.params.clone()))
    }
}

/// How a save or a recording names a mod: by its name in the home folder, or else by its full path.
pub fn mod_reference(home: &Home, source: &Source) -> String {
    match &source.path {
        Some(path) if *path != home.path(&source.name) || Path::new(&source.name).is_absolute() => {
            home.name_of(path).unwrap_or_else(|| path.to_string_lossy().into())
        }
        _ => source.name.clone(),
    }
}

/// The mod as it is now; `None` if it has gone.
pub fn reread_mod(home: &Home, reference: &str) -> Option<Result<Arc<Source>, Problem>> {
    let path = Path::new(reference);
    if path.is_absolute() {
        path.exists().then(|| files::read(path, reference))
    } else {
        home.has(reference).then(|| home.read(reference))
    }
}

pub struct Playthrough {
    pub setup: Setup,
    pub level: Arc<Level>,
    pub number: u32,
    /// What this level was started with.
    pub carry: Carry,
    pub rules: Rules,
    pub(super) watch: Watch,
}

impl Playthrough {
    pub fn start(setup: Setup, watch: Watch) -> Result<Self, Problems> {
        let level = setup.target.level(setup.level)?.clone();
        let rules = load(setup.fresh_rulebook(&level)?, &level, watch)?;
        rules
            .lay_out(&level, setup.level, setup.seeds.for_level(&level), &Carry::default())
            .map_err(|problems| with_likelier_game(problems, &setup, &level))?;
        Ok(Self { level, number: setup.level, carry: Carry::default(), rules, watch, setup })
    }

    /// The seed of the level in play.
    pub fn seed(&self) -> u64 {
        self.setup.seeds.for_level(&self.level)
    }

    pub fn outcome(&self) -> Outcome {
        self.rules.tally().outcome
    }

    /// In a game of programs each level stands alone: it can be tried again, and it keeps its own score.
    pub fn is_program(&self) -> bool {
        self.setup.target.game.controls == Controls::Program
    }

    pub fn game(&self) -> &Game {
        &self.setup.target.game
    }

    pub fn has_next(&self) -> bool {
        self.setup.target.has_level_after(self.number)
    }

    pub fn advance(&mut self) -> Result<(), Problems> {
        let score = if self.is_program() { 0 } else { self.rules.tally().score };
        let carry = Carry { score, memory: self.rules.world().state().memory() };
        self.go_to(self.number + 1, carry)
    }

    /// Lays out a level. If that fails, the one in play stays as it is.
    pub fn go_to(&mut self, number: u32, carry: Carry) -> Result<(), Problems> {
        let level = self.setup.target.level(number)?.clone();
        let seed = self.setup.seeds.for_level(&level);
        let is_plain = |level: &Level| level.params.is_none() && level.mods.is_empty();
        let has_same_rules = Arc::ptr_eq(&level, &self.level) || (is_plain(&level) && is_plain(&self.level));
        if has_same_rules && matches!(self.rules.book.overrides, Overrides::Level(_)) {
            let before = self.rules.state();
            if let Err(problems) = self.rules.lay_out(&level, number, seed, &carry) {
                self.rules.resume(&self.level, self.number, before);
                return Err(problems);
            }
        } else {
            // Scripts are taken as they were last loaded, so that a half-edited file does not bar the way.
            let book = self.setup.fresh_rulebook(&level)?.with_texts_of(&self.rules.book);
            let rules = load(book, &level, self.watch)?;
            rules.lay_out(&level, number, seed, &carry)?;
            self.rules = rules;
        }
        (self.level, self.number, self.carry) = (level, number, carry);
        Ok(())
    }
}

/// An author who forgets `game` is told of faults that the level does not have in the game that they meant.
fn with_likelier_game(problems: Problems, setup: &Setup, level: &Level) -> Problems {
    let taken_for = &setup.target.game.name;
    if level.game.is_some() || level.source.name.starts_with(&format!("levels/{taken_for}/")) {
        return problems;
    }
    match games_that_suit(&setup.home, level).into_iter().find(|game| game != taken_for) {
        Some(game) => problems.noting_first(format!(
            "it was read as a level of {taken_for}; if it is for {game}, add `game: {game}`"
        )),
        None => problems,
    }
}

/// Loads rules. If a script is broken, the level's own problems are reported with it.
pub(super) fn load(book: Rulebook, level: &Level, watch: Watch) -> Result<Rules, Problems> {
    Rules::load(book, watch).map_err(|problem| {
        let mut problems = level.problems.clone();
        problems.push(problem);
        problems
    })
}
