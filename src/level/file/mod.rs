//! Parsing and validating a single file: a level, or a `game.yaml`.

mod blueprint;
mod case;
mod game;
mod guess;
mod keys;
mod legend;
mod level;
mod map;
mod mirror;
mod overrides;
mod params;
mod schema;
mod setting;
mod shapes;

pub use blueprint::Blueprint;
pub use case::Case;
pub use game::{Aid, Controls, Element, Game, Ranking};
pub use guess::guess;
pub use keys::TESTS;
pub use legend::{EMPTY, Legend, Piece};
pub use level::{Level, Shared, is_recording, read_with_keys};
pub use map::trimmed_rows;
pub use overrides::Overrides;
pub use params::Params;
pub use schema::schema;
pub use setting::Setting;
