//! Describes the board in sentences, for a player who cannot see it.

use std::collections::HashSet;
use std::iter::successors;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use super::columns::{labelled, labelled_with_signs};
use super::{Scene, Thing};
use crate::report::words::{capitalized, first_few, listed, printable, printable_lines};
use crate::world::{Answer, Cell, Direction, EntityId, Question, column_name};

const MAX_THINGS: usize = 40;

/// The status lines as sentences. Trailing symbols, such as a row of hearts, only repeat a number and are dropped.
pub fn status_sentences(scene: &Scene) -> Vec<String> {
    let spoken = |value: &str| {
        value.trim_end_matches(|c: char| !c.is_ascii() && !c.is_alphanumeric()).trim_end().to_owned()
    };
    scene.status.iter().map(|line| format!("{}: {}.", line.label, spoken(&line.value))).collect()
}

/// A full description of the scene in sentences, apart from the threats.
pub fn look(scene: &Scene) -> Vec<String> {
    let mut lines = overview(scene);
    lines.extend(surroundings(scene));
    lines
}

/// Like `look`, but for a side view: describes the height of the scenery instead of the player's surroundings.
pub fn look_from_the_side(scene: &Scene) -> Vec<String> {
    [overview(scene), skyline(scene)].concat()
}

fn overview(scene: &Scene) -> Vec<String> {
    let mut lines: Vec<String> = scene.description.iter().cloned().collect();
    if let (Some(you), Some(cell)) = (scene.player.and_then(|id| scene.thing(id)), scene.player_cell()) {
        let (width, height) = (scene.size.width, scene.size.height);
        lines.push(format!("You are at {cell}, on a board {width} by {height}: {}.", described(you)));
    }
    lines.extend(status_sentences(scene));
    lines.extend(others(scene, MAX_THINGS));
    lines
}

/// A line for each entity other than the player, nearest first, as in "Dog 2, angry, 3 north and 1 east." After `count`
/// lines, only the nearest of each unlisted kind is added, so that a crowd never hides the goal.
pub fn others(scene: &Scene, count: usize) -> Vec<String> {
    let here = scene.player_cell();
    let mut things: Vec<(Cell, &Thing)> =
        scene.others().filter_map(|thing| Some((thing.cell?, thing))).collect();
    things.sort_by_key(|(cell, _)| here.map(|here| here.steps_to(*cell, scene.has_diagonals)));
    let (mut kinds, mut rank) = (HashSet::new(), 0);
    things.retain(|(_, thing)| {
        rank += 1;
        kinds.insert(thing.kind) || rank <= count
    });
    let place = |cell| here.map_or(format!("at {cell}"), |here| bearing(here, cell));
    let memory = |cell| if scene.remembered.contains(&cell) { ", out of sight" } else { "" };
    things
        .into_iter()
        .map(|(cell, thing)| format!("{}, {}{}.", described(thing), place(cell), memory(cell)))
        .collect()
}

/// A question, and a line for each option.
pub fn question(Question { text, options, .. }: &Question) -> Vec<String> {
    let options = numbered(options.iter().map(|Answer { word, help }| (word.clone(), help)));
    [vec![printable_lines(text)], options].concat()
}

/// A numbered line for each option, given as its word and its help.
pub fn numbered<'a>(options: impl Iterator<Item = (String, &'a String)>) -> Vec<String> {
    let line = |(number, (word, help)): (usize, (String, &String))| {
        printable(&if help.is_empty() {
            format!("{number}. {word}")
        } else {
            format!("{number}. {word}: {help}")
        })
    };
    (1..).zip(options).map(line).collect()
}

/// Describes the dangerous moves, where other entities will move, and the overlay's notes.
pub fn threats(scene: &Scene) -> Vec<String> {
    [vec![danger(scene)], next_moves(scene), pushes(scene), painted(scene)].concat()
}

/// The board. If the overlay has signs, it is followed by the board with those, and by what they mean.
pub fn map(scene: &Scene) -> Vec<String> {
    let sign =
        |cell| scene.overlay.at(cell).rev().find_map(|paint| paint.token).filter(|_| scene.is_visible(cell));
    let painted = scene.overlay.legend(|cell| scene.is_visible(cell));
    let legend =
        painted.filter_map(|paint| Some(format!("{} {}", paint.token?, paint.note))).unique().join("; ");
    let rows = scene.known_rows();
    let mut lines = labelled(&rows);
    if !legend.is_empty() {
        lines.push(format!("With signs ({legend}):"));
        lines.extend(labelled_with_signs(&rows, sign));
    }
    lines
}

fn next_moves(scene: &Scene) -> Vec<String> {
    let line = |&(id, next): &(EntityId, Cell)| {
        let thing = scene.thing(id)?;
        Some(format!("If you wait, {} goes {}.", thing.name, bearing(thing.cell?, next)))
    };
    scene.forecast.moves.iter().filter_map(line).collect()
}

fn pushes(scene: &Scene) -> Vec<String> {
    let line = |(command, id, to): &(String, EntityId, Cell)| {
        Some(format!("If you {command}, {} goes to {to}.", scene.thing(*id)?.name))
    };
    scene.forecast.pushes.iter().filter_map(line).collect()
}

