//! What the player pressed or clicked, in the few forms that screens care about.

use ratatui::layout::Position;

#[doc(hidden)]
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
    /// The number of lines to scroll down; negative for up.
    Scroll(i32),
    Click(Position),
}

#[doc(hidden)]
impl Key {
    pub const WHEEL_UP: Self = Self::Scroll(-2);
    pub const WHEEL_DOWN: Self = Self::Scroll(2);
    pub const PAGE_UP: Self = Self::Scroll(-10);
    pub const PAGE_DOWN: Self = Self::Scroll(10);

    /// A letter pressed with Ctrl. Some terminals send Ctrl-J for Enter, and Ctrl-H for Backspace.
    pub fn with_control(letter: char) -> Self {
        match letter.to_ascii_lowercase() {
            'j' => Self::Enter,
            'h' => Self::Backspace,
            letter => Self::Control(letter),
        }
    }

    /// The name by which scripts and settings bind this key. `None` if it cannot be bound.
    pub fn name(self) -> Option<String> {
        Some(match self {
            Self::Char(' ') => "space".into(),
            Self::Char(c) => c.into(),
            Self::Enter => "enter".into(),
            Self::Tab => "tab".into(),
            Self::Up => "up".into(),
            Self::Down => "down".into(),
            Self::Left => "left".into(),
            Self::Right => "right".into(),
            _ => return None,
        })
    }

    /// The key that a key bar writes so, as in `M`, `Esc` or `Ctrl-S`.
    pub fn labelled(label: &str) -> Option<Self> {
        let one_char = |text: &str| text.parse::<char>().ok();
        Some(match label {
            "↑" => Self::Up,
            "↓" => Self::Down,
            "←" => Self::Left,
            "→" => Self::Right,
            "Enter" => Self::Enter,
            "Esc" => Self::Escape,
            "Space" => Self::Char(' '),
            "Tab" => Self::Tab,
            "Shift-Tab" => Self::BackTab,
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            "Home" => Self::Home,
            "End" => Self::End,
            "F1" => Self::Help,
            "PgUp" => Self::PAGE_UP,
            "PgDn" => Self::PAGE_DOWN,
            _ => match label.strip_prefix("Ctrl-") {
                Some(letter) => Self::with_control(one_char(letter)?),
                None => Self::Char(one_char(label)?),
            },
        })
    }

    pub fn is_letter(self, letter: char) -> bool {
        matches!(self, Self::Char(c) if c.eq_ignore_ascii_case(&letter))
    }
}

/// Moves an index through a list, wrapping around at either end.
pub fn cycled(index: usize, step: isize, length: usize) -> usize {
    (index as isize + step).rem_euclid(length.max(1) as isize) as usize
}
