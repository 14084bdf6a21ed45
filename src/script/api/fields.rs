//! Reading and writing an entity's fields through its handle.

use mlua::{IntoLua, Lua, Result, Table, Value};

use super::Module;
use crate::report::words::{closest, listed};
use crate::script::convert::{Who, described, wanted};
use crate::script::host::Host;
use crate::script::scene::Thing;
use crate::world::{self, EntityId, KindId, Kinds, Mistake};

/// What every entity has besides its fields. None of these can be assigned.
pub const PROPERTIES: [&str; 7] = ["id", "kind", "location", "x", "y", "holder", "exists"];

/// Gives the metamethods of a handle, and those of its cache.
pub fn install(native: &Module<'_>) -> Result<(Table, Table)> {
    // The methods of each kind by its name, and those of every entity under `true`.
    let methods = native.lua.create_table()?;
    native.table.set("methods", &methods)?;

    native
        .add("notAnEntity", |_, _, value: Value| -> Result<()> { Err(wanted("an entity", &value).into()) })?;
    native.add("plainLook", |lua, host, Who(id)| {
        let world = host.world()?;
        Thing::plain(&world, world.entity(id)?).to_look(lua)
    })?;
    native.add("checkedLook", |_, host, (Who(id), look): (Who, Table)| {
        let world = host.world()?;
        Thing::plain(&world, world.entity(id)?).with_look(&look).map(|_| look)
    })?;

    let handle = Module::new(native.lua, native.host)?;
    handle.table.set("__name", "entity")?;
    handle.add("__tostring", |_, host, Who(id)| {
        let world = host.world()?;
        Ok(format!(
            "{} #{id}",
            world.entity(id).map_or("removed entity", |entity| &world.kinds[entity.kind].name)
        ))
    })?;

    native.add("read", move |lua, host, (id, key): (EntityId, Value)| read(lua, host, &methods, id, &key))?;
    native.add("write", |lua, host, (id, key, value): (EntityId, Value, Value)| {
        write(lua, host, id, &key, &value)
            .map(|()| value.is_string() || value.is_integer() || value.is_boolean())
    })?;
    // `runtime/handles.lua` fills in the reading and the writing.
    let cache = native.lua.create_table()?;
    native.table.set("cacheBehaviour", &cache)?;
    native.table.set("entityBehaviour", &handle.table)?;
    Ok((handle.table, cache))
}

/// The value, and whether it stays true until this entity changes.
fn read(lua: &Lua, host: &Host, methods: &Table, id: EntityId, key: &Value) -> Result<(Value, bool)> {
    let world = host.world()?;
    let name = key.as_string().and_then(|name| name.to_str().ok());
    let name = name.as_deref().unwrap_or_default();
    if name == "exists" {
        return Ok((Value::Boolean(world.entity(id).is_ok()), true));
    }
    let entity = world.entity(id)?;
    let kind = &world.kinds[entity.kind];
    let value = match name {
        "x" => entity.cell().map(|cell| cell.x + 1).into_lua(lua)?,
        "y" => entity.cell().map(|cell| cell.y + 1).into_lua(lua)?,
        "location" => entity.cell().map(|cell| cell.to_string()).into_lua(lua)?,
        "kind" => kind.name.as_str().into_lua(lua)?,
        "holder" => {
            entity.holder().map(|holder| host.handles.entity(lua, holder)).transpose()?.into_lua(lua)?
        }
        _ => match kind.slot(name).map(|slot| &entity.fields[slot]) {
            Some(world::Value::Entity(other)) if world.entity(*other).is_err() => Value::Nil,
            Some(link @ world::Value::Entity(_)) => return Ok((host.to_lua(lua, link)?, false)),
            Some(value) => host.to_lua(lua, value)?,
            None => method(methods, &world.kinds, entity.kind, key)?,
        },
    };
    Ok((value, true))
}

fn method(methods: &Table, kinds: &Kinds, kind: KindId, key: &Value) -> Result<Value> {
    let own =
        kinds[kind].lineage.iter().map(|&ancestor| methods.raw_get::<Table>(kinds[ancestor].name.as_str()));
    let tables = own.chain([methods.raw_get(true)]).collect::<Result<Vec<_>>>()?;
    for table in &tables {
        if let Some(found) = table.raw_get(key)? {
            return Ok(found);
        }
    }
    let mut names: Vec<String> =
        tables.iter().flat_map(|t| t.pairs::<String, Value>().flatten()).map(|m| m.0).collect();
    names.sort();
    Err(unknown(kinds, kind, key, "field or method", &names).into())
}

fn unknown(kinds: &Kinds, kind: KindId, key: &Value, what: &str, methods: &[String]) -> Mistake {
    let kind = &kinds[kind];
    let name = key.as_string().map_or_else(|| described(key), |name| name.to_string_lossy());
    let known = kind.field_names().chain(PROPERTIES).chain(methods.iter().map(String::as_str));
    let fix = match closest(&name, known) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!(
            "its fields are {}; add one with extend(\"{}\", {{ fields = {{ {name} = 0 }} }})",
            listed(kind.field_names()),
            kind.name
        ),
    };
    Mistake::new(format!("a {} has no {what} `{name}`", kind.name), fix)
}

fn write(lua: &Lua, host: &Host, id: EntityId, key: &Value, value: &Value) -> Result<()> {
    let name = key.as_string().and_then(|name| name.to_str().ok());
    let name = name.as_deref().unwrap_or_default();
    let data = host.to_data(value)?;
    let mut world = host.world_mut()?;
    let kind = world.entity(id)?.kind;
    let Some(slot) = world.kinds[kind].slot(name) else {
        let fix = if matches!(name, "x" | "y" | "location") {
            "use :move(direction) or :moveTo(location)"
        } else {
            ""
        };
        let fixed =
            PROPERTIES.contains(&name).then(|| Mistake::new(format!("`{name}` cannot be assigned"), fix));
        return Err(fixed.unwrap_or_else(|| unknown(&world.kinds, kind, key, "field", &[])).into());
    };
    if world.set_field(id, slot, data)? {
        host.trace(lua, id, false, || {
            let now =
                world.entity(id).map(|entity| world.state().export(&entity.fields[slot])).unwrap_or_default();
            crate::report::words::shortened(&format!("{name} = {now}"), 60)
        });
    }
    Ok(())
}
