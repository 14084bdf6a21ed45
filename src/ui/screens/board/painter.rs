//! The inputs for drawing a board, and the code shared by letter and picture rendering.

use ratatui::style::Style;

use super::Motion;
use crate::level::Element;
use crate::ui::settings::Settings;
use crate::ui::shades::{DARK, bright, indexed};
use crate::ui::style::BOLD;
use crate::ui::widgets::{Board, Pictures, width_of};
use crate::view::{Color, Thing, View};
use crate::world::{Cell, EntityId};

pub struct Painter<'a> {
    pub view: &'a View,
    pub settings: &'a Settings,
    pub pictures: &'a Pictures,
    pub motion: &'a Motion,
    pub inspected: Option<EntityId>,
    /// The cell that is kept in view.
    pub focus: Option<Cell>,
    /// Whether a cell is being chosen, so that marks show on everything.
    pub is_aiming: bool,
}

impl Painter<'_> {
    /// Lays out a board in the given size. Uses pictures if they are enabled and fit, and the player has a picture.
    pub fn fit(&self, width: u16, height: u16) -> Board {
        let scene = &self.view.scene;
        let sprite = scene.player.map_or(Some(&self.view.game.player), |id| scene.thing(id)?.sprite.as_ref());
        let has_art = sprite.is_some_and(|name| self.pictures.frames(name, "stand", (1, 1)).is_some());
        Board::fit(
            scene.size,
            self.focus,
            width,
            height,
            has_art && self.settings.has_pictures(),
            self.view.game.shows(Element::Rulers),
        )
    }

    pub(super) fn ground(&self) -> Color {
        self.view.level.ground.unwrap_or(self.view.game.ground)
    }

    /// A thing's token and badge, or its emoji.
    pub fn face(&self, thing: &Thing) -> String {
        let emoji = thing
            .emoji
            .as_ref()
            .filter(|emoji| self.settings.has_emoji() && (1..=2).contains(&width_of(emoji)));
        let tokens = [thing.token].into_iter().chain(thing.badge).collect::<String>();
        emoji.cloned().unwrap_or(if width_of(&tokens) <= 2 { tokens } else { thing.token.into() })
    }
}

/// Dark text on a bright background, which is legible over any picture.
pub(super) fn badge(color: Color) -> Style {
    BOLD.fg(indexed(DARK)).bg(indexed(bright(color)))
}

/// A hash of the cell, from 0 to 6, which varies the ground's texture so that it does not look tiled.
pub(super) fn variant(Cell { x, y }: Cell) -> usize {
    (usize::from(x) * 7 + usize::from(y) * 13 + usize::from(x ^ y) * 5) % 7
}
