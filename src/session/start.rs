//! Starting a session, and what a menu asks of a game before it does.

use std::sync::Arc;

use super::Session;
use crate::files::Home;
use crate::level::{Game, Setting, Target};
use crate::play::{Mode, Playthrough, Progress, SavedGame, Seeds, Setup, Vocabulary};
use crate::report::{Problem, Problems, Source};
use crate::script::{Rulebook, Rules, Watch};
use crate::storage::Profile;

/// What the player has asked for, besides the target.
#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub mods: Vec<String>,
    pub settings: Vec<Setting>,
    pub seed: Option<u64>,
    /// Whether the seed is that of the day. An unfinished game of that seed then goes on.
    pub is_daily: bool,
    pub level: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// An unfinished game of the same target is shelved, and not lost.
    New,
    /// The unfinished game, unless there is none, or a seed or a level asks for a new one.
    Usual,
    Saved,
    Shelved(usize),
}

impl Session {
    /// A game with no player, which is never saved.
    pub fn anonymous(setup: Setup) -> Result<Self, Problems> {
        Self::begin(setup, Progress::default())
    }

    fn begin(setup: Setup, progress: Progress) -> Result<Self, Problems> {
        let mut session = Self::around(Playthrough::start(setup, Watch::Events)?, progress);
        session.begin_game();
        Ok(session)
    }

    /// The profile is taken only if the game starts.
    pub fn open(
        home: &Home,
        target: &Target,
        options: &GameOptions,
        start: Start,
        profile: &mut Option<Profile>,
    ) -> Result<Self, Problems> {
        let GameOptions { mods, settings, seed, is_daily, level } = options;
        let setup = |level| {
            Setup::new(home, target.clone(), mods, *seed, level).map(|setup| setup.with_settings(settings))
        };
        let Some(player) = profile else { return Self::anonymous(setup(level.unwrap_or(1))?) };
        player.open_game(&target.id)?;
        let is_todays = |saved: &SavedGame| *is_daily && level.is_none() && saved.seeds == Seeds::new(*seed);
        let from_shelf = match start {
            Start::Shelved(index) => Some(index),
            Start::New => None,
            _ if player.saved_game(&target.id).is_some_and(is_todays) => None,
            _ => player.shelved(&target.id).iter().position(is_todays),
        };
        from_shelf.inspect(|&index| player.unshelve(&target.id, index));
        let has_todays = player.saved_game(&target.id).is_some_and(is_todays);
        let (mode, progress) = (Mode::of(&target.game), player.progress(&target.id));
        let wants_new = start == Start::New
            || (start == Start::Usual && !has_todays && (seed.is_some() || level.is_some()));
        let saved =
            player.saved_game(&target.id).filter(|saved| saved.game == target.game.name && !wants_new);
        let session = match (saved, start) {
            (Some(saved), _) => {
                let mut session = Self::resume(setup(1)?, saved, progress)?;
                if start == Start::Usual {
                    session.messages.insert(0, format!("Welcome back, {}.", player.name));
                }
                session.take_options(options)?;
                session
            }
            (None, Start::Saved | Start::Shelved(_)) => {
                let problem =
                    Problem::new(format!("{} has no unfinished game of {}", player.name, target.id));
                return Err(problem.fix("leave out --load to start one").into());
            }
            (None, _) => {
                let usual = if start == Start::Usual { mode.start_level(&progress, target) } else { 1 };
                let mut session = Self::begin(setup(level.unwrap_or(usual))?, progress)?;
                if !mode.unlocks_levels && player.shelve(&target.id) {
                    session.say("Your unfinished game has been kept. The opening screen offers it.");
                }
                session
            }
        };
        Ok(Self { profile: profile.take(), ..session })
    }

    /// What a seed or a level means for a game that has been loaded.
    fn take_options(&mut self, GameOptions { seed, level, .. }: &GameOptions) -> Result<(), Problems> {
        if let Some(level) = level.filter(|&level| level != self.play.number && self.mode().unlocks_levels) {
            self.choose_level(level)?;
        } else if seed.is_some_and(|seed| seed != self.play.setup.seeds.seed) {
            self.say("A saved game keeps its own seed.");
        }
        Ok(())
    }

    /// For a person at the game: it is saved at the end of each level, and a hint stops when they leave.
    pub fn attended(self, is_waiting: fn() -> bool) -> Self {
        Self { is_waiting: Some(is_waiting), ..self }
    }

    /// Lets the player go on to another game.
    pub fn take_profile(&mut self) -> Option<Profile> {
        self.profile.take()
    }
}

fn rules_of(home: &Home, game: &Arc<Game>, mods: Vec<Arc<Source>>) -> Result<Rules, Problems> {
    Ok(Rules::load(Rulebook { chosen_mods: mods, ..Rulebook::new(home, game)? }, Watch::Nothing)?)
}

/// The commands of a game with these mods; an error if they do not load.
pub fn vocabulary_of(home: &Home, game: &Arc<Game>, mods: Vec<Arc<Source>>) -> Result<Vocabulary, Problems> {
    Ok(Vocabulary::of(&rules_of(home, game, mods)?))
}

/// Where these mods get in each other's way.
pub fn warnings_of(home: &Home, game: &Arc<Game>, mods: Vec<Arc<Source>>) -> Result<Vec<String>, Problems> {
    Ok(rules_of(home, game, mods)?.warnings())
}
