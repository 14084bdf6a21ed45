//! A list to choose from.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{HighlightSpacing, List, ListState, StatefulWidget};

use super::{Clickable, line, scrolled};
use crate::ui::style::{ACCENT, CHOSEN};

/// Draws a list, scrolled to show the chosen item. Returns the map from clicks to item indices.
pub fn menu(
    items: Vec<(String, Style)>,
    chosen: Option<usize>,
    area: Rect,
    buffer: &mut Buffer,
) -> Clickable<usize> {
    let top = scrolled(chosen.unwrap_or(0) as i32, items.len() as i32, area.height.into()) as usize;
    let clickable = area.rows().zip(top..items.len()).collect();
    let item = |(index, (text, style))| {
        line([(format!(" {text} "), if chosen == Some(index) { CHOSEN } else { style })])
    };
    let list = List::new(items.into_iter().enumerate().map(item))
        .highlight_symbol(line([("▸", ACCENT)]))
        .highlight_spacing(HighlightSpacing::Always);
    list.render(area, buffer, &mut ListState::default().with_offset(top).with_selected(chosen));
    clickable
}
