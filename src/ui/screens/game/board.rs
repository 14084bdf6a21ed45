//! The board of a game, from above: what its letters and its pictures have in common.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Model;
use super::marks::Marks;
use crate::ui::shades::{DARK, bright, indexed};
use crate::ui::style::{BOLD, ink};
use crate::ui::widgets::{Board, Canvas, width_of};
use crate::view::{Color, Event, Thing};
use crate::world::Cell;

impl Model {
    /// It has pictures if there is room for them, and the player has one.
    pub(super) fn fit_board(&self, width: u16, height: u16) -> Board {
        let scene = &self.view.scene;
        let sprite = scene.player.and_then(|id| scene.thing(id)?.sprite.as_ref());
        let has_art = sprite.is_some_and(|name| self.pictures.frames(name, "stand", (1, 1)).is_some());
        Board::fit(scene.size, self.focus(), width, height, has_art && self.settings.has_pictures())
    }

    pub(super) fn draw_board(&mut self, board: &Board, area: Rect, buffer: &mut Buffer) {
        let (canvas, marks) = (&mut Canvas::new(buffer, area), self.marks(board.cells()));
        board.draw_frame(canvas, ink(Color::Brown), self.focus());
        if board.has_pictures {
            self.draw_pictures(canvas, board, &marks);
        } else {
            board
                .cells()
                .for_each(|cell| board.draw_tile(canvas, cell, &self.tile(cell, &marks), ink(Color::Brown)));
        }
        if self.settings.has_emoji() {
            self.draw_numbers(canvas, board, &marks);
        }
        if self.motion.has_shouts() {
            self.draw_shouts(canvas, board, &marks);
        }
        let scene = &self.view.scene;
        self.clickable.clear();
        self.cells.clear();
        for cell in board.cells().filter(|&cell| scene.is_visible(cell)) {
            let Some((x, y, width, height)) = board.area(cell) else { continue };
            let area = canvas.on_screen(x, y, width, height);
            self.cells.add(area, cell);
            if let Some(thing) = scene.top(cell) {
                self.clickable.add(area, thing.id);
            }
            if scene.player_cell() == Some(cell) {
                self.player_area.set(area);
            }
        }
        self.has_pictures = board.has_pictures;
    }

    pub(super) fn ground(&self) -> Color {
        Color::named(self.view.level.ground.as_ref().unwrap_or(&self.view.game.ground)).unwrap_or_default()
    }

    /// A thing's token and badge, or its emoji.
    pub(super) fn face(&self, thing: &Thing) -> String {
        let emoji = thing
            .emoji
            .as_ref()
            .filter(|emoji| self.settings.has_emoji() && (1..=2).contains(&width_of(emoji)));
        let tokens = [thing.token].into_iter().chain(thing.badge).collect::<String>();
        emoji.cloned().unwrap_or(if width_of(&tokens) <= 2 { tokens } else { thing.token.into() })
    }

    fn draw_shouts(&self, canvas: &mut Canvas<'_>, board: &Board, marks: &Marks) {
        let (scene, mut covered) = (&self.view.scene, Vec::new());
        for event in self.view.events.iter() {
            let Event::Shout(id, text) = event else { continue };
            let Some((thing, cell)) =
                scene.thing(*id).and_then(|thing| Some((thing, thing.cell.filter(|_| !thing.is_hidden)?)))
            else {
                continue;
            };
            let is_free = |cell| {
                let is_bare = scene.top(cell).is_none_or(|thing| board.has_pictures && thing.is_scenery);
                let is_unmarked = marks.get(&cell).is_none_or(|mark| board.has_pictures && !mark.is_urgent);
                is_bare && is_unmarked && scene.is_visible(cell) && !covered.contains(&cell)
            };
            let style = if self.has_ground() || board.has_pictures {
                badge(thing.color)
            } else {
                BOLD.patch(ink(thing.color))
            };
            let cells = board.shout(canvas, cell, text, style, is_free);
            covered.extend(cells);
        }
    }
}

/// Dark on a bright colour, which reads over any picture.
pub(super) fn badge(color: Color) -> Style {
    BOLD.fg(indexed(DARK)).bg(indexed(bright(color)))
}

/// A number that looks random, and is always the same for a cell. So the ground looks grown, and not printed.
pub(super) fn variant(Cell { x, y }: Cell) -> usize {
    (usize::from(x) * 7 + usize::from(y) * 13 + usize::from(x ^ y) * 5) % 7
}
