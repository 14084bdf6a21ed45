//! A recording: each input of a game, and what it changed.
//!
//! The changes make a recording whole without the rules that made it. It can still be watched after any
//! edit, and playing its inputs again shows where that edit first matters.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::playthrough::mod_reference;
use super::{Playthrough, Seeds};
use crate::files::Home;
use crate::world::{Cell, Data, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    pub target: String,
    pub game: String,
    pub seeds: Seeds,
    pub level: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<String>,
    /// The text of a level that does not ship with the game, for a machine that lacks the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Each is `INPUT | FACT=VALUE ...`.
    pub turns: Vec<String>,
}

/// What led to one line of a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Command(String),
    /// A level began.
    Level,
    Restart,
    Program(String),
    /// A running program gave a command.
    Step(String),
    /// A program stopped.
    End,
}

impl Input {
    fn read(text: &str) -> Self {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("(level)", _) => Self::Level,
            ("(restart)", _) => Self::Restart,
            ("(end)", _) => Self::End,
            ("(program)", program) => Self::Program(program.into()),
            ("(step)", command) => Self::Step(command.into()),
            _ => Self::Command(text.into()),
        }
    }
}

impl std::fmt::Display for Input {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Command(command) => out.write_str(command),
            Self::Level => out.write_str("(level)"),
            Self::Restart => out.write_str("(restart)"),
            Self::End => out.write_str("(end)"),
            Self::Program(program) => write!(out, "(program) {program}"),
            Self::Step(command) => write!(out, "(step) {command}"),
        }
    }
}

/// What a recording knows of one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    pub size: Size,
    cells: Vec<char>,
    /// `level`, `score`, `outcome`, and each field as `ID.FIELD`.
    pub values: BTreeMap<String, String>,
}

impl Facts {
    pub fn blank() -> Self {
        Self { size: Size { width: 0, height: 0 }, cells: Vec::new(), values: BTreeMap::new() }
    }

    pub fn of(play: &Playthrough) -> Self {
        let board = play.rules.board();
        let world = play.rules.world();
        let (state, mut values) = (world.state(), BTreeMap::new());
        values.insert("level".into(), play.number.to_string());
        values.insert("score".into(), state.tally.score.to_string());
        values.insert("outcome".into(), state.tally.outcome.word().into());
        for entity in state.entities() {
            // The first field is `skip`, which shows in what the entity does.
            for (name, value) in world.kinds[entity.kind].field_names().zip(&entity.fields).skip(1) {
                let value = state.export_field(value);
                if !matches!(value, Data::Table(_)) {
                    let text = crate::report::words::shortened(&value.to_string(), 40);
                    let text = text.replace(|c: char| c.is_whitespace() || c.is_control() || c == '|', "_");
                    values.insert(
                        format!("{}.{name}", entity.id),
                        if text.is_empty() { "\"\"".into() } else { text },
                    );
                }
            }
        }
        Self { size: state.size, cells: board.rows().concat().replace(' ', ".").chars().collect(), values }
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells.chunks(usize::from(self.size.width.max(1))).map(|row| row.iter().collect()).collect()
    }

    pub fn token(&self, cell: Cell) -> Option<char> {
        self.size.contains(cell).then(|| self.cells[self.size.index(cell)])
    }

