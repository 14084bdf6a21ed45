//! Reading and writing an entity's fields through its handle.

use mlua::{BorrowedStr, IntoLua, Lua, Result, Table, Value};

use super::module::Module;
use crate::report::words::{closest, listed, shortened};
use crate::script::bridge::convert::{EntityArg, key_name, wanted};
use crate::script::engine::Engine;
use crate::world::{self, EntityId, Flags, Kind, KindId, Kinds, Mistake, World};

/// The properties that every entity has besides its fields. Only `opaque` can be assigned.
pub const PROPERTIES: [&str; 8] = ["id", "kind", "location", "x", "y", "holder", "exists", "opaque"];

/// Returns the metamethods of a handle, and those of its cache.
pub fn install(native: &Module<'_>) -> Result<(Table, Table)> {
    let handle = Module::new(native.lua, native.engine)?;
    handle.table.set("__name", "entity")?;
    handle.add("__tostring", |_, engine, EntityArg(id)| {
        let world = engine.world()?;
        engine.note_id(&world, id);
        let kind = world.kind_of(id).map_or("removed entity", |kind| &kind.name);
        Ok(format!("{kind} #{id}"))
    })?;

    native.add("read", read)?;
    native.add("fieldsOf", fields_of)?;
    native.add("membersOf", |_, engine, EntityArg(id)| {
        let world = engine.world()?;
        let kind = world.entity(id)?.kind;
        let fields = world.kinds[kind].field_names().chain(PROPERTIES).map(String::from);
        Ok(fields.chain(engine.methods.names(&world.kinds, kind)?).collect::<Vec<_>>())
    })?;
    native.add("write", write)?;
    native.add("choose", choose)?;
    native.add("writeProperty", write_property)?;
    // `runtime/handles.lua` adds the cache's `__index` and the handle's `__newindex`.
    let cache = native.lua.create_table()?;
    native.table.set("cacheBehaviour", &cache)?;
    native.table.set("entityBehaviour", &handle.table)?;
    Ok((handle.table, cache))
}

/// Returns a field, a property or a method, and whether the runtime may cache it until this entity changes.
fn read(lua: &Lua, engine: &Engine, (id, key): (EntityId, Value)) -> Result<(Value, bool)> {
    let world = engine.world()?;
    let name = borrowed_name(&key);
    let name = name.as_deref().unwrap_or_default();
    if name == "exists" {
        return Ok((Value::Boolean(world.entity(id).is_ok()), true));
    } else if name == "id" {
        engine.note_id(&world, id);
        return Ok((id.into_lua(lua)?, true));
    }
    let entity = world.entity(id)?;
    let kind = &world.kinds[entity.kind];
    let value = match name {
        "x" => entity.cell().map(|cell| cell.x + 1).into_lua(lua)?,
        "y" => entity.cell().map(|cell| cell.y + 1).into_lua(lua)?,
        "location" => entity.cell().map(|cell| engine.outbound.location(cell)).into_lua(lua)?,
        "kind" => kind.name.as_str().into_lua(lua)?,
        "opaque" => {
            let viewer = world.kinds.find(&engine.game.player).unwrap_or(entity.kind);
            return Ok((Value::Boolean(entity.flags.opaque.unwrap_or(kind.is_opaque_to(viewer))), false));
        }
        "holder" => {
            entity.holder().map(|holder| engine.handles.entity(lua, holder)).transpose()?.into_lua(lua)?
        }
        _ => match kind.field_index(name).map(|field_index| &entity.fields[field_index]) {
            Some(world::Value::Entity(other)) if world.entity(*other).is_err() => Value::Nil,
            Some(link @ world::Value::Entity(_)) => return Ok((engine.to_lua(lua, link)?, false)),
            Some(value) => engine.to_lua(lua, value)?,
            None => method(engine, &world.kinds, entity.kind, &key)?,
        },
    };
    Ok((value, true))
}

