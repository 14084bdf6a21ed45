//! A hash of a position, equal for positions that play out the same. At 128 bits, a collision is too unlikely to matter
//! in any feasible search.

use std::hash::{Hash, Hasher};

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_128;

use super::{Entity, EntityId, Key, Kind, KindSet, Kinds, MEMORY, Origin, Place, STORE, State, Value};

pub struct Digest<'a> {
    state: &'a State,
    /// The kinds whose ids are hashed. Self-contained entities of other kinds are interchangeable, so their ids are
    /// left out.
    told_apart: KindSet,
    bytes: Vec<u8>,
}

impl Hasher for Digest<'_> {
    fn write(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        self.value() as u64
    }
}

/// Names of kinds, of fields and of entries of `store` that a digest leaves out.
#[derive(Default)]
pub struct Omissions {
    /// Separated by spaces.
    pub names: String,
    /// For each kind, the indices of the fields that count; `None` if the kind is left out.
    kept: Vec<Option<Vec<usize>>>,
    listed: Vec<String>,
}

impl Omissions {
    pub fn new(names: &str, kinds: &Kinds) -> Self {
        let listed: Vec<String> = names.split(' ').map(String::from).collect();
        let kept = |kind: &Kind| {
            let fields = kind.field_names().positions(|field| listed.iter().all(|name| name != field));
            (!listed.contains(&kind.name)).then(|| fields.collect())
        };
        Self { names: names.into(), kept: kinds.iter().map(kept).collect(), listed }
    }

    /// A hash of every entity and of `store`, without what is left out.
    pub fn digest(&self, state: &State) -> u128 {
        let mut digest = Digest { state, told_apart: KindSet::ALL, bytes: Vec::with_capacity(1024) };
        for entity in state.entities() {
            let Some(kept) = &self.kept[entity.kind] else { continue };
            let (is_held, place) = match entity.place {
                Place::On(cell) => (0, u32::from(cell.x) << 16 | u32::from(cell.y)),
                Place::HeldBy(holder) => (1, holder),
            };
            // Most entities are scenery with only `skip`, which is 0. They get one write.
            let is_bare = entity.fields.len() == 1 && entity.skip() == 0;
            let opacity = u128::from(entity.flags.opacity());
            let flags = (entity.kind as u128) << 4 | opacity << 2 | u128::from(is_bare) << 1 | is_held;
            digest
                .write(&(flags << 64 | u128::from(entity.id) << 32 | u128::from(place)).to_le_bytes()[..10]);
            if !is_bare {
                for &index in kept {
                    digest.add_value(&entity.fields[index]);
                }
            }
        }
        for (key, value) in state.tables.entries(STORE) {
            if !matches!(key, Key::Text(name) if self.listed.contains(name)) {
                key.hash(&mut digest);
                digest.add_value(value);
            }
        }
        digest.value()
    }
}

impl<'a> Digest<'a> {
    /// Starts the hash with the state of the dice, the pending questions and `memory`.
    pub fn new(state: &'a State, told_apart: KindSet) -> Self {
        let mut digest = Self { state, told_apart, bytes: Vec::with_capacity(256) };
        (state.tally.dice.state(), &state.tally.questions).hash(&mut digest);
        digest.add_value(&Value::Table(MEMORY));
        digest
    }

    pub fn value(&self) -> u128 {
        xxh3_128(&self.bytes)
    }

    /// Adds the entities and `store`. Calls `on_fact` with the hash of each entity that differs from the origin, and of
    /// each entry of `store`.
    pub fn add_board(&mut self, origin: &'a Origin, mut on_fact: impl FnMut(u128)) {
        // Summing the hashes makes the result independent of order, and lets unchanged entities be skipped.
        let (state, mut sum) = (self.state, 0u128);
        for pair in origin.pairs(state) {
            let (old, new) = pair.left_and_right();
            let old = old.map(|old| self.of_entity(&origin.state, old));
            let new = new.map(|new| self.of_entity(state, new));
            if old != new {
                sum = sum.wrapping_add(new.unwrap_or(0)).wrapping_sub(old.unwrap_or(0));
                on_fact(new.unwrap_or(!old.unwrap_or(0)));
            }
        }
        for (key, value) in state.tables.entries(STORE) {
            let entry = self.of_part(state, |part| {
                key.hash(part);
                part.add_value(value);
            });
            sum = sum.wrapping_add(entry);
            on_fact(entry);
        }
        (sum, state.tally.next_id).hash(self);
    }

    /// Returns a separate hash of what `add` writes, with ids resolved in `state`. The main hash is left unchanged.
    fn of_part(&mut self, state: &'a State, add: impl FnOnce(&mut Self)) -> u128 {
        let (start, own) = (self.bytes.len(), std::mem::replace(&mut self.state, state));
        add(self);
        let value = xxh3_128(&self.bytes[start..]);
        self.bytes.truncate(start);
        self.state = own;
        value
    }

    fn is_interchangeable(&self, entity: &Entity) -> bool {
        !self.told_apart.contains(entity.kind) && entity.is_self_contained()
    }

    fn of_entity(&mut self, state: &'a State, entity: &Entity) -> u128 {
        self.of_part(state, |part| {
            // No hashed table key starts with the byte 0xFF, so an entity cannot collide with an entry of `store`.
            (u8::MAX, if part.is_interchangeable(entity) { 0 } else { entity.id }).hash(part);
            part.add_entity(entity);
        })
    }

    fn add_entity(&mut self, entity: &Entity) {
        let opacity = entity.flags.opacity();
        (entity.kind as u16, entity.holder().is_some(), opacity).hash(self);
        match entity.place {
            Place::On(cell) => cell.hash(self),
            Place::HeldBy(holder) => self.add_link(holder),
        }
        entity.fields.iter().for_each(|value| self.add_value(value));
    }

    /// Hashes a reference to an entity. An interchangeable entity is hashed without its id, so the id alone would not
    /// identify it, and its contents are added too.
    fn add_link(&mut self, id: EntityId) {
        let other = self.state.entity(id).filter(|other| self.is_interchangeable(other));
        (id, other.is_some()).hash(self);
        other.inspect(|other| self.add_entity(other));
    }

    fn add_value(&mut self, value: &Value) {
        match value {
            Value::Nil => 0u8.hash(self),
            Value::Bool(value) => (1u8, value).hash(self),
            Value::Int(number) => (2u8, number).hash(self),
            Value::Float(number) => (3u8, number.to_bits()).hash(self),
            Value::Text(text) => (4u8, text).hash(self),
            Value::Entity(id) => {
                5u8.hash(self);
                self.add_link(*id);
            }
            Value::Table(table) => {
                let tables = &self.state.tables;
                (6u8, tables.entries(*table).count()).hash(self);
                for (key, value) in tables.entries(*table) {
                    key.hash(self);
                    self.add_value(value);
                }
            }
        }
    }
}
