//! The colors that scripts and levels can name.

use std::fmt;

use super::Mistake;
use crate::report::words::{shortened, suggestion};

/// A named color is a logical one: the front end picks the actual shade to suit the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Color {
    #[default]
    Plain,
    Gray,
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Magenta,
    Brown,
    White,
    Rgb([u8; 3]),
}

impl Color {
    #[rustfmt::skip]
    const NAMED: [(&str, Self); 11] = [
        ("plain", Self::Plain), ("gray", Self::Gray), ("red", Self::Red), ("orange", Self::Orange),
        ("yellow", Self::Yellow), ("green", Self::Green), ("cyan", Self::Cyan), ("blue", Self::Blue),
        ("magenta", Self::Magenta), ("brown", Self::Brown), ("white", Self::White),
    ];

    /// Reads a name, or `#rrggbb`.
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let wrong = |fix: String| Mistake::new(format!("\"{}\" is not a color", shortened(text, 40)), fix);
        if let Some(digits) = text.strip_prefix('#') {
            let number = u32::from_str_radix(digits, 16)
                .ok()
                .filter(|_| digits.len() == 6 && !digits.starts_with('+'));
            let [_, rgb @ ..] =
                number.ok_or_else(|| wrong("write six digits, as in \"#ff8700\"".into()))?.to_be_bytes();
            return Ok(Self::Rgb(rgb));
        }
        let name = if text == "grey" { "gray" } else { text };
        let named = Self::NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        named
            .map(|(_, color)| color)
            .ok_or_else(|| wrong(suggestion(text, Self::NAMED.map(|(name, _)| name))))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rgb([red, green, blue]) => write!(out, "#{red:02x}{green:02x}{blue:02x}"),
            named => out
                .write_str(Self::NAMED.iter().find(|(_, color)| color == named).map_or("", |(name, _)| name)),
        }
    }
}
