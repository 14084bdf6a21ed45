//! The palette for a board that paints its own background, and so looks the same in light and dark terminals.

use ratatui::style::Color as Ink;

use crate::view::Color;

pub type Rgb = [u8; 3];

/// A color's shade as a background, as a tint over a background, and as text.
#[rustfmt::skip]
fn shades(color: Color) -> [Rgb; 3] {
    match color {
        Color::Plain =>   [[48, 48, 48],    [175, 175, 175], [255, 255, 255]],
        Color::Gray =>    [[88, 88, 88],    [135, 135, 135], [208, 208, 208]],
        Color::Red =>     [[95, 0, 0],      [255, 0, 0],     [255, 95, 95]],
        Color::Orange =>  [[135, 95, 0],    [255, 95, 0],    [255, 175, 0]],
        Color::Yellow =>  [[135, 135, 0],   [175, 175, 0],   [255, 255, 95]],
        Color::Green =>   [[0, 95, 0],      [0, 175, 95],    [135, 255, 95]],
        Color::Cyan =>    [[0, 95, 95],     [0, 175, 215],   [95, 255, 255]],
        Color::Blue =>    [[0, 95, 175],    [0, 95, 255],    [135, 215, 255]],
        Color::Magenta => [[95, 0, 95],     [215, 0, 175],   [255, 135, 255]],
        Color::Brown =>   [[95, 95, 0],     [135, 95, 60],   [215, 175, 135]],
        Color::White =>   [[158, 158, 158], [255, 255, 255], [255, 255, 255]],
        Color::Rgb(rgb) => [rgb; 3],
    }
}

const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

pub const DARK: Rgb = [18, 18, 18];

pub fn ground(color: Color) -> Rgb {
    shades(color)[0]
}

pub fn bright(color: Color) -> Rgb {
    shades(color)[2]
}

/// The background of a marked cell. It is the same on any ground, so that a mark is known by its colour.
pub fn wash(color: Color) -> Rgb {
    tinted([58, 58, 58], color)
}

pub fn tinted(under: Rgb, color: Color) -> Rgb {
    let wash = shades(color)[1];
    [0, 1, 2].map(|channel| ((u16::from(under[channel]) * 7 + u16::from(wash[channel]) * 13) / 20) as u8)
}

/// How a cell looks that the player remembers and cannot see.
pub fn dimmed(rgb: Rgb) -> Rgb {
    let gray = rgb.iter().map(|&value| u16::from(value)).sum::<u16>() / 3;
    rgb.map(|value| ((u16::from(value) + 3 * gray) / 8 + 8) as u8)
}

/// The nearest of a terminal's 256 colours: from its cube, or from its ramp of grays.
pub fn indexed(rgb: Rgb) -> Ink {
    let steps = rgb.map(|value| if value < 48 { 0 } else { (value.max(75) - 35) / 40 });
    let gray =
        ((rgb.iter().map(|&value| u16::from(value)).sum::<u16>() / 3).saturating_sub(3) / 10).min(23) as u8;
    let error =
        |near: Rgb| (0..3).map(|channel| u32::from(near[channel].abs_diff(rgb[channel])).pow(2)).sum::<u32>();
    let is_gray = error([8 + 10 * gray; 3]) < error(steps.map(|step| LEVELS[usize::from(step)]));
    Ink::Indexed(if is_gray { 232 + gray } else { 16 + 36 * steps[0] + 6 * steps[1] + steps[2] })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_terminals_own_colours_is_itself() {
        for index in 0..216 {
            let rgb = [index / 36, index / 6 % 6, index % 6].map(|step| LEVELS[usize::from(step)]);
            assert_eq!(indexed(rgb), Ink::Indexed(16 + index));
        }
        for step in 0..24 {
            assert_eq!(indexed([8 + 10 * step; 3]), Ink::Indexed(232 + step));
        }
    }
}
