//! What to play: the playlist, the mods, the seed and the level.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::files::{self, Home};
use crate::level::{Level, Overrides, Playlist, Setting, find_chosen_mod, find_level_mod};
use crate::report::{Problem, Problems, Source};
use crate::script::Rulebook;
use crate::world::Dice;
use crate::yaml::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seeds {
    pub seed: u64,
    /// Whether the player chose the seed. If not, a level's own seed takes precedence.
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

/// The player's choices for a game, apart from the playlist.
#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub mods: Vec<String>,
    pub settings: Vec<Setting>,
    pub seed: Option<u64>,
    /// Whether to use the daily seed. An unfinished game with that seed is then resumed.
    pub is_daily: bool,
    pub level: Option<u32>,
}

impl GameOptions {
    /// `usual_level` is the starting level if the player has not chosen one.
    pub fn setup(&self, home: &Home, playlist: &Playlist, usual_level: u32) -> Result<Setup, Problems> {
        let setup =
            Setup::new(home, playlist.clone(), &self.mods, self.seed, self.level.unwrap_or(usual_level))?;
        Ok(setup.with_settings(&self.settings))
    }
}

/// Everything needed to start a game. Unlike a `Playthrough`, it can be sent to another thread.
#[derive(Clone, Debug)]
pub struct Setup {
    pub home: Home,
    pub playlist: Playlist,
    /// The mods that the player chose. They load after the level's own.
    pub mods: Vec<Arc<Source>>,
    /// The params that the player has given.
    pub settings: Vec<Setting>,
    pub seeds: Seeds,
    pub level: u32,
}

impl Setup {
    pub fn new(
        home: &Home,
        playlist: Playlist,
        mods: &[String],
        seed: Option<u64>,
        level: u32,
    ) -> Result<Self, Problems> {
        let seeds = Seeds::new(seed);
        let beside = &playlist.level(level, seeds.seed)?.source;
        let mods = mods.iter().map(|name| find_chosen_mod(home, name, beside)).collect::<Result<_, _>>()?;
        Self { home: home.clone(), playlist, mods: Vec::new(), settings: Vec::new(), seeds, level }
            .with_mods(mods)
    }

    /// Replaces the player's mods. Their levels join the playlist.
    pub fn with_mods(self, mods: Vec<Arc<Source>>) -> Result<Self, Problems> {
        Ok(Self { playlist: self.playlist.joined_by(&self.home, &mods)?, mods, ..self })
    }

    /// A copy whose playlist holds only this level.
    pub fn only(&self, level: &Arc<Level>) -> Self {
        Self { playlist: self.playlist.only(level), ..self.clone() }
    }

    /// Just the level that it starts at, as one of the cases of its `prove` plays it.
    pub fn in_case(&self, index: usize) -> Result<Self, Problem> {
        Ok(self.only(&self.first_level()?.in_case(index).into()))
    }

    /// The level that it starts at, under the params that its par is measured with.
    pub fn for_par(&self) -> Result<Self, Problem> {
        if self.first_level()?.is_par_case(0) { self.in_case(0) } else { Ok(self.clone()) }
    }

    /// The level at position `number`. Where a campaign picks among several levels, the seed decides.
    pub fn level(&self, number: u32) -> Result<&Arc<Level>, Problem> {
        self.playlist.level(number, self.seeds.seed)
    }

    /// The level at which play starts.
    pub fn first_level(&self) -> Result<&Arc<Level>, Problem> {
        self.level(self.level)
    }

    /// A copy whose playlist holds only the starting level.
    pub fn alone(&self) -> Result<Self, Problem> {
        Ok(self.only(self.first_level()?))
    }

    /// Adds settings, replacing existing settings of the same params.
    pub fn with_settings(mut self, settings: &[Setting]) -> Self {
        self.settings.retain(|old| settings.iter().all(|new| new.path != old.path));
        self.settings.extend_from_slice(settings);
        self
    }

    /// The player's mods, as a save or a recording names them.
    pub fn mod_references(&self) -> Vec<String> {
        self.mods.iter().map(|source| mod_reference(&self.home, source)).collect()
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seeds: Seeds::new(Some(seed)), ..self.clone() }
    }

    /// The mods that the campaign and the level require, preceded by the playlist's own package, if it has one.
    pub fn level_mods(&self, level: &Level) -> Result<Vec<Arc<Source>>, Problems> {
        let mut problems = level.problems.clone();
        let find = |node: &Node| {
            let found = find_level_mod(&self.home, node.text("mods")?, &node.span.source);
            found.map_err(|problem| if problem.file.is_none() { problem.at(&node.span) } else { problem })
        };
        let found: Vec<_> =
            self.playlist.mods.iter().chain(&level.mods).map(|node| problems.keep(find(node))).collect();
        self.playlist.package.iter().cloned().map(Some).chain(found).collect::<Option<_>>().ok_or(problems)
    }

    pub fn rulebook(&self, level_mods: Vec<Arc<Source>>, overrides: Overrides) -> Result<Rulebook, Problems> {
        Ok(Rulebook {
            playlist: Some(self.playlist.clone()),
            level_mods,
            chosen_mods: self.mods.clone(),
            overrides,
            settings: self.settings.clone(),
            ..Rulebook::new(&self.home, &self.playlist.game)?
        })
    }

    /// The rulebook of a level, read from the current contents of the files.
    pub fn fresh_rulebook(&self, level: &Level) -> Result<Rulebook, Problems> {
        self.rulebook(self.level_mods(level)?, level.overrides())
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

/// Reads the mod's current text. `None` if the mod no longer exists.
pub fn reread_mod(home: &Home, reference: &str) -> Option<Result<Arc<Source>, Problem>> {
    let path = Path::new(reference);
    if path.is_absolute() {
        path.exists().then(|| files::read(path, reference))
    } else {
        home.has(reference).then(|| home.read(reference))
    }
}
