//! The values that replace the default params.

use crate::world::Data;
use crate::yaml::Node;

#[derive(Clone, Debug)]
pub enum Overrides {
    /// The campaign's params (`shared`), overridden by the level's (`own`).
    Level { shared: Vec<Node>, own: Vec<Node> },
    /// The params from a saved game. Any that have since been removed or changed type are ignored.
    Saved(Data),
}

impl Overrides {
    pub const NONE: Self = Self::Level { shared: Vec::new(), own: Vec::new() };
}