/// The key as text. It is borrowed and not copied, since fields are read all the time.
fn borrowed_name(key: &Value) -> Option<BorrowedStr> {
    key.as_string()?.to_str().ok()
}

fn method(engine: &Engine, kinds: &Kinds, kind: KindId, key: &Value) -> Result<Value> {
    let name = key_name(key);
    match engine.methods.find(kinds, kind, &name)? {
        Some(method) => Ok(method),
        None => {
            Err(unknown(&kinds[kind], &name, "field or method", &engine.methods.names(kinds, kind)?).into())
        }
    }
}

fn unknown(kind: &Kind, name: &str, what: &str, methods: &[String]) -> Mistake {
    let known = kind.field_names().chain(PROPERTIES).chain(methods.iter().map(String::as_str));
    let fix = match closest(name, known) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!(
            "its fields are {}; add one with extend(\"{}\", {{ fields = {{ {name} = 0 }} }})",
            listed(kind.field_names()),
            kind.name
        ),
    };
    Mistake::new(format!("a {} has no {what} `{name}`", kind.name), fix)
}

/// The index of each field, and of each of its `oneOf` choices. The runtime writes by index, which is quicker
/// than by name.
fn fields_of(lua: &Lua, engine: &Engine, id: EntityId) -> Result<Table> {
    let (world, fields) = (engine.world()?, lua.create_table()?);
    for (field_index, field) in world.kind_of(id)?.spec.fields.iter().enumerate() {
        let choices = lua.create_table_from(field.choices().iter().map(|choice| &**choice).zip(0..))?;
        let numbers = lua.create_table_from([("index", field_index)])?;
        numbers.raw_set("choices", choices)?;
        fields.raw_set(field.name.as_str(), numbers)?;
    }
    Ok(fields)
}

/// Returns whether the value is stored exactly as given, in which case the runtime may cache it.
fn write(lua: &Lua, engine: &Engine, (id, field_index, value): (EntityId, usize, Value)) -> Result<bool> {
    let data = engine.to_saved(&value)?;
    let mut world = engine.world_mut()?;
    if world.set_field(id, field_index, data)? && engine.is_tracing() {
        trace_field(lua, engine, &world, id, field_index)?;
    }
    Ok(value.is_string() || value.is_integer() || value.is_boolean())
}

fn write_property(lua: &Lua, engine: &Engine, (id, key, value): (EntityId, Value, Value)) -> Result<()> {
    let (mut world, name) = (engine.world_mut()?, key_name(&key));
    if name != "opaque" {
        return Err(not_a_field(world.kind_of(id)?, &name).into());
    }
    let is_opaque = value.as_boolean().ok_or_else(|| wanted("true or false", &value))?;
    world.set_flags(id, |flags| Flags { opaque: Some(is_opaque), ..flags })?;
    engine.trace(lua, id, || format!("opaque = {is_opaque}"));
    engine.handles.follow_terrain(&world)
}

fn choose(lua: &Lua, engine: &Engine, (id, field_index, choice): (EntityId, usize, usize)) -> Result<()> {
    let mut world = engine.world_mut()?;
    if world.choose(id, field_index, choice)? && engine.is_tracing() {
        trace_field(lua, engine, &world, id, field_index)?;
    }
    Ok(())
}

fn trace_field(lua: &Lua, engine: &Engine, world: &World, id: EntityId, field_index: usize) -> Result<()> {
    let name = &world.kind_of(id)?.spec.fields[field_index].name;
    let now = world.state().export(&world.entity(id)?.fields[field_index]);
    engine.trace(lua, id, || shortened(&format!("{name} = {now}"), 60));
    Ok(())
}

fn not_a_field(kind: &Kind, name: &str) -> Mistake {
    let fix = match name {
        "x" | "y" | "location" => "use :move(direction) or :moveTo(location)",
        _ if PROPERTIES.contains(&name) => "",
        _ => return unknown(kind, name, "field", &[]),
    };
    Mistake::new(format!("`{name}` cannot be assigned"), fix)
}
