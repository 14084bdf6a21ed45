//! What the arrows, the tokens and the mouse do on the board.

use ratatui::layout::Position;
use serde_json::Value;

use super::EditorScreen;
use super::state::Tool;
use crate::edit::{Corner, Entry, Field, line, outline};
use crate::level::EMPTY;
use crate::report::Problems;
use crate::report::words::capitalized;
use crate::ui::keys::{Key, cycled};
use crate::ui::widgets::clicked;
use crate::world::{Cell, Direction, Size};

impl EditorScreen {
    /// Returns whether the key was handled.
    pub(super) fn use_tool(&mut self, key: Key) -> Result<bool, Problems> {
        let is_idle = matches!(self.tool, Tool::Brush);
        match (key, &mut self.tool) {
            (Key::Up, _) => self.steer(Direction::North)?,
            (Key::Right, _) => self.steer(Direction::East)?,
            (Key::Down, _) => self.steer(Direction::South)?,
            (Key::Left, _) => self.steer(Direction::West)?,
            (Key::Home, _) => self.cursor.x = 0,
            (Key::End, _) => self.cursor.x = self.size().width - 1,
            (Key::Tab | Key::BackTab, Tool::Resize { corner, steps_at_corner, .. }) => {
                *corner = if *corner == Corner::TopLeft { Corner::BottomRight } else { Corner::TopLeft };
                *steps_at_corner = self.editor.steps();
            }
            (Key::Tab | Key::Scroll(1..), _) => self.next_brush(1),
            (Key::BackTab | Key::Scroll(_), _) => self.next_brush(-1),
            (Key::Click(position), _) => self.click(position)?,
            (Key::Backspace | Key::Delete, Tool::Point(.., stops)) => drop(stops.pop()),
            (Key::Backspace | Key::Delete, _) => self.apply(EMPTY[0])?,
            (Key::Enter, Tool::Point(..)) => self.finish_pointing()?,
            (Key::Escape, _) if !is_idle => self.cancel()?,
            (Key::Enter, _) if !is_idle => self.apply(&self.brush.clone())?,
            (Key::Char(' '), _) => self.apply(&self.brush.clone())?,
            (Key::Char(typed), _) if self.editor.preview.brush(&typed.to_string()).is_some() => {
                self.brush = typed.into();
                self.apply(&typed.to_string())?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn next_brush(&mut self, step: isize) {
        let palette = &self.editor.preview.palette;
        let brush = &palette[cycled(self.brush_index(), step, palette.len())];
        (self.brush, self.message) = (brush.token.clone(), format!("Space paints {}.", brush.label));
    }

    fn steer(&mut self, direction: Direction) -> Result<(), Problems> {
        let Tool::Resize { corner, steps_at_corner, .. } = self.tool else {
            self.cursor = self.size().step(self.cursor, direction).unwrap_or(self.cursor);
            return Ok(());
        };
        let (old, (right, down)) = (self.size(), direction.offset());
        let outwards = if corner == Corner::TopLeft { -1 } else { 1 };
        let side =
            |side: u16, change: i16| side.saturating_add_signed(change * outwards).clamp(1, Size::MAX_SIDE);
        // Always resize from the original board, so that growing again restores the cells that were cut off.
        self.cancel_steps(steps_at_corner)?;
        let size = Size { width: side(old.width, right), height: side(old.height, down) };
        if let Err(problems) = self.editor.resize(size, corner) {
            self.message = capitalized(&problems.brief());
            self.editor.resize(old, corner)?;
        }
        Ok(())
    }

    fn cancel(&mut self) -> Result<(), Problems> {
        if let Tool::Resize { steps_at_start, .. } = std::mem::replace(&mut self.tool, Tool::Brush) {
            self.cancel_steps(steps_at_start)?;
        }
        Ok(())
    }

    fn cancel_steps(&mut self, steps_to_keep: usize) -> Result<(), Problems> {
        (steps_to_keep..self.editor.steps()).try_for_each(|_| self.editor.cancel_step())
    }

    fn click(&mut self, position: Position) -> Result<(), Problems> {
        let palette = &self.editor.preview.palette;
        if let Some(brush) = clicked(&self.brushes, position).and_then(|index| palette.get(index)) {
            self.brush = brush.token.clone();
        } else if let Some(cell) = clicked(&self.cells, position) {
            (self.cursor, self.stroke) =
                (cell, matches!(self.tool, Tool::Brush).then(|| self.editor.steps()));
            self.apply(&self.brush.clone())?;
        }
        Ok(())
    }

    pub(super) fn drag(&mut self, position: Position) -> Result<(), Problems> {
        let Some((cell, steps)) = clicked(&self.cells, position).zip(self.stroke) else { return Ok(()) };
        self.editor.paint(&line(self.cursor, cell), &self.brush)?;
        self.editor.join_steps(steps);
        self.cursor = cell;
        Ok(())
    }

    /// The cells that the tool would act on.
    pub(super) fn reach(&self) -> Vec<Cell> {
        match self.tool {
            Tool::Line(from) => line(from, self.cursor),
            Tool::Rectangle(from) => outline(from, self.cursor),
            Tool::Select(from) => self.moves(from, self.cursor).into_iter().map(|(cell, _)| cell).collect(),
            Tool::Carry(from, held) => self.moves(from, held).into_iter().map(|(_, cell)| cell).collect(),
            Tool::Brush | Tool::Resize { .. } | Tool::Point(..) => vec![self.cursor],
        }
    }

    /// (source, destination) for each cell of a block whose corner `held` moves to the cursor. The destination is
    /// clamped to the board.
    fn moves(&self, other: Cell, held: Cell) -> Vec<(Cell, Cell)> {
        let (left, top) = (held.x.min(other.x), held.y.min(other.y));
        let (size, board) =
            (Size { width: held.x.abs_diff(other.x) + 1, height: held.y.abs_diff(other.y) + 1 }, self.size());
        let x = (self.cursor.x + left).saturating_sub(held.x).min(board.width.saturating_sub(size.width));
        let y = (self.cursor.y + top).saturating_sub(held.y).min(board.height.saturating_sub(size.height));
        size.cells()
            .map(|at| (Cell { x: left + at.x, y: top + at.y }, Cell { x: x + at.x, y: y + at.y }))
            .collect()
    }

    fn apply(&mut self, token: &str) -> Result<(), Problems> {
        match &mut self.tool {
            &mut Tool::Select(from) => self.tool = Tool::Carry(from, self.cursor),
            Tool::Point(_, field, stops) => {
                stops.push(self.cursor);
                if field.entry == Entry::Place {
                    *stops = vec![self.cursor];
                    self.finish_pointing()?;
                }
            }
            Tool::Resize { .. } => self.tool = Tool::Brush,
            &mut Tool::Carry(from, held) => {
                self.tool = Tool::Brush;
                self.editor.move_cells(&self.moves(from, held))?;
            }
            Tool::Brush | Tool::Line(_) | Tool::Rectangle(_) => {
                let cells = self.reach();
                self.tool = Tool::Brush;
                self.editor.paint(&cells, token)?;
            }
        }
        Ok(())
    }

    fn finish_pointing(&mut self) -> Result<(), Problems> {
        let Tool::Point(cell, field, stops) = std::mem::replace(&mut self.tool, Tool::Brush) else {
            return Ok(());
        };
        let mut locations = stops.iter().map(|stop| Value::from(stop.to_string()));
        let value = if field.entry == Entry::Place {
            locations.next().unwrap_or_default()
        } else {
            locations.collect()
        };
        self.cursor = cell;
        self.editor.set_field(cell, &Field { value, ..field })
    }
}
