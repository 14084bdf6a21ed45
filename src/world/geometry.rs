//! Cells, directions and board sizes.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell, counted from 0 at the top left. People see it as a location such as `B3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

impl Cell {
    /// The Manhattan distance, ignoring obstacles.
    pub fn distance(self, other: Cell) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// The number of steps to `other`, ignoring obstacles.
    pub fn steps_to(self, other: Cell, has_diagonals: bool) -> u32 {
        if has_diagonals {
            self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)).into()
        } else {
            self.distance(other)
        }
    }

    /// Whether `other` is one of the eight surrounding cells.
    pub fn is_near(self, other: Cell) -> bool {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)) == 1
    }

    /// Reads a location such as `B3` or `aa10`.
    pub fn parse(location: &str) -> Option<Cell> {
        let (letters, digits) = location.split_at(location.find(|c: char| !c.is_ascii_alphabetic())?);
        if letters.len() > 3 || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        let column = letters.bytes().fold(0, |sum, c| sum * 26 + u16::from(c.to_ascii_uppercase() - b'@'));
        Some(Cell { x: column.checked_sub(1)?, y: digits.parse::<u16>().ok()?.checked_sub(1)? })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", column_name(self.x), u32::from(self.y) + 1)
    }
}

/// Columns are named as in a spreadsheet: A to Z, then AA.
pub fn column_name(x: u16) -> String {
    let mut name = if x < 26 { String::new() } else { column_name(x / 26 - 1) };
    name.push(char::from(b'A' + (x % 26) as u8));
    name
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Direction {
    /// In the order that breaks ties.
    #[rustfmt::skip]
    pub const ALL: [Direction; 8] = [
        Self::North, Self::East, Self::South, Self::West,
        Self::NorthEast, Self::SouthEast, Self::SouthWest, Self::NorthWest,
    ];
    pub const STRAIGHT: [Direction; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The directions of a game, in the order that breaks ties.
    pub fn all(has_diagonals: bool) -> &'static [Direction] {
        if has_diagonals { &Self::ALL } else { &Self::STRAIGHT }
    }

    pub fn is_diagonal(self) -> bool {
        self as usize >= Self::STRAIGHT.len()
    }

    pub fn letter(self) -> &'static str {
        ["N", "E", "S", "W", "NE", "SE", "SW", "NW"][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"][self as usize]
    }

    pub fn parse(text: &str) -> Option<Direction> {
        let names =
            |way: &Self| text.eq_ignore_ascii_case(way.letter()) || text.eq_ignore_ascii_case(way.word());
        Self::ALL.into_iter().find(names)
    }

    /// The name of this direction's arrow key in scripts and settings. A diagonal has none.
    pub fn arrow(self) -> Option<&'static str> {
        ["up", "right", "down", "left"].get(self as usize).copied()
    }

    pub fn of_arrow(name: &str) -> Option<Self> {
        Self::STRAIGHT.into_iter().find(|way| way.arrow() == Some(name))
    }

    pub fn mirrored(self) -> Self {
        Self::ALL[[0, 3, 2, 1, 7, 6, 5, 4][self as usize]]
    }

    /// For a diagonal, east or west. A picture has only four ways to face.
    pub fn straightened(self) -> Self {
        Self::ALL[[0, 1, 2, 3, 1, 1, 3, 3][self as usize]]
    }

    /// The direction from one cell to another along the axis on which they are further apart. Horizontal wins a tie.
    pub fn between(from: Cell, to: Cell) -> Self {
        match (from.x.abs_diff(to.x) >= from.y.abs_diff(to.y), to.x < from.x, to.y < from.y) {
            (true, true, _) => Self::West,
            (true, false, _) => Self::East,
            (false, _, true) => Self::North,
            (false, _, false) => Self::South,
        }
    }

    pub fn offset(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    /// The longest side that a board may have.
    pub const MAX_SIDE: u16 = 500;

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// A cell's row-major index.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell { x, y }))
    }

    /// The cell's mirror image, with left and right swapped.
    pub fn mirrored(self, cell: Cell) -> Cell {
        Cell { x: self.width - 1 - cell.x, ..cell }
    }

    /// The adjacent cell in a direction; `None` at the edge of the board.
    pub fn step(self, from: Cell, direction: Direction) -> Option<Cell> {
        self.shifted(from, direction.offset())
    }

    /// The cells that are one step away, in the order that breaks ties.
    pub fn steps(self, from: Cell, has_diagonals: bool) -> impl Iterator<Item = (Direction, Cell)> {
        Direction::all(has_diagonals).iter().filter_map(move |&way| Some((way, self.step(from, way)?)))
    }

    /// The up to eight surrounding cells, in reading order.
    pub fn around(self, centre: Cell) -> impl Iterator<Item = Cell> {
        const OFFSETS: [(i16, i16); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        OFFSETS.into_iter().filter_map(move |offset| self.shifted(centre, offset))
    }

    fn shifted(self, from: Cell, (right, down): (i16, i16)) -> Option<Cell> {
        let cell = Cell { x: from.x.checked_add_signed(right)?, y: from.y.checked_add_signed(down)? };
        self.contains(cell).then_some(cell)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub corner: Cell,
    pub size: Size,
}

impl Area {
    /// As much of a board as fits `room`, with `focus` as near the middle as the edges allow.
    pub fn around(focus: Option<Cell>, room: Size, board: Size) -> Self {
        let focus = focus.unwrap_or(Cell { x: 0, y: 0 });
        let size = Size { width: room.width.min(board.width), height: room.height.min(board.height) };
        let start = |focus: u16, shown: u16, whole: u16| focus.saturating_sub(shown / 2).min(whole - shown);
        let (x, y) = (start(focus.x, size.width, board.width), start(focus.y, size.height, board.height));
        Self { corner: Cell { x, y }, size }
    }

    /// Where a cell is, counted from the corner; `None` if it is outside.
    pub fn offset(self, cell: Cell) -> Option<Cell> {
        let offset = Cell { x: cell.x.checked_sub(self.corner.x)?, y: cell.y.checked_sub(self.corner.y)? };
        self.size.contains(offset).then_some(offset)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |Cell { x, y }| Cell { x: self.corner.x + x, y: self.corner.y + y })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn column_27_is_aa() {
        assert_eq!(Cell { x: 26, y: 0 }.to_string(), "AA1");
    }

    #[test]
    fn every_location_reads_back() {
        for cell in (0..Size::MAX_SIDE).map(|x| Cell { x, y: Size::MAX_SIDE - 1 - x }) {
            assert_eq!(Cell::parse(&cell.to_string().to_lowercase()), Some(cell));
        }
    }

    #[test]
    fn other_text_is_no_location() {
        for text in ["", "B", "3", "B0", "B+3", "B3x", "ZZZZ1", "é1"] {
            assert_eq!(Cell::parse(text), None, "{text}");
        }
    }
}
