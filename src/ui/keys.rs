//! What the player pressed or clicked, in the few forms that screens care about.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Control(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    Help,
    /// So many lines down.
    Scroll(i32),
    Click(Position),
}

impl Key {
    pub fn of(event: &Event) -> Option<Self> {
        let key = match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            Event::Mouse(mouse) => {
                return match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        Some(Self::Click(Position::new(mouse.column, mouse.row)))
                    }
                    MouseEventKind::ScrollDown => Some(Self::Scroll(2)),
                    MouseEventKind::ScrollUp => Some(Self::Scroll(-2)),
                    _ => None,
                };
            }
            _ => return None,
        };
        // AltGr arrives as Control and Alt together, and types an ordinary character.
        let is_control = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        Some(match key.code {
            KeyCode::Enter => Self::Enter,
            KeyCode::Char('j') if is_control => Self::Enter,
            KeyCode::Char('h') if is_control => Self::Backspace,
            KeyCode::Char(c) if is_control => Self::Control(c.to_ascii_lowercase()),
            KeyCode::Char(c) => Self::Char(c),
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Esc => Self::Escape,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::F(1) => Self::Help,
            KeyCode::PageDown => Self::Scroll(10),
            KeyCode::PageUp => Self::Scroll(-10),
            _ => return None,
        })
    }

    /// As scripts and settings spell it.
    pub fn name(self) -> Option<String> {
        Some(match self {
            Self::Char(' ') => "space".into(),
            Self::Char(c) => c.to_lowercase().collect(),
            Self::Up => "up".into(),
            Self::Down => "down".into(),
            Self::Left => "left".into(),
            Self::Right => "right".into(),
            _ => return None,
        })
    }

    pub fn is_letter(self, letter: char) -> bool {
        matches!(self, Self::Char(c) if c.eq_ignore_ascii_case(&letter))
    }
}

/// Moves through a list, round and round.
pub fn cycled(index: usize, step: isize, length: usize) -> usize {
    (index as isize + step).rem_euclid(length.max(1) as isize) as usize
}
