//! What the next turn would bring, where no dice have a say in it.

use crate::world::{Cell, EntityId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The commands, steps and waiting aside, that would cost a life or the game. Those are in `Scene::danger`.
    pub harmful: Vec<String>,
    /// Where each of the others would be if the player waited.
    pub moves: Vec<(EntityId, Cell)>,
}
