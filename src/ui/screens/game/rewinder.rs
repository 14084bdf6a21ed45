//! What is shown of a rewound game, besides its board.

use super::Model;
use crate::ui::screens::board::{Mark, Marks, mark_path};
use crate::view::{Color, Episode, Sight};
use crate::world::Cell;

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
    let is_bare = |cell| model.view.scene.top(cell).is_none_or(|thing| thing.is_scenery);
    mark_path(&mut marks, path, Color::Cyan, is_bare);
    marks
}
