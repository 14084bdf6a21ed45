//! A recording: each input of a game, and what it changed.
//!
//! Because the changes are stored, a recording can be watched without the rules that produced it, even after they are
//! edited. Replaying its inputs then shows the first turn that the edit affects.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::facts::Facts;
use crate::files::Home;
use crate::level::Setting;
use crate::play::{Playthrough, Seeds};
use crate::view::Command;
use crate::world::{Cell, Outcome};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    pub target: String,
    pub game: String,
    pub seeds: Seeds,
    pub level: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub params: Vec<Setting>,
    /// The text of a custom level, embedded so that the recording works on a machine that lacks the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// One line per input, in the form `INPUT | FACT=VALUE ...`.
    pub turns: Vec<String>,
}

/// The input that produced one line of a recording.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A command or an answer, in the form that `Vocabulary::spell` writes.
    Command(String),
    /// A free command that changed something.
    Free(String),
    /// A level began.
    Level,
    Restart,
    Program(String),
    /// A running program gave a command.
    Step(String),
    /// A program stopped.
    End,
    /// A statement from the console, which the modder has kept.
    Lua(String),
    /// A saved game was loaded with other mods or params.
    Rules(RuleChange),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleChange {
    /// The mods before the change. A replay removes only these, so extra mods given to the replay stay loaded.
    pub replaces: Vec<String>,
    pub mods: Vec<String>,
    pub params: Vec<Setting>,
}

/// JSON with `|` escaped, because `|` separates the input from the changes in a recording line.
fn json_without_bars(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an input is plain data").replace('|', "\\u007c")
}

impl Input {
    pub fn of_line(line: &str) -> Self {
        Self::read(line.split_once(" |").map_or(line, |(input, _)| input))
    }

    /// Whether this input resets the board to the start of a level.
    pub fn is_start(&self) -> bool {
        matches!(self, Self::Level | Self::Restart | Self::Program(_))
    }

    fn read(text: &str) -> Self {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("(level)", _) => Self::Level,
            ("(restart)", _) => Self::Restart,
            ("(end)", _) => Self::End,
            ("(program)", program) => Self::Program(program.into()),
            ("(free)", command) => Self::Free(command.into()),
            ("(step)", command) => Self::Step(command.into()),
            ("(lua)", quoted) => Self::Lua(serde_json::from_str(quoted).unwrap_or_default()),
            ("(rules)", json) => {
                serde_json::from_str(json).map_or_else(|_| Self::Command(text.into()), Self::Rules)
            }
            _ => Self::Command(text.into()),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Command(command) => out.write_str(command),
            Self::Free(command) => write!(out, "(free) {command}"),
            Self::Level => out.write_str("(level)"),
            Self::Restart => out.write_str("(restart)"),
            Self::End => out.write_str("(end)"),
            Self::Program(program) => write!(out, "(program) {program}"),
            Self::Step(command) => write!(out, "(step) {command}"),
            Self::Lua(text) => write!(out, "(lua) {}", json_without_bars(text)),
            Self::Rules(change) => write!(out, "(rules) {}", json_without_bars(change)),
        }
    }
}

/// One line of a recording, with the accumulated facts after that line.
#[derive(Clone, Debug)]
pub struct Frame {
    pub input: Input,
    /// The turns spent in this level.
    pub turn: u32,
    pub facts: Facts,
    /// The first cell of the latest change to the board. A viewport smaller than the board follows this cell.
    pub moved: Option<Cell>,
}

impl Recording {
    pub fn ends_with_free_move(&self) -> bool {
        self.turns.last().is_some_and(|line| matches!(Input::of_line(line), Input::Free(_)))
    }

    pub fn begin(play: &Playthrough) -> Self {
        let (setup, source) = (&play.setup, &play.level.source);
        Self {
            target: setup.playlist.id.clone(),
            game: setup.playlist.game.name.clone(),
            seeds: setup.seeds,
            level: play.number,
            mods: setup.mod_references(),
            params: setup.settings.clone(),
            file: (setup.playlist.is_single && !Home::is_shipped(source)).then(|| source.text.clone()),
            turns: Vec::new(),
        }
    }

    /// The mods and params in effect at the end of the recording.
    pub fn last_rules(&self) -> (Vec<String>, Vec<Setting>) {
        let change =
            |line: &String| if let Input::Rules(change) = Input::of_line(line) { Some(change) } else { None };
        match self.turns.iter().rev().find_map(change) {
            Some(RuleChange { mods, params, .. }) => (mods, params),
            None => (self.mods.clone(), self.params.clone()),
        }
    }

    /// The outcome at the end of the recording. A failed program run does not count as a lost game.
    pub fn outcome(&self) -> Outcome {
        let Frame { input, facts, .. } = self.frame(usize::MAX);
        match facts.value("outcome") {
            "won" => Outcome::Won,
            "lost" if !matches!(input, Input::Step(_) | Input::End) => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    /// The frames in order, up to the first malformed line.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        self.turns.iter().scan(Frame::blank(), |frame, line| frame.step(line).then(|| frame.clone()))
    }

    /// The frame at `index`, or the last frame if `index` is past the end.
    pub fn frame(&self, index: usize) -> Frame {
        let mut frame = Frame::blank();
        for line in self.turns.iter().take(index.saturating_add(1)) {
            frame.step(line);
        }
        frame
    }

    pub fn verify(&self) -> Result<(), String> {
        let mut frame = Frame::blank();
        match self.turns.iter().position(|line| !frame.step(line)) {
            Some(index) => Err(format!("entry {} of its turns cannot be read", index + 1)),
            None if self.turns.is_empty() => Err("it has no turns".into()),
            None => Ok(()),
        }
    }
}

impl Frame {
    pub fn blank() -> Self {
        Self { input: Input::Level, turn: 0, facts: Facts::blank(), moved: None }
    }

    /// Advances by one recording line. Returns false if the line is malformed.
    pub fn step(&mut self, line: &str) -> bool {
        let Some((input, changes)) = line.split_once(" |") else { return false };
        self.input = Input::read(input);
        self.turn = match &self.input {
            Input::Command(command)
                if command.split_once(':').is_some_and(|(name, _)| name == Command::CHOOSE) =>
            {
                self.turn
            }
            Input::Command(_) | Input::Step(_) => self.turn + 1,
            Input::Free(_) | Input::End | Input::Lua(_) | Input::Rules(_) => self.turn,
            Input::Level | Input::Restart | Input::Program(_) => 0,
        };
        self.moved = changes.split([' ', '=']).find_map(Cell::parse).or(self.moved);
        self.facts.apply(changes).is_some() && self.facts.size.area() > 0
    }
}
