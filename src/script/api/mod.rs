//! The Rust functions that Lua calls. Each converts its arguments and delegates.
//!
//! They all go into one table, `native`, which only the runtime sees. What scripts see is listed in
//! `runtime/entries.lua` and described in `scripts/api.lua`.

mod ask;
mod board;
mod commands;
mod entity;
mod errors;
mod fields;
mod hooks;
mod keys;
mod kinds;
mod level;
mod library;
mod looks;
mod messages;
mod module;
mod moving;
mod overlay;
mod require;
mod sprites;
mod tables;

use std::rc::Rc;

use mlua::{Lua, Result, Table};

use self::module::Module;
use super::bridge::Behaviour;
use super::bridge::convert::HasDiagonals;
use super::engine::Engine;

#[cfg(test)]
pub use self::fields::PROPERTIES;
pub use self::overlay::read_overlay;
pub use ask::read_option;

pub fn install(lua: &Lua, engine: &Rc<Engine>) -> Result<Table> {
    let native = Module::new(lua, engine)?;
    native.table.set("caches", &engine.handles.caches)?;
    native.table.set("firsts", &engine.handles.firsts)?;
    native.table.set("terrain", &engine.handles.terrain)?;
    native.table.set("lists", &engine.handles.lists)?;
    native.table.set("methods", &engine.methods.by_kind)?;
    native.table.set("keepsEvents", engine.keeps_events)?;
    native.table.set("hasDiagonals", engine.game.has_diagonals)?;
    if engine.game.has_diagonals {
        lua.set_app_data(HasDiagonals);
    }
    let (entity, cache) = fields::install(&native)?;
    let view = tables::view_behaviour(&native)?;
    engine.handles.behaviour.get_or_init(|| Behaviour { entity, cache, view });
    for install in [
        ask::install,
        board::install,
        commands::install,
        entity::install,
        errors::install,
        hooks::install,
        keys::install,
        kinds::install,
        level::install,
        library::install,
        looks::install,
        moving::install,
        overlay::install,
        require::install,
        sprites::install,
        tables::install,
        messages::install,
    ] {
        install(&native)?;
    }
    Ok(native.table)
}
