//! The world as plain data: the grid, entities, their values, the dice and path search.
//!
//! All persistent state is in [`State`]. Saves, undo, rollback, live reload and search all rely on that.

mod carrying;
mod change;
mod checkpoint;
mod color;
mod data;
mod dice;
mod digest;
mod geometry;
mod grid;
mod journal;
mod kinds;
mod live;
mod mistake;
mod origin;
mod paths;
mod queries;
mod question;
mod scatter;
mod sight;
mod snapshot;
mod state;
mod tables;
mod value;

pub use change::{Part, Savepoint};
pub use checkpoint::Checkpoint;
pub use color::Color;
pub use data::{Data, Key, whole_number};
pub use dice::Dice;
pub use digest::{Digest, Omissions};
pub use geometry::{Area, Cell, Direction, Size, column_name};
pub use kinds::{Blocks, Field, FieldType, Kind, KindId, KindSet, KindSpec, Kinds};
pub use live::{Arrival, World};
pub use mistake::Mistake;
pub use origin::{Origin, Packed};
pub use question::{Answer, Question};
pub use snapshot::{EntitySnapshot, Snapshot};
pub use state::{Entity, Flags, Outcome, Place, State, Tally};
pub use tables::{MEMORY, STORE};
pub use value::{EntityId, TableId, Value};
