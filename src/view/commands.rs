//! What a player can do, as scripts have declared it.

use std::fmt;

use crate::world::{Cell, Direction};

#[derive(Clone, Debug, Default)]
pub struct Command {
    pub name: String,
    /// Single characters in lower case, and the names of special keys.
    pub keys: Vec<String>,
    /// Other words and phrases that mean the same.
    pub words: Vec<String>,
    pub help: String,
    pub icon: String,
    /// A free command only tells the player something: it takes no turn and changes nothing.
    pub is_free: bool,
    /// Whether the level allows it.
    pub is_offered: bool,
    pub has_targets: bool,
    /// Whether it has a `known` hook, and so may be missing from a game for now.
    pub is_learnable: bool,
}

impl Command {
    pub const SPECIAL_KEYS: [&str; 5] = ["up", "down", "left", "right", "space"];

    /// The keys of the engine's own requests. A script may bind most of them explicitly, but they are never assigned
    /// automatically to a command that lost its key in a conflict.
    pub const STANDARD_KEYS: &str = "vutdgrlo?x";
    /// The prefix of an answer to a question, as in `choose:hop`.
    pub const CHOOSE: &str = "choose";

    /// Whether it takes a turn, and the level allows it.
    pub fn is_move(&self) -> bool {
        self.is_offered && !self.is_free
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.keys.iter().filter_map(|key| key.parse().ok())
    }
}

/// One thing that a player, a bot or a search does. `Rules::actions` lists those on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The index of a declared command, and its target.
    Command(usize, Option<Target>),
    /// The index of an option of the open question.
    Answer(usize),
}

impl Action {
    /// The index of the command or the option.
    pub fn index(self) -> usize {
        let (Self::Command(index, _) | Self::Answer(index)) = self;
        index
    }

    pub fn aimed_at(self, target: &str) -> Self {
        match self {
            Self::Command(command, _) => {
                Self::Command(command, Some(Target::parse(target).unwrap_or(Target::Nowhere)))
            }
            answer => answer,
        }
    }
}

/// The cell or direction that a command is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Cell(Cell),
    Direction(Direction),
    /// Text that did not parse as a cell or a direction. Never a valid target.
    Nowhere,
}

impl Target {
    pub fn parse(text: &str) -> Option<Self> {
        let arrow = || Direction::ALL.into_iter().find(|way| way.arrow() == text);
        Cell::parse(text)
            .map(Self::Cell)
            .or_else(|| Direction::parse(text).or_else(arrow).map(Self::Direction))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(out),
            Self::Direction(direction) => out.write_str(direction.letter()),
            Self::Nowhere => out.write_str("that"),
        }
    }
}

/// A condition that can guard one slot of a program.
#[derive(Clone, Debug)]
pub struct Condition {
    pub name: String,
    pub help: String,
    pub is_offered: bool,
}
