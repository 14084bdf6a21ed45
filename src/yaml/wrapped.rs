//! Detects maps that a YAML library has line-wrapped, which must be parsed as YAML instead of line by line.
//!
//! YAML joins the lines of most scalar styles. A person breaks the line at the end of each row, whereas a library
//! breaks it only when the line is full. The heuristics here rely on that difference.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::Shape;
use super::lines::{Line, line_at, lines};
use super::syntax::{Tree, read_tree};
use crate::report::Source;

/// The length at which a line counts as full. Libraries wrap at 80 columns, give or take an indent.
const FULL: usize = 76;

/// Two lines that YAML joins with a space.
type Join<'a> = (Line<'a>, Line<'a>);

/// Parses a library-wrapped map whose key is on the line `key`. Returns its rows and the byte ranges of its scalars.
/// `None` if the map looks hand-typed, or is a single scalar on the key's line.
pub fn rows(
    source: &Arc<Source>,
    key: Line<'_>,
    block: &[Line<'_>],
) -> Option<(Vec<String>, Vec<Range<usize>>)> {
    let is_inside = |line: &&Line<'_>| line.indent().len() > key.indent().len() || line.is_list_item();
    let last = block.iter().filter(|line| !line.is_blank()).take_while(is_inside).last();
    let end = last.or(key.text.trim_end().ends_with(']').then_some(&key))?.end();
    let text = &source.text[..end];
    let Tree { root, mut texts } = read_tree(source, text, key.start..end).ok()?;
    let map = root.get("map")?;
    let header = text[texts.remove(0).end..key.end()].trim_start_matches([':', ' ']);
    let items: Vec<&str> = map.items().iter().map(|item| item.as_text()).collect::<Option<_>>()?;
    let rows = items.into_iter().flat_map(str::lines).map(String::from).collect_vec();
    let joins = map.items().iter().flat_map(|item| joins(text, item.written.clone())).collect_vec();

    let is_list = matches!(map.shape, Shape::List(_));
    let is_wrapped = match header.chars().next() {
        Some('"' | '\'' | '[') => true,
        // A library cannot wrap a long row that has no spaces, so an overlong line also counts.
        Some('>') => {
            !joins.is_empty() || lines(&text[key.start..]).any(|line| line.text.chars().count() > FULL)
        }
        Some('|' | '{' | '&' | '*' | '!' | '#') => false,
        Some(_) => !joins.is_empty(),
        None => is_list && texts.iter().any(|at| text[at.clone()].contains('\n')),
    };
    let written = &text[if header.starts_with('>') { key.end() } else { key.start }..];
    let has_lost_nothing = written.matches('#').count() == rows.concat().matches('#').count();
    let may_be_drawn = !joins.is_empty() && (header.starts_with('>') || rows.len() == 1);
    let is_drawn = may_be_drawn && looks_drawn(&joins, &rows);
    (is_wrapped && has_lost_nothing && joins.iter().all(|&join| is_full(text, join)) && !is_drawn)
        .then_some((rows, texts))
}

fn joins(text: &str, scalar: Range<usize>) -> Vec<Join<'_>> {
    let written = &text[scalar.clone()];
    let lines = lines(written).map(|line| Line { start: scalar.start + line.start, ..line }).collect_vec();
    let is_folded = written.starts_with('>');
    // In folded text, a line that is indented deeper than the rest is neither wrapped nor joined.
    let lines = &lines[usize::from(is_folded).min(lines.len())..];
    let margin = lines.iter().filter(|line| !line.is_blank()).map(|line| line.indent().len()).min();
    let can_join = |line: Line<'_>| !line.is_blank() && (!is_folded || Some(line.indent().len()) == margin);
    let is_escaped = |line: Line<'_>| written.starts_with('"') && line.text.ends_with('\\');
    let is_join = |&(line, next): &Join<'_>| can_join(line) && can_join(next) && !is_escaped(line);
    lines.iter().copied().tuple_windows().filter(|join| !written.starts_with('|') && is_join(join)).collect()
}

/// Whether the next word would not have fitted on the line. Counts UTF-16 units, as JavaScript libraries do.
fn is_full(text: &str, (line, next): Join<'_>) -> bool {
    let [line, next] = [line, next].map(|part| line_at(text, part.start));
    let (word, rest) = next.content().split_once(' ').unwrap_or((next.content(), ""));
    let spaces = rest.len() - rest.trim_start().len();
    line.text.encode_utf16().chain(word.encode_utf16()).count() + spaces >= FULL
}

/// Whether the map looks hand-typed even though its lines are full. The lines of a wide hand-typed map all have the
/// same width, or contain no spaces.
fn looks_drawn(joins: &[Join<'_>], rows: &[String]) -> bool {
    let lines = joins.iter().flat_map(|(line, next)| [line.content(), next.content()]).collect_vec();
    let are_lines_even = lines.iter().map(|line| line.chars().count()).all_equal();
    let are_rows_even = rows.iter().map(|row| row.chars().count()).all_equal();
    match rows {
        [_] => are_lines_even || !lines.iter().step_by(2).all(|line| line.contains(' ')),
        _ if !lines.iter().any(|line| line.contains(' ')) => {
            lines.iter().all(|line| line.chars().count() < FULL) || !are_rows_even || are_lines_even
        }
        _ => !are_rows_even && are_lines_even,
    }
}
