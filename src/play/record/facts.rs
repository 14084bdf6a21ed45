//! The state that a recording holds for one moment: the board, and named values.

use std::collections::BTreeMap;

use crate::world::{Cell, EntityId, Size};

/// Marks a hash. As the prefix of a value, the value is the hash of a table. As the suffix of a field's name, the fact
/// is the hash of that field's full text, recorded when the text had to be shortened.
pub(super) const DIGEST: char = '~';

#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    pub size: Size,
    cells: Vec<char>,
    /// `level`, `score`, `outcome`, `store`, `memory`, and each field as `ID.FIELD`.
    pub values: BTreeMap<String, String>,
}

impl Facts {
    pub fn blank() -> Self {
        Self { size: Size { width: 0, height: 0 }, cells: Vec::new(), values: BTreeMap::new() }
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

    /// Describes each way in which `other` differs. A value that is present on only one side is ignored, since a mod
    /// may add a field, and older formats recorded less.
    pub fn differences(&self, other: &Facts, name_of: impl Fn(EntityId) -> Option<String>) -> Vec<String> {
        let mut differences = Vec::new();
        if self.size != other.size || self.cells != other.cells {
            differences.push("the boards differ".to_owned());
        }
        for (name, value) in &self.values {
            let Some(now) = other.values.get(name).filter(|now| *now != value) else { continue };
            let shortened = name.strip_suffix(DIGEST);
            if shortened.is_some_and(|field| self.value(field) != other.value(field)) {
                continue;
            }
            let subject = match shortened.unwrap_or(name).split_once('.') {
                Some((id, field)) => {
                    let owner = id.parse().ok().and_then(&name_of).unwrap_or_else(|| format!("entity {id}"));
                    format!("`{field}` of {owner}")
                }
                None => name.clone(),
            };
            differences.push(if value.starts_with(DIGEST) || now.starts_with(DIGEST) {
                format!("{subject} holds something else now")
            } else {
                format!("{subject} was {value}, and is now {now}")
            });
        }
        differences
    }

    /// Applies the `NAME=VALUE` changes of one line. Returns `None` if a change is malformed.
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
