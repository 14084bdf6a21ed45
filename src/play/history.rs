//! Undo history: saved states of the world.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Playthrough, Recording};
use crate::world::{Checkpoint, Kinds, Snapshot};

/// The budget for the undo history, in entities times turns: the more entities, the fewer turns are kept.
const MAX_REMEMBERED: usize = 400_000;
const MIN_TURNS: usize = 8;
const MAX_TURNS: usize = 4_000;

/// An undo point. It keeps the entity kinds of its time, because a reload may change them before it is restored.
#[derive(Clone)]
pub struct Moment {
    pub checkpoint: Checkpoint,
    kinds: Rc<Kinds>,
    /// How many lines the recording had.
    pub recorded: usize,
}

impl Moment {
    pub fn of(play: &Playthrough, recording: &Recording) -> Self {
        let checkpoint = play.rules.checkpoint();
        Self { checkpoint, kinds: play.rules.world().kinds.clone(), recorded: recording.turns.len() }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.checkpoint.state(), &self.kinds)
    }

    /// Restores the world. Returns a note for each part of the saved state that the current rules could not accept.
    pub fn restore(&self, play: &Playthrough) -> Vec<String> {
        let (kinds, state) = (play.rules.world().kinds.clone(), self.checkpoint.state());
        if Rc::ptr_eq(&kinds, &self.kinds) && play.rules.world().size() == state.size {
            play.rules.restore(&state);
            return Vec::new();
        }
        let (state, notes) = self.snapshot().to_state(&kinds);
        play.rules.resume(&play.level, play.number, play.seed(), state);
        notes
    }

    pub fn push_onto(self, history: &mut VecDeque<Self>, population: usize) {
        if history.len() >= (MAX_REMEMBERED / population.max(1)).clamp(MIN_TURNS, MAX_TURNS) {
            history.pop_front();
        }
        history.push_back(self);
    }
}
