//! The styles of the full screen, and their fallbacks on terminals with few colours or no Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::{Color as Ink, Modifier, Style};

use super::settings::{Colors, Settings};
use super::shades::{bright, indexed};
use super::signs::as_ascii;
use crate::view::Color;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const FAINT: Style = PLAIN.fg(Ink::Indexed(244));
pub const CHOSEN: Style = BOLD.add_modifier(Modifier::REVERSED);
pub const ACCENT: Style = BOLD.fg(Ink::Indexed(166));

/// Each named color in the 256-colour and the 16-colour palette. The former are mid-tones, legible on white and black.
const INKS: [(Color, Ink, Ink); 11] = [
    (Color::Plain, Ink::Reset, Ink::Reset),
    (Color::Gray, Ink::Indexed(244), Ink::Reset),
    (Color::Red, Ink::Indexed(196), Ink::Red),
    (Color::Orange, Ink::Indexed(166), Ink::Red),
    (Color::Yellow, Ink::Indexed(136), Ink::Yellow),
    (Color::Green, Ink::Indexed(28), Ink::Green),
    (Color::Cyan, Ink::Indexed(31), Ink::Cyan),
    (Color::Blue, Ink::Indexed(33), Ink::Blue),
    (Color::Magenta, Ink::Indexed(163), Ink::Magenta),
    (Color::Brown, Ink::Indexed(130), Ink::Yellow),
    (Color::White, Ink::Indexed(231), Ink::White),
];

pub fn ink(color: Color) -> Style {
    let named = INKS.iter().find(|(named, ..)| *named == color);
    PLAIN.fg(named.map_or_else(|| indexed(bright(color)), |&(_, many, _)| many))
}

/// The nearest of the 16 colours. For one without a name, that keeps the channels that are near its strongest.
fn among_sixteen(ink: Ink) -> Ink {
    const HUES: [Ink; 8] =
        [Ink::Reset, Ink::Blue, Ink::Green, Ink::Cyan, Ink::Red, Ink::Magenta, Ink::Yellow, Ink::Reset];
    match (INKS.iter().find(|(_, many, _)| *many == ink), ink) {
        (Some(&(.., few)), _) => few,
        (None, Ink::Indexed(index @ 16..232)) => {
            let steps = [36, 6, 1].map(|place| (index - 16) / place % 6);
            let strongest = steps.into_iter().fold(0, u8::max);
            HUES[steps.into_iter().fold(0, |hue, step| 2 * hue + usize::from(3 * step > 2 * strongest))]
        }
        _ => Ink::Reset,
    }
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
                cell.fg = among_sixteen(cell.fg);
            }
        }
        if settings.is_ascii && !cell.symbol().is_ascii() {
            cell.set_char(as_ascii(cell.symbol()));
        }
    }
}
