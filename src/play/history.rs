//! Going back: undo, restart, and the moments that they return to.

use std::rc::Rc;

use super::{Input, Mark, Session};
use crate::report::Problems;
use crate::world::{Checkpoint, Kinds, Outcome, Snapshot};

/// Undo keeps a list of entities for each turn, and forgets the oldest turns past this many entries in all.
const MAX_REMEMBERED: usize = 400_000;
const MIN_TURNS: usize = 8;
const MAX_TURNS: usize = 4_000;

/// A state to go back to, with the kinds that describe it, since the rules may be reloaded meanwhile.
#[derive(Clone)]
pub(super) struct Moment {
    checkpoint: Checkpoint,
    kinds: Rc<Kinds>,
    recorded: usize,
}

impl Session {
    pub fn restart(&mut self) -> Result<(), Problems> {
        self.rewind();
        let (before, was_won) = (self.moment(), self.play.outcome() == Outcome::Won);
        self.play.go_to(self.play.number, self.play.carry.clone())?;
        self.cleared = self.cleared.saturating_sub(was_won.into());
        if !self.play.is_program() && before.checkpoint.tally.turn > 0 {
            self.marks.insert(Mark::Undo);
            self.remember(before);
        }
        self.begin_level(&Input::Restart);
        Ok(())
    }

    pub fn undo(&mut self) {
        // In a game of programs, the one moment that is kept is the start of the run, which `rewind` needs.
        let moment = if self.play.is_program() { None } else { self.history.pop_back() };
        let Some(moment) = moment else {
            return self.say("There is nothing to undo in this level.");
        };
        self.cleared = self.cleared.saturating_sub((self.play.outcome() == Outcome::Won).into());
        self.go_back(&moment);
        self.marks.insert(Mark::Undo);
        self.say("Undone.");
    }

    pub(super) fn moment(&self) -> Moment {
        let checkpoint = self.play.rules.checkpoint();
        Moment {
            checkpoint,
            kinds: self.play.rules.world().kinds.clone(),
            recorded: self.recorder.recording.turns.len(),
        }
    }

    /// The moment before the running program began, or else the present one.
    pub(super) fn resting_moment(&self) -> Moment {
        self.runner.as_ref().and(self.history.back().cloned()).unwrap_or_else(|| self.moment())
    }

    pub(super) fn remember(&mut self, moment: Moment) {
        let room = (MAX_REMEMBERED / self.play.rules.world().state().population().max(1))
            .clamp(MIN_TURNS, MAX_TURNS);
        if self.history.len() >= room {
            self.history.pop_front();
        }
        self.history.push_back(moment);
    }

    pub(super) fn go_back(&mut self, moment: &Moment) {
        self.put_in_place(moment);
        self.recorder.truncate(moment.recorded);
        (self.events, self.reloads) = (Vec::new(), None);
    }

    /// Makes the world as it was at a moment, and says what the present rules could not take over.
    pub(super) fn put_in_place(&self, moment: &Moment) -> Vec<String> {
        let kinds = self.play.rules.world().kinds.clone();
        let state = moment.checkpoint.state();
        if Rc::ptr_eq(&kinds, &moment.kinds) && self.play.rules.world().size() == state.size {
            self.play.rules.restore(&state);
            return Vec::new();
        }
        let (state, notes) = moment.snapshot().to_state(&kinds);
        self.play.rules.resume(&self.play.level, self.play.number, state);
        notes
    }
}

impl Moment {
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.checkpoint.state(), &self.kinds)
    }

    pub(super) fn recorded(&self) -> usize {
        self.recorded
    }
}
