//! A drawn map, checked against its legend and its size.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::legend::Legend;
use super::{EMPTY, Game, Level};
use crate::report::{Problem, Problems, Span};
use crate::world::Size;
use crate::yaml::{Picture, Row};

/// Caps the number of unknown tokens reported, so that the first does not scroll off the screen.
const MAX_UNKNOWN_TOKENS: usize = 9;

/// Returns the rows without trailing spaces or blank lines. Reports a blank line that might mean an empty row.
pub fn trimmed_rows(map: &Picture, problems: &mut Problems) -> Vec<Row> {
    let is_drawn = |row: &Row| !row.text.trim().is_empty();
    let first = map.rows.iter().position(is_drawn).unwrap_or(0);
    let last = map.rows.iter().rposition(is_drawn).map_or(0, |last| last + 1);
    // A map that draws empty cells as dots would draw an empty row as dots too, so a blank line is only spacing.
    let uses_dots = map.rows.iter().any(|row| row.text.contains('.'));
    let mut rows = Vec::new();
    for row in &map.rows[first..last] {
        if is_drawn(row) {
            rows.push(Row { text: row.text.trim_end().into(), span: row.span.clone() });
        } else if !uses_dots || map.rows.iter().all(|other| other.text.trim_end().len() <= row.text.len()) {
            let problem =
                Problem::new("this blank line could be an empty row, or only spacing").at(&row.span);
            problems.push(problem.fix("write an empty row as dots, or remove the line"));
        }
    }
    if rows.is_empty() {
        let problem = Problem::new("the map has no rows").at(&map.span);
        problems.push(
            problem.fix("write `map: |` and indent the rows below it, or remove `map` for a generated level"),
        );
    }
    rows
}

/// Reports each token that is missing from the legend, at its first occurrence.
pub fn check_tokens(rows: &[Row], legend: &Legend, problems: &mut Problems) {
    let is_unknown = |token: &str| !EMPTY.contains(&token) && !legend.contains_key(token);
    let mut reported = Vec::new();
    for row in rows {
        let comment = row
            .text
            .split_once(" # ")
            .filter(|(_, words)| words.graphemes(true).filter(|&c| is_unknown(c)).count() > 2);
        let drawn = comment.map_or(row.text.as_str(), |(drawn, _)| drawn);
        for (column, token) in drawn.graphemes(true).enumerate().take(usize::from(Size::MAX_SIDE)) {
            if is_unknown(token) && !reported.contains(&token) && reported.len() < MAX_UNKNOWN_TOKENS {
                reported.push(token);
                problems.push(unknown_token(token, legend).at(&row.span_of(column)));
            }
        }
        if comment.is_some() {
            let problem = Problem::new("a map cannot hold a comment, since `#` may be a token");
            problems.push(
                problem
                    .at(&row.span_of(drawn.graphemes(true).count() + 1))
                    .fix("put the comment above `map:`"),
            );
        }
    }
}

fn unknown_token(token: &str, legend: &Legend) -> Problem {
    let other_case = legend.keys().find(|known| known.eq_ignore_ascii_case(token));
    let shape = |token: &str| token.nfc().filter(|&c| c != '\u{fe0f}').collect::<String>();
    let known: String = legend.keys().flat_map(|known| [" ", known]).collect();
    let fix = match other_case {
        Some(meant) => format!("did you mean `{meant}`? Tokens are case-sensitive"),
        None if token == "\u{2026}" => "your editor joined three dots into one sign; type `...` again".into(),
        None if token.trim().is_empty() => "this is a special space; type an ordinary space or a dot".into(),
        None if legend.keys().any(|known| shape(known) == shape(token)) => {
            "`legend` has one that looks the same, but is typed another way; copy that one".into()
        }
        None => format!("add it to `legend`, or use one of: .{known}"),
    };
    Problem::new(format!("unknown map token `{token}`")).fix(fix)
}

pub fn board_size(game: &Game, level: &Level, rows: &[Row], problems: &mut Problems) -> Size {
    let (own, usual) = (&level.layout, &game.layout);
    let mut side = |name: &str, drawn: usize, own_side: &Option<(u16, Span)>, usual: &Option<(u16, Span)>| {
        let problem = match (own_side, &own.map, usual) {
            (_, Some(map), _) if drawn > usize::from(Size::MAX_SIDE) => {
                let limit = Size::MAX_SIDE;
                Problem::new(format!("the map's {name} is {drawn}, and the limit is {limit} by {limit}"))
                    .at(&map.span)
            }
            (Some((side, span)), ..) if usize::from(*side) < drawn => {
                let problem = Problem::new(format!("`{name}` is {side}, but the map's {name} is {drawn}"));
                problem.at(span).fix(format!("remove `{name}`: a map sets its own size"))
            }
            (Some((side, _)), ..) | (None, None, Some((side, _))) => return *side,
            (None, Some(_), _) => return (drawn as u16).max(1),
            (None, None, None) => {
                let problem = Problem::new(format!("a level of {} needs a map", game.title));
                problem.at(&Span::whole_line(&level.source, 1)).fix("add `map: |` and the rows below it")
            }
        };
        problems.push(problem);
        1
    };
    let widest = rows.iter().map(|row| row.tokens().count()).max().unwrap_or(0);
    Size {
        width: side("width", widest, &own.width, &usual.width),
        height: side("height", rows.len(), &own.height, &usual.height),
    }
}
