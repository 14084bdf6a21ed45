//! The colors that a script can name.

/// A logical color. The front end picks the actual shade to suit the terminal.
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
}

impl Color {
    #[rustfmt::skip]
    pub const NAMED: [(&str, Self); 10] = [
        ("plain", Self::Plain), ("gray", Self::Gray), ("red", Self::Red), ("orange", Self::Orange),
        ("yellow", Self::Yellow), ("green", Self::Green), ("cyan", Self::Cyan), ("blue", Self::Blue),
        ("magenta", Self::Magenta), ("brown", Self::Brown),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = if name == "grey" { "gray" } else { name };
        Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, color)| *color)
    }
}
