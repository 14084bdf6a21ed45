//! A state serialized with kinds and fields by name, so that it can be loaded after the rules have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::ops::Not;
use std::rc::Rc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{
    Cell, Data, Dice, Entity, EntityId, Flags, Kinds, MEMORY, Outcome, Place, Question, STORE, Size, State,
    Value,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Snapshot {
    pub width: u16,
    pub height: u16,
    pub turn: u32,
    pub score: i64,
    pub outcome: Outcome,
    pub dice: u64,
    pub next_id: EntityId,
    /// The ancestors of each kind, nearest first. If a kind no longer exists, as when its mod is removed, its entities
    /// take the nearest ancestor that does.
    pub parents: BTreeMap<String, Vec<String>>,
    pub entities: Vec<EntitySnapshot>,
    pub store: Data,
    pub memory: Data,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<Rc<Question>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EntitySnapshot {
    pub id: EntityId,
    pub kind: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holder: Option<EntityId>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub fields: IndexMap<String, Data>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opaque: Option<bool>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub carries_over: bool,
}

impl Snapshot {
    pub fn of(state: &State, kinds: &Kinds) -> Self {
        let parents = kinds.iter().filter(|kind| kind.lineage.len() > 1).map(|kind| {
            (kind.name.clone(), kind.lineage[1..].iter().map(|&parent| kinds[parent].name.clone()).collect())
        });
        Self {
            width: state.size.width,
            height: state.size.height,
            turn: state.tally.turn,
            score: state.tally.score,
            outcome: state.tally.outcome,
            dice: state.tally.dice.state(),
            next_id: state.tally.next_id,
            parents: parents.collect(),
            entities: state.entities().map(|entity| EntitySnapshot::of(entity, state, kinds)).collect(),
            store: state.export(&Value::Table(STORE)),
            memory: state.export(&Value::Table(MEMORY)),
            questions: state.tally.questions.clone(),
        }
    }

    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// Checks that the snapshot is well formed, to catch a damaged or edited save.
    pub fn verify(&self) -> Result<(), String> {
        if ![self.width, self.height].iter().all(|side| (1..=Size::MAX_SIDE).contains(side)) {
            return Err(format!("a board cannot be {} by {}", self.width, self.height));
        }
        if !self.entities.iter().map(|entity| entity.id).chain([self.next_id]).is_sorted_by(|a, b| a < b) {
            return Err("its entities are out of order".into());
        }
        if self.questions.iter().any(|question| question.options.is_empty()) {
            return Err("a question has no options".into());
        }
        let stray = self.entities.iter().find(|&entity| {
            let root = self.holders(entity).last().unwrap_or(entity);
            let cell = root.location.as_deref().and_then(Cell::parse);
            root.holder.is_some() || !cell.is_some_and(|cell| self.size().contains(cell))
        });
        stray.map_or(Ok(()), |entity| Err(format!("entity {} is not on the board", entity.id)))
    }

    /// The entity, its holder, and so on. The length is capped, in case the holders form a cycle.
    fn holders<'a>(&'a self, entity: &'a EntitySnapshot) -> impl Iterator<Item = &'a EntitySnapshot> {
        let holder = |held: &&EntitySnapshot| {
            self.entities
                .binary_search_by_key(&held.holder?, |entity| entity.id)
                .ok()
                .map(|index| &self.entities[index])
        };
        iter::successors(Some(entity), holder).take(self.entities.len())
    }

    /// Rebuilds the state from a verified snapshot. Also returns notes on what had to change to fit the current kinds.
    pub fn to_state(&self, kinds: &Kinds) -> (State, Vec<String>) {
        let mut state = State::new(self.size(), Dice::from_state(self.dice));
        (state.tally.turn, state.tally.score) = (self.turn, self.score);
        (state.tally.outcome, state.tally.next_id) = (self.outcome, self.next_id);
        state.tally.questions.clone_from(&self.questions);
        state.tables.fill(STORE, &self.store, 0);
        state.tables.fill(MEMORY, &self.memory, 0);

        let mut notes = BTreeSet::new();
        let kind_of = |saved: &EntitySnapshot| {
            let ancestors = self.parents.get(&saved.kind).into_iter().flatten();
            [&saved.kind].into_iter().chain(ancestors).find_map(|name| kinds.find(name))
        };
        for saved in &self.entities {
            let Some(kind) = kind_of(saved) else {
                notes.insert(format!("No script declares `{}` now, so each one is gone.", saved.kind));
                continue;
            };
            if kinds[kind].name != saved.kind {
                let stand_in = &kinds[kind].name;
                notes
                    .insert(format!("No script declares `{}` now, so each one is a {stand_in}.", saved.kind));
            }
            // If the holder's kind no longer exists, the item passes to the next holder up, or drops to the ground.
            let holder = self.holders(saved).skip(1).find(|holder| kind_of(holder).is_some());
            let ground = self.holders(saved).last().and_then(|root| Cell::parse(root.location.as_deref()?));
            let Some(place) = holder.map(|holder| Place::HeldBy(holder.id)).or(ground.map(Place::On)) else {
                continue;
            };
            let fields = saved.fields_for(kinds, kind, &mut notes);
            let fields = fields.iter().map(|data| state.tables.import(data, 0)).collect();
            let flags = Flags { opaque: saved.opaque, carries_over: saved.carries_over };
            state.entities.push(Rc::new(Entity { id: saved.id, kind, place, fields, flags }));
        }
        (state, notes.into_iter().collect())
    }
}

impl EntitySnapshot {
    pub(super) fn of(entity: &Entity, state: &State, kinds: &Kinds) -> Self {
        Self {
            id: entity.id,
            kind: kinds[entity.kind].name.clone(),
            location: entity.cell().map(|cell| cell.to_string()),
            holder: entity.holder(),
            fields: (kinds[entity.kind].field_names().zip(&entity.fields))
                .filter(|&(name, value)| name != "skip" || *value != Value::Int(0))
                .map(|(name, value)| (name.to_owned(), state.export_field(value)))
                .collect(),
            opaque: entity.flags.opaque,
            carries_over: entity.flags.carries_over,
        }
    }

    pub(super) fn fields_for(&self, kinds: &Kinds, kind: usize, notes: &mut BTreeSet<String>) -> Vec<Data> {
        let kind = &kinds[kind];
        for gone in self.fields.keys().filter(|name| kind.field_index(name).is_none()) {
            notes.insert(format!("The field `{}.{gone}` is gone.", kind.name));
        }
        let to_state = |field: &super::Field| {
            let (name, default) = (format!("{}.{}", kind.name, field.name), field.default.quoted());
            let note = match self.fields.get(&field.name).map(|saved| (saved, field.admit(saved.clone()))) {
                Some((_, Ok(value))) => return value,
                Some((saved, Err(_))) => {
                    format!("`{name}` cannot be {} now, so it is {default}.", saved.quoted())
                }
                None if field.name == "skip" => return field.default.clone(),
                None => format!("The new field `{name}` starts as {default}."),
            };
            notes.insert(note);
            field.default.clone()
        };
        kind.spec.fields.iter().map(to_state).collect()
    }
}
