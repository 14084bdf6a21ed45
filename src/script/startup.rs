//! A fresh Lua state with limits and the runtime, and the loading of scripts into it.

use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, Result, StdLib, Table};

use super::engine::Engine;
use super::errors::syntax_problem;
use super::sandbox::meter::{REFUEL, metered, words};
use crate::report::{Problem, Source, Span};

/// The runtime's files, in dependency order.
const RUNTIME: [&str; 17] = [
    include_str!("runtime/library.lua"),
    include_str!("runtime/keys.lua"),
    include_str!("runtime/tables.lua"),
    include_str!("runtime/strings.lua"),
    include_str!("runtime/handles.lua"),
    include_str!("runtime/hooks.lua"),
    include_str!("runtime/turn.lua"),
    include_str!("runtime/entities.lua"),
    include_str!("runtime/moving.lua"),
    include_str!("runtime/distances.lua"),
    include_str!("runtime/terrain.lua"),
    include_str!("runtime/level.lua"),
    include_str!("runtime/view.lua"),
    include_str!("runtime/modules.lua"),
    include_str!("runtime/entries.lua"),
    include_str!("runtime/console.lua"),
    include_str!("runtime/hidden.lua"),
];

pub fn new_lua() -> Lua {
    let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8 | StdLib::DEBUG;
    // Finding hidden state needs `debug.getupvalue`, and mlua has no safe way to load it: asking `Lua::new_with` for
    // the debug library returns `Error::SafetyError`.
    // SAFETY: only runtime/hidden.lua uses that library, and it only reads. Scripts get an allow-list of globals.
    #[allow(unsafe_code)]
    unsafe {
        Lua::unsafe_new_with(libraries, LuaOptions::new())
    }
}

/// Runs the runtime, and returns the functions through which Rust enters Lua.
pub fn start_runtime(lua: &Lua, native: &Table) -> Result<Table> {
    let runtime = lua.create_table()?;
    let run = |chunk: &str| lua.load(chunk).set_name("=runtime").call::<()>((native, &runtime));
    RUNTIME.into_iter().try_for_each(run)?;
    runtime.get("entries")
}

pub fn compile(lua: &Lua, engine: &Engine, source: &Arc<Source>, environment: Table) -> Result<Function> {
    compile_in(lua, engine, ["", ""], source, environment)
}

/// Compiles a script. `frame` is a prefix and a suffix to put around its text.
pub fn compile_in(
    lua: &Lua,
    engine: &Engine,
    frame: [&str; 2],
    source: &Arc<Source>,
    environment: Table,
) -> Result<Function> {
    let index = engine.declared.borrow().sources.len();
    engine.declared.borrow_mut().sources.push(source.clone());
    if let Some(span) = closing_variable(source) {
        let problem = Problem::new("scripts cannot use `<close>`: a runaway there could not be stopped");
        return Err(problem.at(&span).fix("remove it").into());
    }
    let text =
        [frame[0], if source.text.starts_with("#!") { "--" } else { "" }, &source.text, frame[1]].concat();
    let load = |text: &str| {
        let chunk = lua.load(text).set_name(format!("=script {index}")).set_mode(ChunkMode::Text);
        chunk.set_environment(environment.clone()).into_function()
    };
    // Meters are only for searches and simulations. In real play, counting every instruction is fast enough.
    if !engine.keeps_events
        && let Some(metered) = metered(&text)
        && let Ok(chunk) = load(&metered)
    {
        let budget = engine.budget.clone();
        let refuel = lua.create_function(move |lua, overdraft| Ok(budget.refuel(lua, overdraft)?))?;
        environment.raw_set(REFUEL, refuel)?;
        return Ok(chunk);
    }
    engine.has_unmetered_script.set(true);
    load(&text).map_err(|error| syntax_problem(source, &error).into())
}

fn closing_variable(source: &Arc<Source>) -> Option<Span> {
    if !source.text.contains("close") {
        return None;
    }
    words(&source.text).collect::<Vec<_>>().windows(3).find_map(|three| match *three {
        [(start, "<"), (_, "close"), (end, ">")] => Some(Span::new(source, start..end + 1)),
        _ => None,
    })
}
