//! What the runtime needs to make Lua's own library safe and repeatable.

use std::cmp::Ordering;

use mlua::{Either, Function, IntoLua, Lua, MultiValue, Result, Table, Value};

use super::module::Module;
use crate::script::bridge::Proxy;
use crate::script::bridge::convert::{Whole, mistake};
use crate::script::host::Host;
use crate::script::sandbox::patterns::{self, Usage};
use crate::world::EntityId;

/// Each key holds a reference into Lua, and mlua has room for only so many.
const MAX_KEYS: usize = 500_000;
/// In instructions of the budget.
const COST_OF_LISTING_A_KEY: i64 = 8;
const COST_OF_SORTING_A_KEY: i64 = 16;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("random", random)?;
    native.add("sortedKeys", sorted_keys)?;
    native.add("chargeMatch", charge_match)?;
    native.add("charge", |lua, host, work: f64| Ok(host.budget.charge_and_watch(lua, work as i64)?))?;
    native.add("isLoading", |_, host, ()| Ok(host.is_loading.get()))?;
    // A call to a Rust function keeps its caller's line even after `return`, which a Lua function does not.
    native.add("anchored", |lua, _, function: Function| {
        lua.create_function(move |_, arguments: MultiValue| function.call::<MultiValue>(arguments))
    })
}

#[inline]
fn random(_: &Lua, host: &Host, bounds: (Option<i64>, Option<i64>)) -> Result<Either<i64, f64>> {
    let mut world = host.world_mut()?;
    let dice = &mut world.tally().dice;
    let (least, most) = match bounds {
        (None, _) => return Ok(Either::Right(dice.fraction())),
        (Some(most), None) => (1, most),
        (Some(least), Some(most)) => (least, most),
    };
    if least > most {
        let fix = "test that a list is not empty before you pick from it";
        return mistake(format!("there is no number from {least} to {most} to pick"), fix);
    }
    Ok(Either::Left(least.wrapping_add_unsigned(dice.up_to(most.abs_diff(least)))))
}

fn charge_match(
    lua: &Lua,
    host: &Host,
    (text, pattern, start, can_anchor, each_match): (Value, Value, Option<Whole>, bool, Option<u64>),
) -> Result<()> {
    // Lua has the words for an argument of the wrong type.
    let (Some(text), Some(pattern)) = (lua.coerce_string(text)?, lua.coerce_string(pattern)?) else {
        return Ok(());
    };
    let (text, pattern) = (text.as_bytes(), pattern.as_bytes());
    let start = match start.map_or(1, |Whole(start)| start) {
        back @ ..0 => text.len().saturating_sub(back.unsigned_abs() as usize),
        start => (start as usize).saturating_sub(1),
    };
    let usage = Usage { start, can_anchor, each_match };
    let steps = patterns::steps(&text, &pattern, &usage, host.budget.left());
    Ok(host.budget.charge_and_watch(lua, steps as i64)?)
}

/// The order of keys: numbers, then text, then booleans, then entities.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    /// The second part parts whole numbers that are too large for a float to tell apart.
    Number(f64, i64),
    Text(Vec<u8>),
    Bool(bool),
    Entity(EntityId),
    Other,
}

impl Rank {
    fn of(key: &Value) -> Self {
        match key {
            Value::Integer(number) => Self::Number(*number as f64, *number),
            Value::Number(number) => Self::Number(*number, 0),
            Value::String(text) => Self::Text(text.as_bytes().to_vec()),
            Value::Boolean(value) => Self::Bool(*value),
            other => Proxy::Entity.identity_of(other).map_or(Self::Other, Self::Entity),
        }
    }
}

fn sorted_keys(lua: &Lua, host: &Host, table: Table) -> Result<Vec<Value>> {
    if let Some(id) = Proxy::View.identity(&table) {
        let keys = host.world()?.keys(id).map(|key| key.into_lua(lua)).collect::<Result<Vec<_>>>()?;
        host.budget.charge_and_watch(lua, keys.len() as i64 * COST_OF_LISTING_A_KEY)?;
        return Ok(keys);
    }
    if let Some(id) = Proxy::Entity.identity(&table) {
        let world = host.world()?;
        return world.kinds[world.entity(id)?.kind].field_names().map(|name| name.into_lua(lua)).collect();
    }
    let mut keys = Vec::new();
    Proxy::Frozen.identity(&table).unwrap_or(table).for_each(|key: Value, _: Value| {
        if keys.len() == MAX_KEYS {
            return mistake(format!("`pairs` takes at most {MAX_KEYS} keys"), "use ipairs");
        }
        keys.push((Rank::of(&key), key));
        Ok(())
    })?;
    host.budget.charge_and_watch(lua, keys.len() as i64 * COST_OF_SORTING_A_KEY)?;
    if keys.iter().filter(|(rank, _)| *rank == Rank::Other).count() > 1 {
        let message = "tables and functions as keys have no order, so the game could not be repeated";
        return mistake(message, "keep them in a list, and use ipairs");
    }
    keys.sort_by(|(a, _), (b, _)| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    Ok(keys.into_iter().map(|(_, key)| key).collect())
}
