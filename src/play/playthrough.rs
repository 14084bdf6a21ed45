//! One run through a playlist: the current level, its rules, and advancing to the next level.

use std::sync::Arc;

use super::{Mode, Setup, with_advice};
use crate::level::{Game, Level, Overrides};
use crate::report::{Problems, Source};
use crate::script::{Carry, Rulebook, Rules, Watch};
use crate::world::Outcome;

pub struct Playthrough {
    pub setup: Setup,
    pub level: Arc<Level>,
    pub number: u32,
    /// The score and memory that this level started with.
    pub carry: Carry,
    pub rules: Rules,
    pub watch: Watch,
}

impl Playthrough {
    pub fn start(setup: Setup, watch: Watch) -> Result<Self, Problems> {
        let level = setup.first_level()?.clone();
        let rules = load_rules(setup.fresh_rulebook(&level)?, &level, watch)?;
        rules
            .lay_out(&level, setup.level, setup.seeds.for_level(&level), &Carry::default())
            .map_err(|problems| with_advice(problems, &setup, &level))?;
        Ok(Self { level, number: setup.level, carry: Carry::default(), rules, watch, setup })
    }

    /// The seed of the level in play.
    pub fn seed(&self) -> u64 {
        self.setup.seeds.for_level(&self.level)
    }

    pub fn outcome(&self) -> Outcome {
        self.rules.outcome()
    }

    /// Whether the level is won and no question is waiting for an answer.
    pub fn is_cleared(&self) -> bool {
        self.outcome() == Outcome::Won && self.rules.question().is_none()
    }

    pub fn mode(&self) -> Mode {
        Mode::of(self.game())
    }

    pub fn game(&self) -> &Game {
        &self.setup.playlist.game
    }

    /// The source files of the current level: its scripts, its own file, `game.yaml` and any campaign manifest.
    pub fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        let files =
            [&self.level.source, &self.game().source].into_iter().chain(&self.setup.playlist.manifest);
        // A campaign that comes after another has params from that one's file too.
        let inherited = self.level.shared.params.iter().map(|params| &params.span.source);
        self.rules.book.texts.iter().chain(files).chain(inherited)
    }

    /// Non-fatal warnings about the source files, for their author.
    pub fn warnings(&self) -> Vec<String> {
        self.sources().filter_map(|source| source.warning()).collect()
    }

    pub fn has_next(&self) -> bool {
        self.setup.playlist.has_level_after(self.number)
    }

    pub fn advance(&mut self) -> Result<(), Problems> {
        let score = if self.mode().scores_each_level { 0 } else { self.rules.tally().score };
        let stage = self.setup.playlist.stage_after(self.number);
        let level = self.rules.dealt_level(|id| stage.iter().any(|level| level.id() == id))?;
        let (memory, entities) = (self.rules.world().state().memory(), self.rules.world().travellers());
        let carry = Carry { score, memory, level, entities };
        self.go_to(self.number + 1, carry)
    }

    /// Starts level `number`. On failure, the current level is left unchanged.
    pub fn go_to(&mut self, number: u32, carry: Carry) -> Result<(), Problems> {
        let dealt = self.setup.playlist.stage(number)?.iter().find(|level| Some(level.id()) == carry.level);
        let level = dealt.map_or_else(|| self.setup.level(number), Ok)?.clone();
        let seed = self.setup.seeds.for_level(&level);
        let is_plain = |level: &Level| level.params.is_empty() && level.mods.is_empty();
        let has_same_rules = Arc::ptr_eq(&level, &self.level) || (is_plain(&level) && is_plain(&self.level));
        if has_same_rules && matches!(self.rules.book.overrides, Overrides::Level { .. }) {
            let before = self.rules.state();
            if let Err(problems) = self.rules.lay_out(&level, number, seed, &carry) {
                self.rules.resume(&self.level, self.number, self.seed(), before);
                return Err(problems);
            }
        } else {
            // Reuse the script text that last loaded, so that a half-edited file does not block the level change.
            let book = self.setup.fresh_rulebook(&level)?.with_texts_of(&self.rules.book);
            let rules = load_rules(book, &level, self.watch)?;
            rules.lay_out(&level, number, seed, &carry)?;
            self.rules = rules;
        }
        (self.level, self.number, self.carry) = (level, number, carry);
        Ok(())
    }
}

/// Loads rules. If a script is broken, the level's own problems are reported with it.
pub fn load_rules(book: Rulebook, level: &Level, watch: Watch) -> Result<Rules, Problems> {
    Rules::load(book, watch).map_err(|problem| {
        let mut problems = level.problems.clone();
        problems.push(problem);
        problems
    })
}
