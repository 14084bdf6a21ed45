//! The editor's brushes, and the editable fields of the entities that they paint.

use serde_json::{Map, Value, json};

use crate::level::{EMPTY, Legend, Piece};
use crate::report::words::listed;
use crate::view::Color;
use crate::world::{Cell, Direction, FieldType, KindId, Kinds};
use crate::yaml::flow;

#[derive(Clone)]
pub struct Brush {
    pub token: String,
    pub label: String,
    pub color: Color,
    pub(super) pieces: Vec<Piece>,
    /// False for a kind that has no token yet. The editor assigns a free token, and adds it to the legend on first use.
    pub(super) is_in_legend: bool,
}

/// One field of an entity on the map.
#[derive(Clone)]
pub struct Field {
    /// The index of the field's entity among the pieces of the token's legend entry.
    pub piece: usize,
    pub kind: String,
    pub name: String,
    pub value: Value,
    pub entry: Entry,
    /// Empty if its script gives none.
    pub help: String,
}

/// How the author enters a field's value.
#[derive(Clone, PartialEq)]
pub enum Entry {
    OneOf(Vec<String>),
    Text,
    Place,
    Places,
}

impl Field {
    pub fn is_direction(&self) -> bool {
        let is_letter = |choice: &String| Direction::STRAIGHT.iter().any(|way| way.letter() == choice);
        matches!(&self.entry, Entry::OneOf(choices) if choices.len() == Direction::STRAIGHT.len() && choices.iter().all(is_letter))
    }

    /// The cells that the field's value refers to.
    pub fn cells(&self) -> Vec<Cell> {
        let items = self.value.as_array().map_or(std::slice::from_ref(&self.value), Vec::as_slice);
        items.iter().filter_map(|item| Cell::parse(item.as_str()?)).collect()
    }
}

/// Builds the brushes: the eraser first, then plain kinds, then entries that set fields or have several pieces.
pub fn palette(legend: &Legend, kinds: &Kinds) -> Vec<Brush> {
    let mut brushes: Vec<Brush> =
        legend.iter().map(|(token, pieces)| Brush::new(token.clone(), pieces.clone(), kinds)).collect();
    let is_parent = |id| kinds.iter().any(|kind| kind.lineage[1..].contains(&id));
    for (id, kind) in
        kinds.iter().enumerate().filter(|&(id, kind)| kind.own_token().is_some() || !is_parent(id))
    {
        let is_drawable = brushes.iter().flat_map(|brush| &brush.pieces).any(|piece| piece.kind == id);
        if let Some(token) = free_token(&brushes, &kind.name, |_| false).filter(|_| !is_drawable) {
            brushes.push(Brush { is_in_legend: false, ..Brush::plain(&token, id, kinds) });
        }
    }
    brushes.sort_by_key(|brush| (brush.plain_kind().is_none(), brush.pieces.last().map(|piece| piece.kind)));
    brushes.insert(0, Brush::new(EMPTY[0].into(), Vec::new(), kinds));
    brushes
}

/// An unused token: a letter of the name if one is free, or else any letter.
pub fn free_token(brushes: &[Brush], name: &str, is_drawn: impl Fn(&str) -> bool) -> Option<String> {
    let own = name
        .chars()
        .filter(char::is_ascii_alphabetic)
        .flat_map(|c| [c.to_ascii_uppercase(), c.to_ascii_lowercase()]);
    let mut tokens = own.chain('A'..='Z').chain('a'..='z').chain('α'..='ω').map(String::from);
    tokens.find(|token| brushes.iter().all(|brush| brush.token != *token) && !is_drawn(token))
}

/// The fields that differ from the kind's defaults.
fn own_fields(piece: &Piece, kinds: &Kinds) -> Map<String, Value> {
    let name = |index: usize| kinds[piece.kind].spec.fields[index].name.clone();
    let values = piece.fields.iter().map(|(index, value)| (name(*index), json!(value)));
    values.chain(piece.links.iter().map(|(index, cell, _)| (name(*index), cell.to_string().into()))).collect()
}

