//! The whole board: its frame, its cells, and the shouts over them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::painter::badge;
use super::{Marks, Painter};
use crate::ui::style::{BOLD, ink};
use crate::ui::widgets::{Board, Canvas, Clickable};
use crate::view::{Color, Event};
use crate::world::Cell;

impl Painter<'_> {
    /// Returns the screen area of each visible cell.
    pub fn draw(&self, board: &Board, marks: &Marks, area: Rect, buffer: &mut Buffer) -> Clickable<Cell> {
        let canvas = &mut Canvas::new(buffer, area);
        board.draw_frame(canvas, ink(Color::Brown), self.focus);
        if board.has_pictures {
            self.draw_pictures(canvas, board, marks);
        } else {
            board.cells().for_each(|cell| board.draw_tile(canvas, cell, &self.tile(cell, marks)));
        }
        if self.settings.has_emoji() {
            self.draw_numbers(canvas, board, marks);
        }
        if self.motion.has_shouts() {
            self.draw_shouts(canvas, board, marks);
        }
        let place = |cell| {
            board.area(cell).map(|(x, y, width, height)| (canvas.on_screen(x, y, width, height), cell))
        };
        board.cells().filter(|&cell| self.view.scene.is_visible(cell)).filter_map(place).collect()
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
