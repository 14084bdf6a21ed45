//! Updates a level's cell references, such as `B3` in a legend field, when cells move or the board is resized.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use super::preview::Preview;
use crate::level::Controls;
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Source, Span};
use crate::world::{Cell, FieldType, Kind, Kinds};
use crate::yaml::{self, slot, with_change};

/// `destination` maps each cell to its new position, or to `None` if it is cut off the board. Cutting off a cell is an
/// error if an entity that stays on the board refers to it.
pub fn with_locations_moved(
    preview: &Preview,
    destination: impl Fn(Cell) -> Option<Cell>,
) -> Result<Arc<Source>, Problems> {
    let (level, drawing, kinds) = (&preview.view.level, &preview.drawing, preview.kinds());
    let on_board = |text: &str| Cell::parse(text).filter(|&cell| drawing.size.contains(cell));
    let new_place = |cell: Cell| destination(cell).filter(|&to| to != cell);
    let moved = |text: &str| Some(new_place(on_board(text)?)?.to_string());
    let stays = |token: &str| {
        drawing.size.cells().any(|cell| drawing.token(cell) == token && destination(cell).is_some())
    };

    // The editor cannot change the campaign's legend. If the level uses an entry that needs updating, copy the entry
    // into the level's legend.
    let is_own = |token: &str| level.layout.legend.iter().any(|own| own.key == token);
    let shared = level.shared.legend.iter().filter(|entry| !is_own(&entry.key) && stays(&entry.key));
    let mut changes = Vec::new();
    for entry in level.layout.legend.iter().chain(shared) {
        let mut definition = yaml::value_of(&entry.value);
        let mut has_changed = false;
        for (field, text) in field_texts(&mut definition, &kinds) {
            if on_board(text).is_some_and(|cell| destination(cell).is_none()) && stays(&entry.key) {
                let message =
                    format!("that would cut off {text}, which is named in `{field}` of `{}`", entry.key);
                return Err(Problem::new(message).fix("change that field first").into());
            } else if let Some(location) = moved(text) {
                (*text, has_changed) = (location, true);
            }
        }
        changes.extend(has_changed.then_some((&entry.key, definition)));
    }
    // Skip a program's solution, in which a word such as `p1` names a routine, not a cell.
    let has_moved_target = |solution: &Option<(String, Span)>| {
        let solution = solution.as_ref().filter(|_| preview.view.game.controls != Controls::Program);
        solution.is_some_and(|(moves, _)| with_targets_moved(moves, moved) != *moves)
    };
    let cases: Vec<usize> =
        level.prove.iter().flatten().positions(|case| has_moved_target(&case.solution)).collect();
    if changes.is_empty() && cases.is_empty() && !has_moved_target(&level.solution) {
        return Ok(level.source.clone());
    }
    with_change(&level.source, |root| {
        for (token, definition) in changes {
            *slot(slot(root, "legend"), token) = definition;
        }
        let move_targets = |owner: &mut Value| {
            for moves in texts(slot(owner, "solution")) {
                *moves = with_targets_moved(moves, moved);
            }
        };
        if has_moved_target(&level.solution) {
            move_targets(root);
        }
        for index in cases {
            move_targets(&mut pieces(slot(root, "prove"))[index]);
        }
    })
}

/// The pieces of a legend entry as a slice. An entry is either one piece or a list of pieces.
pub fn pieces(definition: &mut Value) -> &mut [Value] {
    match definition {
        Value::Array(pieces) => pieces,
        piece => std::slice::from_mut(piece),
    }
}

/// The kind that a piece names, as in `KIND` or `{ kind: KIND }`. `None` if the game has no such kind.
pub fn kind_of<'a>(piece: &Value, kinds: &'a Kinds) -> Option<&'a Kind> {
    let stated = piece.as_object().and_then(|keys| keys.iter().find(|(key, _)| same_name(key, "kind")));
    let name = stated.map_or(piece, |(_, name)| name).as_str()?;
    kinds.iter().find(|kind| same_name(&kind.name, name))
}

/// Each text in a legend entry that may be a location, with the name of its field.
fn field_texts<'a>(definition: &'a mut Value, kinds: &Kinds) -> Vec<(&'a str, &'a mut String)> {
    let mut found = Vec::new();
    for piece in pieces(definition) {
        let Some(kind) = kind_of(piece, kinds) else { continue };
        for (key, value) in piece.as_object_mut().into_iter().flatten() {
            let field = kind.spec.fields.iter().find(|field| same_name(&field.name, key));
            if field.is_some_and(|field| {
                matches!(field.holds, FieldType::Text | FieldType::Table | FieldType::Entity)
            }) {
                found.extend(texts(value).into_iter().map(|text| (key.as_str(), text)));
            }
        }
    }
    found
}

fn texts(value: &mut Value) -> Vec<&mut String> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter_mut().flat_map(texts).collect(),
        Value::Object(entries) => entries.values_mut().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

/// Updates the cell targets in a solution, such as `throw:B3`. The text after `choose:` is an answer, not a cell.
fn with_targets_moved(moves: &str, moved: impl Fn(&str) -> Option<String>) -> String {
    let with_target_moved = |word: &str| {
        let target = word.trim_end().rsplit(':').next().filter(|_| !word.starts_with("choose:"))?;
        let (command, gap) = word.rsplit_once(target)?;
        Some(format!("{command}{}{gap}", moved(target)?))
    };
    moves
        .split_inclusive(char::is_whitespace)
        .map(|word| with_target_moved(word).unwrap_or(word.into()))
        .collect()
}
