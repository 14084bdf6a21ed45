//! One line of text that the player types.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::{Input, InputRequest};

use super::line;
use crate::ui::keys::Key;
use crate::ui::style::BOLD;

/// Stands for a line break in a field, which has only one line.
pub const LINE_BREAK: &str = "↵";

#[derive(Default)]
pub struct LineEditor {
    input: Input,
    max_length: usize,
    keeps_line_breaks: bool,
    /// The lines that have been entered, oldest first.
    earlier: Vec<String>,
    /// How many lines back the arrows have gone.
    recalled: usize,
}

impl LineEditor {
    pub fn new(max_length: usize) -> Self {
        Self { max_length, ..Self::default() }
    }

    /// Keeps pasted line breaks, which matter in code because they end comments.
    pub fn keeping_line_breaks(self) -> Self {
        Self { keeps_line_breaks: true, ..self }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn set(&mut self, text: &str) {
        self.input = Input::new(text.into());
    }

    /// Returns the line and clears it. The Up arrow can bring it back.
    pub fn enter(&mut self) -> String {
        let line = self.text().trim().to_owned();
        self.earlier.extend((!line.is_empty()).then(|| line.clone()));
        self.recall(0);
        line
    }

    fn recall(&mut self, back: usize) {
        self.recalled = back.min(self.earlier.len());
        self.input =
            Input::new(self.earlier.get(self.earlier.len() - self.recalled).cloned().unwrap_or_default());
    }

    pub fn press(&mut self, key: Key) {
        let request = match key {
            Key::Char(c) if !c.is_control() && self.text().chars().count() < self.max_length => {
                InputRequest::InsertChar(c)
            }
            Key::Up if !self.earlier.is_empty() => return self.recall(self.recalled + 1),
            Key::Down if !self.earlier.is_empty() => return self.recall(self.recalled.saturating_sub(1)),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Control('a') => InputRequest::GoToStart,
            Key::End | Key::Control('e') => InputRequest::GoToEnd,
            Key::Control('w') => InputRequest::DeletePrevWord,
            Key::Escape | Key::Control('u') => InputRequest::DeleteLine,
            _ => return,
        };
        self.input.handle(request);
    }

    /// Inserts text at the cursor. A pasted line break never acts as Enter.
    pub fn paste(&mut self, text: &str) {
        let words = |line: &str| line.split(char::is_control).filter(|part| !part.is_empty()).join(" ");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let pasted =
            if self.keeps_line_breaks { text.split('\n').map(words).join("\n") } else { words(&text) };
        let (mut all, cursor) = (self.text().chars().collect::<Vec<_>>(), self.input.cursor());
        let inserted: Vec<char> = pasted.chars().take(self.max_length.saturating_sub(all.len())).collect();
        all.splice(cursor..cursor, inserted.iter().copied());
        self.input = Input::new(all.into_iter().collect()).with_cursor(cursor + inserted.len());
    }

    /// Returns the cursor position.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let scroll = self.input.visual_scroll(area.width.checked_sub(1)?.into());
        Paragraph::new(line([(self.text().replace('\n', LINE_BREAK), BOLD)]))
            .scroll((0, scroll as u16))
            .render(area, buffer);
        let x = area.x + self.input.visual_cursor().saturating_sub(scroll) as u16;
        Some(Position { x, y: area.y }).filter(|&cursor| area.contains(cursor))
    }
}
