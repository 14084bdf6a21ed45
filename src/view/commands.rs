//! What a player can do, as scripts have declared it.

use std::fmt;

use internment::Intern;

use crate::report::words::{same_name, shortened};
use crate::world::{Cell, Direction};

#[derive(Clone, Debug, Default)]
pub struct Command {
    pub name: String,
    /// Single characters, and the names of special keys.
    pub keys: Vec<String>,
    /// Other words and phrases that mean the same.
    pub words: Vec<String>,
    pub help: String,
    pub icon: String,
    /// A free command takes no turn.
    pub is_free: bool,
    /// Whether the level allows it.
    pub is_offered: bool,
    pub has_targets: bool,
    /// Whether it has a `known` hook, and so may be missing from a game for now.
    pub is_learnable: bool,
}

impl Command {
    pub const SPECIAL_KEYS: [&str; 7] = ["up", "down", "left", "right", "space", "enter", "tab"];

    /// The keys of the engine's own requests. A script may bind most of them explicitly, but they are never assigned
    /// automatically to a command that lost its key in a conflict.
    pub const STANDARD_KEYS: &str = "vutdgrlo?x";
    /// The prefix of an answer to a question, as in `choose:hop`.
    pub const CHOOSE: &str = "choose";

    /// Whether it takes a turn, and the level allows it.
    pub fn is_move(&self) -> bool {
        self.is_offered && !self.is_free
    }

    /// A free command is listed only if it has a line of help.
    pub fn is_in_help(&self) -> bool {
        self.is_move() || (self.is_free && !self.help.is_empty())
    }

    /// A key as it is kept: a character has its case, and the name of a special key has none.
    pub fn key_name(written: &str) -> String {
        if written.chars().count() == 1 { written.into() } else { written.to_lowercase() }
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
            Self::Command(command, _) => Self::Command(command, Some(Target::read(target))),
            answer => answer,
        }
    }
}

/// What a command is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Cell(Cell),
    Direction(Direction),
    /// An option of a menu. It is interned because a search copies and stores millions of actions.
    Word(Intern<String>),
}

/// A target that is on offer. Only an option of a menu has `help`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetOption {
    pub target: Target,
    pub help: String,
}

impl Target {
    /// Reads a cell or a direction.
    pub fn parse(text: &str) -> Option<Self> {
        let direction = || Direction::parse(text).or_else(|| Direction::of_arrow(text));
        Cell::parse(text).map(Self::Cell).or_else(|| direction().map(Self::Direction))
    }

    /// Reads what a player has typed. Whatever is no cell or direction is taken for an option of a menu.
    pub fn read(text: &str) -> Self {
        const MAX_LENGTH: usize = 100;
        Self::parse(text).unwrap_or_else(|| Self::Word(shortened(text, MAX_LENGTH).into()))
    }

    /// Whether typing `typed` chooses this target.
    pub fn is_meant_by(self, typed: Self) -> bool {
        match (self, typed) {
            (Self::Word(_), Self::Word(_)) => same_name(&self.to_string(), &typed.to_string()),
            // An option such as "up" has been read as a direction.
            (Self::Word(word), _) => Self::parse(&word.to_lowercase()) == Some(typed),
            _ => self == typed,
        }
    }

    /// The text that the command's handler is given.
    pub fn argument(self) -> String {
        if let Self::Word(word) = self { word.to_string() } else { self.to_string() }
    }
}

/// Writes a target as one word, which fits into `--moves` and into a line of a recording.
impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(out),
            Self::Direction(direction) => out.write_str(direction.letter()),
            Self::Word(word) => {
                out.write_str(&word.replace(|c: char| c.is_whitespace() || ",|".contains(c), "_"))
            }
        }
    }
}

impl TargetOption {
    pub fn is_in_menu(&self) -> bool {
        matches!(self.target, Target::Word(_))
    }
}

/// A condition that can guard one slot of a program.
#[derive(Clone, Debug)]
pub struct Condition {
    pub name: String,
    pub help: String,
    pub is_offered: bool,
}
