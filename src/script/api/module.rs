//! Registering Rust functions in a Lua table.

use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Result, Table};

use crate::script::engine::Engine;

/// A Lua table that is being filled with functions.
pub struct Module<'a> {
    pub lua: &'a Lua,
    pub engine: &'a Rc<Engine>,
    pub table: Table,
}

impl<'a> Module<'a> {
    pub fn new(lua: &'a Lua, engine: &'a Rc<Engine>) -> Result<Self> {
        Ok(Self { lua, engine, table: lua.create_table()? })
    }

    /// Adds `table` under a name, and returns a `Module` that fills it.
    pub fn inner(&self, name: &str, table: Table) -> Result<Self> {
        self.table.set(name, &table)?;
        Ok(Self { table, ..*self })
    }

    pub fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Lua, &Engine, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let engine = self.engine.clone();
        self.table.set(name, self.lua.create_function(move |lua, arguments| body(lua, &engine, arguments))?)
    }
}
