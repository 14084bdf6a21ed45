//! Lua calls Rust. Each function converts its arguments and delegates.
//!
//! They all go into one table, `native`, which only the runtime sees. What scripts see is listed in
//! `runtime/entries.lua` and described in `scripts/api.lua`.

mod board;
mod declare;
mod entity;
mod fields;
mod level;
mod library;
mod tables;
mod telling;

use std::rc::Rc;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, Result, Table};

#[cfg(test)]
pub use self::fields::PROPERTIES;
use super::handles::Behaviour;
use super::host::Host;

pub fn install(lua: &Lua, host: &Rc<Host>) -> Result<Table> {
    let native = Module::new(lua, host)?;
    native.table.set("caches", &host.handles.caches)?;
    native.table.set("roster", &host.handles.roster)?;
    native.table.set("keepsEvents", host.keeps_events)?;
    let (entity, cache) = fields::install(&native)?;
    let view = tables::view_behaviour(&native)?;
    host.handles.behaviour.get_or_init(|| Behaviour { entity, cache, view });
    board::install(&native)?;
    declare::install(&native)?;
    entity::install(&native)?;
    level::install(&native)?;
    library::install(&native)?;
    tables::install(&native)?;
    telling::install(&native)?;
    Ok(native.table)
}

/// A Lua table that is being filled with functions.
struct Module<'a> {
    lua: &'a Lua,
    host: &'a Rc<Host>,
    table: Table,
}

impl<'a> Module<'a> {
    fn new(lua: &'a Lua, host: &'a Rc<Host>) -> Result<Self> {
        Ok(Self { lua, host, table: lua.create_table()? })
    }

    fn inner(&self, name: &str) -> Result<Self> {
        let inner = Self::new(self.lua, self.host)?;
        self.table.set(name, &inner.table).map(|()| inner)
    }

    fn function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        body: impl Fn(&Lua, &Rc<Host>, A) -> Result<R> + 'static,
    ) -> Result<Function> {
        let host = self.host.clone();
        self.lua.create_function(move |lua, arguments| body(lua, &host, arguments))
    }

    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Lua, &Rc<Host>, A) -> Result<R> + 'static,
    ) -> Result<()> {
        self.table.set(name, self.function(body)?)
    }
}
