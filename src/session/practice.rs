//! A game of programs may have a campaign of easier levels, for a player who is stuck.

use super::{Effect, GameOptions, Session, Start};
use crate::level::Target;
use crate::play::{LevelProgress, Palette};
use crate::report::Problems;

const PRACTICE: &str = "practice";

impl Session {
    fn practice_id(&self) -> String {
        format!("{}/{PRACTICE}", self.play.game().id)
    }

    pub fn is_practice(&self) -> bool {
        self.target().id == self.practice_id()
    }

    /// From the game's own levels to its practice, and back. A game with no player would lose its place.
    pub fn practice_target(&self) -> Option<Target> {
        let (own, home) = (&self.play.game().id, &self.play.setup.home);
        let other = if self.is_practice() { own.clone() } else { self.practice_id() };
        let is_possible = self.profile.is_some() && (self.is_practice() || self.target().id == *own);
        is_possible.then(|| Target::find(home, &other).ok()).flatten()
    }

    /// After every few failed runs of a level that takes more than one row of commands.
    pub fn should_offer_practice(&self) -> bool {
        let level = self.progress.of(&self.play.level.stem);
        level.is_stuck()
            && level.tries.is_multiple_of(LevelProgress::PATIENCE)
            && Palette::of(&self.play.rules).open_routines().len() > 1
            && !self.is_practice()
            && self.practice_target().is_some()
    }

    pub(super) fn switch_practice(&mut self) -> Result<Effect, Problems> {
        let Some(target) = self.practice_target() else {
            return Ok(self.answer(match self.profile {
                Some(_) => "There are no practice levels here.",
                None => "Only a game with a player's name can go to practice and back. Give --name.",
            }));
        };
        self.save()?;
        let options = GameOptions::default();
        let other = Self::open(&self.play.setup.home, &target, &options, Start::Usual, &mut self.profile)?;
        *self = Self { is_waiting: self.is_waiting, ..other };
        Ok(Effect::Jumped)
    }
}
