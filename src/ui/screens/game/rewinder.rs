//! What is shown of a rewound game, besides its board.

use super::Model;
use crate::ui::screens::board::{Mark, Marks, arrow};
use crate::view::{Color, Episode, Sight};
use crate::world::{Cell, Direction};

const EPISODES: usize = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    History,
    Tables,
    /// The recorded and the current board side by side, at the first turn that differs.
    Difference,
}

#[derive(Default)]
pub struct Rewinder {
    pub page: Page,
    pub scroll: u16,
    /// The inspected entity's history, latest turn first.
    pub history: Vec<Episode>,
    /// The messages from the last key press.
    pub news: String,
}

impl Rewinder {
    /// Recomputes the history and the marks. Call it when the step, the rules or the inspected entity changes.
    pub fn refresh(&mut self, model: &mut Model) {
        if model.inspected.is_none() {
            model.inspect_next(1);
        }
        let past = model.inspected.and_then(|id| model.workshop.past_of(id, EPISODES));
        let (history, path, sight) = past.unwrap_or_default();
        (self.history, model.traces) = (history, Some(traces(model, &path, sight)));
    }

    pub fn turn_to(&mut self, page: Page) {
        (self.page, self.scroll) = (if self.page == page { Page::History } else { page }, 0);
    }
}

/// Marks for the cells that an entity sees, with its path drawn on top.
fn traces(model: &Model, path: &[Cell], Sight { cells, is_painted }: Sight) -> Marks {
    let (sign, color) = if is_painted { (':', Color::Yellow) } else { ('\'', Color::Gray) };
    let seen = Mark::new(sign, color, Some(color), false);
    let mut marks: Marks = cells.into_iter().map(|cell| (cell, seen)).collect();
    for step in path.windows(2) {
        let mark = marks.entry(step[0]).or_default();
        mark.sign = Some((arrow(Direction::between(step[0], step[1])), Color::Cyan));
        mark.is_urgent = model.view.scene.top(step[0]).is_none_or(|thing| thing.is_scenery);
    }
    marks
}
