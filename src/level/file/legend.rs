//! What each character of a map stands for.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::guess::guess;
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Span};
use crate::world::{Cell, Data, Field, FieldType, KindId, Kinds};
use crate::yaml::{Entry, Node, Shape};

pub const EMPTY: [&str; 2] = [".", " "];

pub type Legend = BTreeMap<String, Vec<Piece>>;

/// One entity of a legend entry: its kind, and the field values that override the kind's defaults.
#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: KindId,
    pub fields: Vec<(usize, Data)>,
    /// Fields that refer to another entity by its map cell: the field's index, the cell, and the source location.
    pub links: Vec<(usize, Cell, Span)>,
}

impl Piece {
    pub fn plain(kind: KindId) -> Self {
        Self { kind, fields: Vec::new(), links: Vec::new() }
    }
}

/// A later entry for a token replaces an earlier one, and any entry replaces a kind's own `token`.
pub fn read_legend<'a>(
    entries: impl Iterator<Item = &'a Entry>,
    kinds: &Kinds,
    problems: &mut Problems,
) -> Legend {
    let own = kinds
        .iter()
        .enumerate()
        .filter_map(|(id, kind)| Some((kind.own_token()?.to_string(), vec![Piece::plain(id)])));
    let own = own.filter(|(token, _)| !EMPTY.contains(&token.as_str()));
    own.chain(entries.filter_map(|entry| read_entry(entry, kinds, problems))).collect()
}

pub fn read_kind(node: &Node, kinds: &Kinds) -> Result<KindId, Problem> {
    node.choice("kind", &kinds.names().collect::<Vec<_>>())
}

fn read_entry(entry: &Entry, kinds: &Kinds, problems: &mut Problems) -> Option<(String, Vec<Piece>)> {
    let token = entry.key.clone();
    if token.graphemes(true).count() != 1 || EMPTY.contains(&token.as_str()) {
        let problem = Problem::new(format!("`{}` cannot be a map token", entry.key)).at(&entry.span);
        problems.push(problem.fix("use one character other than `.` and space, as in `G: KIND`"));
        return None;
    }
    if entry.value.is_empty() {
        problems.push(entry.value.mismatch(&entry.key, "a kind"));
    }
    Some((token, entry.value.items().iter().filter_map(|node| read_piece(node, kinds, problems)).collect()))
}

fn read_piece(node: &Node, kinds: &Kinds, problems: &mut Problems) -> Option<Piece> {
    if !matches!(node.shape, Shape::Map(_)) {
        return problems.keep(read_kind(node, kinds)).map(Piece::plain);
    }
    let entries = node.entries("legend", problems);
    let no_kind = || node.problem("this entry does not say what kind of thing it is").fix("add `kind: ...`");
    let kind = problems.keep(node.get("kind").ok_or_else(no_kind).and_then(|name| read_kind(name, kinds)))?;
    let mut piece = Piece::plain(kind);
    for entry in entries.iter().filter(|entry| !same_name(&entry.key, "kind")) {
        let Some(field_index) = kinds[kind].field_names().position(|name| same_name(name, &entry.key)) else {
            problems.push(entry.unknown(&format!("{} field", kinds[kind].name), kinds[kind].field_names()));
            continue;
        };
        let (field, node) = (&kinds[kind].spec.fields[field_index], &entry.value);
        let value = read_field(field, node, problems);
        match (problems.keep(value), node.as_text().and_then(Cell::parse)) {
            (Some(Data::Nil), Some(cell)) => piece.links.push((field_index, cell, node.span.clone())),
            (value, _) => piece.fields.extend(value.map(|value| (field_index, value))),
        }
    }
    Some(piece)
}

/// Reads a field's value as its declared type. An entity link is read as nil, since its target exists only after the
/// whole map has been spawned.
fn read_field(field: &Field, node: &Node, problems: &mut Problems) -> Result<Data, Problem> {
    let name = &field.name;
    match &field.holds {
        FieldType::Bool => node.truth(name).map(Data::Bool),
        FieldType::Int => node.whole(name, i64::MIN..=i64::MAX).map(Data::Int),
        FieldType::Number => node.number(name).map(Data::Float),
        FieldType::Text => node.text(name).map(|text| Data::Text(text.into())),
        FieldType::Choice(choices) => {
            node.choice(name, choices).map(|index| Data::Text(choices[index].to_string()))
        }
        FieldType::Table if matches!(node.shape, Shape::List(_) | Shape::Map(_)) => Ok(guess(node, problems)),
        FieldType::Table => Err(node.mismatch(name, "a list or a table")),
        FieldType::Entity if node.as_text().and_then(Cell::parse).is_some() => Ok(Data::Nil),
        FieldType::Entity => Err(node.mismatch(name, "the location of an entity, such as B3")),
    }
}
