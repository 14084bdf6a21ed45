//! One line of text that the player types.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::{Input, InputRequest};

use super::line;
use crate::ui::keys::Key;
use crate::ui::style::BOLD;

pub struct LineEditor {
    input: Input,
    max_length: usize,
    earlier: Vec<String>,
    /// How many lines back the arrows have gone.
    recalled: usize,
}

impl LineEditor {
    pub fn new(max_length: usize) -> Self {
        Self { input: Input::default(), max_length, earlier: Vec::new(), recalled: 0 }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn set(&mut self, text: &str) {
        self.input = Input::new(text.into());
    }

    /// Takes the line, which the arrows can bring back.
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

    /// A line break in it is a space, and enters nothing.
    pub fn paste(&mut self, text: &str) {
        let words =
            text.split(char::is_control).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        words.chars().take(self.max_length).for_each(|c| self.press(Key::Char(c)));
    }

    /// Returns where the cursor is.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let scroll = self.input.visual_scroll(area.width.checked_sub(1)?.into());
        Paragraph::new(line([(self.text(), BOLD)])).scroll((0, scroll as u16)).render(area, buffer);
        let x = area.x + self.input.visual_cursor().saturating_sub(scroll) as u16;
        Some(Position { x, y: area.y }).filter(|&cursor| area.contains(cursor))
    }
}
