//! Text in columns.

use unicode_width::UnicodeWidthStr;

use crate::report::words::printable;
use crate::world::{Cell, column_name};

/// Text cut or padded to a number of columns.
pub fn fitted(text: &str, columns: usize) -> String {
    let mut text = printable(text);
    while text.width() > columns {
        text.pop();
    }
    format!("{text}{}", " ".repeat(columns - text.width()))
}

/// Rows of tokens with their column letters and row numbers.
pub fn labelled(rows: &[String]) -> Vec<String> {
    labelled_with_signs(rows, |_| None)
}

/// As `labelled`, with a cell's sign in the gap after its token.
pub fn labelled_with_signs(rows: &[String], sign: impl Fn(Cell) -> Option<char>) -> Vec<String> {
    let columns = rows.first().map_or(0, |row| row.chars().count());
    let width = if columns > 26 { 3 } else { 2 };
    let line = |label: &str, cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| fitted(cell, width)).collect();
        format!("{label:>3} {cells}").trim_end().to_owned()
    };
    let mut lines = vec![line("", (0..).take(columns).map(column_name).collect())];
    for (row, y) in rows.iter().zip(0..) {
        let cell = |(token, x)| [token].into_iter().chain(sign(Cell { x, y })).collect();
        lines.push(line(&(y + 1).to_string(), row.chars().zip(0..).map(cell).collect()));
    }
    lines
}
