//! What is marked on the cells of a board, in letters and in pictures alike: targets, threats and paint.

use std::collections::HashMap;

use super::Model;
use crate::view::{Color, Paint};
use crate::world::{Cell, Direction};

/// None is told by colour alone.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub sign: Option<(char, Color)>,
    pub wash: Option<Color>,
    /// Whether it is more than paint, and shows even where something stands.
    pub is_urgent: bool,
}

pub type Marks = HashMap<Cell, Mark>;

impl Model {
    /// For the cells that show. A later mark covers an earlier one.
    pub(super) fn marks(&self, cells: impl Iterator<Item = Cell>) -> Marks {
        let scene = &self.view.scene;
        let paint = |cell| {
            let paints = || scene.overlay.at(cell).rev();
            let wash = paints().find_map(|paint| paint.background);
            let sign = paints().find_map(|Paint { token, background, .. }| {
                Some(((*token)?, background.unwrap_or_default()))
            })?;
            Some((cell, Mark { sign: Some(sign), wash, is_urgent: false }))
        };
        let mut marks: Marks = cells.filter(|_| self.shows_threats).filter_map(paint).collect();
        let mut add = |cell: Cell, sign: char, color: Color, wash: Option<Color>| {
            let mark = marks.entry(cell).or_default();
            *mark = Mark { sign: Some((sign, color)), wash: wash.or(mark.wash), is_urgent: true };
        };
        if self.shows_threats {
            for (cell, direction) in self.next_steps() {
                add(cell, ['↑', '→', '↓', '←'][direction as usize], Color::Plain, None);
            }
            scene.danger.iter().for_each(|&cell| add(cell, 'x', Color::Red, Some(Color::Red)));
        }
        if let Some(aiming) = &self.aiming {
            aiming.cells().for_each(|cell| add(cell, '+', Color::Cyan, Some(Color::Blue)));
            add(aiming.chosen().1, '@', Color::Magenta, Some(Color::Magenta));
        }
        marks.retain(|&cell, _| scene.is_visible(cell));
        marks
    }

    /// Where the others go if the player waits: every cell of a straight run, and the end of any other.
    fn next_steps(&self) -> Vec<(Cell, Direction)> {
        let (scene, mut steps) = (&self.view.scene, Vec::new());
        for &(id, to) in &scene.forecast.moves {
            let Some(from) = scene.thing(id).and_then(|thing| thing.cell) else { continue };
            let direction = Direction::between(from, to);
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
