//! The scene: everything that a view shows, as plain data. The full screen, plain text and JSON all render it.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::{Color, Forecast, Looks, Overlay, Thing};
use crate::world::{Area, Cell, Entity, EntityId, Size, World};

/// A line that `status` has put beside the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub label: String,
    pub value: String,
    pub color: Color,
}

/// The viewport: the part of the board for which a scene includes scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The entity to centre on, in place of the scene's own focus.
    pub focus: Option<EntityId>,
    pub room: Size,
}

impl Window {
    pub const WHOLE: Self = Self { focus: None, room: Size { width: u16::MAX, height: u16::MAX } };
    /// An empty viewport, for a view that is described in words instead of drawn.
    pub const NONE: Self = Self { focus: None, room: Size { width: 0, height: 0 } };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    /// In id order. Scenery outside the window is left out.
    pub things: Vec<Thing>,
    /// The entity that `view.focus` has returned, if it is of the player's kind, or else the first of that kind.
    pub player: Option<EntityId>,
    /// The cell that the view follows.
    pub focus: Option<Cell>,
    pub has_diagonals: bool,
    pub status: Vec<Status>,
    pub description: Option<String>,
    /// The cells that the player knows of; `None` if that is all of them.
    pub visible: Option<HashSet<Cell>>,
    /// Those of `visible` that are out of sight now. Nothing that moves is shown on them.
    pub remembered: HashSet<Cell>,
    pub danger: HashSet<Cell>,
    pub overlay: Overlay,
    pub forecast: Forecast,
    area: Area,
    /// For each cell of `area`, the indices into `things` of its contents, from bottom to top.
    stacks: Vec<SmallVec<[u32; 2]>>,
}

impl Scene {
    /// Builds a scene from the entities' kinds and the results of their `look` hooks. Without a `focus`, the view follows the player.
    pub fn new(
        world: &World,
        player: Option<EntityId>,
        focus: Option<Cell>,
        mut looks: Looks,
        window: Window,
    ) -> Self {
        let cell_of = |id: Option<EntityId>| world.state().entity(id?)?.cell();
        let focus = focus.or(cell_of(player));
        let area = Area::around(cell_of(window.focus).or(focus), window.room, world.size());
        let mut ids = world.of_kinds(|kind| kind.spec.scenery != Some(true));
        ids.extend(area.cells().flat_map(|cell| world.at(cell)).map(|(id, _)| id));
        ids.extend(world.held().chain(player));
        ids.sort_unstable();
        ids.dedup();
        let thing = |entity: &Entity| match looks.remove(&entity.id) {
            // Use the real position: a `look` hook may have moved the entity, and that move was rolled back.
            Some(look) => Thing { cell: entity.cell(), holder: entity.holder(), ..look },
            None => Thing::plain(world, entity),
        };
        let things: Vec<Thing> = ids.iter().filter_map(|&id| world.state().entity(id)).map(thing).collect();
        let mut stacks = vec![SmallVec::<[u32; 2]>::new(); area.size.area()];
        for (thing, index) in things.iter().zip(0..).filter(|(thing, _)| !thing.is_hidden) {
            let Some(offset) = thing.cell.and_then(|cell| area.offset(cell)) else { continue };
            let stack = &mut stacks[area.size.index(offset)];
            let height = stack.partition_point(|&lower| things[lower as usize].layer <= thing.layer);
            stack.insert(height, index);
        }
        Self {
            size: world.size(),
            things,
            player,
            focus,
            has_diagonals: world.has_diagonals,
            remembered: HashSet::new(),
            status: Vec::new(),
            description: None,
            visible: None,
            danger: HashSet::new(),
            overlay: Overlay::default(),
            forecast: Forecast::default(),
            area,
            stacks,
        }
    }

    pub fn thing(&self, id: EntityId) -> Option<&Thing> {
        self.things.binary_search_by_key(&id, |thing| thing.id).ok().map(|index| &self.things[index])
    }

    /// What is shown in a cell of the window, from the top down.
    pub fn stack(&self, cell: Cell) -> impl Iterator<Item = &Thing> {
        self.contents(cell).filter(|thing| !self.is_out_of_sight(thing))
    }

    fn is_out_of_sight(&self, thing: &Thing) -> bool {
        thing.is_actor && thing.cell.is_some_and(|cell| self.remembered.contains(&cell))
    }

    fn contents(&self, cell: Cell) -> impl Iterator<Item = &Thing> {
        let stack = self.area.offset(cell).map(|offset| &self.stacks[self.area.size.index(offset)]);
        stack.into_iter().flatten().rev().map(|&index| &self.things[index as usize])
    }

    pub fn top(&self, cell: Cell) -> Option<&Thing> {
        self.stack(cell).next()
    }

    pub fn is_visible(&self, cell: Cell) -> bool {
        self.visible.as_ref().is_none_or(|visible| visible.contains(&cell))
    }

    pub fn player_cell(&self) -> Option<Cell> {
        self.thing(self.player?)?.cell
    }

    /// What the player can see on the board, scenery aside.
    pub fn notable(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(|thing| {
            let is_shown = !thing.is_scenery && !thing.is_hidden && !self.is_out_of_sight(thing);
            is_shown && thing.cell.is_some_and(|cell| self.is_visible(cell))
        })
    }

    /// As `notable`, without the player.
    pub fn others(&self) -> impl Iterator<Item = &Thing> {
        self.notable().filter(|thing| Some(thing.id) != self.player)
    }

    /// The board as one character per cell, including cells that the player cannot see.
    pub fn rows(&self) -> Vec<String> {
        self.rows_of(|cell| self.contents(cell).next().map_or('.', |thing| thing.token))
    }

    /// As `rows`, with `?` for each cell that the player does not know.
    pub fn known_rows(&self) -> Vec<String> {
        self.rows_of(|cell| {
            if self.is_visible(cell) { self.top(cell).map_or('.', |thing| thing.token) } else { '?' }
        })
    }

    fn rows_of(&self, token: impl Fn(Cell) -> char) -> Vec<String> {
        let row = |y| (0..self.size.width).map(|x| token(Cell { x, y })).collect();
        (0..self.size.height).map(row).collect()
    }
}
