//! The errors that the runtime raises, catches and reports.

use mlua::{Lua, Result, UserData, UserDataRef, Value};

use super::module::Module;
use crate::files::Home;
use crate::report::words::{closest, suggestion};
use crate::script::bridge::convert::{Text, key_name, mistake, wanted};
use crate::script::engine::{Engine, StackFrame};
use crate::script::errors::{missing_global, mistake_of, out_of_memory, reads_as_nil};

/// Parts of the errors that come from a script's strict globals, and that plain Lua would not raise.
const STRICTNESS: [&str; 3] = ["nothing is called", "would be a new global", "cannot be assigned"];

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("mistake", |_, _, (Text(message), fix): (Text, Option<String>)| {
        mistake::<()>(message, fix.unwrap_or_default())
    })?;
    native.add("notAnEntity", |_, _, value: Value| Err::<(), _>(wanted("an entity", &value).into()))?;
    native.add("unknownMember", |_, _, (owner, key, known): (String, Value, Vec<String>)| {
        let name = key_name(&key);
        mistake::<()>(format!("{owner} has no `{name}`"), suggestion(&name, known))
    })?;
    native.add("isOfAnotherLua", |_, engine, (table, key): (String, Value)| {
        Ok(reads_as_nil(&table, &key_name(&key), engine.is_loading.get()))
    })?;
    native.add("unknownGlobal", unknown_global)?;
    native.add("catchable", catchable)?;
    native.add("callers", callers)?;
    native.add("locate", locate)
}

fn unknown_global(
    _: &Lua,
    engine: &Engine,
    (Text(name), known, is_console): (Text, Vec<String>, bool),
) -> Result<()> {
    let fix = if let Some(missing) = missing_global(&name) {
        missing.fix
    } else if name == "previous" && !is_console {
        "add `previous` as the handler's last parameter".into()
    } else if engine.world.borrow().kinds.find(&name).is_some() {
        format!("look it up first: local {name} = world.first(\"{name}\")")
    } else if let Some(meant) = closest(&name, known) {
        format!("did you mean `{meant}`?")
    } else if is_console {
        format!("set it first, as in `{name} = 5` with no `local`, or put it in quotes if it is text")
    } else {
        "declare it with `local` above this line, or put it in quotes if it is text".into()
    };
    mistake(format!("nothing is called `{name}` here"), fix)
}

/// Returns whether a script's `pcall` may catch this error, and the error value that the script receives.
fn catchable(lua: &Lua, engine: &Engine, error: Value) -> Result<(bool, Value)> {
    let mistake = mistake_of(&error);
    if engine.budget.is_spent() || mistake == out_of_memory() {
        return Ok((false, Value::Nil));
    }
    let message = match error {
        Value::Error(_) => mistake.message,
        Value::String(text) => engine.with_file_name(&text.to_string_lossy()),
        thrown => return Ok((true, thrown)),
    };
    Ok((true, Value::String(lua.create_string(message)?)))
}

/// The call stack at an `emit`, innermost frame first.
struct Callers(Vec<StackFrame>);

impl UserData for Callers {}

impl Callers {
    /// The frame to report. Prefers a user's script to a shipped one, since it is likelier to be at fault. The choice
    /// waits until there is an error, because it is too slow to make on every `emit`.
    fn origin(&self) -> Option<&StackFrame> {
        self.0.iter().find(|frame| !Home::is_shipped(&frame.source)).or(self.0.first())
    }
}

fn callers(lua: &Lua, engine: &Engine, (): ()) -> Result<Option<Callers>> {
    const MAX_DEPTH: usize = 8;
    engine.require_play()?;
    Ok(engine.keeps_events.then(|| Callers(engine.frames(lua).take(MAX_DEPTH).collect())))
}

fn locate(
    lua: &Lua,
    engine: &Engine,
    (error, running, emitter): (Value, Option<String>, Option<UserDataRef<Callers>>),
) -> Result<()> {
    let mut problem = engine.locate(lua, &error, running.as_deref())?;
    if let Some(origin) = emitter.as_ref().and_then(|callers| callers.origin()) {
        problem = problem.note(format!("emitted from {origin}"));
    }
    let cycle = problem.file.as_ref().and_then(|file| engine.declared.borrow().cycles.get(file).cloned());
    if let Some(cycle) = cycle.filter(|_| problem.message.contains("nil")) {
        problem =
            problem.note(format!("a `require` in this file gave nil, since it closes a circle: {cycle}"));
    }
    let module =
        problem.file.as_ref().and_then(|file| engine.declared.borrow().strict_modules.get(file).cloned());
    if let Some(name) = module.filter(|_| STRICTNESS.iter().any(|sign| problem.message.contains(sign))) {
        problem = problem.note(format!(
            "if this is a library for plain Lua, write require(\"{name}\", {{ library = true }})"
        ));
    }
    engine.fault.replace(Some(problem));
    Ok(())
}
