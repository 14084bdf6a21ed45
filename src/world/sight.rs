//! What can be seen from where.

use super::{Cell, Direction, KindId, World};

impl World {
    /// Whether a straight line between two cells misses all that is opaque. The two themselves never count.
    pub fn has_line_of_sight(&self, viewer: KindId, from: Cell, to: Cell) -> bool {
        // The line is rounded one way, and in a mirrored level the other.
        let turned = |cell| if self.is_mirrored { self.size().mirrored(cell) } else { cell };
        let (from, to) = (turned(from), turned(to));
        // Always drawn from the same end, so that whoever sees is also seen.
        let (a, b) = if (from.x, from.y) <= (to.x, to.y) { (from, to) } else { (to, from) };
        let length = i32::from(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)));
        let along = |start: u16, end: u16, step: i32| {
            ((2 * (i32::from(start) * (length - step) + i32::from(end) * step) + length) / (2 * length))
                as u16
        };
        let mut between = (1..length).map(|step| Cell { x: along(a.x, b.x, step), y: along(a.y, b.y, step) });
        !between.any(|cell| self.at(turned(cell)).any(|(_, kind)| self.kinds[kind].is_opaque_to(viewer)))
    }

    /// The cells at most `range` across and down, in reading order; or only the quarter that lies one way.
    pub fn cells_in_range(
        &self,
        from: Cell,
        range: u16,
        facing: Option<Direction>,
    ) -> impl Iterator<Item = Cell> {
        let size = self.size();
        let span =
            move |at: u16, side: u16| at.saturating_sub(range)..=at.saturating_add(range).min(side - 1);
        let is_ahead = move |cell: &Cell| {
            let (right, down) =
                (i32::from(cell.x) - i32::from(from.x), i32::from(cell.y) - i32::from(from.y));
            let (ahead, aside) = match facing {
                None => return true,
                Some(Direction::North) => (-down, right),
                Some(Direction::East) => (right, down),
                Some(Direction::South) => (down, right),
                Some(Direction::West) => (-right, down),
            };
            ahead >= aside.abs().max(1)
        };
        let row = move |y| span(from.x, size.width).map(move |x| Cell { x, y });
        span(from.y, size.height).flat_map(row).filter(is_ahead)
    }
}
