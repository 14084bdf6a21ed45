//! What can be seen from where.

use super::{Cell, KindId, World};

impl World {
    /// Whether a straight line between two cells misses all terrain that blocks the viewer.
    pub fn has_line_of_sight(&self, viewer: KindId, from: Cell, to: Cell) -> bool {
        // Always drawn from the same end, so that whoever sees is also seen.
        let (a, b) = if (from.x, from.y) <= (to.x, to.y) { (from, to) } else { (to, from) };
        let length = i32::from(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)));
        let along = |start: u16, end: u16, step: i32| {
            ((2 * (i32::from(start) * (length - step) + i32::from(end) * step) + length) / (2 * length))
                as u16
        };
        (1..length)
            .all(|step| !self.is_walled(viewer, Cell { x: along(a.x, b.x, step), y: along(a.y, b.y, step) }))
    }

    fn is_walled(&self, mover: KindId, cell: Cell) -> bool {
        self.at(cell).any(|(_, kind)| self.kinds[kind].is_wall_to(mover))
    }
}
