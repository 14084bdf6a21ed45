//! Values on their way between Lua and the world, with errors that say what was wanted.

use std::collections::BTreeMap;

use mlua::{FromLua, IntoLua, Lua, Result, Table, Value};

use super::handles::Proxy;
use super::host::Host;
use crate::report::words::{shortened, suggestion};
use crate::world::{self, Cell, Data, Direction, EntityId, Key, Mistake, World};

const MOST_DEPTH: usize = 32;
const MOST_BYTES: usize = 16 << 20;

pub fn wanted(what: &str, found: &Value) -> Mistake {
    let fix = match found {
        Value::Nil => "look for a missing argument, or test for nil first".into(),
        Value::String(_) if what.starts_with("an entity") => {
            format!("to look one up, write world.first({})", described(found))
        }
        _ => String::new(),
    };
    Mistake::new(format!("this needs {what}, but got {}", described(found)), fix)
}

pub fn described(value: &Value) -> String {
    match value {
        Value::String(text) => format!("\"{}\"", shortened(&text.to_string_lossy(), 40)),
        Value::Table(table) if Proxy::Entity.identity::<EntityId>(table).is_some() => "an entity".into(),
        Value::Nil | Value::Boolean(_) | Value::Integer(_) | Value::Number(_) => {
            value.to_string().unwrap_or_default()
        }
        other => format!("a {}", other.type_name()),
    }
}

/// An argument that must be an entity.
pub struct Who(pub EntityId);

impl FromLua for Who {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        let id = value.as_table().and_then(|table| Proxy::Entity.identity(table));
        Ok(Self(id.ok_or_else(|| wanted("an entity", &value))?))
    }
}

/// An argument that must be text.
pub struct Text(pub String);

impl FromLua for Text {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        Ok(Self(value.as_string().ok_or_else(|| wanted("text in quotes", &value))?.to_string_lossy()))
    }
}

/// An argument that must be a whole number. `4 / 2` will do.
pub struct Whole(pub i64);

impl FromLua for Whole {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        match value {
            Value::Integer(number) => Ok(Self(number)),
            Value::Number(number) if number.fract() == 0.0 && number.abs() < 9e18 => Ok(Self(number as i64)),
            Value::Number(_) => {
                let fix = "divide with `//`, or round with math.floor".into();
                Err(Mistake { fix, ..wanted("a whole number", &value) }.into())
            }
            _ => Err(wanted("a whole number", &value).into()),
        }
    }
}

pub struct Way(pub Direction);

impl FromLua for Way {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        let direction = value.as_string().and_then(|text| Direction::parse(&text.to_str().ok()?));
        let unknown = || {
            Mistake::new(
                format!("{} is not a direction", described(&value)),
                "use \"N\", \"E\", \"S\" or \"W\"",
            )
        };
        Ok(Self(direction.ok_or_else(unknown)?))
    }
}

/// An argument that names a cell: a location, or an entity that is there.
pub enum Where {
    Location(Cell),
    Entity(EntityId),
}

impl FromLua for Where {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        let found = match &value {
            Value::String(text) => Cell::parse(&text.to_string_lossy()).map(Self::Location),
            Value::Table(table) => Proxy::Entity.identity(table).map(Self::Entity),
            _ => None,
        };
        Ok(found.ok_or_else(|| wanted("an entity or a location such as \"B3\"", &value))?)
    }
}

impl Where {
    pub fn cell(&self, world: &World) -> std::result::Result<Cell, Mistake> {
        let size = world.size();
        match *self {
            Self::Entity(id) => world.whereabouts(id),
            Self::Location(cell) if size.contains(cell) => Ok(cell),
            Self::Location(cell) => {
                let corner = Cell { x: size.width - 1, y: size.height - 1 };
                Err(Mistake::new(
                    format!("{cell} is off the board"),
                    format!("the board runs from A1 to {corner}"),
                ))
            }
        }
    }
}

/// Refuses the keys of an options table that are not `known`.
pub fn allow_options(options: &Table, known: &[&str]) -> Result<()> {
    let mut unknown = Vec::new();
    options.for_each(|key: Value, _: Value| {
        let key = key.as_string().map_or_else(|| described(&key), |key| key.to_string_lossy());
        unknown.extend((!known.contains(&key.as_str())).then_some(key));
        Ok(())
    })?;
    match unknown.iter().min() {
        Some(key) => Err(Mistake::new(format!("unknown option `{key}`"), suggestion(key, known)).into()),
        None => Ok(()),
    }
}

