//! A prediction of the next turn, limited to outcomes that do not depend on random numbers.

use crate::world::{Cell, EntityId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The commands that would cost a life or the game. Harmful steps and waits are in `Scene::danger` instead.
    pub harmful: Vec<String>,
    /// Where each entity other than the player would move if the player waited.
    pub moves: Vec<(EntityId, Cell)>,
    /// The commands, other than steps, that would move a neighbour of the player somewhere else: who, and where to.
    pub pushes: Vec<(String, EntityId, Cell)>,
}

/// What one action would lead to.
#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// Whether it would cost a life or the game.
    pub is_harmful: bool,
    /// Where each entity other than the player would move.
    pub moves: Vec<(EntityId, Cell)>,
}
