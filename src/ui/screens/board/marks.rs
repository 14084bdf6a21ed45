//! What is marked on the cells of a board, in letters and in pictures alike.

use std::collections::HashMap;

use crate::view::{Color, Paint, Scene};
use crate::world::{Cell, Direction};

/// None is told by colour alone.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub sign: Option<(char, Color)>,
    pub wash: Option<Color>,
    /// Whether it is more than paint, and shows even where something stands.
    pub is_urgent: bool,
}

pub type Marks = HashMap<Cell, Mark>;

/// What `view.overlay` has painted on these cells.
pub fn paint_marks(scene: &Scene, cells: impl Iterator<Item = Cell>) -> Marks {
    let paint = |cell| {
        let paints = || scene.overlay.at(cell).rev();
        let wash = paints().find_map(|paint| paint.background);
        let sign = paints()
            .find_map(|Paint { token, background, .. }| Some(((*token)?, background.unwrap_or_default())))?;
        Some((cell, Mark { sign: Some(sign), wash, is_urgent: false }))
    };
    cells.filter_map(paint).collect()
}

pub fn arrow(direction: Direction) -> char {
    ['↑', '→', '↓', '←'][direction as usize]
}
