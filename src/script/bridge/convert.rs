//! Conversions between Lua values and world values, with errors that say what was expected.

use std::collections::BTreeMap;

use mlua::{FromLua, IntoLua, Lua, LuaString, Result, Table, Value};
use unicode_width::UnicodeWidthChar;

use super::Proxy;
use crate::report::words::{one_line, shortened, suggestion};
use crate::script::engine::Engine;
use crate::view::Color;
use crate::world::{self, Cell, Data, Direction, EntityId, Key, Mistake, World, whole_number};

const MAX_DEPTH: usize = 32;
const MAX_BYTES: usize = 16 << 20;
/// The size that each value counts for against `MAX_BYTES`, on top of the length of its text.
const BYTES_PER_VALUE: usize = 64;
const MAX_NAME_LENGTH: usize = 60;
const MAX_LABEL_LENGTH: usize = 200;
const MAX_HELP_LENGTH: usize = 500;

/// Returns an error that is reported against the calling script.
pub fn mistake<T>(message: impl Into<String>, fix: impl Into<String>) -> Result<T> {
    Err(Mistake::new(message, fix).into())
}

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

/// A key of a table, as a message would name it.
pub fn key_name(key: &Value) -> String {
    key.as_string().map_or_else(|| described(key), LuaString::to_string_lossy)
}

/// An argument that must be an entity.
pub struct EntityArg(pub EntityId);

impl FromLua for EntityArg {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        Ok(Self(Proxy::Entity.identity_of(&value).ok_or_else(|| wanted("an entity", &value))?))
    }
}

/// An argument that must be text.
pub struct Text(pub String);

impl FromLua for Text {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        Ok(Self(value.as_string().ok_or_else(|| wanted("text in quotes", &value))?.to_string_lossy()))
    }
}

/// An argument that names what is being declared.
pub struct Name(pub String);

impl FromLua for Name {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let Text(name) = Text::from_lua(value, lua)?;
        require_name(&name, "")?;
        Ok(Self(name))
    }
}

/// Refuses a name with anything in it but letters, digits, `_` and the characters of `signs`.
pub fn require_name(name: &str, signs: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_alphanumeric() || c == '_' || signs.contains(c);
    if name.starts_with(char::is_alphabetic) && name.len() <= MAX_NAME_LENGTH && name.chars().all(is_allowed)
    {
        return Ok(());
    }
    let message = format!("\"{name:.MAX_NAME_LENGTH$}\" cannot be a name");
    mistake(message, "use letters and digits, and start with a letter")
}

/// An argument that must be a whole number. A float with no fraction, such as `4 / 2`, is accepted.
pub struct Whole(pub i64);

impl FromLua for Whole {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        if let Some(number) = as_whole(&value) {
            return Ok(Self(number));
        }
        let mut mistake = wanted("a whole number", &value);
        if value.is_number() {
            mistake.fix = "divide with `//`, or round with math.floor".into();
        }
        Err(mistake.into())
    }
}

fn as_whole(value: &Value) -> Option<i64> {
    value.as_integer().or_else(|| whole_number(value.as_number()?))
}

impl FromLua for Direction {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let has_diagonals = || lua.app_data_ref::<HasDiagonals>().is_some();
        let fix = match value.as_string().and_then(|text| Direction::parse(&text.to_str().ok()?)) {
            Some(direction) if !direction.is_diagonal() || has_diagonals() => return Ok(direction),
            Some(_) => "for diagonals, write `directions: 8` in game.yaml",
            None if has_diagonals() => r#"use "N", "NE", "E", "SE", "S", "SW", "W" or "NW""#,
            None => r#"use "N", "E", "S" or "W""#,
        };
        mistake(format!("{} is not a direction", described(&value)), fix)
    }
}

/// Marks the Lua state of a game with eight directions.
pub struct HasDiagonals;

/// An argument that names a cell: a location, or an entity that is there.
pub enum PlaceArg {
    Location(Cell),
    Entity(EntityId),
}

