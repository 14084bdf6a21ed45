//! How much memory a state takes, for searches that keep many.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Entity, Key, State, TableId, Value, World};

/// What the allocator takes for so many bytes, with the counts of an `Rc`.
fn block(bytes: usize) -> usize {
    (bytes + 24).next_multiple_of(16)
}

/// A `BTreeMap` has nodes of eleven entries, which are at least five elevenths full.
fn map_bytes<K, V>(entries: usize) -> usize {
    entries.div_ceil(5) * block(11 * (size_of::<K>() + size_of::<V>()))
}

fn text_bytes(value: &Value) -> usize {
    match value {
        Value::Text(text) if Rc::strong_count(text) == 1 => block(text.len()),
        _ => 0,
    }
}

fn table_bytes(entries: &BTreeMap<Key, Value>) -> usize {
    let key_bytes = |key: &Key| if let Key::Text(text) = key { block(text.len()) } else { 0 };
    let texts: usize = entries.iter().map(|(key, value)| key_bytes(key) + text_bytes(value)).sum();
    block(size_of_val(entries)) + map_bytes::<Key, Value>(entries.len()) + texts
}

impl World {
    /// For a world of whose state one copy is kept: the bytes that no other copy shares. That is what a new
    /// copy adds, and what dropping the copy frees once the world has moved on.
    pub fn bytes_of_copy(&self) -> usize {
        let entity_bytes = |entity: &Rc<Entity>| {
            block(size_of::<Entity>())
                + block(size_of_val(&entity.fields[..]))
                + entity.fields.iter().map(text_bytes).sum::<usize>()
        };
        let State { entities, tables, .. } = &self.state;
        let unshared = entities.iter().filter(|entity| Rc::strong_count(entity) <= 2);
        block(size_of::<State>())
            + block(size_of_val(&entities[..]))
            + unshared.map(entity_bytes).sum::<usize>()
            + tables.unshared().map_or(0, |(count, unshared)| {
                map_bytes::<TableId, usize>(count) + unshared.map(table_bytes).sum::<usize>()
            })
    }

    /// Roughly what the world takes with its grid and its paths.
    pub fn bytes(&self) -> usize {
        self.size().area() * 64 + self.state.population() * 192 + self.state.tables.weight() * 3
    }
}
