//! The board of a game, from above.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Model;
use crate::ui::style::{BOLD, CHOSEN, FAINT, ink};
use crate::ui::widgets::{Board, Canvas, Tile, width_of};
use crate::view::{Color, Event, Thing};
use crate::world::Cell;

impl Model {
    pub(super) fn fit_board(&self, width: u16, height: u16) -> Board {
        Board::fit(self.view.scene.size, self.focus(), width, height)
    }

    pub(super) fn draw_board(&mut self, board: &Board, area: Rect, buffer: &mut Buffer) {
        let (canvas, scene) = (&mut Canvas::new(buffer, area), &self.view.scene);
        let ground = Color::named(&self.view.game.ground).unwrap_or_default();
        board.draw(canvas, ink(Color::Brown), self.focus(), |cell| self.tile(cell, ground));
        self.clickable.clear();
        for cell in board.cells().filter(|&cell| scene.is_visible(cell)) {
            if let Some((thing, (x, y, width, height))) = scene.top(cell).zip(board.area(cell)) {
                self.clickable.add(canvas.on_screen(x, y, width, height), thing.id);
            }
        }
        if let Some((x, y, width, height)) = scene.player_cell().and_then(|cell| board.area(cell)) {
            self.player_area.set(canvas.on_screen(x, y, width, height));
        }
        if self.shouts_until.is_some() {
            self.draw_shouts(canvas, board);
        }
    }

    /// A thing's token and badge, or its emoji.
    pub(super) fn face(&self, thing: &Thing) -> String {
        let emoji = thing
            .emoji
            .as_ref()
            .filter(|emoji| self.settings.has_emoji && (1..=2).contains(&width_of(emoji)));
        let tokens = [thing.token].into_iter().chain(thing.badge).collect::<String>();
        emoji.cloned().unwrap_or(if width_of(&tokens) <= 2 { tokens } else { thing.token.into() })
    }

    fn tile(&self, cell: Cell, ground: Color) -> Tile {
        let is_indoors = self.view.game.has_rooms;
        let tile =
            |text: &str, style| Tile { text: text.into(), style, is_solid: false, is_walled: is_indoors };
        let is_in_danger = self.shows_danger && self.view.scene.danger.contains(&cell);
        match self.view.scene.top(cell) {
            _ if !self.view.scene.is_visible(cell) => {
                Tile { is_walled: false, ..tile(if is_indoors { "?" } else { "" }, FAINT) }
            }
            Some(thing) if thing.is_scenery => Tile {
                text: self.face(thing),
                style: BOLD.patch(ink(thing.color)),
                is_solid: true,
                is_walled: false,
            },
            Some(thing) => {
                let below = self.view.scene.stack(cell).nth(1).filter(|other| !other.is_scenery);
                let warning = (is_in_danger && self.view.scene.player == Some(thing.id)).then_some('x');
                let badge = warning.or(thing.badge).or(below.map(|other| other.token));
                let stands_out = self.inspected.or(self.view.scene.player) == Some(thing.id);
                tile(
                    &self.face(&Thing { badge, ..thing.clone() }),
                    if stands_out { CHOSEN } else { BOLD }.patch(ink(thing.color)),
                )
            }
            None if is_in_danger => tile("x", ink(Color::Red)),
            None if !is_indoors && is_tuft(cell) => tile("·", ink(ground)),
            None => tile("·", FAINT),
        }
    }

    fn draw_shouts(&self, canvas: &mut Canvas<'_>, board: &Board) {
        let mut covered = Vec::new();
        for event in self.view.events.iter() {
            let Event::Shout(id, text) = event else { continue };
            let Some((thing, cell)) = self.view.scene.thing(*id).and_then(|thing| Some((thing, thing.cell?)))
            else {
                continue;
            };
            let is_free = |cell| {
                self.view.scene.top(cell).is_none()
                    && self.view.scene.is_visible(cell)
                    && !covered.contains(&cell)
            };
            let cells = board.shout(canvas, cell, text, BOLD.patch(ink(thing.color)), is_free);
            covered.extend(cells);
        }
    }
}

/// The ground has two shades, always in the same places, so that it looks grown and not printed.
fn is_tuft(Cell { x, y }: Cell) -> bool {
    (u32::from(x) * 7 + u32::from(y) * 13 + u32::from(x ^ y) * 5) % 7 < 4
}
