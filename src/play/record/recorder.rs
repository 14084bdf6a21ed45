//! Writes a recording during play. Each line is a delta, whose cost is proportional to what the turn changed.

use std::collections::{BTreeMap, BTreeSet};

use xxhash_rust::xxh3::xxh3_64;

use super::facts::{DIGEST, Facts};
use super::{Input, Recording};
use crate::play::Playthrough;
use crate::report::words::shortened;
use crate::view::Looks;
use crate::world::{Cell, Checkpoint, Data, EntityId, FieldType, MEMORY, STORE, Value, World};

const MAX_VALUE_LENGTH: usize = 40;

pub struct Recorder {
    pub recording: Recording,
    /// The facts after the last recorded line.
    facts: Facts,
    /// The world and entity looks at the last line, to diff against. `None` if that line was loaded rather than
    /// recorded, which forces a full scan.
    last: Option<(Checkpoint, Looks)>,
}

impl Recorder {
    pub fn new(recording: Recording) -> Self {
        Self { facts: recording.frame(usize::MAX).facts, recording, last: None }
    }

    /// Keeps only the first `lines` lines.
    pub fn truncate(&mut self, lines: usize) {
        self.recording.turns.truncate(lines);
        (self.facts, self.last) = (self.recording.frame(usize::MAX).facts, None);
    }

    pub fn record(&mut self, input: &Input, play: &Playthrough) {
        let (now, looks) = (play.rules.checkpoint(), play.rules.looks());
        let (world, mut changes) = (play.rules.world(), String::new());
        let size = world.size();
        if size != self.facts.size {
            changes = format!(" size={}x{}", size.width, size.height);
            self.facts.apply(&changes);
            self.last = None;
        }
        let Scope { cells, entities, names } = self.scope(&world, &now, &looks);
        for cell in cells {
            let token = token_at(&world, &looks, cell);
            if self.facts.token(cell) != Some(token) {
                changes += &format!(" {cell}={token}");
            }
        }
        let mut values = field_values(&world, entities);
        for (name, table) in [("store", STORE), ("memory", MEMORY)] {
            if self.last.as_ref().is_none_or(|(before, _)| !now.has_same_table(table, before)) {
                values.insert(name.into(), table_word(&world.state().export(&Value::Table(table))));
            }
        }
        values.insert("level".into(), play.number.to_string());
        values.insert("score".into(), now.tally.score.to_string());
        values.insert("outcome".into(), now.tally.outcome.word().into());
        changes
            .extend(names.iter().filter(|name| !values.contains_key(*name)).map(|gone| format!(" {gone}=")));
        let new = values.iter().filter(|(name, value)| self.facts.value(name) != *value);
        changes.extend(new.map(|(name, value)| format!(" {name}={value}")));

        self.facts.apply(&changes);
        self.recording.turns.push(format!("{input} |{changes}"));
        self.last = Some((now, looks));
    }

    fn scope(&self, world: &World, now: &Checkpoint, looks: &Looks) -> Scope {
        let Some((before, old_looks)) = &self.last else {
            let names = self.facts.values.keys().cloned().collect();
            return Scope {
                cells: world.size().cells().collect(),
                entities: world.of_kinds(|_| true),
                names,
            };
        };
        let with_field_of = |holds: FieldType| {
            world.of_kinds(|kind| kind.spec.fields.iter().any(|field| field.holds == holds))
        };
        let mut entities = now.changes_since(before);
        // A field that refers to a removed entity becomes nil without a write, so recheck all entities with such
        // fields.
        if entities.iter().any(|&id| now.entity(id).is_none()) {
            entities.extend(with_field_of(FieldType::Entity));
        }
        // A table's contents can change without a write to the entity that holds it, so check the holders too.
        if !now.has_same_tables(before) {
            let has_changed =
                |value: &Value| matches!(value, Value::Table(table) if !now.has_same_table(*table, before));
            let owners = with_field_of(FieldType::Table).into_iter();
            entities.extend(
                owners.filter(|&id| now.entity(id).is_some_and(|owner| owner.fields.iter().any(has_changed))),
            );
        }
        // A `look` hook may read anything, so its entity may look different after any turn.
        let shown = entities.iter().chain(looks.keys()).chain(old_looks.keys());
        let versions = shown.flat_map(|&id| [before.entity(id), now.entity(id)]).flatten();
        let mut cells: Vec<Cell> = versions.filter_map(|entity| entity.cell()).collect();
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        cells.dedup();
        let fields_of = |id: &EntityId| self.facts.values.range(format!("{id}.")..format!("{id}/"));
        let names = entities.iter().flat_map(fields_of).map(|(name, _)| name.clone()).collect();
        Scope { cells, entities: entities.into_iter().collect(), names }
    }
}

/// The parts of the world that may have changed since the last line.
struct Scope {
    /// In row-major order.
    cells: Vec<Cell>,
    entities: Vec<EntityId>,
    /// The names of the facts recorded for `entities`, used to detect facts that have disappeared.
    names: BTreeSet<String>,
}

fn token_at(world: &World, looks: &Looks, cell: Cell) -> char {
    let top = world
        .at(cell)
        .filter(|(id, _)| looks.get(id).is_none_or(|look| !look.is_hidden))
        .max_by_key(|&(_, kind)| world.kinds[kind].layer());
    let token = top.map(|(id, kind)| looks.get(&id).map_or(world.kinds[kind].token(), |look| look.token));
    token.filter(|&token| token != ' ').unwrap_or('.')
}

fn field_values(world: &World, entities: Vec<EntityId>) -> BTreeMap<String, String> {
    let mut values = BTreeMap::new();
    for entity in entities.into_iter().filter_map(|id| world.state().entity(id)) {
        values.extend(
            entity.flags.opaque.map(|is_opaque| (format!("{}.opaque", entity.id), is_opaque.to_string())),
        );
        let fields = world.kinds[entity.kind].field_names().zip(&entity.fields);
        // Omit the first field, the built-in `skip`: its effect is already visible in the entity's behavior.
        for (name, value) in fields.skip(1) {
            let (name, value) = (format!("{}.{name}", entity.id), world.state().export_field(value));
            let word = if let Data::Table(_) = value { table_word(&value) } else { as_one_word(&value) };
            if let Some(text) = value.as_text().filter(|text| !text.is_empty() && *text != word) {
                values.insert(format!("{name}{DIGEST}"), digest(text));
            }
            values.insert(name, word);
        }
    }
    values
}

/// Formats a value for a recording line: truncated, with spaces and `|` replaced.
fn as_one_word(value: &Data) -> String {
    let text = shortened(&value.to_string(), MAX_VALUE_LENGTH);
    let word = text.replace(|c: char| c.is_whitespace() || c.is_control() || c == '|', "_");
    if word.is_empty() { "\"\"".into() } else { word }
}

/// Writes a small table as JSON, so that a replay can show how it differs. Any other table is written as a hash.
fn table_word(table: &Data) -> String {
    let json = serde_json::to_string(table).expect("a saved table is plain data");
    let fits = json.len() <= MAX_VALUE_LENGTH && json.chars().all(|c| c.is_ascii_graphic() && c != '|');
    if fits { json } else { digest(&json) }
}

fn digest(text: &str) -> String {
    format!("{DIGEST}{:012x}", xxh3_64(text.as_bytes()) >> 16)
}
