//! What is marked on the cells of a board, in letters and in pictures alike.

use std::collections::HashMap;

use crate::view::{Color, Paint, Scene};
use crate::world::{Cell, Direction};

/// A mark on a cell. Marks have a sign, so that no information depends on colour alone.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub sign: Option<(char, Color)>,
    /// The sign of an earlier paint on the same cell, which is shown beside `sign`.
    pub second_sign: Option<char>,
    pub wash: Option<Color>,
    /// True for a mark, such as danger, that matters more than overlay paint and shows even on an occupied cell.
    pub is_urgent: bool,
}

impl Mark {
    pub fn new(sign: char, color: Color, wash: Option<Color>, is_urgent: bool) -> Self {
        Self { sign: Some((sign, color)), second_sign: None, wash, is_urgent }
    }

    pub fn signs(&self) -> String {
        self.sign.map(|(sign, _)| sign).into_iter().chain(self.second_sign).collect()
    }
}

pub type Marks = HashMap<Cell, Mark>;

/// What `view.overlay` has painted on these cells.
pub fn paint_marks(scene: &Scene, cells: impl Iterator<Item = Cell>) -> Marks {
    let paint = |cell| {
        let paints = || scene.overlay.at(cell).rev();
        let wash = paints().find_map(|paint| paint.background);
        let sign = paints()
            .find_map(|Paint { token, background, .. }| Some(((*token)?, background.unwrap_or_default())))?;
        let second_sign = paints().find_map(|paint| paint.token.filter(|&token| token != sign.0));
        Some((cell, Mark { sign: Some(sign), second_sign, wash, is_urgent: false }))
    };
    cells.filter_map(paint).collect()
}

/// Draws a path as arrows, over any other sign. An arrow is urgent on a cell for which `is_bare` is true.
pub fn mark_path(marks: &mut Marks, path: &[Cell], color: Color, is_bare: impl Fn(Cell) -> bool) {
    for step in path.windows(2).filter(|step| step[0] != step[1]) {
        let mark = marks.entry(step[0]).or_default();
        mark.sign = Some((arrow(Direction::between(step[0], step[1])), color));
        mark.is_urgent = is_bare(step[0]);
    }
}

pub fn arrow(direction: Direction) -> char {
    ['↑', '→', '↓', '←', '↗', '↘', '↙', '↖'][direction as usize]
}
