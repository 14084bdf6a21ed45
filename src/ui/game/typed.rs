//! A game that is played by typing lines: the map and the status above, the story below.

use std::mem;

use ratatui::layout::Position;

use super::Desk;
use crate::play::{Order, Vocabulary};
use crate::report::words::printable;
use crate::ui::board::Board;
use crate::ui::canvas::{ACCENT, BOLD, Canvas, width_of};
use crate::ui::keys::Key;

const MAX_LINE_LENGTH: usize = 200;

#[rustfmt::skip]
const HINTS: [(&str, &str); 6] = [
    ("help", "commands"), ("undo", "one back"), ("menu", "other games"), ("hint", "a nudge"),
    ("F1", "instructions"), ("quit", "leave"),
];

#[derive(Default)]
pub struct Prompt {
    line: String,
    earlier: Vec<String>,
    /// How many lines back the arrows have gone.
    recalled: usize,
}

impl Prompt {
    /// Returns the orders of a line that has been entered.
    pub fn press(&mut self, desk: &mut Desk, key: Key) -> Vec<Order> {
        match key {
            Key::Enter => return self.enter(desk),
            Key::Char(c) if self.line.len() < MAX_LINE_LENGTH => self.line.push(c),
            Key::Backspace => {
                self.line.pop();
            }
            Key::Escape | Key::Control('u') => self.line.clear(),
            Key::Up => self.recall(self.recalled + 1),
            Key::Down => self.recall(self.recalled.saturating_sub(1)),
            _ => {}
        }
        Vec::new()
    }

    fn recall(&mut self, back: usize) {
        self.recalled = back.min(self.earlier.len());
        self.line = self.earlier.get(self.earlier.len() - self.recalled).cloned().unwrap_or_default();
    }

    fn enter(&mut self, desk: &mut Desk) -> Vec<Order> {
        let line = mem::take(&mut self.line).trim().to_owned();
        if !line.is_empty() {
            self.earlier.push(line.clone());
        }
        self.recalled = 0;
        desk.remark(printable(&format!("> {line}")));
        Vocabulary::of(&desk.seat.session.play.rules).read_line(&line).unwrap_or_else(|why| {
            desk.remark(printable(&why));
            Vec::new()
        })
    }

    pub fn draw(&self, desk: &mut Desk, screen: &mut Canvas<'_>) -> Option<Position> {
        screen.hints(screen.height - 1, &HINTS);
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
