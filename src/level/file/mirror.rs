//! Mirroring a level from left to right.

use unicode_segmentation::UnicodeSegmentation;

use super::Level;
use crate::world::{Cell, Data, Size};

#[rustfmt::skip]
const OPPOSITES: [[&str; 2]; 8] = [
    ["E", "W"], ["e", "w"], ["east", "west"], ["right", "left"],
    ["NE", "NW"], ["SE", "SW"], ["northeast", "northwest"], ["southeast", "southwest"],
];

fn opposite(word: &str) -> Option<&'static str> {
    OPPOSITES.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|side| *side == word)?]))
}

/// Mirrors each location and direction in the value of a legend's field.
pub fn mirrored(value: &Data, size: Size) -> Data {
    match value {
        Data::Text(text) => match Cell::parse(text).filter(|&cell| size.contains(cell)) {
            Some(cell) => Data::Text(size.mirrored(cell).to_string()),
            None => Data::Text(opposite(text).unwrap_or(text).into()),
        },
        Data::Table(table) => {
            Data::Table(table.iter().map(|(key, inner)| (key.clone(), mirrored(inner, size))).collect())
        }
        other => other.clone(),
    }
}

/// Mirrors one word of a solution: a direction, a string of direction letters, a cell, or `command:target`.
fn mirrored_move(word: &str, size: Size) -> String {
    match (word.split_once(':'), Cell::parse(word).filter(|&cell| size.contains(cell))) {
        (Some((command, target)), _) if command != "choose" => {
            format!("{command}:{}", mirrored_move(target, size))
        }
        (_, Some(cell)) => size.mirrored(cell).to_string(),
        _ if word.chars().all(|c| "neswNESW.".contains(c)) => {
            word.split_inclusive(|_| true).map(|letter| opposite(letter).unwrap_or(letter)).collect()
        }
        _ => opposite(word).unwrap_or(word).into(),
    }
}

impl Level {
    pub fn mirrored(&self) -> Self {
        let rows = self.layout.map.iter().flat_map(|map| &map.rows);
        let drawn = rows.map(|row| row.text.trim_end().graphemes(true).count()).max().unwrap_or(0);
        let stated = self.layout.width.as_ref().map_or(0, |(width, _)| *width);
        let width = stated.max(drawn.min(Size::MAX_SIDE.into()) as u16);
        let turned = |word: &str| mirrored_move(word, Size { width, height: Size::MAX_SIDE });
        let turn = |(moves, span): (String, _)| {
            (moves.split_whitespace().map(turned).collect::<Vec<_>>().join(" "), span)
        };
        let mut mirrored =
            Self { is_mirrored: true, solution: self.solution.clone().map(turn), ..self.clone() };
        for case in mirrored.prove.iter_mut().flatten() {
            case.solution = case.solution.take().map(turn);
        }
        mirrored
    }
}
