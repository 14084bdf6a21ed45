//! The tables that scripts keep in the world.
//!
//! Each table has an id, and a script's view refers to that id rather than to a path of keys. So a view still refers to
//! the same table after a list is reordered, and `store.a, store.b = store.b, store.a` swaps correctly.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Data, Key, TableId, Value};

/// The table that lasts for one level.
pub const STORE: TableId = 0;
/// The table that lasts across levels.
pub const MEMORY: TableId = 1;

/// The estimated size in bytes of a table or an entry, not counting its text.
const OVERHEAD: usize = 64;

#[derive(Clone, Debug, Default)]
struct Table {
    depth: usize,
    entries: BTreeMap<Key, Value>,
}

#[derive(Clone, Debug)]
pub struct Tables {
    tables: Rc<BTreeMap<TableId, Rc<Table>>>,
    next_id: TableId,
    weight: usize,
}

/// A [`Key`] as a tagged enum. `Key` itself is serialized untagged, which postcard cannot read back.
type TaggedKey = Result<i64, String>;

#[derive(Default, Serialize, Deserialize)]
pub struct TableChanges {
    next_id: TableId,
    gone: Vec<TableId>,
    changed: Vec<ChangedTable>,
}

/// A table's id, its depth, and the entries that differ.
type ChangedTable = (TableId, usize, Vec<(TaggedKey, Value)>);

/// Roughly the bytes that an entry takes.
fn weight(key: &Key, value: &Value) -> usize {
    let key = if let Key::Text(text) = key { text.len() } else { 0 };
    let value = if let Value::Text(text) = value { text.len() } else { 0 };
    OVERHEAD + key + value
}

impl Tables {
    pub fn new() -> Self {
        Self {
            tables: Rc::new([(STORE, Rc::default()), (MEMORY, Rc::default())].into()),
            next_id: MEMORY + 1,
            weight: 0,
        }
    }

    /// Roughly the bytes that all tables take.
    pub fn weight(&self) -> usize {
        self.weight + self.tables.len() * OVERHEAD
    }

    pub fn is_untouched_since(&self, earlier: &Self) -> bool {
        Rc::ptr_eq(&self.tables, &earlier.tables)
    }

    /// Whether neither this table nor any inside it has been written to.
    pub fn is_one_untouched_since(&self, table: TableId, earlier: &Self) -> bool {
        let is_inner_untouched = |value: &Value| !matches!(value, Value::Table(inner) if !self.is_one_untouched_since(*inner, earlier));
        let both = self.tables.get(&table).zip(earlier.tables.get(&table));
        both.is_some_and(|(now, then)| Rc::ptr_eq(now, then) && now.entries.values().all(is_inner_untouched))
    }

    pub fn changes_since(&self, earlier: &Self) -> TableChanges {
        let mut changes = TableChanges { next_id: self.next_id, ..TableChanges::default() };
        if self.is_untouched_since(earlier) {
            return changes;
        }
        changes.gone.extend(earlier.tables.keys().filter(|id| !self.tables.contains_key(id)));
        for (&id, table) in self.tables.iter() {
            let old = earlier.tables.get(&id);
            if old.is_some_and(|old| Rc::ptr_eq(old, table)) {
                continue;
            }
            let cleared = earlier.entries(id).filter(|(key, _)| !table.entries.contains_key(key));
            let written = table.entries.iter().filter(|(key, value)| earlier.get(id, key) != Some(value));
            let entry = |(key, value): (&Key, &Value)| match key {
                Key::Int(number) => (Ok(*number), value.clone()),
                Key::Text(text) => (Err(text.clone()), value.clone()),
            };
            let entries = cleared.map(|(key, _)| (key, &Value::Nil)).chain(written).map(entry);
            changes.changed.push((id, table.depth, entries.collect()));
        }
        changes
    }

    pub fn apply(&mut self, TableChanges { next_id, gone, changed }: TableChanges) {
        self.next_id = next_id;
        for id in gone {
            self.weight -= self.entries(id).map(|(key, value)| weight(key, value)).sum::<usize>();
            Rc::make_mut(&mut self.tables).remove(&id);
        }
        for (id, depth, entries) in changed {
            Rc::make_mut(Rc::make_mut(&mut self.tables).entry(id).or_default()).depth = depth;
            for (key, value) in entries {
                self.set(id, key.map_or_else(Key::Text, Key::Int), value);
            }
        }
    }

    /// The nesting depth of a table; `None` if it has been freed.
    pub fn depth(&self, table: TableId) -> Option<usize> {
        self.tables.get(&table).map(|table| table.depth)
    }

    pub fn is_inside(&self, table: TableId, outer: TableId) -> bool {
        table == outer
            || self
                .entries(outer)
                .any(|(_, value)| matches!(value, Value::Table(inner) if self.is_inside(table, *inner)))
    }

    pub fn get(&self, table: TableId, key: &Key) -> Option<&Value> {
        self.tables.get(&table)?.entries.get(key)
    }

    pub fn entries(&self, table: TableId) -> impl Iterator<Item = (&Key, &Value)> {
        self.tables.get(&table).into_iter().flat_map(|table| &table.entries)
    }

    /// The first key, or the first after `key`.
    pub fn key_after(&self, table: TableId, key: Option<&Key>) -> Option<&Key> {
        let later = (key.map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded);
        self.tables.get(&table)?.entries.range::<Key, _>(later).next().map(|(key, _)| key)
    }

    /// Returns the previous value. Setting nil removes the entry.
    pub fn set(&mut self, table: TableId, key: Key, value: Value) -> Value {
        let Some(table) = Rc::make_mut(&mut self.tables).get_mut(&table) else { return Value::Nil };
        let entries = &mut Rc::make_mut(table).entries;
        let old = entries.remove(&key);
        self.weight -= old.as_ref().map_or(0, |old| weight(&key, old));
        if value != Value::Nil {
            self.weight += weight(&key, &value);
            entries.insert(key, value);
        }
        old.unwrap_or(Value::Nil)
    }

    /// Copies data in, making new tables as needed.
    pub fn import(&mut self, data: &Data, depth: usize) -> Value {
        match data {
            Data::Nil => Value::Nil,
            Data::Bool(value) => Value::Bool(*value),
            Data::Int(number) => Value::Int(*number),
            Data::Float(number) => Value::Float(*number),
            Data::Text(text) => Value::Text(text.as_str().into()),
            Data::Entity(id) => Value::Entity(*id),
            Data::Table(_) => {
                let id = self.next_id;
                self.next_id += 1;
                Rc::make_mut(&mut self.tables).insert(id, Rc::new(Table { depth, entries: BTreeMap::new() }));
                self.fill(id, data, depth);
                Value::Table(id)
            }
        }
    }

    pub fn fill(&mut self, table: TableId, data: &Data, depth: usize) {
        for (key, data) in data.entries() {
            let value = self.import(data, depth + 1);
            self.set(table, key.clone(), value);
        }
    }

    pub fn free_all(&mut self, values: &[Value]) {
        for value in values {
            self.free(value);
        }
    }

    /// Drops a table that nothing holds any more, and the tables inside it.
    pub fn free(&mut self, value: &Value) {
        let Value::Table(id) = value else { return };
        for (key, value) in Rc::make_mut(&mut self.tables).remove(id).iter().flat_map(|table| &table.entries)
        {
            self.weight -= weight(key, value);
            self.free(value);
        }
    }
}
