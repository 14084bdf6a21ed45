//! A game that is played by typing lines: the map and the status above, the story below.

use ratatui::layout::Position;

use super::{Desk, Wish};
use crate::play::Vocabulary;
use crate::report::words::printable;
use crate::ui::board::Board;
use crate::ui::canvas::{ACCENT, BOLD, Canvas, width_of};
use crate::ui::keys::Key;

const LONGEST_LINE: usize = 200;

#[derive(Default)]
pub struct Prompt {
    line: String,
    earlier: Vec<String>,
    /// How many lines back the arrows have gone.
    recalled: usize,
}

impl Prompt {
    pub fn press(&mut self, desk: &mut Desk, key: Key) -> Option<Wish> {
        match key {
            Key::Enter => return self.enter(desk),
            Key::Char(c) if self.line.len() < LONGEST_LINE => self.line.push(c),
            Key::Backspace => _ = self.line.pop(),
            Key::Escape | Key::Control('u') => self.line.clear(),
            Key::Up | Key::Down => {
                self.recalled = self
                    .recalled
                    .saturating_add_signed(if key == Key::Up { 1 } else { -1 })
                    .min(self.earlier.len());
                self.line = self.earlier.get(self.earlier.len() - self.recalled).cloned().unwrap_or_default();
            }
            _ => {}
        }
        None
    }

    fn enter(&mut self, desk: &mut Desk) -> Option<Wish> {
        let line = std::mem::take(&mut self.line).trim().to_owned();
        self.earlier.extend((!line.is_empty()).then(|| line.clone()));
        self.recalled = 0;
        desk.remark(printable(&format!("> {line}")));
        if line.eq_ignore_ascii_case("menu") {
            return Some(Wish::Opening);
        }
        let orders = Vocabulary::of(&desk.seat.session.play.rules).read_line(&line);
        orders.map_err(|why| desk.remark(printable(&why))).ok()?.first().copied().map(Wish::Order)
    }

    pub fn draw(&self, desk: &mut Desk, screen: &mut Canvas<'_>) -> Option<Position> {
        screen.hints(
            screen.height - 1,
            &[
                ("help", "commands"),
                ("undo", "one back"),
                ("menu", "other games"),
                ("hint", "a nudge"),
                ("F1", "instructions"),
                ("quit", "leave"),
            ],
        );
        let width = (screen.width - 2).min(110);
        let mut page = screen.part((screen.width - width) / 2, 0, width, screen.height - 1);
        let board =
            Board::fit(desk.scene.size, desk.focus(), (width - 30).max(width / 2), page.height * 6 / 11);
        desk.draw_board(&mut page, &board);
        let mut side = page.part(board.width() + 2, 1, width - board.width() - 2, page.height * 6 / 11);
        let used = match desk.inspected {
            Some(id) => desk.draw_inspector(&mut side, id),
            None => desk.draw_status(&mut side),
        };
        let top = board.height().max(used.min(side.height) + 1);
        desk.draw_log(&mut page.part(0, top, width, page.height - top - 2));

        let (line, bottom) = (printable(&self.line), page.height - 1);
        page.rule(bottom - 1);
        page.put(0, bottom, ">", ACCENT);
        let end =
            page.part(2, bottom, width - 2, 1).put((width - 3 - width_of(&line)).min(0), 0, &line, BOLD);
        page.position(end + 2, bottom)
    }
}
