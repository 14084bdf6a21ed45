//! `store` and `memory` as live views of the world, and `params` as frozen tables.

use mlua::{Function, IntoLua, Lua, Result, Table, Value};

use super::module::Module;
use crate::level::Params;
use crate::report::words::suggestion;
use crate::script::bridge::Proxy;
use crate::script::bridge::convert::{key_name, key_of, mistake};
use crate::script::claims::{Claim, Claims};
use crate::world::{self, Data, Key, MEMORY, STORE, TableId, World, whole_number};

fn id_of(view: &Table) -> TableId {
    Proxy::View.identity(view).unwrap_or(TableId::MAX)
}

pub fn view_behaviour(native: &Module<'_>) -> Result<Table> {
    let view = Module::new(native.lua, native.engine)?;
    view.add("__index", |lua, engine, (view, key): (Table, Value)| match key {
        Value::Nil | Value::Boolean(_) => Ok(Value::Nil),
        Value::Number(number) if whole_number(number).is_none() => Ok(Value::Nil),
        key => engine.to_lua(lua, engine.world()?.entry(id_of(&view), &key_of(&key)?)?),
    })?;
    view.add("__newindex", |_, engine, (view, key, value): (Table, Value, Value)| {
        let data = engine.to_saved(&value)?;
        Ok(engine.world_mut()?.set_entry(id_of(&view), key_of(&key)?, &data)?)
    })?;
    view.add("__len", |_, engine, view: Table| Ok(length(&*engine.world()?, id_of(&view))))?;
    Ok(view.table)
}

/// The length (`#`) of a saved table. As in Lua, this is a border: an index that has a value while the next has none.
fn length(world: &World, table: TableId) -> i64 {
    let has = |index| world.entry(table, &Key::Int(index)).is_ok_and(|value| *value != world::Value::Nil);
    let (mut present, mut absent) = (0, 1);
    while has(absent) && absent < i64::MAX / 2 {
        (present, absent) = (absent, absent * 2);
    }
    while absent - present > 1 {
        let middle = present.midpoint(absent);
        if has(middle) {
            present = middle;
        } else {
            absent = middle;
        }
    }
    present
}

pub fn install(native: &Module<'_>) -> Result<()> {
    let (lua, engine) = (native.lua, native.engine);
    native.table.set("store", engine.handles.view(lua, STORE)?)?;
    native.table.set("memory", engine.handles.view(lua, MEMORY)?)?;

    native.add("rearrange", |_, engine, (list, order): (Table, Table)| {
        let Some(id) = Proxy::View.identity(&list) else { return Ok(false) };
        engine.world_mut()?.rearrange(id, &order.sequence_values().collect::<Result<Vec<i64>>>()?)?;
        Ok(true)
    })?;

    let frozen = Module::new(lua, engine)?;
    frozen.add("__newindex", |_, _, ()| {
        mistake::<()>("`params` is read-only", "keep what changes in `store`, or in a field")
    })?;
    frozen.add("__len", |_, _, table: Table| {
        Ok(Proxy::Frozen.identity::<Table>(&table).map(|values| values.raw_len()))
    })?;
    let params = freeze(lua, &frozen.table, &engine.params.borrow().values, "params")?;
    native.table.set("params", &params)?;

    native.add("newParams", move |lua, engine, defaults: Table| {
        engine.require_loading("newParams")?;
        let defaults = engine.to_saved(&Value::Table(defaults))?;
        engine.params.borrow_mut().declare(&defaults)?;
        engine.declared.borrow_mut().claims.note_rule();
        claim_params(&mut engine.declared.borrow_mut().claims, &defaults, "");
        // Scripts already hold a reference to `params`, so swap its metatable rather than replace the table.
        params
            .set_metatable(freeze(lua, &frozen.table, &engine.params.borrow().values, "params")?.metatable())
    })
}

fn claim_params(claims: &mut Claims, defaults: &Data, prefix: &str) {
    for (key, inner) in defaults.entries() {
        match inner.entries().next() {
            Some((Key::Text(_), _)) => claim_params(claims, inner, &format!("{prefix}{key}.")),
            _ => claims.add(Claim::Param(format!("{prefix}{key}")), true),
        }
    }
}

/// Makes a read-only proxy for params. The values are plain Lua tables, so that reading one calls no Rust.
fn freeze(lua: &Lua, behaviour: &Table, data: &Data, path: &str) -> Result<Table> {
    let values = lua.create_table()?;
    for (key, inner) in data.entries() {
        let value = match inner {
            Data::Bool(value) => Value::Boolean(*value),
            Data::Int(number) => Value::Integer(*number),
            Data::Float(number) => Value::Number(*number),
            Data::Text(text) => text.as_str().into_lua(lua)?,
            Data::Table(_) => Value::Table(freeze(lua, behaviour, inner, &format!("{path}.{key}"))?),
            Data::Nil | Data::Entity(_) => Value::Nil,
        };
        values.raw_set(key, value)?;
    }
    let known = data.entries().map(|(key, _)| key.to_string()).collect();
    // A list has no names to misspell, and reading past its end should not cost a call into Rust.
    if data.is_record() {
        let guard = lua.create_table_from([("__index", refuse_unknown(lua, path.into(), known)?)])?;
        values.set_metatable(Some(guard))?;
    }
    Proxy::Frozen.make(lua, Some(behaviour), &values, Some(&values))
}

/// An `__index` that makes a misspelled param an error. A key that is not a string, and an optional param, read as nil.
fn refuse_unknown(lua: &Lua, path: String, known: Vec<String>) -> Result<Function> {
    lua.create_function(move |_, (_, key): (Value, Value)| {
        let name = key_name(&key);
        let is_optional = path == "params" && Params::OPTIONAL.contains(&name.as_str());
        if !key.is_string() || is_optional {
            return Ok(Value::Nil);
        }
        mistake(format!("{path} has no `{name}`"), suggestion(&name, &known))
    })
}