    pub fn value(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    /// How `other` differs, in a few words each. A field that only one of the two has is no difference.
    pub fn differences(&self, other: &Facts) -> Vec<String> {
        let changed = self.values.iter().filter_map(|(name, value)| {
            let now = other.values.get(name).filter(|now| *now != value)?;
            let name =
                name.split_once('.').map_or(name.clone(), |(id, field)| format!("`{field}` of entity {id}"));
            Some(format!("{name} was {value}, and is now {now}"))
        });
        let board =
            ((self.size, &self.cells) != (other.size, &other.cells)).then(|| "the boards differ".to_owned());
        board.into_iter().chain(changed).collect()
    }

    fn changes_since(&self, before: &Facts) -> String {
        let mut text = String::new();
        let is_resized = self.size != before.size;
        if is_resized {
            write!(text, " size={}x{}", self.size.width, self.size.height).ok();
        }
        for (index, (cell, &token)) in self.size.cells().zip(&self.cells).enumerate() {
            if token != if is_resized { '.' } else { before.cells[index] } {
                write!(text, " {cell}={token}").ok();
            }
        }
        let gone =
            before.values.keys().filter(|name| !self.values.contains_key(*name)).map(|name| (name, ""));
        let new = self.values.iter().filter(|&(name, value)| before.values.get(name) != Some(value));
        for (name, value) in gone.chain(new.map(|(name, value)| (name, value.as_str()))) {
            write!(text, " {name}={value}").ok();
        }
        text
    }

    fn apply(&mut self, changes: &str) -> Option<()> {
        for change in changes.split(' ').filter(|change| !change.is_empty()) {
            let (name, value) = change.split_once('=')?;
            if name == "size" {
                let side = |text: &str| text.parse().ok().filter(|side| (1..=Size::MOST).contains(side));
                let (width, height) = value.split_once('x')?;
                self.size = Size { width: side(width)?, height: side(height)? };
                self.cells = vec!['.'; self.size.area()];
            } else if let Some(cell) = Cell::parse(name) {
                let token = value
                    .parse()
                    .ok()
                    .filter(|token: &char| !token.is_control() && self.size.contains(cell))?;
                self.cells[self.size.index(cell)] = token;
            } else if value.is_empty() {
                self.values.remove(name);
            } else {
                self.values.insert(name.into(), value.into());
            }
        }
        Some(())
    }
}

/// One line of a recording, with the facts as they stood after it.
#[derive(Clone, Debug)]
pub struct Frame {
    pub input: Input,
    /// The turns spent in this level.
    pub turn: u32,
    pub facts: Facts,
    /// The first cell that has changed lately, for a view that cannot show them all.
    pub moved: Option<Cell>,
}

impl Recording {
    pub fn begin(play: &Playthrough) -> Self {
        let (setup, source) = (&play.setup, &play.level.source);
        Self {
            target: setup.target.id.clone(),
            game: setup.target.game.name.clone(),
            seeds: setup.seeds,
            level: play.number,
            mods: setup.mods.iter().map(|source| mod_reference(&setup.home, source)).collect(),
            file: (setup.target.is_single && !Home::is_shipped(source)).then(|| source.text.clone()),
            turns: Vec::new(),
        }
    }

    pub fn add(&mut self, input: &Input, before: &Facts, after: &Facts) {
        self.turns.push(format!("{input} |{}", after.changes_since(before)));
    }

    /// The frames in order. They stop short at a line that cannot be read.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        self.turns.iter().scan(Frame::blank(), |frame, line| frame.step(line).map(|()| frame.clone()))
    }

    /// The frame at an index, or the last one.
    pub fn frame(&self, index: usize) -> Frame {
        let mut frame = Frame::blank();
        self.turns.iter().take(index.saturating_add(1)).try_for_each(|line| frame.step(line));
        frame
    }

    pub fn last_facts(&self) -> Facts {
        self.frame(usize::MAX).facts
    }

    pub fn verify(&self) -> Result<(), String> {
        let mut frame = Frame::blank();
        match self.turns.iter().position(|line| frame.step(line).is_none()) {
            Some(index) => Err(format!("entry {} of its turns cannot be read", index + 1)),
            None if self.turns.is_empty() => Err("it has no turns".into()),
            None => Ok(()),
        }
    }
}

impl Frame {
    fn blank() -> Self {
        Self { input: Input::Level, turn: 0, facts: Facts::blank(), moved: None }
    }

    fn step(&mut self, line: &str) -> Option<()> {
        let (input, changes) = line.split_once(" |")?;
        self.input = Input::read(input);
        self.turn = match self.input {
            Input::Command(_) | Input::Step(_) => self.turn + 1,
            Input::End => self.turn,
            Input::Level | Input::Restart | Input::Program(_) => 0,
        };
        self.moved = changes.split([' ', '=']).find_map(Cell::parse).or(self.moved);
        self.facts.apply(changes).filter(|()| self.facts.size.area() > 0)
    }
}
