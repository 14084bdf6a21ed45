//! Draws the boards stored in a recording, without running any rules.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::report::words::printable;
use crate::session::{Difference, Frame};
use crate::ui::style::{ACCENT, BOLD, CHOSEN, FAINT, PLAIN};
use crate::ui::widgets::{Board, Canvas, Tile, centered, line, take_columns, wrapped, write};
use crate::world::Cell;

const MAX_DETAIL_LINES: usize = 3;

pub fn draw_difference(difference: &Difference, mut area: Rect, buffer: &mut Buffer) {
    let Difference { recorded, now, details, .. } = difference;
    let mut lines = wrapped(&printable(&details.join("; ")), area.width, PLAIN);
    if lines.len() > MAX_DETAIL_LINES {
        lines.splice(MAX_DETAIL_LINES - 1.., ["and more, which --plain lists".into()]);
    }
    lines.insert(0, line([(difference.headline(), ACCENT)]));
    write(lines.into_iter().map(Line::centered), &mut area, buffer);
    let half = area.width / 2;
    for (label, frame, other) in [("As recorded", recorded, now), ("Now", now, recorded)] {
        let mut side = take_columns(&mut area, half);
        write([line([(label, BOLD)]).centered()], &mut side, buffer);
        draw_frame(frame, Some(other), side, buffer);
    }
}

/// If `other` is given, highlights the cells that differ from it, and scrolls to the first of them.
pub fn draw_frame(frame: &Frame, other: Option<&Frame>, area: Rect, buffer: &mut Buffer) {
    let differs = |cell: Cell| other.is_some_and(|other| other.facts.token(cell) != frame.facts.token(cell));
    let focus = frame.facts.size.cells().find(|&cell| differs(cell)).or(frame.moved);
    let board = Board::fit(frame.facts.size, focus, area.width, area.height, false, true);
    let canvas = &mut Canvas::new(buffer, centered(area, board.width(), board.height()));
    board.draw_frame(canvas, FAINT, None);
    for cell in board.cells() {
        let token = frame.facts.token(cell).filter(|&token| token != '.');
        let style = if differs(cell) { CHOSEN } else { token.map_or(FAINT, |_| BOLD) };
        let text = printable(&token.unwrap_or('·').to_string());
        board.draw_tile(canvas, cell, &Tile { text, style, ..Tile::default() });
    }
}
