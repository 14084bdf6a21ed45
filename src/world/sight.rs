//! Line of sight.

use super::{Blocks, Cell, Direction, EntityId, KindId, World};

impl World {
    /// Whether `to` is visible from `from`: either the line between them is clear, or `to` is a wall next to visible
    /// floor.
    ///
    /// The second rule is needed because a line to a distant wall cell grazes the neighbouring wall cell, which would
    /// leave gaps in the walls of a lit room.
    pub fn has_line_of_sight(&self, viewer: KindId, from: Cell, to: Cell) -> bool {
        self.is_line_clear(viewer, from, to)
            || (self.is_solid_wall(viewer, to) && self.sees_floor_before(viewer, from, to))
    }

    /// Whether the viewer has a clear line to a transparent cell that touches `wall` on the viewer's side.
    fn sees_floor_before(&self, viewer: KindId, from: Cell, wall: Cell) -> bool {
        let nearer = |at: u16, goal: u16| goal.clamp(at.saturating_sub(1), at + 1);
        let (x, y) = (nearer(wall.x, from.x), nearer(wall.y, from.y));
        let is_seen_floor = |cell| !self.is_opaque(viewer, cell) && self.is_line_clear(viewer, from, cell);
        [Cell { x, ..wall }, Cell { y, ..wall }, Cell { x, y }].into_iter().any(is_seen_floor)
    }

    /// Whether a cell is opaque and no actor can be in it. Only such a cell is visible without a clear line, which
    /// keeps sight between actors symmetric.
    fn is_solid_wall(&self, viewer: KindId, cell: Cell) -> bool {
        let is_wall = |(id, kind): (EntityId, KindId)| {
            matches!(self.kinds[kind].spec.blocks, Some(Blocks::Everything))
                && self.stops_sight(id, kind, viewer)
        };
        self.at(cell).any(is_wall) && self.at(cell).all(|(_, kind)| self.kinds[kind].spec.moves != Some(true))
    }

    fn is_opaque(&self, viewer: KindId, cell: Cell) -> bool {
        self.at(cell).any(|(id, kind)| self.stops_sight(id, kind, viewer))
    }

    /// An entity's own `opaque`, if it has been assigned, overrides that of its kind.
    fn stops_sight(&self, id: EntityId, kind: KindId, viewer: KindId) -> bool {
        self.grid.opacities.get(&id).copied().unwrap_or_else(|| self.kinds[kind].is_opaque_to(viewer))
    }

    /// Whether the straight line between two cells crosses no opaque cell. The end points are not tested.
    fn is_line_clear(&self, viewer: KindId, from: Cell, to: Cell) -> bool {
        // A mirrored level must play like its original, so the line is computed in unmirrored coordinates.
        let unmirrored = |cell| if self.is_mirrored { self.size().mirrored(cell) } else { cell };
        let (from, to) = (unmirrored(from), unmirrored(to));
        // The line is always drawn from the same end, so that it rounds to the same cells in both directions.
        let (a, b) = if (from.x, from.y) <= (to.x, to.y) { (from, to) } else { (to, from) };
        let length = i32::from(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)));
        let along = |start: u16, end: u16, step: i32| {
            ((2 * (i32::from(start) * (length - step) + i32::from(end) * step) + length) / (2 * length))
                as u16
        };
        let mut between = (1..length).map(|step| Cell { x: along(a.x, b.x, step), y: along(a.y, b.y, step) });
        !between.any(|cell| self.is_opaque(viewer, unmirrored(cell)))
    }

    /// The cells at most `range` columns and rows away, in reading order. With `facing`, only those in the cone
    /// of 90 degrees that opens in that direction.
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
            let Some((x, y)) = facing.map(Direction::offset) else { return true };
            let (x, y) = (i32::from(x), i32::from(y));
            let (ahead, aside) = (right * x + down * y, right * y - down * x);
            ahead >= aside.abs().max(1)
        };
        let row = move |y| span(from.x, size.width).map(move |x| Cell { x, y });
        span(from.y, size.height).flat_map(row).filter(is_ahead)
    }
}