/// Which steps and other moves are dangerous.
fn danger(scene: &Scene) -> String {
    let ways = unsafe_moves(scene);
    if ways.is_empty() { "No danger within a step.".into() } else { format!("Danger: {}.", listed(ways)) }
}

/// Describes the overlay's notes within a step of the player, and the dangerous moves. Empty if there are none.
pub fn warnings(scene: &Scene) -> Vec<String> {
    let mut ways = IndexMap::<&str, IndexSet<&str>>::new();
    for (way, cell) in within_a_step(scene).into_iter().filter(|&(_, cell)| scene.is_visible(cell)) {
        for paint in scene.overlay.at(cell).filter(|paint| !paint.note.is_empty()) {
            ways.entry(&paint.note).or_default().insert(way);
        }
    }
    let notes = ways.into_iter().map(|(note, ways)| format!("{}: {}.", capitalized(note), listed(ways)));
    notes.chain((!unsafe_moves(scene).is_empty()).then(|| danger(scene))).chain(pushes(scene)).collect()
}

fn within_a_step(scene: &Scene) -> Vec<(&'static str, Cell)> {
    let Some(here) = scene.player_cell() else { return Vec::new() };
    [("here", here)]
        .into_iter()
        .chain(scene.size.steps(here, scene.has_diagonals).map(|(direction, cell)| (direction.word(), cell)))
        .collect()
}

fn unsafe_moves(scene: &Scene) -> Vec<&str> {
    let marked = within_a_step(scene).into_iter().filter(|(_, cell)| scene.danger.contains(cell));
    marked.map(|(way, _)| way).chain(scene.forecast.harmful.iter().map(String::as_str)).collect()
}

/// A line for each overlay note, listing its cells. Horizontal runs are shortened, as in "B2 to E2".
fn painted(scene: &Scene) -> Vec<String> {
    let mut cells = IndexMap::<&str, Vec<Cell>>::new();
    for (cell, note) in
        scene.overlay.notes().into_iter().filter(|&(cell, note)| scene.is_visible(cell) && !note.is_empty())
    {
        cells.entry(note).or_default().push(cell);
    }
    let line = |(note, cells): (&str, Vec<Cell>)| {
        let stretches = cells.chunk_by(|a, b| (a.x + 1, a.y) == (b.x, b.y)).map(|stretch| match stretch {
            [first, _, .., last] => format!("{first} to {last}"),
            few => listed(few.iter().map(Cell::to_string)),
        });
        format!("{}: {}.", capitalized(note), first_few(stretches, MAX_THINGS))
    };
    cells.into_iter().take(MAX_THINGS).map(line).collect()
}

fn described(thing: &Thing) -> String {
    if thing.note.is_empty() { thing.name.clone() } else { format!("{}, {}", thing.name, thing.note) }
}

/// As in "3 north and 1 east".
fn bearing(from: Cell, to: Cell) -> String {
    let part = |from: u16, to: u16, less: Direction, more: Direction| {
        let direction = if to < from { less } else { more };
        (from != to).then(|| format!("{} {}", from.abs_diff(to), direction.word()))
    };
    let down = part(from.y, to.y, Direction::North, Direction::South);
    let across = part(from.x, to.x, Direction::West, Direction::East);
    if from == to { "here".into() } else { down.into_iter().chain(across).join(" and ") }
}

/// How far the player could go each way before meeting something.
fn surroundings(scene: &Scene) -> Option<String> {
    let here = scene.player_cell()?;
    let way = |direction: Direction| {
        let next = |cell: &Cell| scene.size.step(*cell, direction);
        let cells: Vec<Cell> = successors(next(&here), next).collect();
        let open =
            cells.iter().take_while(|&&cell| scene.is_visible(cell) && scene.top(cell).is_none()).count();
        let end = match cells.get(open).map(|&cell| scene.top(cell).filter(|_| scene.is_visible(cell))) {
            None => "the edge".into(),
            Some(None) => "unseen".into(),
            Some(Some(thing)) => thing.name.to_lowercase(),
        };
        let before = if open == 0 { String::new() } else { format!("{open} open, then ") };
        format!("{}: {before}{end}.", capitalized(direction.word()))
    };
    Some(Direction::all(scene.has_diagonals).iter().copied().map(way).join(" "))
}

/// Lists the rows that scenery fills in each column. Adjacent identical columns share a line.
fn skyline(scene: &Scene) -> Vec<String> {
    let filled_rows = |x: u16| -> Vec<String> {
        let is_filled = |&y: &u16| scene.top(Cell { x, y }).is_some_and(|thing| thing.is_scenery);
        (0..scene.size.height).filter(is_filled).map(|y| (y + 1).to_string()).collect()
    };
    let columns: Vec<(u16, Vec<String>)> = (0..scene.size.width).map(|x| (x, filled_rows(x))).collect();
    let stretch = |alike: &[(u16, Vec<String>)]| {
        let ((first, rows), (last, _)) = (&alike[0], &alike[alike.len() - 1]);
        let place = match (column_name(*first), column_name(*last)) {
            (first, last) if first == last => format!("Column {first}"),
            (first, last) => format!("Columns {first} to {last}"),
        };
        if rows.is_empty() {
            format!("{place}: open.")
        } else {
            format!("{place}: solid in row {}.", listed(rows))
        }
    };
    columns.chunk_by(|(_, a), (_, b)| a == b).map(stretch).collect()
}
