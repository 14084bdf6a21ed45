//! Lines of text: plain, wrapped, labelled, and the bar of keys.

use std::iter;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::{centered, take_last_rows, take_rows};
use crate::report::words::printable;
use crate::ui::style::{BOLD, FAINT, PLAIN};
use crate::view::fitted;

pub fn width_of(text: &str) -> u16 {
    text.width().min(1 << 14) as u16
}

/// Builds a line from styled pieces. Control characters are sanitized, so no text can act as an escape sequence.
pub fn line<S: AsRef<str>>(pieces: impl IntoIterator<Item = (S, Style)>) -> Line<'static> {
    pieces.into_iter().map(|(text, style)| Span::styled(printable(text.as_ref()), style)).collect()
}

pub fn wrapped(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    let options =
        textwrap::Options::new(columns.max(2).into()).wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).into_iter().map(|text| line([(text, style)])).collect()
}

/// A value that wraps beside its label, which is `indent` columns wide.
pub fn beside_label(label: &str, indent: u16, value: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    let mut lines = wrapped(value, columns.saturating_sub(indent + 1), style);
    for (line, label) in lines.iter_mut().zip([label].into_iter().chain(iter::repeat(""))) {
        line.spans.insert(0, Span::styled(fitted(label, indent.into()) + " ", FAINT));
    }
    lines
}

pub fn rule(columns: u16) -> Line<'static> {
    line([("─".repeat(columns.into()), FAINT)])
}

/// Writes lines at the top of an area, and takes their rows off it.
pub fn write(lines: impl IntoIterator<Item = Line<'static>>, area: &mut Rect, buffer: &mut Buffer) {
    let lines: Vec<Line<'_>> = lines.into_iter().take(area.height.into()).collect();
    let rows = take_rows(area, lines.len() as u16);
    Paragraph::new(lines).render(rows, buffer);
}

/// The keys that are of use just now: for each, its label and what it does.
pub type KeyHints = Vec<(String, String)>;

pub fn key_hints(keys: &[(&str, &str)]) -> KeyHints {
    keys.iter().map(|&(key, what)| (key.into(), what.into())).collect()
}

/// Draws keys and their descriptions on the last row of an area. If they do not fit, entries are dropped from the
/// right, but the last two are always kept.
pub fn key_bar(keys: &[(impl AsRef<str>, impl AsRef<str>)], area: &mut Rect, buffer: &mut Buffer) {
    const KEPT_AT_END: usize = 2;
    let mut keys: Vec<(&str, &str)> = keys.iter().map(|(key, what)| (key.as_ref(), what.as_ref())).collect();
    let length =
        |keys: &[(&str, &str)]| keys.iter().map(|(key, what)| key.width() + what.width() + 3).sum::<usize>();
    while length(&keys) > usize::from(area.width) + 2 && keys.len() > KEPT_AT_END {
        keys.remove(keys.len() - KEPT_AT_END - 1);
    }
    let bar = centered(take_last_rows(area, 1), length(&keys).saturating_sub(2) as u16, 1);
    line(keys.iter().flat_map(|&(key, what)| [(key, BOLD), (" ", PLAIN), (what, FAINT), ("  ", PLAIN)]))
        .render(bar, buffer);
}
