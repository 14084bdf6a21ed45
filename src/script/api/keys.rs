//! The deterministic order in which `next` and `pairs` return keys.

use std::cmp::Ordering;

use mlua::{IntoLua, Lua, Result, Table, Value};

use super::module::Module;
use crate::script::bridge::Proxy;
use crate::script::bridge::convert::{key_name, key_of, mistake};
use crate::script::engine::Engine;
use crate::world::{self, EntityId, TableId, whole_number};

/// Costs per key, charged to the budget as instructions.
const COST_OF_PASSING_A_KEY: i64 = 2;
const COST_OF_LISTING_A_KEY: i64 = 8;
const COST_OF_SORTING_A_KEY: i64 = 16;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("sortedKeys", sorted_keys)?;
    native.add("keyAfter", key_after)?;
    native.add("earlierKey", |_, engine, (known, new): (Value, Value)| {
        // Lua stores the key 2.0 as the integer 2.
        let new = new.as_number().and_then(whole_number).map_or(new, Value::Integer);
        Ok(if Rank::of(engine, &new) < Rank::of(engine, &known) { new } else { known })
    })?;
    native.add("isSaved", |_, _, table: Value| Ok(Proxy::View.identity_of::<TableId>(&table).is_some()))?;
    native.add("paramsIn", |_, _, table: Value| Ok(Proxy::Frozen.identity_of::<Table>(&table)))
}

/// The order of keys: numbers, then text, then booleans, then entities.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    /// Nil, which starts a traversal.
    Start,
    /// The integer breaks ties between whole numbers that are too large for a float to distinguish.
    Number(f64, i64),
    Text(Vec<u8>),
    Bool(bool),
    Entity(EntityId),
    Other,
}

impl Rank {
    fn of(engine: &Engine, key: &Value) -> Self {
        match key {
            Value::Nil => Self::Start,
            Value::Integer(number) => Self::Number(*number as f64, *number),
            Value::Number(number) => Self::Number(*number, *number as i64),
            Value::String(text) => Self::Text(text.as_bytes().to_vec()),
            Value::Boolean(value) => Self::Bool(*value),
            other => {
                let id = Proxy::Entity.identity_of(other);
                id.inspect(|&id| engine.note_id(&engine.world.borrow(), id)).map_or(Self::Other, Self::Entity)
            }
        }
    }
}

/// Visits the keys of a table that is neither saved nor an entity, and returns how many there are.
fn each_key(engine: &Engine, table: Table, mut visit: impl FnMut(Rank, Value) -> Result<()>) -> Result<i64> {
    let (mut count, mut unordered) = (0, 0);
    Proxy::Frozen.identity(&table).unwrap_or(table).for_each(|key: Value, _: Value| {
        let rank = Rank::of(engine, &key);
        (count, unordered) = (count + 1, unordered + u32::from(rank == Rank::Other));
        visit(rank, key)
    })?;
    if unordered > 1 {
        let message = "tables and functions as keys have no order, so the game could not be repeated";
        return mistake(message, "keep them in a list, and use ipairs");
    }
    Ok(count)
}

/// Returns the key after `key`, which need not be in the table, and the number of keys scanned to find it.
fn key_after(lua: &Lua, engine: &Engine, (table, key): (Table, Value)) -> Result<(Value, i64)> {
    if let Some(id) = Proxy::View.identity(&table) {
        let key = (!key.is_nil()).then(|| key_of(&key)).transpose()?;
        return Ok((engine.world()?.key_after(id, key.as_ref()).into_lua(lua)?, 0));
    }
    if let Some(id) = Proxy::Entity.identity(&table) {
        let world = engine.world()?;
        let entity = world.entity(id)?;
        let kind = &world.kinds[entity.kind];
        let passed = kind.field_index(&key_name(&key)).filter(|_| !key.is_nil()).map_or(0, |index| index + 1);
        let is_set = |value: &world::Value| match value {
            world::Value::Entity(other) => world.entity(*other).is_ok(),
            value => *value != world::Value::Nil,
        };
        let found = kind.field_names().zip(&entity.fields).skip(passed).find(|(_, value)| is_set(value));
        return Ok((found.map(|(name, _)| name).into_lua(lua)?, 0));
    }
    let (after, mut least) = (Rank::of(engine, &key), None::<(Rank, Value)>);
    let count = each_key(engine, table, |rank, key| {
        if rank > after && least.as_ref().is_none_or(|(least, _)| rank < *least) {
            least = Some((rank, key));
        }
        Ok(())
    })?;
    engine.budget.charge_and_watch(lua, count * COST_OF_PASSING_A_KEY)?;
    Ok((least.map_or(Value::Nil, |(_, key)| key), count))
}

fn sorted_keys(lua: &Lua, engine: &Engine, table: Table) -> Result<Table> {
    if let Some(id) = Proxy::View.identity(&table) {
        let keys = lua.create_sequence_from(engine.world()?.keys(id))?;
        engine.budget.charge_and_watch(lua, keys.raw_len() as i64 * COST_OF_LISTING_A_KEY)?;
        return Ok(keys);
    }
    if let Some(id) = Proxy::Entity.identity(&table) {
        let world = engine.world()?;
        return lua.create_sequence_from(world.kind_of(id)?.field_names());
    }
    // The keys are held in a Lua table during the sort, since mlua limits how many Lua values Rust can reference.
    let (unsorted, mut ranks) = (lua.create_table()?, Vec::new());
    let count = each_key(engine, table, |rank, key| {
        ranks.push((rank, ranks.len() + 1));
        unsorted.raw_set(ranks.len(), key)
    })?;
    engine.budget.charge_and_watch(lua, count * COST_OF_SORTING_A_KEY)?;
    ranks.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    let sorted = lua.create_table_with_capacity(ranks.len(), 0)?;
    for ((_, from), place) in ranks.into_iter().zip(1..) {
        sorted.raw_set(place, unsorted.raw_get::<Value>(from)?)?;
    }
    Ok(sorted)
}
