//! Declaring hooks, and checking the handlers that scripts give them. The runtime does the calling.

use mlua::{Function, Lua, Result, Value};

use super::module::Module;
use crate::level::Mod;
use crate::report::Span;
use crate::report::words::counted;
use crate::script::bridge::Proxy;
use crate::script::bridge::convert::{Text, mistake, require_name, wanted};
use crate::script::claims::Claim;
use crate::script::declarations::Handler;
use crate::script::engine::Engine;
use crate::view::Event;
use crate::world::EntityId;

const MAX_HANDLERS: usize = 5_000;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("declareHook", declare)?;
    native.add("acceptHandler", accept_handler)?;
    if native.engine.notes_hooks {
        native.add("noteHook", |_, engine, call| {
            note_hook(engine, call);
            Ok(())
        })?;
    }
    native.add("arity", |_, engine, Text(name)| {
        Ok(engine.declared.borrow().arity(&name, &engine.world.borrow().kinds)?)
    })
}

/// `shape` is the hook's arity, or a function whose parameter count gives the arity.
fn declare(_: &Lua, engine: &Engine, (Text(name), shape): (Text, Value)) -> Result<usize> {
    engine.require_loading("newHook")?;
    require_name(&name, ".")?;
    let arity = match &shape {
        Value::Function(handler) => handler.info().num_params.into(),
        other => other.as_usize().ok_or_else(|| wanted("a function", other))?,
    };
    if engine.declared.borrow_mut().hooks.insert(name.clone(), arity).is_some() {
        let fix = format!("rename yours; or, to change that one, write hook(\"{name}\", ...)");
        return mistake(format!("there is already a hook called `{name}`"), fix);
    }
    Ok(arity)
}

/// Checks a handler against its hook, and returns whether it takes `previous`.
fn accept_handler(_: &Lua, engine: &Engine, (Text(hook), handler): (Text, Value)) -> Result<bool> {
    engine.require_loading("hook")?;
    let mut declared = engine.declared.borrow_mut();
    let arity = declared.arity(&hook, &engine.world.borrow().kinds)?;
    let handler = handler.as_function().ok_or_else(|| wanted("a function", &handler))?;
    let info = handler.info();
    let count = usize::from(info.num_params);
    let source = info.source.as_deref().and_then(|chunk| declared.source_of(chunk));
    let first_line = source.zip(info.line_defined).map(|(source, line)| Span::whole_line(source, line));

    let parameters = counted(arity, "parameter");
    if count > arity + 1 {
        let message = format!("`{hook}` has {parameters}, and then `previous`");
        return mistake(message, "remove the extra parameters");
    }
    if count <= arity && first_line.as_ref().and_then(last_parameter) == Some("previous") {
        let fix = format!("name each one first, as in function({}previous)", "_, ".repeat(arity));
        return mistake(format!("`{hook}` has {parameters}, and `previous` comes after them"), fix);
    }
    if declared.handlers.len() == MAX_HANDLERS {
        return mistake(format!("a game may set at most {MAX_HANDLERS} handlers"), "");
    }
    let lines = first_line.zip(info.last_line_defined);
    let takes_previous = count > arity || info.is_vararg;
    if !is_only_shown(engine, &hook) {
        declared.claims.note_rule();
    }
    declared.claims.add(Claim::Hook(hook.clone()), !takes_previous);
    let owner = declared.claims.latest().map_or(&*engine.game.name, Mod::name).to_owned();
    declared.handlers.push(Handler { hook, owner, address: handler.to_pointer() as usize, lines });
    Ok(takes_previous)
}

/// Records that a hook ran, for each entity among its first two arguments, or for the player if there is none.
fn note_hook(engine: &Engine, (handler, first, second): (Function, Value, Value)) {
    if !engine.is_tracing() || !engine.keeps_changes.get() {
        return;
    }
    let mut entities: Vec<EntityId> =
        [first, second].iter().filter_map(|value| Proxy::Entity.identity_of(value)).collect();
    entities.extend(engine.player().filter(|_| entities.is_empty()));
    if let Some(Handler { hook, owner, .. }) =
        engine.declared.borrow().handler_at(handler.to_pointer() as usize)
    {
        engine
            .events
            .borrow_mut()
            .extend(entities.into_iter().map(|entity| Event::Hook(entity, format!("{hook} ({owner})"))));
    }
}

/// Whether the hook cannot affect play: no search calls it, and its changes are always rolled back.
fn is_only_shown(engine: &Engine, hook: &str) -> bool {
    match hook.split_once('.') {
        Some(("view", "status" | "describe" | "focus" | "visible" | "danger" | "overlay")) => true,
        Some((kind, "look")) => engine.world.borrow().kinds.find(kind).is_some(),
        _ => hook == "bot.choose",
    }
}

/// The name of a function's last parameter. Parsed from the source line, since mlua's function info has no parameter
/// names.
fn last_parameter(line: &Span) -> Option<&str> {
    let (_, signature) = line.line_text().split_once("function")?;
    let (_, parameters) = signature.split_once('(')?;
    let (parameters, _) = parameters.split_once(')')?;
    parameters.rsplit(',').next().map(str::trim)
}
