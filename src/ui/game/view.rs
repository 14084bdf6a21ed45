//! The title bar, the board and the messages of a game.

use super::Desk;
use super::desk::LogLine;
use crate::report::words::{listed, printable, shortened};
use crate::ui::board::{Board, Tile};
use crate::ui::canvas::{ACCENT, BOLD, CHOSEN, Canvas, FAINT, PLAIN, ink, width_of, wrapped};
use crate::view::{Color, Event, Thing};
use crate::world::Cell;

impl Desk {
    pub fn level_number(&self) -> u32 {
        self.cleared.as_ref().map_or(self.seat.session.play.number, |cleared| cleared.number)
    }

    pub fn intro(&self) -> String {
        self.cleared.as_ref().map_or(&self.seat.session.play.level.intro, |cleared| &cleared.intro).clone()
    }

    pub fn par(&self) -> Option<u32> {
        self.cleared.as_ref().map_or(self.seat.session.play.level.par(), |cleared| cleared.par)
    }

    pub(super) fn draw_title(&self, screen: &mut Canvas<'_>) {
        let play = &self.seat.session.play;
        let level = self.cleared.as_ref().map_or(&play.level.name, |cleared| &cleared.name);
        let x = screen.put(1, 0, &printable(&play.game().title), ACCENT);
        let x = screen.put(x + 2, 0, &printable(level), BOLD);
        let mods = listed(play.rules.book.mods().map(|source| source.stem()));
        if !mods.is_empty() {
            screen.put(x + 2, 0, &printable(&format!("+{mods}")), ink(Color::Magenta));
        }

        let name = self.seat.profile.as_ref().map(|profile| shortened(&profile.name.to_string(), 12));
        let has_dice = play.level.layout.map.is_none() || play.seed() != 0;
        let seed = if has_dice { format!(", seed {}", play.seed()) } else { String::new() };
        let corner = format!("  {}{seed} ", name.unwrap_or_default());
        screen.put((screen.width - width_of(&corner)).max(screen.width / 3), 0, &corner, FAINT);
    }

    /// The cell that the view follows.
    pub(super) fn focus(&self) -> Option<Cell> {
        self.inspected.and_then(|id| self.scene.thing(id)?.cell).or(self.scene.player_cell())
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
        // A board with no ground is indoors, and each of its cells is a room.
        let is_indoors = ground == Color::Plain;
        let tile =
            |text: &str, style| Tile { text: text.into(), style, is_solid: false, is_walled: is_indoors };
        let is_in_danger = self.shows_danger && self.scene.danger.contains(&cell);
        match self.scene.top(cell) {
            _ if !self.scene.is_visible(cell) => {
                Tile { is_walled: false, ..tile(if is_indoors { "?" } else { "" }, FAINT) }
            }
            Some(thing) if thing.is_scenery => Tile {
                text: self.face(thing),
                style: BOLD.patch(ink(thing.color)),
                is_solid: true,
                is_walled: false,
            },
            Some(thing) => {
                let below = self.scene.stack(cell).nth(1).filter(|other| !other.is_scenery);
                let warning = (is_in_danger && self.scene.player == Some(thing.id)).then_some('x');
                let badge = warning.or(thing.badge).or(below.map(|other| other.token));
                let stands_out = self.inspected.or(self.scene.player) == Some(thing.id);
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

    pub(super) fn draw_board(&mut self, canvas: &mut Canvas<'_>, board: &Board) {
        let ground = Color::named(&self.seat.session.play.game().ground).unwrap_or_default();
        board.draw(canvas, ink(Color::Brown), self.focus(), |cell| self.tile(cell, ground));
        self.clickable.clear();
        for thing in &self.scene.things {
            let cell = thing.cell.filter(|&cell| {
                self.scene.is_visible(cell) && self.scene.top(cell).is_some_and(|top| top.id == thing.id)
            });
            if let Some((x, y, width, height)) = cell.and_then(|cell| board.area(cell)) {
                self.clickable.add(canvas.on_screen(x, y, width, height), thing.id);
            }
        }
        if self.shouts_until.is_some() {
            self.draw_shouts(canvas, board);
        }
    }

    fn draw_shouts(&self, canvas: &mut Canvas<'_>, board: &Board) {
        let mut covered = Vec::new();
        for event in &self.seat.session.events {
            let Event::Shout(id, text) = event else { continue };
            let Some((thing, cell)) = self.scene.thing(*id).and_then(|thing| Some((thing, thing.cell?)))
            else {
                continue;
            };
            let is_free = |cell| {
                self.scene.top(cell).is_none() && self.scene.is_visible(cell) && !covered.contains(&cell)
            };
            let cells = board.shout(canvas, cell, text, BOLD.patch(ink(thing.color)), is_free);
            covered.extend(cells);
        }
    }

    /// The latest messages, the newest last. Those of earlier turns are faint.
    pub(super) fn draw_log(&self, canvas: &mut Canvas<'_>) {
        let mut lines = Vec::new();
        for LogLine { text, exchange } in self.log.iter().rev() {
            let style = if *exchange == self.exchange { PLAIN } else { FAINT };
            lines.extend(wrapped(text, canvas.width).into_iter().rev().map(|line| (line, style)));
            if lines.len() as i32 >= canvas.height {
                break;
            }
        }
        lines.truncate(canvas.height as usize);
        canvas.put_lines(0, 0, lines.into_iter().rev());
    }
}

/// The ground has two shades, always in the same places, so that it looks grown and not printed.
fn is_tuft(Cell { x, y }: Cell) -> bool {
    (u32::from(x) * 7 + u32::from(y) * 13 + u32::from(x ^ y) * 5) % 7 < 4
}
