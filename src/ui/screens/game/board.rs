//! The board of a game in play, with its targets and threats marked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Model;
use crate::ui::screens::board::{Mark, Marks, Painter, arrow, paint_marks};
use crate::ui::widgets::Board;
use crate::view::Color;
use crate::world::{Cell, Direction};

impl Model {
    pub(super) fn painter(&self) -> Painter<'_> {
        let Self { view, settings, pictures, motion, inspected, .. } = self;
        Painter {
            view,
            settings,
            pictures,
            motion,
            inspected: *inspected,
            focus: self.focus(),
            is_aiming: self.aiming.is_some(),
        }
    }

    pub(super) fn fit_board(&self, width: u16, height: u16) -> Board {
        self.painter().fit(width, height)
    }

    pub(super) fn draw_board(&mut self, board: &Board, area: Rect, buffer: &mut Buffer) {
        let scene = &self.view.scene;
        self.cells = self.painter().draw(board, &self.marks(board.cells()), area, buffer);
        self.clickable.clear();
        for &(area, cell) in &self.cells {
            self.clickable.extend(scene.top(cell).map(|thing| (area, thing.id)));
            if scene.player_cell() == Some(cell) {
                self.player_area.set(area);
            }
        }
        self.has_pictures = board.has_pictures;
    }

    /// The marks to draw, given the cells in the viewport. A later mark on a cell replaces an earlier one.
    fn marks(&self, cells: impl Iterator<Item = Cell>) -> Marks {
        let scene = &self.view.scene;
        if let Some(traces) = &self.traces {
            return traces.clone();
        }
        let mut marks = paint_marks(scene, cells.filter(|_| self.shows_threats));
        let mut add = |cell: Cell, sign: char, color: Color, wash: Option<Color>| {
            let mark = marks.entry(cell).or_default();
            *mark = Mark::new(sign, color, wash.or(mark.wash), true);
        };
        if self.shows_threats {
            scene.danger.iter().for_each(|&cell| add(cell, 'x', Color::Red, Some(Color::Red)));
        }
        if let Some(aiming) = &self.aiming {
            aiming.cells().for_each(|cell| add(cell, '+', Color::Cyan, Some(Color::Blue)));
        }
        for (cell, direction) in self.next_steps() {
            if self.shows_threats && (self.aiming.is_some() || !scene.danger.contains(&cell)) {
                add(cell, arrow(direction), Color::Plain, None);
            }
        }
        if let Some(aiming) = &self.aiming {
            add(aiming.chosen().1, '@', Color::Magenta, Some(Color::Magenta));
        }
        marks.retain(|&cell, _| scene.is_visible(cell));
        marks
    }

    /// The arrows that show where other entities go if the player waits, or takes the target being aimed at: on every
    /// cell of a straight move, and otherwise only on the destination.
    fn next_steps(&self) -> Vec<(Cell, Direction)> {
        let (scene, mut steps) = (&self.view.scene, Vec::new());
        for &(id, to) in self.aiming.as_ref().map_or(&scene.forecast.moves, |aiming| &aiming.preview.moves) {
            let Some(from) = scene.thing(id).and_then(|thing| thing.cell) else { continue };
            let step = scene.size.steps(from, scene.has_diagonals).find(|&(_, next)| next == to);
            let direction = step.map_or(Direction::between(from, to), |(direction, _)| direction);
            let run = std::iter::successors(Some(from), |&cell| {
                scene.size.step(cell, direction).filter(|_| cell != to)
            });
            let run: Vec<Cell> =
                if from.x == to.x || from.y == to.y { run.skip(1).collect() } else { vec![to] };
            steps.extend(
                run.into_iter()
                    .filter(|&cell| scene.top(cell).is_none_or(|thing| !thing.is_actor))
                    .map(|cell| (cell, direction)),
            );
        }
        steps
    }
}
