//! How the editor looks: the board, the palette beside it, and the verdict below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color as Ink, Style};
use ratatui::widgets::Widget;

use super::EditorScreen;
use super::state::Tool;
use crate::edit::{Corner, Entry, Field};
use crate::report::words::printable;
use crate::ui::screens::board::{Mark, Marks, Motion, Painter, mark_path, paint_marks};
use crate::ui::style::{ACCENT, BOLD, FAINT, PLAIN, ink};
use crate::ui::widgets::{
    Board, centered, inset, key_bar, line, menu, take_columns, take_last_rows, take_rows, width_of, wrapped,
    write,
};
use crate::view::{Color, fitted};
use crate::world::Cell;

const PALETTE_COLUMNS: [u16; 2] = [14, 40];
/// A narrower cell has no room for brackets around the cursor.
const MIN_BRACKETED: u16 = 4;
const CURSOR: Style = Style::new().fg(Ink::Reset).bg(Ink::Reset).reversed().bold();
const VERDICT_ROWS: u16 = 3;
const MIN_PAGE_COLUMNS: u16 = 78;

impl EditorScreen {
    pub(super) fn draw_page(&mut self, mut area: Rect, buffer: &mut Buffer) -> Option<Position> {
        self.draw_title(take_rows(&mut area, 1), buffer);
        key_bar(self.key_labels(), &mut area, buffer);
        let (view, focus) = (&self.editor.preview.view, Some(self.cursor));
        let painter = Painter {
            view,
            settings: &self.settings,
            pictures: &self.pictures,
            motion: &Motion::default(),
            inspected: None,
            focus,
            is_aiming: true,
        };
        let board = painter.fit(
            area.width.saturating_sub(PALETTE_COLUMNS[0] + 1),
            area.height.saturating_sub(VERDICT_ROWS + 1),
        );
        let mut page = centered(
            area,
            (board.width() + PALETTE_COLUMNS[1]).max(MIN_PAGE_COLUMNS),
            board.height().max(18) + VERDICT_ROWS + 1,
        );
        let below = take_last_rows(&mut page, VERDICT_ROWS + 1);
        self.cells =
            painter.draw(&board, &self.marks(&board), take_columns(&mut page, board.width() + 1), buffer);
        self.draw_palette(page, buffer);
        self.draw_verdict(inset(below, 1, 0), buffer);

        let (cursor, _) = self.cells.iter().find(|(area, cell)| *cell == self.cursor && !area.is_empty())?;
        for y in (cursor.top()..cursor.bottom()).filter(|_| cursor.width >= MIN_BRACKETED) {
            buffer.set_string(cursor.left(), y, "[", CURSOR);
            buffer.set_string(cursor.right() - 1, y, "]", CURSOR);
        }
        Some(Position { x: cursor.x + (cursor.width - 1) / 2, y: cursor.y + (cursor.height - 1) / 2 })
    }

    fn draw_title(&self, mut row: Rect, buffer: &mut Buffer) {
        let (view, size) = (&self.editor.preview.view, self.size());
        let corner = format!(
            "  {} by {}{} ",
            size.width,
            size.height,
            if self.editor.is_changed() { ", not saved" } else { "" }
        );
        let left = row.width.saturating_sub(width_of(&corner));
        let title = [
            (" Editing  ", ACCENT),
            (&view.level.name, BOLD),
            ("  ", PLAIN),
            (&view.level.source.name, FAINT),
        ];
        line(title).render(take_columns(&mut row, left), buffer);
        line([(corner, PLAIN)]).render(row, buffer);
    }

    fn draw_palette(&mut self, mut area: Rect, buffer: &mut Buffer) {
        write([line([("  Palette", BOLD)])], &mut area, buffer);
        let palette = self.editor.preview.palette.iter();
        let items =
            palette.map(|brush| (format!("{}{}", fitted(&brush.token, 2), brush.label), ink(brush.color)));
        self.brushes = menu(items.collect(), Some(self.brush_index()), area, buffer);
    }

    fn draw_verdict(&self, mut area: Rect, buffer: &mut Buffer) {
        let preview = &self.editor.preview;
        let token = preview.drawing.token(self.cursor);
        let here =
            preview.brush(token).map_or(if token == " " { "nothing" } else { token }, |brush| &brush.label);
        let news = match &self.harder {
            Some(harder) => format!(
                "Looking for harder edits: {} tried. Any key stops.",
                harder.latest.as_ref().map_or(0, |found| found.tried)
            ),
            None => self.message.clone(),
        };
        let last = if news.is_empty() { (format!("{}: {here}", self.cursor), FAINT) } else { (news, BOLD) };
        write([line([last])], &mut take_last_rows(&mut area, 1), buffer);
        let (headline, style, details) = self.verdict();
        write(wrapped(&printable(&headline), area.width, style), &mut area, buffer);
        write(wrapped(&printable(&details), area.width, PLAIN), &mut area, buffer);
    }

