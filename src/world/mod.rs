//! The world as plain data: the grid, entities, their values, the dice and path search.
//!
//! Everything that lasts is in [`State`]. That one rule gives saves, undo, rollback, live reload and search.

use std::{error, fmt};

use crate::report::Problem;

mod data;
mod dice;
mod geometry;
mod grid;
mod journal;
mod kinds;
mod paths;
mod queries;
mod scatter;
mod snapshot;
mod state;
mod tables;

pub use data::{Data, Key, whole_number};
pub use dice::Dice;
pub use geometry::{Cell, Direction, Size, column_name};
pub use journal::{Mark, Part, World};
pub use kinds::{Blocks, Field, FieldType, Kind, KindId, KindSpec, Kinds};
pub use queries::Arrival;
pub use snapshot::Snapshot;
pub use state::{Entity, EntityId, Outcome, Place, State, Tally, Value};
pub use tables::{MEMORY, STORE, TableId};

/// Something a script asked for that cannot be done, with the fix. The caller knows the file and line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub message: String,
    pub fix: String,
}

impl Mistake {
    pub fn new(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { message: message.into(), fix: fix.into() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl error::Error for Mistake {}

impl From<Mistake> for Problem {
    fn from(mistake: Mistake) -> Self {
        Self::new(mistake.message).fix(mistake.fix)
    }
}
