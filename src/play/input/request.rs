//! All that a front end can ask of a session.

use std::path::PathBuf;

use super::Tool;
use crate::level::Aid;
use crate::play::Program;
use crate::view::{Action, Target};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    /// Walks to a cell, or to the game's goal.
    Travel(Option<Target>),
    Undo,
    Restart,
    Hint,
    /// Delivers the hint, if the search that `Hint` started has finished.
    CollectHint,
    Describe(Topic),
    Save,
    Menu,
    Exit,
    /// Changes nothing, and returns the game's opening messages.
    Begin,
    /// Reloads after these files have changed.
    Reload(Vec<PathBuf>),
    /// Runs a Lua statement as a recorded, undoable step of the game.
    Lua(String),
    /// Starts a new game at this level.
    Level(u32),
    PlayAgain,
    Program(ProgramRequest),
    Tool(Tool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Look,
    Map,
    Inspect,
    Danger,
    Help,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramRequest {
    /// Stores an unfinished program without running it.
    Keep(Program),
    Start(Program),
    /// Starts a program, and runs it to its end.
    Run(Program),
    /// Runs one slot.
    Step,
    /// Resets the level to its state before the run.
    Stop,
    /// Goes to the game's practice levels, or comes back from them.
    Practice,
}

impl Request {
    /// The entry of a game's `tools` that this request needs, if any.
    pub fn aid(&self) -> Option<Aid> {
        Some(match self {
            Self::Undo => Aid::Undo,
            Self::Restart => Aid::Restart,
            Self::Hint => Aid::Hint,
            Self::Travel(_) => Aid::Travel,
            Self::Describe(Topic::Danger) => Aid::Danger,
            Self::Describe(Topic::Inspect) | Self::Tool(Tool::History(_)) => Aid::Inspect,
            Self::Tool(Tool::Evaluate(_) | Tool::Keep(_)) => Aid::Console,
            Self::Tool(Tool::Step(_) | Tool::Turn(_) | Tool::WriteTest(..)) => Aid::Rewind,
            _ => return None,
        })
    }
}

impl From<ProgramRequest> for Request {
    fn from(request: ProgramRequest) -> Self {
        Self::Program(request)
    }
}

impl From<Tool> for Request {
    fn from(request: Tool) -> Self {
        Self::Tool(request)
    }
}

/// A built-in request that every game has, unless the game uses the same word or key for a command.
pub struct Standard {
    pub request: Request,
    /// The words that invoke the request. The first is its name.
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

/// Listed in the order in which the key bar shows them.
pub static STANDARD: [Standard; 12] = [
    standard(Request::Save, &["save"], "v", "keep the game"),
    standard(Request::Undo, &["undo"], "u", "one back"),
    standard(Request::Travel(None), &["travel"], "t", "walk to the goal, or to a cell"),
    standard(Request::Describe(Topic::Danger), &["danger"], "d", "unsafe steps"),
    standard(Request::Hint, &["hint"], "g", "a nudge"),
    standard(Request::Restart, &["restart"], "r", "this level again"),
    standard(Request::Describe(Topic::Look), &["look"], "l", "where things are"),
    standard(Request::Describe(Topic::Map), &["map"], "", "the board"),
    standard(Request::Describe(Topic::Inspect), &["inspect"], "tab", "who did what, and why"),
    standard(Request::Menu, &["menu"], "o", "other games"),
    standard(Request::Describe(Topic::Help), &["help", "?", "instructions"], "?", "commands"),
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
