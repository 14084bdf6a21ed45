//! The result of a request.

use std::path::PathBuf;
use std::sync::Arc;

use super::Job;
use crate::level::Playlist;
use crate::play::{Instruction, SlotIndex, Topic};
use crate::report::{Problems, Source};
use crate::storage::GameRecord;
use crate::view::{TargetOption, View};

#[derive(Default)]
pub struct Response {
    pub change: Change,
    pub effect: Option<Effect>,
    /// The messages since the last response. After a level is cleared, these are the next level's, and the winning
    /// turn's are in `Cleared`.
    pub messages: Vec<String>,
    /// Warnings about the source files, for their author. A session gives each warning only once.
    pub warnings: Vec<String>,
    pub has_lost_life: bool,
    /// What went wrong. The failed step is rolled back, but earlier steps stand, such as a win before a broken level.
    pub problems: Option<Problems>,
}

/// What a request has done to the game.
#[derive(Default)]
pub enum Change {
    /// The request did not call for a turn, and spent none.
    #[default]
    Nothing,
    /// The messages describe this topic. A front end may display the topic in its own way instead.
    Described(Topic),
    /// A hint has been given about one slot of a program.
    Advised(Advice),
    /// The player asked to save. The response's effect carries the data.
    Saving,
    Refused,
    /// The command was refused because it needs a target. Holds its index in the vocabulary, and the valid targets.
    NeedsTarget(usize, Vec<TargetOption>),
    /// The game was already over.
    Ignored,
    Turn,
    /// The position changed without a turn being played, as after undo, restart or rewind.
    Jumped,
    /// A game has begun, so the front end should discard what it was showing.
    Began,
    Reloaded,
    /// The level was won, and the next one has begun.
    Cleared(Box<Cleared>),
    /// The game, or one run of a program, is over.
    Ended,
    /// The player leaves, once the response's effect has saved the game.
    Leaving(Destination),
}

/// What a session needs its host to do.
pub enum Effect {
    Save(Box<GameRecord>),
    /// Write a test and its `.world` file. If the test's name is taken, add a number to it.
    WriteTest {
        folder: PathBuf,
        test: Arc<Source>,
        world: String,
    },
    /// Run this job, then send `Request::CollectHint`.
    Search(Job),
}

#[derive(Clone, Debug)]
pub enum Destination {
    Menu,
    Exit,
    Other(Box<Playlist>),
}

pub(super) type Hint = (String, Option<Advice>);

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub slot: SlotIndex,
    /// The instruction that belongs in the slot. `None` if the slot should be empty.
    pub wanted: Option<Instruction>,
}

/// A level as it stood when it was won.
pub struct Cleared {
    pub view: View,
    /// What was said on the winning turn.
    pub messages: Vec<String>,
}

impl Response {
    pub(super) fn of(change: Change) -> Self {
        Self { change, ..Self::default() }
    }

    /// Wraps the host's result from carrying out an effect, so that it can be shown like any other response.
    pub fn notice(result: Result<String, Problems>) -> Self {
        let messages = result.iter().cloned().collect();
        Self { messages, problems: result.err(), ..Self::default() }
    }

    /// Whether it is safe to run the next request of the same typed line. False after an error, a refusal, a lost life
    /// or a level change.
    pub fn went_as_planned(&self) -> bool {
        self.problems.is_none()
            && !self.has_lost_life
            && matches!(
                self.change,
                Change::Nothing | Change::Described(_) | Change::Saving | Change::Turn | Change::Jumped
            )
    }

    /// Prepends the messages and warnings of an earlier response, so that two steps are shown as one.
    pub fn after(mut self, earlier: Self) -> Self {
        let messages = if let Change::Cleared(cleared) = &mut self.change {
            &mut cleared.messages
        } else {
            &mut self.messages
        };
        messages.splice(..0, earlier.messages);
        self.warnings.splice(..0, earlier.warnings);
        self
    }

    /// All messages in order, including those of the winning turn.
    pub fn all_messages(&self) -> impl Iterator<Item = &String> {
        let won = if let Change::Cleared(cleared) = &self.change { &cleared.messages[..] } else { &[] };
        won.iter().chain(&self.messages)
    }
}
