//! A game's message log. Messages from the latest exchange (a player's action and its replies) are highlighted.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{wrapped, write};
use crate::report::words::printable;
use crate::ui::style::{FAINT, PLAIN};

const MAX_LINES: usize = 300;

#[derive(Default)]
pub struct Log {
    /// Each message and the number of its exchange.
    lines: Vec<(String, u32)>,
    exchange: u32,
}

impl Log {
    /// Starts a new exchange, so that earlier messages are dimmed.
    pub fn begin_exchange(&mut self) {
        self.exchange += 1;
    }

    /// Adds a message. If it repeats the last message of an earlier exchange, it replaces that message, so that
    /// retrying a move does not scroll older messages away.
    pub fn add(&mut self, text: String) {
        self.lines.pop_if(|(last, exchange)| *last == text && *exchange != self.exchange);
        self.lines.push((text, self.exchange));
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
    }

    /// Adds a message from the UI rather than from the game, as an exchange of its own.
    pub fn remark(&mut self, text: impl AsRef<str>) {
        self.begin_exchange();
        self.add(printable(text.as_ref()));
    }

    pub fn news(&self) -> Vec<&str> {
        self.lines
            .iter()
            .filter(|(_, exchange)| *exchange == self.exchange)
            .map(|(text, _)| &**text)
            .collect()
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().rev().map(|(text, _)| text.as_str())
    }

    pub fn draw(&self, mut area: Rect, buffer: &mut Buffer) {
        let rows = self.lines.iter().rev().flat_map(|(text, exchange)| {
            wrapped(text, area.width, if *exchange == self.exchange { PLAIN } else { FAINT })
                .into_iter()
                .rev()
        });
        let rows: Vec<_> = rows.take(area.height.into()).collect();
        write(rows.into_iter().rev(), &mut area, buffer);
    }
}
