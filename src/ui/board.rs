//! A board of tokens with its column letters and row numbers. It grows in a large window, and scrolls in a
//! small one.

use ratatui::style::{Modifier, Style};

use super::canvas::{BOLD, Canvas, FAINT, scrolled, width_of};
use crate::world::{Cell, Size, column_name};

/// The columns and rows that one cell may take, largest first.
const SCALES: [(i32, i32); 3] = [(6, 3), (4, 2), (2, 1)];

/// What one cell shows.
#[derive(Clone, Default)]
pub struct Tile {
    /// At most two columns.
    pub text: String,
    pub style: Style,
    /// Whether the text is repeated to cover a large cell.
    pub is_solid: bool,
    /// Whether a large cell gets walls, as a room.
    pub is_walled: bool,
}

#[derive(Clone, Copy)]
pub struct Board {
    size: Size,
    scale: (i32, i32),
    /// The first column and row that show, and how many do.
    first: (i32, i32),
    shown: (i32, i32),
    margin: i32,
}

impl Board {
    pub fn fit(size: Size, focus: Option<Cell>, width: i32, height: i32) -> Self {
        let (columns, rows) = (i32::from(size.width), i32::from(size.height));
        let margin = width_of(&rows.to_string()).max(2);
        let (width, height) = (width - margin - 3, height - 2);
        let scale = SCALES
            .into_iter()
            .find(|scale| columns * scale.0 <= width && rows * scale.1 <= height)
            .unwrap_or((2, 1));
        let shown = ((width / scale.0).clamp(1, columns), (height / scale.1).clamp(1, rows));
        let focus = focus.unwrap_or(Cell { x: 0, y: 0 });
        let first = (scrolled(focus.x.into(), columns, shown.0), scrolled(focus.y.into(), rows, shown.1));
        Self { size, scale, first, shown, margin }
    }

    pub fn width(&self) -> i32 {
        self.margin + 3 + self.shown.0 * self.scale.0
    }

    pub fn height(&self) -> i32 {
        2 + self.shown.1 * self.scale.1
    }

    /// A cell's left, top, width and height; `None` if it is scrolled out of view.
    pub fn area(&self, cell: Cell) -> Option<(i32, i32, i32, i32)> {
        let (column, row) = (i32::from(cell.x) - self.first.0, i32::from(cell.y) - self.first.1);
        let is_shown = (0..self.shown.0).contains(&column) && (0..self.shown.1).contains(&row);
        is_shown.then(|| {
            (self.margin + 2 + column * self.scale.0, 1 + row * self.scale.1, self.scale.0, self.scale.1)
        })
    }

    /// Where in a cell its token goes.
    fn inset(&self) -> (i32, i32) {
        (self.scale.0 / 2 - 1, (self.scale.1 - 1) / 2)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        frame: Style,
        focus: Option<Cell>,
        tile: impl Fn(Cell) -> Tile,
    ) {
        canvas.part(self.margin, 0, self.width() - self.margin, self.height()).border(frame);
        self.draw_labels(canvas, focus);
        for y in self.first.1..self.first.1 + self.shown.1 {
            for x in self.first.0..self.first.0 + self.shown.0 {
                let cell = Cell { x: x as u16, y: y as u16 };
                self.draw_tile(canvas, cell, &tile(cell), frame);
            }
        }
        self.point_beyond(canvas);
    }

    fn draw_labels(&self, canvas: &mut Canvas<'_>, focus: Option<Cell>) {
        let (inset, first) = (self.inset(), Cell { x: self.first.0 as u16, y: self.first.1 as u16 });
        let style = |is_focus: bool| if is_focus { BOLD } else { FAINT };
        for x in (first.x..).take(self.shown.0 as usize) {
            // Two-letter names would run together, so every other one is left out.
            let has_room = self.scale.0 > 2 || x < 26 || x.is_multiple_of(2);
            if has_room && let Some((left, ..)) = self.area(Cell { x, ..first }) {
                canvas.put(left + inset.0, 0, &column_name(x), style(focus.is_some_and(|at| at.x == x)));
            }
        }
        for y in (first.y..).take(self.shown.1 as usize) {
            if let Some((_, top, ..)) = self.area(Cell { y, ..first }) {
                let number = format!("{:>1$}", y + 1, self.margin as usize);
                canvas.put(0, top + inset.1, &number, style(focus.is_some_and(|at| at.y == y)));
            }
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas<'_>, cell: Cell, tile: &Tile, wall: Style) {
        let Some((left, top, width, height)) = self.area(cell) else { return };
        if tile.is_walled && height > 2 {
            canvas.part(left, top, width, height).border(wall);
        } else if tile.is_walled && width > 2 {
            canvas.put(left, top, "[  ]", wall);
        }
        if tile.is_solid {
            let row = tile.text.repeat((width / width_of(&tile.text).max(1)) as usize);
            canvas.put_lines(left, top, (0..height).map(|_| (&row, tile.style)));
        } else {
            canvas.put(left + self.inset().0, top + self.inset().1, &tile.text, tile.style);
        }
    }

    /// Arrows on the frame, where the board goes on.
    fn point_beyond(&self, canvas: &mut Canvas<'_>) {
        let (right, bottom) = (self.width() - 1, self.height() - 1);
        let arrows = [
            (self.first.0 > 0, self.margin, bottom / 2, "◂"),
            (self.first.0 + self.shown.0 < self.size.width.into(), right, bottom / 2, "▸"),
            (self.first.1 > 0, self.margin + 1, 0, "▴"),
            (self.first.1 + self.shown.1 < self.size.height.into(), self.margin + 1, bottom, "▾"),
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
        let span = (width_of(text) + self.inset().0 + self.scale.0 - 1) / self.scale.0;
        // Above or below if it can be, since to the side it runs into a badge.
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
            canvas.put(
                left + self.inset().0,
                top + self.inset().1,
                text,
                style.add_modifier(Modifier::ITALIC),
            );
        }
        cells
    }
}
