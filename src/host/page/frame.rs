//! A drawn screen as data for a page: a bitmap of its backgrounds and pictures, and its text on top of that.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};
use serde::Serialize;
use serde_json::{Value, json};

use crate::files::Home;
use crate::report::{Problem, Problems};
use crate::ui::Key;

/// Colours are numbered as in a terminal with 256. These two stand for the page's own.
const INK: u16 = 256;
const PAPER: u16 = 257;

/// Text in one style. A character that is not ASCII is a run by itself, since a font may give it any width.
#[derive(Serialize)]
pub struct Run {
    text: String,
    width: u16,
    color: u16,
    bold: bool,
}

/// The colours of a cell's text and of its background.
fn colors(cell: &Cell) -> [u16; 2] {
    let number = |color, usual| if let Color::Indexed(index) = color { index.into() } else { usual };
    let [ink, paper] = [number(cell.fg, INK), number(cell.bg, PAPER)];
    if cell.modifier.contains(Modifier::REVERSED) { [paper, ink] } else { [ink, paper] }
}

/// The colours of the upper and the lower half of a cell that is part of a picture.
fn halves(cell: &Cell) -> Option<[u16; 2]> {
    let [ink, paper] = colors(cell);
    match cell.symbol() {
        "▀" => Some([ink, paper]),
        "▄" => Some([paper, ink]),
        "█" => Some([ink, ink]),
        _ => None,
    }
}

/// Each row's cells, where a wide character stands for the cell after it too.
fn lines(buffer: &Buffer) -> impl Iterator<Item = Vec<&Cell>> {
    buffer.content.chunks(buffer.area.width.max(1).into()).map(|row| {
        let mut cells = Vec::new();
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            x += usize::from(cell.cell_width().max(1));
            cells.push(cell);
        }
        cells
    })
}

/// Two rows of pixels for each row of text. A font's own block characters would leave seams between the rows.
pub fn pixels(buffer: &Buffer) -> Vec<u16> {
    let mut pixels = Vec::new();
    for line in lines(buffer) {
        for half in 0..2 {
            let color = |cell: &Cell| halves(cell).map_or(colors(cell)[1], |halves| halves[half]);
            let row = line
                .iter()
                .flat_map(|cell| std::iter::repeat_n(color(cell), cell.cell_width().max(1).into()));
            pixels.extend(row.take(buffer.area.width.into()));
        }
    }
    pixels
}

pub fn rows(buffer: &Buffer) -> Vec<Vec<Run>> {
    let runs = |line: Vec<&Cell>| {
        let mut runs: Vec<Run> = Vec::new();
        for cell in line {
            let text = if halves(cell).is_some() { " " } else { cell.symbol() };
            let (color, bold) = (colors(cell)[0], cell.modifier.contains(Modifier::BOLD));
            let fits = |run: &Run| text == " " || (text.is_ascii() && (run.color, run.bold) == (color, bold));
            match runs.last_mut().filter(|run| run.text.is_ascii() && fits(run)) {
                Some(run) => {
                    run.text.push_str(text);
                    run.width += 1;
                }
                None => runs.push(Run { text: text.into(), width: cell.cell_width().max(1), color, bold }),
            }
        }
        runs
    };
    lines(buffer).map(runs).collect()
}

/// A button for each key of a key bar, but for those that the page always has. One entry may stand for several keys,
/// as `+-` does, or be a word to type.
pub fn buttons(keys: &[(String, String)]) -> Vec<Value> {
    let mut buttons = Vec::new();
    for (label, what) in keys {
        let labels: Vec<String> = if label.contains(char::is_alphanumeric) {
            label.split(' ').map(String::from).collect()
        } else {
            label.chars().map(String::from).collect()
        };
        for own in &labels {
            let text = if labels.len() == 1 { what.clone() } else { format!("{what} {own}") };
            match Key::labelled(own) {
                Some(Key::Up | Key::Down | Key::Left | Key::Right | Key::Control('c')) => {}
                Some(_) => buttons.push(json!({ "text": text, "input": { "key": own } })),
                None => buttons.push(json!({ "text": own, "input": { "line": own } })),
            }
        }
    }
    buttons
}

/// Where to mark the problems in the code editor.
pub fn marks(home: &Home, problems: &Problems) -> Value {
    let mark = |problem: &Problem| {
        let span = problem.span.as_ref();
        let file =
            span.and_then(|span| home.name_as_written(&home.path_of(&span.source))).or(problem.file.clone());
        json!({ "file": file, "line": span.map(|span| span.line()), "message": problem.message, "fix": problem.fix })
    };
    problems.iter().map(mark).collect()
}
