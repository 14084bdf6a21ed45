//! What a recording knows of one moment, and how that is written as changes from the moment before.

use std::collections::BTreeMap;

use crate::play::Playthrough;
use crate::report::words::shortened;
use crate::world::{Cell, Data, EntityId, Size};

const MAX_VALUE_LENGTH: usize = 40;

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
                    values.insert(format!("{}.{name}", entity.id), as_one_word(&value));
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
    pub fn differences(&self, other: &Facts, name_of: impl Fn(EntityId) -> Option<String>) -> Vec<String> {
        let mut differences = Vec::new();
        if self.size != other.size || self.cells != other.cells {
            differences.push("the boards differ".to_owned());
        }
        for (name, value) in &self.values {
            let Some(now) = other.values.get(name).filter(|now| *now != value) else { continue };
            let subject = match name.split_once('.') {
                Some((id, field)) => {
                    let owner = id.parse().ok().and_then(&name_of).unwrap_or_else(|| format!("entity {id}"));
                    format!("`{field}` of {owner}")
                }
                None => name.clone(),
            };
            differences.push(format!("{subject} was {value}, and is now {now}"));
        }
        differences
    }

    /// Each as `FACT=VALUE`. A fact that has gone has no value.
    pub(super) fn changes_since(&self, before: &Facts) -> Vec<String> {
        let mut changes = Vec::new();
        let is_resized = self.size != before.size;
        if is_resized {
            changes.push(format!("size={}x{}", self.size.width, self.size.height));
        }
        for (index, (cell, &token)) in self.size.cells().zip(&self.cells).enumerate() {
            let was = if is_resized { '.' } else { before.cells[index] };
            if token != was {
                changes.push(format!("{cell}={token}"));
            }
        }
        let gone = before.values.keys().filter(|name| !self.values.contains_key(*name));
        changes.extend(gone.map(|name| format!("{name}=")));
        let new = self.values.iter().filter(|&(name, value)| before.values.get(name) != Some(value));
        changes.extend(new.map(|(name, value)| format!("{name}={value}")));
        changes
    }

    /// `None` if a change cannot be read.
    pub(super) fn apply(&mut self, changes: &str) -> Option<()> {
        for change in changes.split(' ').filter(|change| !change.is_empty()) {
            let (name, value) = change.split_once('=')?;
            if name == "size" {
                let side = |text: &str| text.parse().ok().filter(|side| (1..=Size::MAX_SIDE).contains(side));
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

/// A value as a line of a recording can hold it.
fn as_one_word(value: &Data) -> String {
    let text = shortened(&value.to_string(), MAX_VALUE_LENGTH);
    let word = text.replace(|c: char| c.is_whitespace() || c.is_control() || c == '|', "_");
    if word.is_empty() { "\"\"".into() } else { word }
}
