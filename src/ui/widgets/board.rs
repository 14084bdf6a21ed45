//! A board of tokens with its column letters and row numbers. It grows in a large window, and scrolls in a
//! small one.

use ratatui::style::{Color, Modifier, Style};

use super::{Canvas, width_of};
use crate::ui::style::{BOLD, FAINT, PLAIN};
use crate::world::{Area, Cell, Size, column_name};

/// The columns and rows that one cell may take, largest first.
const SCALES: [(i32, i32); 3] = [(6, 3), (4, 2), (2, 1)];

/// The cell sizes for pictures, largest first. A pixel is half a row high.
const PICTURE_SCALES: [(i32, i32); 7] = [(20, 10), (16, 8), (12, 6), (10, 5), (8, 4), (6, 3), (5, 2)];

/// What one cell shows.
#[derive(Clone, Default)]
pub struct Tile {
    /// At most two columns.
    pub text: String,
    pub style: Style,
    pub ground: Option<Color>,
    /// Whether the text is repeated to cover a large cell.
    pub is_solid: bool,
    /// The style of the walls that a large cell gets, if it is a room.
    pub wall: Option<Style>,
}

#[derive(Clone, Copy)]
pub struct Board {
    size: Size,
    scale: (i32, i32),
    shown: Area,
    /// The width of the row numbers, or 0 if there are no rulers.
    margin: i32,
    pub has_pictures: bool,
}

impl Board {
    pub fn fit(
        size: Size,
        focus: Option<Cell>,
        width: u16,
        height: u16,
        wants_pictures: bool,
        has_rulers: bool,
    ) -> Self {
        let margin = if has_rulers { (size.height.to_string().len() as i32).max(2) } else { 0 };
        let (width, height) = (i32::from(width) - margin - 3, i32::from(height) - 2);
        let fits = |scale: &(i32, i32)| {
            i32::from(size.width) * scale.0 <= width && i32::from(size.height) * scale.1 <= height
        };
        let pictured = PICTURE_SCALES.into_iter().find(fits).filter(|_| wants_pictures);
        let scale = pictured.or_else(|| SCALES.into_iter().find(fits)).unwrap_or((2, 1));
        let room = Size { width: (width / scale.0).max(1) as u16, height: (height / scale.1).max(1) as u16 };
        Self { size, scale, shown: Area::around(focus, room, size), margin, has_pictures: pictured.is_some() }
    }

    pub fn width(&self) -> u16 {
        (self.margin + 3 + i32::from(self.shown.size.width) * self.scale.0) as u16
    }

    pub fn height(&self) -> u16 {
        (2 + i32::from(self.shown.size.height) * self.scale.1) as u16
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.shown.cells()
    }

    /// A cell's left, top, width and height; `None` if it is scrolled out of view.
    pub fn area(&self, cell: Cell) -> Option<(i32, i32, i32, i32)> {
        let (Cell { x, y }, (width, height)) = (self.shown.offset(cell)?, self.scale);
        Some((self.margin + 2 + i32::from(x) * width, 1 + i32::from(y) * height, width, height))
    }

    /// The left, top, width and height of the area inside the frame.
    pub fn inside(&self) -> (i32, i32, i32, i32) {
        (self.margin + 2, 1, i32::from(self.width()) - self.margin - 3, i32::from(self.height()) - 2)
    }

    /// The offset of a token within its cell.
    pub fn inset(&self) -> (i32, i32) {
        ((self.scale.0 - 1) / 2, (self.scale.1 - 1) / 2)
    }

    pub fn draw_frame(&self, canvas: &mut Canvas<'_>, frame: Style, focus: Option<Cell>) {
        canvas
            .part(self.margin, 0, i32::from(self.width()) - self.margin, self.height().into())
            .border(frame);
        if self.margin > 0 {
            self.draw_labels(canvas, focus);
        }
        self.point_beyond(canvas);
    }

