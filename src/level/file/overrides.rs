//! The values that replace the default params.

use crate::world::Data;
use crate::yaml::Node;

#[derive(Clone, Debug)]
pub enum Overrides {
    /// Those of the campaign, and over them the level's.
    Level { shared: Option<Node>, own: Option<Node> },
    /// The params that a game was saved with. Any that no longer fit are left out.
    Saved(Data),
}

impl Overrides {
    pub const NONE: Self = Self::Level { shared: None, own: None };
}