    pub(super) fn key_labels(&self) -> &'static [(&'static str, &'static str)] {
        const CANCEL: (&str, &str) = ("Esc", "cancel");
        match &self.tool {
            Tool::Brush => &[
                ("Ctrl-S", "save"),
                ("Ctrl-P", "play"),
                ("Enter", "fields"),
                ("Ctrl-Z", "undo"),
                ("Ctrl-T", "harder"),
                ("Tab", "brush"),
                ("Esc", "menu"),
                ("Ctrl-Q", "leave"),
            ],
            Tool::Line(_) | Tool::Rectangle(_) => {
                &[("↑↓←→", "stretch it"), ("Enter", "or a token paints it"), CANCEL]
            }
            Tool::Select(_) => &[("↑↓←→", "stretch the block"), ("Enter", "pick it up"), CANCEL],
            Tool::Carry(..) => &[("↑↓←→", "carry it"), ("Enter", "put it down"), CANCEL],
            Tool::Resize { corner: Corner::BottomRight, .. } => {
                &[("→↓", "grow"), ("←↑", "shrink"), ("Tab", "top and left"), ("Enter", "done"), CANCEL]
            }
            Tool::Resize { corner: Corner::TopLeft, .. } => {
                &[("←↑", "grow"), ("→↓", "shrink"), ("Tab", "bottom and right"), ("Enter", "done"), CANCEL]
            }
            Tool::Point(_, Field { entry: Entry::Place, .. }, _) => {
                &[("Space", "or a click links to it"), CANCEL]
            }
            Tool::Point(..) => &[
                ("Space", "or a click adds a stop"),
                ("Backspace", "takes one back"),
                ("Enter", "done"),
                CANCEL,
            ],
        }
    }

    /// The marks to draw on the board. A later mark on a cell replaces an earlier one.
    fn marks(&self, board: &Board) -> Marks {
        let preview = &self.editor.preview;
        let mut marks = paint_marks(&preview.view.scene, board.cells());
        // The moves that refute a claim matter more to the author than the shortest win.
        let refuting =
            self.editor.solved().and_then(|solved| solved.claims.refuted.first()).map(|(_, line)| line);
        let (line, color) = match refuting.filter(|line| !line.is_empty()) {
            Some(line) => (&line[..], Color::Red),
            None => (self.editor.win().map_or(&[][..], |win| &win.attempt.line), Color::Cyan),
        };
        mark_path(&mut marks, line, color, |cell| preview.drawing.is_empty(cell));
        let mut add = |cell, sign, color| {
            marks.insert(cell, Mark::new(sign, color, Some(color), true));
        };
        for (stop, number) in self.stops().into_iter().zip(('1'..='9').cycle()) {
            add(stop, number, Color::Blue);
        }
        let drawing = &preview.drawing;
        let is_unknown =
            |&cell: &Cell| !drawing.is_empty(cell) && preview.brush(drawing.token(cell)).is_none();
        if !preview.problems.is_empty() {
            drawing.size.cells().filter(is_unknown).for_each(|cell| add(cell, '!', Color::Red));
        }
        preview.problems.iter().filter_map(|(_, cell)| *cell).for_each(|cell| add(cell, '!', Color::Red));
        if matches!(self.tool, Tool::Line(_) | Tool::Rectangle(_) | Tool::Select(_) | Tool::Carry(..)) {
            self.reach().into_iter().for_each(|cell| add(cell, '+', Color::Blue));
        }
        if board.area(self.cursor).is_some_and(|(_, _, width, _)| width < i32::from(MIN_BRACKETED)) {
            marks.entry(self.cursor).or_default().wash = Some(Color::Magenta);
        }
        marks
    }

    /// The cells to number on the board: the cells being picked for a field, or else the cells named in the fields of
    /// the entity under the cursor.
    fn stops(&self) -> Vec<Cell> {
        if let Tool::Point(.., stops) = &self.tool {
            return stops.clone();
        }
        self.editor
            .fields_at(self.cursor)
            .iter()
            .filter(|field| field.entry != Entry::Text)
            .flat_map(Field::cells)
            .collect()
    }
}
