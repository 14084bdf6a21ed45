//! The border of a dialog or a prompt.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::{line, width_of};
use crate::ui::style::{ACCENT, FAINT, PLAIN};

/// Clears the area and draws a border around it, with a title and a footer.
pub fn frame(title: &str, footer: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    // A wide character just outside would otherwise spill over the edge.
    for y in (area.top()..area.bottom()).filter(|_| area.x > 0) {
        if width_of(buffer[(area.x - 1, y)].symbol()) > 1 {
            buffer[(area.x - 1, y)].reset();
        }
    }
    Clear.render(area, buffer);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(style)
        .title(line([("─".into(), PLAIN), (format!(" {title} "), ACCENT)]))
        .title_bottom(line([(footer, FAINT), ("─", PLAIN)]).right_aligned())
        .render(area, buffer);
}
