//! The messages of a game. Those that answer the last thing that the player did stand out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{wrapped, write};
use crate::report::words::printable;
use crate::ui::style::{FAINT, PLAIN};

const MAX_LINES: usize = 300;

#[derive(Default)]
pub struct Log {
    /// Each with the exchange that it belongs to.
    lines: Vec<(String, u32)>,
    exchange: u32,
}

impl Log {
    /// What is added from now on answers something new.
    pub fn begin_exchange(&mut self) {
        self.exchange += 1;
    }

    /// The same answer to the same try is shown once, so that it does not push older news away.
    pub fn add(&mut self, text: String) {
        self.lines.pop_if(|(last, exchange)| *last == text && *exchange != self.exchange);
        self.lines.push((text, self.exchange));
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
    }

    /// Says something that is the screen's own news, and not the game's.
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
