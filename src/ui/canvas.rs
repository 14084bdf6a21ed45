//! Drawing that cannot go out of bounds, so that every screen survives every size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color as Ink, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::settings::{Colors, Settings};
use super::signs::as_ascii;
use crate::view::Color;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const FAINT: Style = ink(Color::Gray);
pub const CHOSEN: Style = BOLD.add_modifier(Modifier::REVERSED);
pub const ACCENT: Style = ink(Color::Orange).add_modifier(Modifier::BOLD);

/// Each colour as one of 256, and as one of 16. The former are mid-tones, which read on white and on black.
const INKS: [(Ink, Ink); 10] = [
    (Ink::Reset, Ink::Reset),
    (Ink::Indexed(244), Ink::Reset),
    (Ink::Indexed(196), Ink::Red),
    (Ink::Indexed(166), Ink::Red),
    (Ink::Indexed(136), Ink::Yellow),
    (Ink::Indexed(28), Ink::Green),
    (Ink::Indexed(31), Ink::Cyan),
    (Ink::Indexed(33), Ink::Blue),
    (Ink::Indexed(163), Ink::Magenta),
    (Ink::Indexed(130), Ink::Yellow),
];

pub const fn ink(color: Color) -> Style {
    Style::new().fg(INKS[color as usize].0)
}

pub fn width_of(text: &str) -> i32 {
    text.width().min(1 << 20) as i32
}

/// ASCII, the middle dot and the lines of boxes: most of a screen, and it need not be split into graphemes.
fn fills_one_cell(character: char) -> bool {
    matches!(character, ' '..='~' | '·' | '─'..='╿')
}

pub fn wrapped(text: &str, columns: i32) -> Vec<String> {
    let options =
        textwrap::Options::new(columns.max(2) as usize).wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Brings a finished frame down to what the terminal can show.
pub fn adapt(buffer: &mut Buffer, settings: &Settings) {
    for cell in &mut buffer.content {
        match settings.colors {
            Colors::Many => {}
            // A reset and nothing else: under NO_COLOR, any colour command also wipes bold and reverse.
            Colors::None => cell.fg = Ink::Reset,
            Colors::Sixteen => {
                if Some(cell.fg) == FAINT.fg {
                    cell.modifier.insert(Modifier::DIM);
                }
                cell.fg = INKS.iter().find(|(many, _)| *many == cell.fg).map_or(Ink::Reset, |(_, few)| *few);
            }
        }
        if settings.is_ascii && !cell.symbol().is_ascii() {
            cell.set_char(as_ascii(cell.symbol()));
        }
    }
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
    pub fn new(buffer: &'a mut Buffer) -> Self {
        let clip = buffer.area;
        Self { buffer, origin: (0, 0), clip, width: clip.width.into(), height: clip.height.into() }
    }

    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        let (origin, clip) = ((self.origin.0 + x, self.origin.1 + y), self.on_screen(x, y, width, height));
        Canvas { buffer: self.buffer, origin, clip, width: width.max(0), height: height.max(0) }
    }

    /// A part in the middle, no larger than this canvas.
    pub fn centre(&mut self, width: i32, height: i32) -> Canvas<'_> {
        let (width, height) = (width.min(self.width), height.min(self.height));
        self.part((self.width - width) / 2, (self.height - height) / 2, width, height)
    }

    /// Where an area is on the screen, as far as it shows.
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

    pub fn position(&self, x: i32, y: i32) -> Option<Position> {
        Some(self.on_screen(x, y, 1, 1)).filter(|area| !area.is_empty()).map(Rect::as_position)
    }

    /// Writes one line, and returns the column after it.
    pub fn put(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let (width, style) = (width_of(text), Style::reset().patch(style));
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
        x + width
    }

    pub fn put_centred(&mut self, y: i32, text: &str, style: Style) {
        self.put(((self.width - width_of(text)) / 2).max(0), y, text, style);
    }

    /// Writes wrapped text, and returns the row after it.
    pub fn paragraph(&mut self, y: i32, text: &str, style: Style) -> i32 {
        let lines = wrapped(text, self.width);
        self.put_lines(0, y, lines.iter().map(|line| (line, style)));
        y + lines.len() as i32
    }

    /// Writes lines one below the other, each in its own style.
    pub fn put_lines(&mut self, x: i32, y: i32, lines: impl IntoIterator<Item = (impl AsRef<str>, Style)>) {
        for ((line, style), y) in lines.into_iter().zip(y..) {
            self.put(x, y, line.as_ref(), style);
        }
    }

    /// All that lies right of one column and below one row.
    pub fn rest(&mut self, x: i32, y: i32) -> Canvas<'_> {
        self.part(x, y, self.width - x, self.height - y)
    }

    pub fn rule(&mut self, y: i32) {
        self.put(0, y, &"─".repeat(self.width as usize), FAINT);
    }

    pub fn clear(&mut self) {
        for Position { x, y } in self.clip.positions() {
            // A wide character just outside would otherwise spill over the edge.
            if x == self.clip.x && x > 0 && self.buffer[(x - 1, y)].symbol().width() > 1 {
                self.buffer[(x - 1, y)].reset();
            }
            self.buffer[(x, y)].reset();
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

    /// A line of keys and what each does. Those that do not fit are left out, from the middle.
    pub fn hints(&mut self, y: i32, hints: &[(impl AsRef<str>, impl AsRef<str>)]) {
        const KEPT_AT_END: usize = 2;
        let mut hints: Vec<(&str, &str)> =
            hints.iter().map(|(key, what)| (key.as_ref(), what.as_ref())).collect();
        let length = |hints: &[(&str, &str)]| {
            hints.iter().map(|(key, what)| width_of(key) + width_of(what) + 3).sum::<i32>() - 2
        };
        while length(&hints) > self.width && hints.len() > KEPT_AT_END {
            hints.remove(hints.len() - KEPT_AT_END - 1);
        }
        let mut x = ((self.width - length(&hints)) / 2).max(0);
        for (key, what) in hints {
            x = self.put(x, y, key, BOLD);
            x = self.put(x + 1, y, what, FAINT) + 2;
        }
    }
}

/// What a click on each part of the last frame means.
pub struct Clickable<T>(Vec<(Rect, T)>);

impl<T> Default for Clickable<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Clickable<T> {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, area: Rect, meaning: T) {
        self.0.push((area, meaning));
    }

    pub fn at(&self, position: Position) -> Option<T> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|(_, meaning)| *meaning)
    }
}

/// The first of `length` things to show in `room` places, so that `focus` is near the middle.
pub fn scrolled(focus: i32, length: i32, room: i32) -> i32 {
    (focus - room / 2).min(length - room).max(0)
}
