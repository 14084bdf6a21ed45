//! Fast conversion of lists, locations and directions to Lua values.
//!
//! Under a memory limit, mlua wraps each string creation and table write in a protected call, which costs more than the
//! operation itself. So the strings are cached, and Lua builds each list in a single call.

use std::cell::OnceCell;

use mlua::{Function, IntoLua, Lua, LuaString, Result, Table, Value, Variadic};

use crate::world::{Cell, Direction};

/// The longest list that is built in one call. Each item takes a slot on Lua's stack.
const MAX_ARGUMENTS: usize = 256;
/// Location strings are cached for this many columns and rows.
const KEPT_SIDE: usize = 48;

pub struct Outbound {
    pack: Function,
    locations: Vec<OnceCell<LuaString>>,
    directions: Vec<LuaString>,
}

impl Outbound {
    pub fn new(lua: &Lua) -> Result<Self> {
        Ok(Self {
            pack: lua.load("return { ... }").set_name("=runtime").into_function()?,
            locations: vec![OnceCell::new(); KEPT_SIDE * KEPT_SIDE],
            directions: Direction::ALL
                .iter()
                .map(|way| lua.create_string(way.letter()))
                .collect::<Result<_>>()?,
        })
    }

    pub fn list<T: IntoLua>(&self, lua: &Lua, items: Vec<T>) -> Result<Table> {
        match items.len() {
            1..=MAX_ARGUMENTS => self.pack.call(Variadic::from(items)),
            _ => lua.create_sequence_from(items),
        }
    }

    pub fn location(&self, cell: Cell) -> Location<'_> {
        let (x, y) = (usize::from(cell.x), usize::from(cell.y));
        Location { cell, kept: self.locations.get(y * KEPT_SIDE + x).filter(|_| x < KEPT_SIDE) }
    }

    pub fn direction(&self, direction: Direction) -> &LuaString {
        &self.directions[direction as usize]
    }
}

pub struct Location<'a> {
    cell: Cell,
    kept: Option<&'a OnceCell<LuaString>>,
}

impl IntoLua for Location<'_> {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        if let Some(text) = self.kept.and_then(OnceCell::get) {
            return Ok(Value::String(text.clone()));
        }
        let text = lua.create_string(self.cell.to_string())?;
        self.kept.map(|kept| kept.set(text.clone()));
        Ok(Value::String(text))
    }
}
