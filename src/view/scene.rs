//! The scene: all that a view shows, as plain data. Full screen, plain text and JSON draw the same one.

use std::collections::{BTreeMap, HashSet};

use smallvec::SmallVec;

use super::{Color, Thing};
use crate::world::{Cell, EntityId, Size, World};

/// A line that `status` has put beside the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub label: String,
    pub value: String,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    /// In id order.
    pub things: Vec<Thing>,
    pub player: Option<EntityId>,
    pub status: Vec<Status>,
    pub description: Option<String>,
    /// The cells that the player knows of; `None` if that is all of them.
    pub visible: Option<HashSet<Cell>>,
    pub danger: HashSet<Cell>,
    /// For each cell, the places in `things` of what is there, the top one last.
    stacks: Vec<SmallVec<[u32; 2]>>,
}

impl Scene {
    /// The scene as the kinds alone describe it.
    pub fn plain(world: &World, player: Option<EntityId>) -> Self {
        let size = world.size();
        let things: Vec<Thing> = world.state().entities().map(|entity| Thing::plain(world, entity)).collect();
        let mut stacks = vec![SmallVec::<[u32; 2]>::new(); size.area()];
        for (thing, index) in things.iter().zip(0..) {
            let Some(cell) = thing.cell else { continue };
            let stack = &mut stacks[size.index(cell)];
            let height = stack.partition_point(|&lower| things[lower as usize].layer <= thing.layer);
            stack.insert(height, index);
        }
        Self {
            size,
            things,
            player,
            status: Vec::new(),
            description: None,
            visible: None,
            danger: HashSet::new(),
            stacks,
        }
    }

    pub fn with_looks(mut self, mut looks: BTreeMap<EntityId, Thing>) -> Self {
        for thing in &mut self.things {
            // A hook may have moved the entity, and that has been taken back.
            if let Some(look) = looks.remove(&thing.id) {
                *thing = Thing { cell: thing.cell, holder: thing.holder, ..look };
            }
        }
        self
    }

    pub fn thing(&self, id: EntityId) -> Option<&Thing> {
        self.things.binary_search_by_key(&id, |thing| thing.id).ok().map(|index| &self.things[index])
    }

    pub fn top(&self, cell: Cell) -> Option<&Thing> {
        self.stacks[self.size.index(cell)].last().map(|&index| &self.things[index as usize])
    }

    /// What is just under the thing on top.
    pub fn below(&self, cell: Cell) -> Option<&Thing> {
        self.stacks[self.size.index(cell)].iter().nth_back(1).map(|&index| &self.things[index as usize])
    }

    pub fn is_visible(&self, cell: Cell) -> bool {
        self.visible.as_ref().is_none_or(|visible| visible.contains(&cell))
    }

    pub fn player_cell(&self) -> Option<Cell> {
        self.thing(self.player?)?.cell
    }

    /// What the player can see on the board, scenery aside.
    pub fn notable(&self) -> impl Iterator<Item = &Thing> {
        self.things
            .iter()
            .filter(|thing| !thing.is_scenery && thing.cell.is_some_and(|cell| self.is_visible(cell)))
    }

    /// As `notable`, without the player.
    pub fn others(&self) -> impl Iterator<Item = &Thing> {
        self.notable().filter(|thing| Some(thing.id) != self.player)
    }

    /// One character a cell, with nothing hidden.
    pub fn rows(&self) -> Vec<String> {
        self.rows_where(|_| true)
    }

    /// As `rows`, with `?` for each cell that the player does not know.
    pub fn known_rows(&self) -> Vec<String> {
        self.rows_where(|cell| self.is_visible(cell))
    }

    fn rows_where(&self, is_shown: impl Fn(Cell) -> bool) -> Vec<String> {
        let token = |cell| if is_shown(cell) { self.top(cell).map_or('.', |thing| thing.token) } else { '?' };
        let row = |y| (0..self.size.width).map(|x| token(Cell { x, y })).collect();
        (0..self.size.height).map(row).collect()
    }
}
