//! Draws board cells as one or two characters, on a coloured background if the terminal supports it.

use ratatui::style::{Modifier, Style};

use super::Painter;
use super::marks::{Mark, Marks};
use super::painter::variant;
use crate::ui::shades::{self, DARK, indexed};
use crate::ui::style::{BOLD, CHOSEN, FAINT, PLAIN, ink};
use crate::ui::widgets::{Board, Canvas, Tile};
use crate::view::{Color, Thing, fitted};
use crate::world::{Cell, Direction};

impl Painter<'_> {
    pub(super) fn has_ground(&self) -> bool {
        self.settings.has_ground() && !self.view.game.has_rooms
    }

    pub(super) fn tile(&self, cell: Cell, marks: &Marks) -> Tile {
        let tile = self.lit_tile(cell, marks);
        match (self.view.scene.remembered.contains(&cell), tile.ground) {
            (false, _) => tile,
            (true, None) => Tile { style: FAINT.add_modifier(Modifier::DIM), ..tile },
            (true, Some(_)) => Tile {
                style: PLAIN.fg(indexed(shades::dimmed(shades::bright(Color::Gray)))),
                ground: Some(indexed(shades::dimmed(shades::ground(self.ground())))),
                ..tile
            },
        }
    }

    fn lit_tile(&self, cell: Cell, marks: &Marks) -> Tile {
        let (scene, is_indoors) = (&self.view.scene, self.view.game.has_rooms);
        if !scene.is_visible(cell) {
            let (text, ground) =
                (if is_indoors { "?" } else { "" }, self.has_ground().then(|| indexed(DARK)));
            return Tile { text: text.into(), style: FAINT, ground, ..Tile::default() };
        }
        let mark @ Mark { sign, wash, is_urgent, .. } = marks.get(&cell).copied().unwrap_or_default();
        let under =
            shades::ground(scene.stack(cell).find_map(|thing| thing.background).unwrap_or(self.ground()));
        let wash = wash
            .or(Some(Color::Red).filter(|_| self.motion.is_flashing() && scene.player_cell() == Some(cell)));
        let ground = self.has_ground().then(|| indexed(wash.map_or(under, shades::wash)));
        let wall = is_indoors.then(|| ink(Color::Brown));
        let tile = |text: String, style| Tile { text, style, ground, is_solid: false, wall };
        match (scene.top(cell), sign) {
            (Some(thing), None) if thing.is_scenery => Tile {
                is_solid: true,
                wall: None,
                ..tile(self.face(thing), BOLD.patch(self.pen(thing.color)))
            },
            (Some(thing), _) => {
                let color =
                    if self.has_ground() && wash == Some(thing.color) { Color::Plain } else { thing.color };
                let stands_out = self.inspected.or(scene.player) == Some(thing.id) && !thing.is_scenery;
                tile(
                    self.marked_face(thing, cell, sign.map(|(sign, _)| sign), is_urgent),
                    if stands_out { CHOSEN } else { BOLD }.patch(self.pen(color)),
                )
            }
            (None, Some((sign, color))) if is_urgent => {
                tile(sign.into(), BOLD.patch(self.pen(if ground.is_some() { Color::Plain } else { color })))
            }
            (None, Some((_, color))) => tile(mark.signs(), self.pen(color)),
            (None, None) if ground.is_some() => tile(
                "·".into(),
                PLAIN.fg(indexed(shades::tinted(
                    under,
                    if variant(cell) < 4 { self.ground() } else { Color::Gray },
                ))),
            ),
            (None, None) if !is_indoors && variant(cell) < 4 => tile("·".into(), ink(self.ground())),
            (None, None) => tile("·".into(), FAINT),
        }
    }

    /// The thing's token, plus a second character. In order of priority, that is a warning, the thing's badge, the
    /// token of what it stands on, or the overlay's sign.
    fn marked_face(&self, thing: &Thing, cell: Cell, sign: Option<char>, is_urgent: bool) -> String {
        let scene = &self.view.scene;
        let warning = sign.filter(|_| is_urgent && (scene.player == Some(thing.id) || self.is_aiming));
        let below = scene.stack(cell).nth(1).filter(|other| !other.is_scenery).map(|other| other.token);
        let badge = warning
            .or(thing.badge)
            .or(below)
            .or(sign.filter(|_| !thing.is_actor || scene.player == Some(thing.id)));
        // Drop the emoji if there is a warning, since an emoji fills both columns.
        self.face(&Thing { badge, emoji: thing.emoji.clone().filter(|_| warning.is_none()), ..thing.clone() })
    }

    /// An emoji hides the digit in an entity's token or badge, so draw the digit beside it. Where there is no room,
    /// draw the token and badge instead of the emoji.
    pub(super) fn draw_numbers(&self, canvas: &mut Canvas<'_>, board: &Board, marks: &Marks) {
        let scene = &self.view.scene;
        for thing in scene.others().filter(|thing| thing.emoji.is_some()) {
            let number = [thing.token].into_iter().chain(thing.badge).find(char::is_ascii_digit);
            let Some((number, cell)) = number.zip(thing.cell) else { continue };
            let Some((left, top, width, _)) = board.area(cell) else { continue };
            let is_free = |&next: &Cell| {
                board.area(next).is_some()
                    && scene.top(next).is_none()
                    && marks.get(&next).is_none_or(|mark| !mark.is_urgent)
            };
            let (x, y, style) =
                (left + board.inset().0, top + board.inset().1, BOLD.patch(self.pen(thing.color)));
            if width > 2 || scene.size.step(cell, Direction::East).filter(is_free).is_some() {
                canvas.put_over(x + 2, y, &number.to_string(), style);
            } else {
                canvas.put_over(x, y, &fitted(&self.face(&Thing { emoji: None, ..thing.clone() }), 2), style);
            }
        }
    }

    fn pen(&self, color: Color) -> Style {
        if self.has_ground() { PLAIN.fg(indexed(shades::bright(color))) } else { ink(color) }
    }
}
