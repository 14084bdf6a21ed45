//! A map as a grid of tokens, and the shapes that are drawn on it.

use std::collections::HashSet;

use crate::level::{EMPTY, Game, Level, trimmed_rows};
use crate::report::Problems;
use crate::world::{Cell, Direction, Size};
use crate::yaml::Row;

/// The size of the board when neither the level nor its game gives one.
pub const USUAL_SIZE: Size = Size { width: 12, height: 8 };

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub size: Size,
    tokens: Vec<String>,
}

/// The corner of the board that moves when it is resized.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Corner {
    BottomRight,
    TopLeft,
}

impl Corner {
    /// Where a cell is after the board has gone from one size to another. `None` if it has been cut off.
    pub fn destination(self, cell: Cell, old: Size, new: Size) -> Option<Cell> {
        let cell = match self {
            Self::BottomRight => cell,
            Self::TopLeft => Cell {
                x: (cell.x + new.width).checked_sub(old.width)?,
                y: (cell.y + new.height).checked_sub(old.height)?,
            },
        };
        new.contains(cell).then_some(cell)
    }
}

pub fn rows_of(level: &Level) -> Vec<Row> {
    level.layout.map.as_ref().map(|map| trimmed_rows(map, &mut Problems::default())).unwrap_or_default()
}

fn is_alike(token: &str, other: &str) -> bool {
    token == other || (EMPTY.contains(&token) && EMPTY.contains(&other))
}

impl Drawing {
    pub fn blank(size: Size) -> Self {
        Self { size, tokens: vec![EMPTY[0].into(); size.area()] }
    }

    /// `None` if it is larger than a board can be.
    pub fn of(level: &Level, game: &Game) -> Option<Self> {
        let rows = rows_of(level);
        let side = |drawn: usize, own: Option<u16>, usual: Option<u16>, last: u16| {
            let drawn = u16::try_from(drawn).ok().filter(|&side| side <= Size::MAX_SIDE)?;
            Some(if drawn > 0 { drawn.max(own.unwrap_or(0)) } else { own.or(usual).unwrap_or(last) })
        };
        let [own, usual] = [&level.layout, &game.layout]
            .map(|layout| [&layout.width, &layout.height].map(|side| side.as_ref().map(|(side, _)| *side)));
        let widest = rows.iter().map(|row| row.tokens().count()).max().unwrap_or(0);
        let mut drawing = Self::blank(Size {
            width: side(widest, own[0], usual[0], USUAL_SIZE.width)?,
            height: side(rows.len(), own[1], usual[1], USUAL_SIZE.height)?,
        });
        for (row, y) in rows.iter().zip(0..) {
            row.tokens().zip(0..).for_each(|(token, x)| drawing.set(Cell { x, y }, token));
        }
        Some(drawing)
    }

    pub fn token(&self, cell: Cell) -> &str {
        if self.size.contains(cell) { &self.tokens[self.size.index(cell)] } else { EMPTY[0] }
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        EMPTY.contains(&self.token(cell))
    }

    /// Erasing a cell that is empty already leaves it as its author wrote it, as a dot or a space.
    pub fn set(&mut self, cell: Cell, token: &str) {
        if self.size.contains(cell) && !(token == EMPTY[0] && self.is_empty(cell)) {
            self.tokens[self.size.index(cell)] = token.into();
        }
    }

    pub fn row(&self, y: u16) -> String {
        (0..self.size.width).map(|x| self.token(Cell { x, y })).collect()
    }

    pub fn count(&self, token: &str) -> usize {
        self.tokens.iter().filter(|drawn| *drawn == token).count()
    }

    pub fn is_alike(&self, other: &Self) -> bool {
        self.size == other.size && self.size.cells().all(|cell| is_alike(self.token(cell), other.token(cell)))
    }

    pub fn painted(&self, cells: &[Cell], token: &str) -> Self {
        let mut painted = self.clone();
        for &cell in cells {
            painted.set(cell, token);
        }
        painted
    }

    pub fn resized(&self, size: Size, corner: Corner) -> Self {
        let token = |cell| corner.destination(cell, size, self.size).map_or(EMPTY[0], |old| self.token(old));
        Self { size, tokens: size.cells().map(|cell| token(cell).into()).collect() }
    }

    /// The connected cells that have the same token as `start`, for a flood fill.
    pub fn region(&self, start: Cell) -> Vec<Cell> {
        let is_alike = |cell: &Cell| is_alike(self.token(*cell), self.token(start));
        let (mut found, mut pending) = (HashSet::from([start]), vec![start]);
        while let Some(cell) = pending.pop() {
            let around = Direction::STRAIGHT.into_iter().filter_map(|way| self.size.step(cell, way));
            pending.extend(around.filter(is_alike).filter(|&next| found.insert(next)));
        }
        found.into_iter().collect()
    }

    /// Moves the token of each `(from, to)` pair. An empty source cell does not overwrite its destination.
    pub fn moved(&self, moves: &[(Cell, Cell)]) -> Self {
        let mut moved = self.clone();
        for &(from, _) in moves {
            moved.set(from, EMPTY[0]);
        }
        moves
            .iter()
            .filter(|&&(from, _)| !self.is_empty(from))
            .for_each(|&(from, to)| moved.set(to, self.token(from)));
        moved
    }
}

pub fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let between = |a: u16, b: u16, step: u16| {
        (f32::from(a) + (f32::from(b) - f32::from(a)) * f32::from(step) / f32::from(steps.max(1))).round()
            as u16
    };
    (0..=steps).map(|step| Cell { x: between(from.x, to.x, step), y: between(from.y, to.y, step) }).collect()
}

/// The edge of the rectangle that has these corners.
pub fn outline(a: Cell, b: Cell) -> Vec<Cell> {
    let corners = [a, Cell { x: b.x, ..a }, b, Cell { y: b.y, ..a }, a];
    corners.windows(2).flat_map(|side| line(side[0], side[1])).collect()
}