impl FromLua for PlaceArg {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        let found = match &value {
            Value::String(text) => text.to_str().ok().and_then(|text| Cell::parse(&text)).map(Self::Location),
            Value::Table(table) => Proxy::Entity.identity(table).map(Self::Entity),
            _ => None,
        };
        Ok(found.ok_or_else(|| wanted("an entity or a location such as \"B3\"", &value))?)
    }
}

impl PlaceArg {
    pub fn cell(&self, world: &World) -> Result<Cell> {
        let size = world.size();
        match *self {
            Self::Entity(id) => Ok(world.effective_cell(id)?),
            Self::Location(cell) if size.contains(cell) => Ok(cell),
            Self::Location(cell) => {
                let corner = Cell { x: size.width - 1, y: size.height - 1 };
                mistake(format!("{cell} is off the board"), format!("the board runs from A1 to {corner}"))
            }
        }
    }
}

/// Refuses the keys of an options table that are not `known`.
pub fn allow_options(options: &Table, known: &[&str]) -> Result<()> {
    let keys = options.pairs::<Value, Value>().flatten().map(|(key, _)| key_name(&key));
    // Report the alphabetically first key, so that the message does not depend on Lua's iteration order.
    match keys.filter(|key| !known.contains(&key.as_str())).min() {
        Some(key) => mistake(format!("unknown option `{key}`"), suggestion(&key, known)),
        None => Ok(()),
    }
}

/// The values of the `known` options, read in one pass. Any other key is refused.
pub fn options<const N: usize>(table: &Table, known: [&str; N]) -> Result<[Value; N]> {
    let mut values = [const { Value::Nil }; N];
    table.for_each(|key: Value, value: Value| {
        let name = key.as_string().map(LuaString::as_bytes);
        match name.and_then(|name| known.iter().position(|known| known.as_bytes() == &*name)) {
            Some(index) => values[index] = value,
            None => allow_options(table, &known)?,
        }
        Ok(())
    })?;
    Ok(values)
}

/// A name, a note or an icon, as one line for the player.
pub fn label(option: Option<Text>) -> Option<String> {
    option.map(|Text(text)| one_line(&text, MAX_LABEL_LENGTH))
}

/// The `help` of a command or a condition, as one line.
pub fn help_in(options: &Table) -> Result<String> {
    let help: Option<Text> = options.raw_get("help")?;
    Ok(help.map(|Text(text)| one_line(&text, MAX_HELP_LENGTH)).unwrap_or_default())
}

/// Reads a string or a list of strings. Nil gives an empty list.
pub fn texts(value: Value, lua: &Lua) -> Result<Vec<String>> {
    match value {
        Value::Nil => Ok(Vec::new()),
        Value::Table(list) => list.sequence_values().map(|item| item.map(|Text(text)| text)).collect(),
        single => Ok(vec![Text::from_lua(single, lua)?.0]),
    }
}

pub fn key_of(value: &Value) -> Result<Key> {
    if let Value::String(text) = value {
        return Ok(Key::Text(valid_text(text)?));
    }
    match as_whole(value) {
        Some(number) => Ok(Key::Int(number)),
        None => mistake(
            format!("{} cannot be a key of a saved table", described(value)),
            "use text or a whole number, such as an entity's `id`",
        ),
    }
}

fn valid_text(text: &LuaString) -> Result<String> {
    match text.to_str() {
        Ok(text) => Ok(text.to_owned()),
        Err(_) => mistake("this text is not valid UTF-8, so it cannot be saved", "cut text with utf8.offset"),
    }
}

impl IntoLua for &Key {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        match self {
            Key::Int(number) => Ok(Value::Integer(*number)),
            Key::Text(text) => text.as_str().into_lua(lua),
        }
    }
}

/// The state of one copy from Lua into the world.
struct Copying {
    /// The size of what has been copied so far.
    bytes: usize,
    refuses_metatables: bool,
}

/// Whether a script has given the table a metatable that does something. `__mode` does nothing in the sandbox.
fn has_own_metatable(table: &Table) -> bool {
    let Some(metatable) = table.metatable() else { return false };
    let is_the_engines = metatable.raw_get::<bool>("isKeyOrder").unwrap_or(false);
    !is_the_engines && metatable.pairs::<Value, Value>().flatten().any(|(key, _)| key_name(&key) != "__mode")
}

