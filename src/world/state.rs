//! Everything that persists from one turn to the next. Clones are copy-on-write, so they share unchanged data.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::tables::Tables;
use super::{Cell, Data, Dice, EntityId, KindId, MEMORY, Question, Size, Value};

/// An entity is on a cell or held by another. That is all the engine knows of inventories.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    On(Cell),
    HeldBy(EntityId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entity {
    pub id: EntityId,
    pub kind: KindId,
    pub place: Place,
    /// In the order of the kind's fields.
    pub fields: Vec<Value>,
    pub flags: Flags,
}

/// What a script can set on any entity, besides the fields of its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Flags {
    /// `None` leaves it to the kind.
    pub opaque: Option<bool>,
    /// Whether it comes to the next level.
    pub carries_over: bool,
}

impl Flags {
    /// `opaque` as a number to hash: 0 if it is unset.
    pub(super) fn opacity(self) -> u8 {
        self.opaque.map_or(0, |is_opaque| 1 + u8::from(is_opaque))
    }
}

impl Entity {
    pub fn cell(&self) -> Option<Cell> {
        if let Place::On(cell) = self.place { Some(cell) } else { None }
    }

    /// The number of turns that the entity will sit out. `skip` is always field 0.
    pub fn skip(&self) -> i64 {
        if let Value::Int(turns) = self.fields[0] { turns } else { 0 }
    }

    /// Whether the entity refers to nothing outside this struct: no table, no linked entity and no holder.
    pub(super) fn is_self_contained(&self) -> bool {
        self.holder().is_none()
            && !self.fields.iter().any(|value| matches!(value, Value::Entity(_) | Value::Table(_)))
    }

    pub fn holder(&self) -> Option<EntityId> {
        if let Place::HeldBy(holder) = self.place { Some(holder) } else { None }
    }
}

/// How a level or a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Play is still in progress.
    Playing,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}

impl Outcome {
    pub(crate) fn word(self) -> &'static str {
        ["playing", "won", "lost"][self as usize]
    }
}

/// The few things that are cheaper to copy at the start of a turn than to journal.
#[derive(Clone, Debug)]
pub struct Tally {
    pub dice: Dice,
    pub score: i64,
    pub turn: u32,
    pub outcome: Outcome,
    /// The queue of questions. The player must answer the first one next.
    pub questions: Vec<Rc<Question>>,
    pub(super) next_id: EntityId,
}

#[derive(Clone, Debug)]
pub struct State {
    pub size: Size,
    pub tally: Tally,
    /// In id order.
    pub(super) entities: Vec<Rc<Entity>>,
    pub(super) tables: Tables,
}

impl State {
    pub fn new(size: Size, dice: Dice) -> Self {
        let tally =
            Tally { dice, score: 0, turn: 0, outcome: Outcome::Playing, questions: Vec::new(), next_id: 1 };
        Self { size, tally, entities: Vec::new(), tables: Tables::new() }
    }

    /// What scripts keep across levels.
    pub fn memory(&self) -> Data {
        self.export(&Value::Table(MEMORY))
    }

    pub fn remember(&mut self, memory: &Data) {
        self.tables.fill(MEMORY, memory, 0);
    }

    /// Whether the entities, tables and dice are unchanged since `earlier`, apart from the place of entity `id`. Other
    /// entities and the tables are compared by pointer, so any write to them counts as a change.
    pub fn is_step_of(&self, id: EntityId, earlier: &Self) -> bool {
        let is_same = |(now, then): (&Rc<Entity>, &Rc<Entity>)| {
            Rc::ptr_eq(now, then) || (now.id == id && now.fields == then.fields && now.flags == then.flags)
        };
        self.tally.dice == earlier.tally.dice
            && self.tables.is_untouched_since(&earlier.tables)
            && self.population() == earlier.population()
            && self.entities.iter().zip(&earlier.entities).all(is_same)
    }

    /// The estimated cost of copying, comparing and hashing this state, in units of about a nanosecond.
    pub fn work_to_handle(&self) -> u64 {
        (30 * self.population() + 3 * self.tables.weight()) as u64
    }

    pub fn population(&self) -> usize {
        self.entities.len()
    }

    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.entities.iter().map(Rc::as_ref)
    }

    pub fn entity(&self, id: EntityId) -> Option<&Entity> {
        self.shared(id).map(Rc::as_ref)
    }

    pub(super) fn shared(&self, id: EntityId) -> Option<&Rc<Entity>> {
        self.position(id).ok().map(|index| &self.entities[index])
    }

    pub(super) fn position(&self, id: EntityId) -> Result<usize, usize> {
        // Fast path: until an entity is removed, each entity's index is its id minus 1.
        let guess = (id as usize).wrapping_sub(1);
        match self.entities.get(guess) {
            Some(entity) if entity.id == id => Ok(guess),
            _ => self.entities.binary_search_by_key(&id, |entity| entity.id),
        }
    }

    /// A copy of a field's value. A link to a removed entity is nil.
    pub fn export_field(&self, value: &Value) -> Data {
        match value {
            Value::Entity(id) if self.entity(*id).is_none() => Data::Nil,
            _ => self.export(value),
        }
    }

    /// A deep copy of the value, independent of the world's table storage.
    pub fn export(&self, value: &Value) -> Data {
        match value {
            Value::Bool(value) => Data::Bool(*value),
            Value::Int(number) => Data::Int(*number),
            Value::Float(number) => Data::Float(*number),
            Value::Text(text) => Data::Text(text.to_string()),
            Value::Entity(id) => Data::Entity(*id),
            Value::Nil => Data::Nil,
            Value::Table(table) => {
                let entries =
                    self.tables.entries(*table).map(|(key, value)| (key.clone(), self.export(value)));
                Data::Table(entries.collect())
            }
        }
    }
}
