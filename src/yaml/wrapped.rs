//! A map that a program has written over several lines, which means what YAML says.
//!
//! YAML joins the lines of most texts. A person starts a new line for a new row, but a program does so only
//! when the line is full, and that tells the two apart.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::lines::Line;
use super::syntax::{from_text, read_tree};
use crate::report::Source;

/// Programs wrap at 80 columns, give or take an indent.
const FULL: usize = 76;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Plain,
    Quoted,
    Folded,
    Dashes,
    Brackets,
}

/// The rows, and where the map ends in the text. `None` if it looks typed, or fits on the line of its key.
pub fn rows(
    source: &Arc<Source>,
    key: Line<'_>,
    header: Line<'_>,
    block: &[Line<'_>],
) -> Option<(Vec<String>, usize)> {
    let style = style_of(header, block)?;
    let is_inside = |line: &&Line<'_>| {
        line.content().is_empty()
            || line.indent().len() > key.indent().len()
            || (style == Style::Dashes && line.is_list_item())
    };
    let mut lines: Vec<Line<'_>> =
        [&key].into_iter().chain(block.iter().take_while(is_inside)).copied().collect();
    let last = lines.iter().rposition(|line| !line.content().is_empty()).filter(|&last| last > 0)?;
    lines.truncate(last + 1);
    let joins: Vec<&[Line<'_>]> = lines.windows(2).filter(|pair| is_join(style, pair, &lines)).collect();
    let is_needed = match style {
        Style::Quoted => true,
        // With no space to wrap at, a long row stays whole, and a blank line follows it.
        Style::Folded => !joins.is_empty() || lines.iter().any(|line| line.text.chars().count() > FULL),
        Style::Dashes => lines[1..].iter().any(|line| line.indent() != lines[1].indent()),
        Style::Plain | Style::Brackets => !joins.is_empty(),
    };
    if !is_needed || !joins.iter().all(|pair| is_full(pair[0], pair[1])) {
        return None;
    }
    let text: String = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
    let rows = read(source, &text, style)?;
    let written = if style == Style::Folded { &text[key.text.len()..] } else { &text };
    let has_lost_nothing = written.matches('#').count() == rows.concat().matches('#').count();
    let may_be_drawn = !joins.is_empty() && (style == Style::Folded || rows.len() == 1);
    (has_lost_nothing && !(may_be_drawn && looks_drawn(&joins, &rows, header)))
        .then(|| (rows, lines[last].end()))
}

fn style_of(header: Line<'_>, block: &[Line<'_>]) -> Option<Style> {
    let first = block.first()?;
    match header.content().chars().next() {
        Some('"' | '\'') => Some(Style::Quoted),
        Some('>') => Some(Style::Folded),
        Some('[') => Some(Style::Brackets),
        Some('|' | '{' | '&' | '*' | '!' | '#') => None,
        Some(_) => Some(Style::Plain),
        None => first.is_list_item().then_some(Style::Dashes),
    }
}

/// Whether YAML reads the break between two lines as a space.
fn is_join(style: Style, pair: &[Line<'_>], lines: &[Line<'_>]) -> bool {
    let (line, next) = (pair[0], pair[1]);
    let is_key = line.start == lines[0].start;
    let opens_item = || line.indent() == lines[1].indent() && matches!(line.content(), "-" | "- >-" | "- |-");
    !line.content().is_empty()
        && !next.content().is_empty()
        && match style {
            Style::Plain | Style::Brackets => true,
            Style::Quoted => !line.text.ends_with('\\'),
            // A row that starts with a space is neither wrapped nor joined.
            Style::Folded => !is_key && pair.iter().all(|line| line.indent().len() <= folded_indent(lines)),
            Style::Dashes => {
                next.indent().len() > lines[1].indent().len() && !opens_item() && !line.text.ends_with('\\')
            }
        }
}

fn folded_indent(lines: &[Line<'_>]) -> usize {
    let stated = lines[0].text.split('#').next().and_then(|key| key.chars().find_map(|c| c.to_digit(10)));
    stated.map_or(lines[1].indent().len(), |indent| lines[0].indent().len() + indent as usize)
}

/// Whether the next word would not have fitted. JavaScript counts an emoji as two.
fn is_full(line: Line<'_>, next: Line<'_>) -> bool {
    let (word, rest) = next.content().split_once(' ').unwrap_or((next.content(), ""));
    let spaces = rest.len() - rest.trim_start().len();
    line.text.encode_utf16().chain(word.encode_utf16()).count() + spaces >= FULL
}

fn read(source: &Arc<Source>, text: &str, style: Style) -> Option<Vec<String>> {
    let texts = if matches!(style, Style::Dashes | Style::Brackets) {
        let tree = read_tree(source, text).ok()?;
        tree.items_under("map").iter().map(|row| row.as_text().map(String::from)).collect::<Option<_>>()?
    } else {
        from_text::<BTreeMap<String, String>>(text).ok()?.into_values().collect::<Vec<_>>()
    };
    Some(texts.iter().flat_map(|text| text.lines()).map(String::from).collect())
}

/// The lines of a wide map that was typed are full too. But they are of one width, or have no spaces.
fn looks_drawn(joins: &[&[Line<'_>]], rows: &[String], header: Line<'_>) -> bool {
    let drawn =
        |line: &Line<'_>| if line.end() == header.end() { header } else { *line }.content().to_owned();
    let lines: Vec<String> = joins.iter().copied().flatten().map(drawn).collect();
    let is_even = |rows: &[String]| rows.iter().all(|row| row.chars().count() == rows[0].chars().count());
    let has_space = |line: &String| line.contains(' ');
    match rows {
        [_] => is_even(&lines) || !lines.iter().step_by(2).all(has_space),
        _ if !lines.iter().any(has_space) => {
            lines.iter().all(|line| line.chars().count() < FULL) || !is_even(rows) || is_even(&lines)
        }
        _ => !is_even(rows) && is_even(&lines),
    }
}
