//! All that a front end can ask of a session.

use super::Workshop;
use crate::play::Program;
use crate::view::{Action, Aim};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    /// Walks to a cell, or to the game's goal.
    Travel(Option<Aim>),
    Undo,
    Restart,
    Hint,
    Look,
    Map,
    Inspect,
    Danger,
    Help,
    Save,
    Menu,
    Exit,
    /// Changes nothing, and returns what the game has to say as it opens.
    Begin,
    /// Takes in any file that has changed.
    Reload,
    /// A new game at this level.
    Level(u32),
    PlayAgain,
    Program(ProgramRequest),
    Workshop(Workshop),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramRequest {
    /// Remembers a program that is being written.
    Keep(Program),
    Start(Program),
    /// Runs one slot.
    Step,
    /// Puts the level back as it was before the run.
    Stop,
    /// Goes to the game's practice levels, or comes back from them.
    Practice,
}

impl From<ProgramRequest> for Request {
    fn from(request: ProgramRequest) -> Self {
        Self::Program(request)
    }
}

impl From<Workshop> for Request {
    fn from(request: Workshop) -> Self {
        Self::Workshop(request)
    }
}

/// A request that every game understands, unless it takes the word or the key for itself.
pub struct Standard {
    pub request: Request,
    /// The first is its name.
    pub words: &'static [&'static str],
    pub key: &'static str,
    pub help: &'static str,
}

const fn standard(
    request: Request,
    words: &'static [&str],
    key: &'static str,
    help: &'static str,
) -> Standard {
    Standard { request, words, key, help }
}

/// In the order of the key bar.
pub static STANDARD: [Standard; 12] = [
    standard(Request::Save, &["save"], "v", "keep the game"),
    standard(Request::Undo, &["undo"], "u", "one back"),
    standard(Request::Travel(None), &["travel"], "t", "walk to the goal, or to a cell"),
    standard(Request::Danger, &["danger"], "d", "unsafe steps"),
    standard(Request::Hint, &["hint"], "g", "a nudge"),
    standard(Request::Restart, &["restart"], "r", "this level again"),
    standard(Request::Look, &["look"], "l", "where things are"),
    standard(Request::Map, &["map"], "", "the board"),
    standard(Request::Inspect, &["inspect"], "tab", "who did what, and why"),
    standard(Request::Menu, &["menu"], "o", "other games"),
    standard(Request::Help, &["help", "?", "instructions"], "?", "commands"),
    standard(Request::Exit, &["exit", "quit"], "x", "leave"),
];

#[cfg(test)]
mod tests {
    use super::STANDARD;
    use crate::view::Command;

    #[test]
    fn no_mod_is_given_a_letter_of_the_engines() {
        let letters: String = STANDARD.iter().map(|known| known.key).filter(|key| key.len() == 1).collect();
        assert_eq!(letters, Command::STANDARD_KEYS);
    }
}
