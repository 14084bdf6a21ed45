//! How a rewound game looks: a bar of its steps, its board, and one entity's history or the tables.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::Model;
use super::rewinder::{Page, Rewinder};
use crate::report::words::{listed, printable, shortened};
use crate::session::Rewound;
use crate::ui::screens::frames::draw_difference;
use crate::ui::style::{ACCENT, BOLD, FAINT, PLAIN, ink};
use crate::ui::widgets::{
    beside_label, centered, line, rule, take_columns, take_last_rows, width_of, wrapped, write,
};
use crate::view::{Account, Color, Details};
use crate::world::Data;

const PANEL_COLUMNS: [u16; 2] = [34, 80];
const LABEL_COLUMNS: u16 = 5;
const MAX_TABLE_LINES: usize = 2_000;

impl Rewinder {
    pub fn draw(&mut self, model: &mut Model, mut area: Rect, buffer: &mut Buffer) {
        let Some(rewound) = model.workshop.rewound() else { return };
        write([bar(&rewound, model.view.turn, area.width)], &mut area, buffer);
        let [recorded, now] = &rewound.ends;
        let ends = rewound.difference.map(|_| format!("As recorded: {recorded}. Now: {now}."));
        let notes = [rewound.problems.map(|problems| problems.brief()), ends, Some(printable(&self.news))];
        let notes: Vec<_> = notes
            .iter()
            .flatten()
            .filter(|note| !note.is_empty())
            .flat_map(|note| wrapped(note, area.width, BOLD))
            .collect();
        let rows = (notes.len() as u16).min(area.height / 4);
        write(notes, &mut take_last_rows(&mut area, rows), buffer);
        if let Some((_, difference)) = rewound.difference.filter(|_| self.page == Page::Difference) {
            return draw_difference(difference, area, buffer);
        }
        let board =
            model.fit_board(area.width.saturating_sub(PANEL_COLUMNS[0].max(area.width / 3) + 1), area.height);
        let mut panel = centered(area, board.width() + 1 + PANEL_COLUMNS[1], area.height);
        model.draw_board(&board, take_columns(&mut panel, board.width() + 1), buffer);
        let lines = if self.page == Page::Tables {
            tables(model, panel.width)
        } else {
            self.history_lines(model, panel.width)
        };
        self.scroll = self.scroll.min((lines.len().min(1 << 14) as u16).saturating_sub(panel.height));
        Paragraph::new(lines).scroll((self.scroll, 0)).render(panel, buffer);
    }

    fn history_lines(&self, model: &Model, columns: u16) -> Vec<Line<'static>> {
        let found =
            model.inspected.and_then(|id| model.view.scene.thing(id).zip(model.session().details(id)));
        let labelled =
            |label, text: &str, style| beside_label(label, LABEL_COLUMNS, &printable(text), columns, style);
        let mut lines = match &found {
            Some((thing, Details { kind, .. })) => {
                let place = thing.cell.map_or("held".into(), |cell| format!("at {cell}"));
                vec![line([(&thing.name, ACCENT), (&format!(" {kind} #{} {place}", thing.id), FAINT)])]
            }
            None => wrapped("It is not there at this turn. Tab shows the next.", columns, FAINT),
        };
        if let Some(latest) = self.history.first() {
            let Account { did, reason, .. } = &latest.account;
            lines.extend(labelled("Did", did, BOLD));
            lines.extend(reason.iter().flat_map(|reason| labelled("Why", reason, BOLD)));
            lines.extend(latest.details().iter().flat_map(|(label, text)| labelled(label, text, PLAIN)));
            for (text, is_it) in latest.source_lines() {
                lines.extend(if is_it { wrapped(&text, columns, BOLD) } else { vec![line([(text, FAINT)])] });
            }
        }
        if let Some((_, Details { fields, .. })) = &found {
            let fields = listed(
                fields.iter().map(|(name, value)| format!("{name} {}", shortened(&value.to_string(), 60))),
            );
            lines.extend(labelled("Now", &fields, PLAIN));
        }
        lines.push(rule(columns));
        lines.extend(
            self.history.iter().skip(1).flat_map(|episode| wrapped(&episode.summary(), columns, PLAIN)),
        );
        lines
    }
}

/// The timeline bar, with `o` at the displayed step and `!` at the first step that differs.
fn bar(rewound: &Rewound<'_>, turn: u32, columns: u16) -> Line<'static> {
    let place = format!(" Rewind  turn {turn} of {}  ", rewound.last_turn);
    let input = format!("  {}", shortened(&rewound.input.to_string(), 16));
    let length = usize::from(columns.saturating_sub(width_of(&place) + 22).max(2));
    let column = |step: usize| step * (length - 1) / rewound.last.max(1);
    let sign = |at: usize| match rewound.difference {
        Some((step, _)) if column(*step) == at => ("!", BOLD.patch(ink(Color::Red))),
        _ if column(rewound.at) == at => ("o", ACCENT),
        _ => ("─", FAINT),
    };
    line([(&*place, ACCENT)].into_iter().chain((0..length).map(sign)).chain([(&*input, BOLD)]))
}

fn tables(model: &Model, columns: u16) -> Vec<Line<'static>> {
    fn flatten(name: &str, value: &Data, lines: &mut Vec<String>) {
        if value.entries().next().is_none()
            || (value.is_list() && value.entries().all(|(_, item)| !matches!(item, Data::Table(_))))
        {
            return lines.push(format!("{name} = {}", shortened(&value.to_string(), 400)));
        }
        for (key, inner) in value.entries().take(MAX_TABLE_LINES.saturating_sub(lines.len())) {
            flatten(&format!("{name}.{key}"), inner, lines);
        }
    }
    let mut lines = Vec::new();
    for (name, table) in model.session().tables() {
        flatten(name, &table, &mut lines);
    }
    lines.iter().flat_map(|text| wrapped(&printable(text), columns, PLAIN)).collect()
}