/// A text, or a list of texts.
pub fn texts(value: Value, lua: &Lua) -> Result<Vec<String>> {
    match value {
        Value::Nil => Ok(Vec::new()),
        Value::Table(list) => list.sequence_values().map(|item| item.map(|Text(text)| text)).collect(),
        single => Ok(vec![Text::from_lua(single, lua)?.0]),
    }
}

pub fn key_of(value: &Value) -> std::result::Result<Key, Mistake> {
    match value {
        Value::Integer(number) => Ok(Key::Int(*number)),
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 9e18 => Ok(Key::Int(*number as i64)),
        Value::String(text) => Ok(Key::Text(whole_text(text)?)),
        other => Err(Mistake::new(
            format!("{} cannot be a key of a saved table", described(other)),
            "use text or a whole number, such as an entity's `id`",
        )),
    }
}

fn whole_text(text: &mlua::LuaString) -> std::result::Result<String, Mistake> {
    let broken =
        |_| Mistake::new("this text is not valid UTF-8, so it cannot be saved", "cut text with utf8.offset");
    text.to_str().map(|text| text.to_owned()).map_err(broken)
}

impl IntoLua for &Key {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        match self {
            Key::Int(number) => Ok(Value::Integer(*number)),
            Key::Text(text) => text.as_str().into_lua(lua),
        }
    }
}

impl Host {
    /// A world value as a script sees it: a handle for an entity, and a live view for a table.
    pub fn to_lua(&self, lua: &Lua, value: &world::Value) -> Result<Value> {
        Ok(match value {
            world::Value::Nil => Value::Nil,
            world::Value::Bool(value) => Value::Boolean(*value),
            world::Value::Int(number) => Value::Integer(*number),
            world::Value::Float(number) => Value::Number(*number),
            world::Value::Text(text) => Value::String(lua.create_string(&**text)?),
            world::Value::Entity(id) => Value::Table(self.handles.entity(lua, *id)?),
            world::Value::Table(id) => Value::Table(self.handles.view(lua, *id)?),
        })
    }

    /// A copy of a Lua value that can be saved.
    pub fn to_data(&self, value: &Value) -> Result<Data> {
        let mut bytes = 0;
        let data = self.copy(value, 0, &mut bytes)?;
        if matches!(data, Data::Table(_)) {
            self.budget.charge(bytes as i64 / 4)?;
        }
        Ok(data)
    }

    fn copy(&self, value: &Value, depth: usize, bytes: &mut usize) -> Result<Data> {
        *bytes += 64 + value.as_string().map_or(0, |text| text.as_bytes().len());
        if depth > MOST_DEPTH || *bytes > MOST_BYTES {
            let message = "this value holds itself, or is past the limit of 16 MiB for saved values";
            return Err(Mistake::new(message, "keep a smaller, flatter table").into());
        }
        Ok(match value {
            Value::Nil => Data::Nil,
            Value::Boolean(value) => Data::Bool(*value),
            Value::Integer(number) => Data::Int(*number),
            Value::Number(number) if number.is_finite() => Data::Float(*number),
            Value::String(text) => Data::Text(whole_text(text)?),
            Value::Table(table) => self.copy_table(table, depth, bytes)?,
            other => {
                let fix = "keep only booleans, finite numbers, text, entities and tables of them";
                return Err(Mistake::new(format!("{} cannot be saved", described(other)), fix).into());
            }
        })
    }

    fn copy_table(&self, table: &Table, depth: usize, bytes: &mut usize) -> Result<Data> {
        fn weight(data: &Data) -> usize {
            64 + data.as_text().map_or(0, str::len)
                + data.entries().map(|(_, inner)| weight(inner)).sum::<usize>()
        }
        if let Some(id) = Proxy::Entity.identity(table) {
            return Ok(Data::Entity(id));
        }
        if let Some(id) = Proxy::View.identity(table) {
            let data = self.world()?.state().export(&world::Value::Table(id));
            *bytes += weight(&data);
            return Ok(data);
        }
        let mut entries = BTreeMap::new();
        Proxy::Frozen.identity(table).as_ref().unwrap_or(table).for_each(|key: Value, inner: Value| {
            *bytes += key.as_string().map_or(0, |text| text.as_bytes().len());
            entries.insert(key_of(&key)?, self.copy(&inner, depth + 1, bytes)?);
            Ok(())
        })?;
        Ok(Data::Table(entries))
    }
}