impl Engine {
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

    /// Copies a Lua value that the engine only reads, such as a list of options. Metatables are ignored.
    pub fn to_data(&self, value: &Value) -> Result<Data> {
        self.copy_and_charge(value, Copying { bytes: 0, refuses_metatables: false })
    }

    /// Copies a Lua value for storage in the world. Rejects a table with a metatable, which would be missing when the
    /// script read the table back.
    pub fn to_saved(&self, value: &Value) -> Result<Data> {
        self.copy_and_charge(value, Copying { bytes: 0, refuses_metatables: true })
    }

    fn copy_and_charge(&self, value: &Value, mut copying: Copying) -> Result<Data> {
        let data = self.copy(value, None, 0, &mut copying)?;
        if matches!(data, Data::Table(_)) {
            self.budget.charge(copying.bytes as i64 / 4)?;
        }
        Ok(data)
    }

    /// `key` is the value's key in its parent table, for error messages.
    fn copy(&self, value: &Value, key: Option<&Value>, depth: usize, copying: &mut Copying) -> Result<Data> {
        copying.bytes += BYTES_PER_VALUE + value.as_string().map_or(0, |text| text.as_bytes().len());
        if depth > MAX_DEPTH || copying.bytes > MAX_BYTES {
            let message = "this value holds itself, or is past the limit of 16 MiB for saved values";
            return mistake(message, "keep a smaller, flatter table");
        }
        Ok(match value {
            Value::Nil => Data::Nil,
            Value::Boolean(value) => Data::Bool(*value),
            Value::Integer(number) => Data::Int(*number),
            Value::Number(number) if number.is_finite() => Data::Float(*number),
            Value::String(text) => Data::Text(valid_text(text)?),
            Value::Table(table) => self.copy_table(table, key, depth, copying)?,
            other => {
                let fix = "keep only booleans, finite numbers, text, entities and tables of them";
                return mistake(format!("{} cannot be saved", described(other)), fix);
            }
        })
    }

    fn copy_table(
        &self,
        table: &Table,
        key: Option<&Value>,
        depth: usize,
        copying: &mut Copying,
    ) -> Result<Data> {
        fn weight(data: &Data) -> usize {
            BYTES_PER_VALUE
                + data.as_text().map_or(0, str::len)
                + data.entries().map(|(_, inner)| weight(inner)).sum::<usize>()
        }
        if let Some(id) = Proxy::Entity.identity(table) {
            return Ok(Data::Entity(id));
        }
        if let Some(id) = Proxy::View.identity(table) {
            let data = self.world()?.state().export(&world::Value::Table(id));
            copying.bytes += weight(&data);
            return Ok(data);
        }
        let params: Option<Table> = Proxy::Frozen.identity(table);
        if copying.refuses_metatables && params.is_none() && has_own_metatable(table) {
            let which = key.map_or("this table".into(), |key| format!("the table under `{}`", key_name(key)));
            return mistake(
                format!("{which} has a metatable, which a save cannot hold, so its methods would be lost"),
                "store a plain table and pass it to the functions, as in `Class.method(store.thing)`",
            );
        }
        let mut entries = BTreeMap::new();
        params.as_ref().unwrap_or(table).for_each(|key: Value, inner: Value| {
            copying.bytes += key.as_string().map_or(0, |text| text.as_bytes().len());
            entries.insert(key_of(&key)?, self.copy(&inner, Some(&key), depth + 1, copying)?);
            Ok(())
        })?;
        Ok(Data::Table(entries))
    }
}

impl FromLua for Color {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        Ok(Self::parse(&Text::from_lua(value, lua)?.0)?)
    }
}

/// An argument that must be one visible character. A digit may be given as a number.
pub struct Token(pub char);

impl FromLua for Token {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        match key_name(&value).parse::<char>() {
            Ok(token) if token.width().is_some_and(|width| width > 0) => Ok(Self(token)),
            _ => mistake(format!("{} cannot be a token", described(&value)), "use one character"),
        }
    }
}