impl Brush {
    pub(super) fn plain(token: &str, kind: KindId, kinds: &Kinds) -> Self {
        Self::new(token.into(), vec![Piece::plain(kind)], kinds)
    }

    fn new(token: String, pieces: Vec<Piece>, kinds: &Kinds) -> Self {
        let label = |piece: &Piece| {
            let fields = own_fields(piece, kinds)
                .into_iter()
                .map(|(name, value)| format!(", {name} {}", flow(&value)));
            kinds[piece.kind].name.clone() + &fields.collect::<String>()
        };
        let color = pieces.last().and_then(|piece| kinds[piece.kind].spec.color);
        let label = if pieces.is_empty() { "nothing".into() } else { listed(pieces.iter().map(label)) };
        Self { token, label, color: color.unwrap_or_default(), pieces, is_in_legend: true }
    }

    /// The brush's kind, if the brush paints a single entity with no fields set.
    pub(super) fn plain_kind(&self) -> Option<KindId> {
        match &self.pieces[..] {
            [piece] if piece.fields.is_empty() && piece.links.is_empty() => Some(piece.kind),
            _ => None,
        }
    }

    /// The brush's legend entry, with one field changed if `change` is given.
    pub(super) fn definition(&self, kinds: &Kinds, change: Option<&Field>) -> Value {
        let define = |(index, piece): (usize, &Piece)| {
            let mut entry = Map::from_iter([("kind".into(), kinds[piece.kind].name.clone().into())]);
            entry.extend(own_fields(piece, kinds));
            entry.extend(
                change
                    .filter(|field| field.piece == index)
                    .map(|field| (field.name.clone(), field.value.clone())),
            );
            entry.retain(|_, value| !value.is_null());
            if entry.len() == 1 { entry["kind"].clone() } else { entry.into() }
        };
        let mut pieces: Vec<Value> = self.pieces.iter().enumerate().map(define).collect();
        if pieces.len() == 1 { pieces.remove(0) } else { pieces.into() }
    }

    pub(super) fn fields(&self, kinds: &Kinds) -> Vec<Field> {
        let mut fields = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate().rev() {
            let (kind, own) = (&kinds[piece.kind], own_fields(piece, kinds));
            // Reversed, since a subkind's own fields are declared last and are the ones that an author most often
            // wants.
            for field in kind.spec.fields.iter().rev() {
                let is_for_actors = field.name == "skip" && kind.spec.moves != Some(true);
                let help = match kind.spec.help.get(&field.name) {
                    Some(Some(help)) => help.clone(),
                    None if !is_for_actors => {
                        if field.name == "skip" { "The turns that it sits out at first." } else { "" }.into()
                    }
                    // A field that is not for authors still shows if the level sets it.
                    _ if own.contains_key(&field.name) => String::new(),
                    _ => continue,
                };
                let value = own.get(&field.name).cloned().unwrap_or_else(|| json!(field.default));
                let is_location = |item: &Value| item.as_str().and_then(Cell::parse).is_some();
                let entry = match &field.holds {
                    FieldType::Bool => Entry::OneOf(vec!["true".into(), "false".into()]),
                    FieldType::Choice(choices) => {
                        Entry::OneOf(choices.iter().map(ToString::to_string).collect())
                    }
                    FieldType::Entity => Entry::Place,
                    FieldType::Table
                        if value == json!({})
                            || value.as_array().is_some_and(|items| items.iter().all(is_location)) =>
                    {
                        Entry::Places
                    }
                    _ => Entry::Text,
                };
                fields.push(Field {
                    piece: index,
                    kind: kind.name.clone(),
                    name: field.name.clone(),
                    value,
                    entry,
                    help,
                });
            }
        }
        fields
    }
}
