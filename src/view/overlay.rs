//! What `view.overlay` has painted on cells.

use indexmap::IndexSet;

use super::Color;
use crate::world::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    pub background: Option<Color>,
    /// Always set when `background` is, so that no information depends on colour alone.
    pub token: Option<char>,
    pub note: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    pub paints: IndexSet<Paint>,
    /// (cell, index into `paints`), sorted by row, then column, then painting order.
    strokes: Vec<(Cell, usize)>,
}

impl Overlay {
    pub fn new(paints: IndexSet<Paint>, mut strokes: Vec<(Cell, usize)>) -> Self {
        strokes.sort_by_key(|(cell, _)| (cell.y, cell.x));
        Self { paints, strokes }
    }

    /// The paints on a cell, from bottom to top.
    pub fn at(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &Paint> {
        let first = self.strokes.partition_point(|(other, _)| (other.y, other.x) < (cell.y, cell.x));
        let count = self.strokes[first..].iter().take_while(|(other, _)| *other == cell).count();
        self.strokes[first..first + count].iter().map(|&(_, paint)| &self.paints[paint])
    }

    /// The distinct (cell, note) pairs, in reading order.
    pub fn notes(&self) -> IndexSet<(Cell, &str)> {
        self.strokes.iter().map(|&(cell, paint)| (cell, self.paints[paint].note.as_str())).collect()
    }

    /// The paints that have a note, and show on one of the cells that `is_shown` accepts. The topmost comes
    /// first, since a short legend loses its last lines.
    pub fn legend(&self, is_shown: impl Fn(Cell) -> bool) -> impl Iterator<Item = &Paint> {
        let mut is_used = vec![false; self.paints.len()];
        for &(cell, paint) in &self.strokes {
            is_used[paint] = is_used[paint] || is_shown(cell);
        }
        self.paints
            .iter()
            .zip(is_used)
            .rev()
            .filter(|(paint, is_used)| *is_used && !paint.note.is_empty())
            .map(|(paint, _)| paint)
    }
}
