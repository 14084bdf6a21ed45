//! The styles of the full screen, and their fallbacks on terminals with few colours or no Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::{Color as Ink, Modifier, Style};

use super::settings::{Colors, Settings};
use super::signs::as_ascii;
use crate::view::Color;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const FAINT: Style = ink(Color::Gray);
pub const CHOSEN: Style = BOLD.add_modifier(Modifier::REVERSED);
pub const ACCENT: Style = ink(Color::Orange).add_modifier(Modifier::BOLD);

/// Each `Color` in the 256-colour and the 16-colour palette. The former are mid-tones, legible on white and black.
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

/// Reduces a finished frame to the colours and characters that the terminal supports.
pub fn adapt(buffer: &mut Buffer, settings: &Settings) {
    for cell in &mut buffer.content {
        match settings.colors {
            Colors::Many => {}
            // Use only `Reset`: under NO_COLOR, any other colour command also clears bold and reverse.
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