    fn draw_labels(&self, canvas: &mut Canvas<'_>, focus: Option<Cell>) {
        let (inset, first) = (self.inset(), self.shown.corner);
        let style = |is_focus: bool| if is_focus { BOLD } else { FAINT };
        for x in (first.x..).take(self.shown.size.width.into()) {
            // Two-letter names would run together, so every other one is left out.
            let has_room = self.scale.0 > 2 || x < 26 || x.is_multiple_of(2);
            if has_room && let Some((left, ..)) = self.area(Cell { x, ..first }) {
                canvas.put(left + inset.0, 0, &column_name(x), style(focus.is_some_and(|at| at.x == x)));
            }
        }
        for y in (first.y..).take(self.shown.size.height.into()) {
            if let Some((_, top, ..)) = self.area(Cell { y, ..first }) {
                let number = format!("{:>1$}", y + 1, self.margin as usize);
                canvas.put(0, top + inset.1, &number, style(focus.is_some_and(|at| at.y == y)));
            }
        }
    }

    pub fn draw_tile(&self, canvas: &mut Canvas<'_>, cell: Cell, tile: &Tile) {
        let Some((left, top, width, height)) = self.area(cell) else { return };
        for y in (top..top + height).filter(|_| tile.ground.is_some()) {
            canvas.put(left, y, &"      "[..width.min(6) as usize], Style { bg: tile.ground, ..PLAIN });
        }
        let style = Style { bg: tile.ground, ..tile.style };
        match tile.wall {
            Some(wall) if height > 2 => canvas.part(left, top, width, height).border(wall),
            Some(wall) if width > 2 => canvas.put(left, top, "[  ]", wall),
            _ => {}
        }
        if tile.is_solid {
            let row = tile.text.repeat((width / i32::from(width_of(&tile.text).max(1))) as usize);
            for y in top..top + height {
                canvas.put_over(left, y, &row, style);
            }
        } else {
            canvas.put_over(left + self.inset().0, top + self.inset().1, &tile.text, style);
        }
    }

    /// Draws arrows on the frame on each side where the board continues out of view.
    fn point_beyond(&self, canvas: &mut Canvas<'_>) {
        let (right, bottom) = (i32::from(self.width()) - 1, i32::from(self.height()) - 1);
        let Area { corner, size } = self.shown;
        let arrows = [
            (corner.x > 0, self.margin, bottom / 2, "◂"),
            (corner.x + size.width < self.size.width, right, bottom / 2, "▸"),
            (corner.y > 0, self.margin + 1, 0, "▴"),
            (corner.y + size.height < self.size.height, self.margin + 1, bottom, "▾"),
        ];
        for (goes_on, x, y, arrow) in arrows {
            if goes_on {
                canvas.put(x, y, arrow, BOLD);
            }
        }
    }

    /// Writes a shout next to a cell, if there is room on cells that are free. Returns the cells that it covers.
    pub fn shout(
        &self,
        canvas: &mut Canvas<'_>,
        from: Cell,
        text: &str,
        style: Style,
        is_free: impl Fn(Cell) -> bool,
    ) -> Vec<Cell> {
        // With pictures, warnings are drawn in a cell's lower rows, so put the shout in the top row.
        let inset = if self.has_pictures { (0, 0) } else { self.inset() };
        let span = (i32::from(width_of(text)) + inset.0 + self.scale.0 - 1) / self.scale.0;
        // Prefer above or below the speaker, since text at its side would run into its badge.
        let places = [(0, -1), (1 - span, -1), (0, 1), (1 - span, 1), (1, 0), (-span, 0)];
        let covered = |(right, down): (i32, i32)| {
            let cell = |x: i32| {
                Some(Cell {
                    x: (i32::from(from.x) + x).try_into().ok()?,
                    y: (i32::from(from.y) + down).try_into().ok()?,
                })
            };
            (right..right + span)
                .map(|x| cell(x).filter(|&cell| self.area(cell).is_some() && is_free(cell)))
                .collect::<Option<Vec<Cell>>>()
        };
        let cells = places.into_iter().find_map(covered).unwrap_or_default();
        if let Some((left, top, ..)) = cells.first().and_then(|&cell| self.area(cell)) {
            canvas.put_over(left + inset.0, top + inset.1, text, style.add_modifier(Modifier::ITALIC));
        }
        cells
    }
}
