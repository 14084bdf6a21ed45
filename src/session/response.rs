//! What comes of a request.

use std::path::PathBuf;
use std::sync::Arc;

use super::Job;
use crate::level::Playlist;
use crate::play::{Instruction, SlotIndex, Topic};
use crate::report::{Problems, Source};
use crate::storage::GameRecord;
use crate::view::{Target, View};

pub struct Response {
    pub change: Change,
    pub effect: Option<Effect>,
    /// What has been said since the last response. After a win, those of the next level.
    pub messages: Vec<String>,
    /// About the files, for their author. A session gives each only once.
    pub warnings: Vec<String>,
    pub has_lost_life: bool,
    /// What went wrong. The game stands as it did before.
    pub problems: Option<Problems>,
}

/// What a request has done to the game.
pub enum Change {
    /// No turn was wanted, and none was spent.
    Nothing,
    /// The messages describe this. A screen may show it in its own way instead.
    Described(Topic),
    /// A hint has been given about one slot of a program.
    Advised(Advice),
    /// The player has asked for the save that is the response's effect.
    Saving,
    Refused,
    /// The command was refused for want of a target. These are its place in the vocabulary, and the targets on offer.
    NeedsTarget(usize, Vec<Target>),
    /// The game was already over.
    Ignored,
    Turn,
    /// The game is at another position, though no turn was spent.
    Jumped,
    /// A game has begun, so what was on show before is of no more use.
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
    /// Write a test and its `.world` file, under the test's name or, if that is taken, with a number added.
    WriteTest {
        folder: PathBuf,
        test: Arc<Source>,
        world: String,
    },
    /// Run this, and then send `Request::CollectHint`.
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
    /// `None` if it should be empty.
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
        Self {
            change,
            effect: None,
            messages: Vec::new(),
            warnings: Vec::new(),
            has_lost_life: false,
            problems: None,
        }
    }

    /// The host's word on an effect, to be shown like any other response.
    pub fn notice(result: Result<String, Problems>) -> Self {
        let messages = result.iter().cloned().collect();
        Self { messages, problems: result.err(), ..Self::of(Change::Nothing) }
    }

    /// Whether it is safe to go on to the next request of a line: not after a refusal or a lost life, or in
    /// another level.
    pub fn went_as_planned(&self) -> bool {
        self.problems.is_none()
            && !self.has_lost_life
            && matches!(
                self.change,
                Change::Nothing | Change::Described(_) | Change::Saving | Change::Turn | Change::Jumped
            )
    }

    /// One response in place of two, for steps that are shown as one.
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

    /// In order, the winning turn's included.
    pub fn all_messages(&self) -> impl Iterator<Item = &String> {
        let won = if let Change::Cleared(cleared) = &self.change { &cleared.messages[..] } else { &[] };
        won.iter().chain(&self.messages)
    }
}
