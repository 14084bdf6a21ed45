//! The title bar, the board and the messages of a game.

use super::Desk;
use crate::report::words::{listed, printable};
use crate::script::{Color, Event, Thing};
use crate::ui::board::{Board, Tile};
use crate::ui::canvas::{ACCENT, BOLD, CHOSEN, Canvas, FAINT, PLAIN, ink, width_of, wrapped};
use crate::world::Cell;

impl Desk {
    pub fn level_number(&self) -> u32 {
        self.cleared.as_ref().map_or(self.seat.session.play.number, |cleared| cleared.number)
    }

    pub fn intro(&self) -> String {
        self.cleared.as_ref().map_or(&self.seat.session.play.level.intro, |cleared| &cleared.intro).clone()
    }

    pub fn par(&self) -> Option<u32> {
        let own = self.seat.session.play.level.par.as_ref().map(|(par, _)| *par);
        self.cleared.as_ref().map_or(own, |cleared| cleared.par)
    }

    pub(super) fn draw_title(&self, screen: &mut Canvas<'_>) {
        let play = &self.seat.session.play;
        let mods = play
            .rules
            .book
            .mods
            .iter()
            .filter_map(|source| std::path::Path::new(&source.name).file_stem()?.to_str());
        let mods = Some(listed(mods)).filter(|mods| !mods.is_empty()).map(|mods| format!("  +{mods}"));
        let level = self.cleared.as_ref().map_or(&play.level.name, |cleared| &cleared.name);
        let x = screen.put(1, 0, &printable(&play.setup.target.game.title), ACCENT);
        let x = screen.put(x + 2, 0, &printable(level), BOLD);
        screen.put(x, 0, &printable(&mods.unwrap_or_default()), ink(Color::Magenta));

        let name = self
            .seat
            .profile
            .as_ref()
            .map(|profile| crate::report::words::shortened(&profile.name.to_string(), 12));
        let has_dice = play.level.layout.map.is_none() || play.seed() != 0;
        let corner = format!(
            "  {}{} ",
            name.unwrap_or_default(),
            if has_dice { format!(", seed {}", play.seed()) } else { String::new() }
        );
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
                let below = self.scene.below(cell).filter(|other| !other.is_scenery);
                let badge = thing.badge.or(below.map(|other| other.token));
                let stands_out = self.inspected.or(self.scene.player) == Some(thing.id);
                tile(
                    &self.face(&Thing { badge, ..thing.clone() }),
                    if stands_out { CHOSEN } else { BOLD }.patch(ink(thing.color)),
                )
            }
            None if self.shows_danger && self.scene.danger.contains(&cell) => tile("x", ink(Color::Red)),
            None if is_indoors => tile("·", FAINT),
            // Two shades, always in the same places, so that the ground looks grown and not printed.
            None if (u32::from(cell.x) * 7 + u32::from(cell.y) * 13 + u32::from(cell.x ^ cell.y) * 5) % 7
                < 4 =>
            {
                tile("·", ink(ground))
            }
            None => tile("·", FAINT),
        }
    }

    pub(super) fn draw_board(&mut self, canvas: &mut Canvas<'_>, board: &Board) {
        let ground = Color::named(&self.seat.session.play.setup.target.game.ground).unwrap_or_default();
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
        let mut covered = Vec::new();
        for event in self.seat.session.events.iter().filter(|_| self.shouts_until.is_some()) {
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
        for (text, exchange) in self.log.iter().rev() {
            let style = if *exchange == self.exchange { PLAIN } else { FAINT };
            lines.extend(wrapped(text, canvas.width).into_iter().rev().map(|line| (line, style)));
            if lines.len() as i32 >= canvas.height {
                break;
            }
        }
        lines.truncate(canvas.height as usize);
        lines.iter().rev().zip(0..).for_each(|((line, style), y)| _ = canvas.put(0, y, line, *style));
    }
}
