//! What comes of a request.

use crate::play::{Instruction, SlotIndex};
use crate::report::{Problem, Problems};
use crate::view::View;

#[derive(Debug)]
pub struct Response {
    pub effect: Effect,
    /// What has been said since the last response. After a win, those of the next level.
    pub messages: Vec<String>,
    /// About the files, for their author. A session gives each only once.
    pub warnings: Vec<String>,
    pub has_lost_life: bool,
    /// What went wrong. The game stands as it did before.
    pub problems: Option<Problems>,
    /// A save that failed without the player having asked for it. Play goes on.
    pub save_problem: Option<Problem>,
}

#[derive(Debug)]
pub enum Effect {
    /// No turn was wanted, and none was spent.
    Nothing,
    /// As `Nothing`: a hint has spoken of one slot.
    Advised(Advice),
    Refused,
    /// The game was already over.
    Ignored,
    Turn,
    /// The game is at another position, though no turn was spent.
    Jumped,
    Reloaded,
    /// The level was won, and the next one has begun.
    Cleared(Box<Cleared>),
    /// The game, or one run of a program, is over.
    Ended,
    /// The game is saved, and the player has gone.
    Left(Destination),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Menu,
    Exit,
}

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub slot: SlotIndex,
    /// `None` if it should be empty.
    pub wanted: Option<Instruction>,
}

/// A level as it stood when it was won.
#[derive(Debug)]
pub struct Cleared {
    pub view: View,
    /// What was said on the winning turn.
    pub messages: Vec<String>,
}

impl Response {
    pub(super) fn of(effect: Effect) -> Self {
        Self {
            effect,
            messages: Vec::new(),
            warnings: Vec::new(),
            has_lost_life: false,
            problems: None,
            save_problem: None,
        }
    }

    /// Whether it is safe to go on to the next request of a line: not after a refusal or a lost life, or in
    /// another level.
    pub fn went_as_planned(&self) -> bool {
        self.problems.is_none()
            && !self.has_lost_life
            && matches!(self.effect, Effect::Nothing | Effect::Advised(_) | Effect::Turn | Effect::Jumped)
    }

    /// One response in place of two, for steps that are shown as one.
    pub fn after(mut self, earlier: Self) -> Self {
        let messages = if let Effect::Cleared(cleared) = &mut self.effect {
            &mut cleared.messages
        } else {
            &mut self.messages
        };
        messages.splice(..0, earlier.messages);
        self
    }

    /// In order, the winning turn's included.
    pub fn all_messages(&self) -> impl Iterator<Item = &String> {
        let won = if let Effect::Cleared(cleared) = &self.effect { &cleared.messages[..] } else { &[] };
        won.iter().chain(&self.messages)
    }
}
