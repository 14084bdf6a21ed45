//! Drawing boards, whose cells and sprites may lie partly out of view.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use smallvec::SmallVec;
use unicode_width::UnicodeWidthStr;

/// Whether a character is ASCII, the middle dot or a box-drawing line. These make up most of a screen, and take a fast
/// path that skips grapheme segmentation.
fn fills_one_cell(character: char) -> bool {
    matches!(character, ' '..='~' | '·' | '─'..='╿')
}

/// A part of the screen, with coordinates of its own.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    origin: (i32, i32),
    clip: Rect,
    pub width: i32,
    pub height: i32,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect) -> Self {
        let (origin, clip) = ((area.x.into(), area.y.into()), area.intersection(buffer.area));
        Self { buffer, origin, clip, width: area.width.into(), height: area.height.into() }
    }

    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        let (origin, clip) = ((self.origin.0 + x, self.origin.1 + y), self.on_screen(x, y, width, height));
        Canvas { buffer: self.buffer, origin, clip, width: width.max(0), height: height.max(0) }
    }

    /// Converts an area to screen coordinates, clipped to the canvas.
    pub fn on_screen(&self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        let span = |start: i32, length: i32, least: u16, most: u16| {
            let [from, to] =
                [start, start + length.max(0)].map(|at| at.clamp(least.into(), most.into()) as u16);
            (from, to - from)
        };
        let (x, width) = span(self.origin.0 + x, width, self.clip.left(), self.clip.right());
        let (y, height) = span(self.origin.1 + y, height, self.clip.top(), self.clip.bottom());
        Rect { x, y, width, height }
    }

    pub fn put(&mut self, x: i32, y: i32, text: &str, style: Style) {
        let (width, style) = (text.width() as i32, Style::reset().patch(style));
        let area = self.on_screen(x, y, width, 1);
        if !area.is_empty() {
            let hidden = (i32::from(area.x) - self.origin.0 - x) as usize;
            let shown = text.char_indices().nth(hidden).map_or("", |(at, _)| &text[at..]);
            if shown.chars().all(fills_one_cell) {
                for (column, character) in (area.left()..area.right()).zip(shown.chars()) {
                    self.buffer[(column, area.y)].set_char(character).set_style(style);
                }
            } else {
                self.buffer.set_stringn(area.x, area.y, shown, area.width.into(), style);
            }
        }
    }

    /// A row of characters that are each one column wide, from the left edge.
    pub fn put_cells(&mut self, y: i32, cells: impl Iterator<Item = (char, Style)>) {
        let row = self.on_screen(0, y, self.width, 1);
        let shown = cells.skip((i32::from(row.x) - self.origin.0).max(0) as usize);
        for (position, (character, style)) in row.positions().zip(shown) {
            self.buffer[position].set_char(character).set_style(Style::reset().patch(style));
        }
    }

    /// Like `put`, but keeps the existing background unless `style` sets one.
    pub fn put_over(&mut self, x: i32, y: i32, text: &str, style: Style) {
        let under = self.on_screen(x, y, text.width() as i32, 1);
        let backgrounds: SmallVec<[_; 8]> =
            under.positions().map(|position| self.buffer[position].bg).collect();
        self.put(x, y, text, style);
        for (position, background) in under.positions().zip(backgrounds).filter(|_| style.bg.is_none()) {
            self.buffer[position].bg = background;
        }
    }

    pub fn border(&mut self, style: Style) {
        let line = "─".repeat((self.width - 2).max(0) as usize);
        self.put(0, 0, &format!("╭{line}╮"), style);
        self.put(0, self.height - 1, &format!("╰{line}╯"), style);
        for y in 1..self.height - 1 {
            self.put(0, y, "│", style);
            self.put(self.width - 1, y, "│", style);
        }
    }
}
