//! What the runtime needs to make Lua's own library safe and repeatable, and to report errors.

use mlua::{Function, MultiValue, Result, Table, Value};

use super::Module;
use crate::report::words::{closest, suggestion};
use crate::script::convert::{Text, Whole, described};
use crate::script::fault::{mistake_of, out_of_memory};
use crate::script::handles::Proxy;
use crate::script::host::Host;
use crate::script::patterns::{self, Usage};
use crate::world::{EntityId, Mistake};

const LEFT_OUT: [&str; 9] =
    ["os", "io", "load", "loadfile", "loadstring", "dofile", "debug", "package", "coroutine"];

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("random", |_, host, bounds: (Option<i64>, Option<i64>)| {
        let mut world = host.world_mut()?;
        let dice = &mut world.tally().dice;
        let (least, most) = match bounds {
            (None, _) => return Ok(Value::Number(dice.fraction())),
            (Some(most), None) => (1, most),
            (Some(least), Some(most)) => (least, most),
        };
        if least > most {
            let message = format!("there is no number from {least} to {most} to pick");
            return Err(Mistake::new(message, "test that a list is not empty before you pick from it").into());
        }
        Ok(Value::Integer(least.wrapping_add_unsigned(dice.up_to(most.abs_diff(least)))))
    })?;
    native.add("sortedKeys", |lua, host, table: Table| {
        lua.create_sequence_from(sorted_keys(lua, host, &table)?)
    })?;
    native.add("chargeMatch", charge_match)?;
    // The line that is emitting a hook: an author's own if there is one, since that is likelier to be wrong.
    native.add("origin", |lua, host, ()| {
        drop(host.world()?);
        let frames: Vec<_> = host.frames(lua).take(if host.keeps_events { 8 } else { 0 }).collect();
        let frame =
            frames.iter().find(|frame| !crate::files::Home::is_shipped(&frame.source)).or(frames.first());
        Ok(frame.map(|frame| format!("{}:{}", frame.source.name, frame.line)))
    })?;
    native.add("charge", |lua, host, work: f64| Ok(host.budget.charge_and_watch(lua, work as i64)?))?;
    native.add("isLoading", |_, host, ()| Ok(host.is_loading.get()))?;
    // A call to a Rust function keeps its caller's line even after `return`, which a Lua function does not.
    native.add("anchored", |lua, _, function: Function| {
        lua.create_function(move |_, arguments: MultiValue| function.call::<MultiValue>(arguments))
    })?;
    install_errors(native)
}

fn charge_match(
    lua: &mlua::Lua,
    host: &std::rc::Rc<Host>,
    (text, pattern, start, can_anchor, each_match): (Value, Value, Option<Whole>, bool, Option<u64>),
) -> Result<()> {
    // Lua has the words for an argument of the wrong type.
    let Some((text, pattern)) = lua.coerce_string(text)?.zip(lua.coerce_string(pattern)?) else {
        return Ok(());
    };
    let (text, pattern) = (text.as_bytes(), pattern.as_bytes());
    let start = match start.map_or(1, |Whole(start)| start) {
        back @ ..0 => text.len().saturating_sub(back.unsigned_abs() as usize),
        start => (start as usize).saturating_sub(1),
    };
    let steps =
        patterns::steps(&text, &pattern, &Usage { start, can_anchor, each_match }, host.budget.left());
    Ok(host.budget.charge_and_watch(lua, steps as i64)?)
}

fn install_errors(native: &Module<'_>) -> Result<()> {
    native.add("mistake", |_, _, (Text(message), fix): (Text, Option<String>)| -> Result<()> {
        Err(Mistake::new(message, fix.unwrap_or_default()).into())
    })?;
    native.add(
        "unknownMember",
        |_, _, (owner, name, known): (String, Value, Vec<String>)| -> Result<()> {
            let name = name.as_string().map_or_else(|| described(&name), |name| name.to_string_lossy());
            Err(Mistake::new(format!("{owner} has no `{name}`"), suggestion(&name, known)).into())
        },
    )?;
    native.add("unknownGlobal", |_, host, (Text(name), known): (Text, Vec<String>)| -> Result<()> {
        let fix = match closest(&name, known) {
            _ if LEFT_OUT.contains(&name.as_str()) => "scripts run in a sandbox, which leaves it out".into(),
            _ if name == "previous" => "add `previous` as the handler's last parameter".into(),
            _ if host.world.borrow().kinds.find(&name).is_some() => {
                format!("look it up first: local {name} = world.first(\"{name}\")")
            }
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "declare it with `local` above this line, or put it in quotes if it is text".into(),
        };
        Err(Mistake::new(format!("nothing is called `{name}` here"), fix).into())
    })?;
    // What a script's `pcall` gets to see: nil for an error that must end the turn.
    native.add("catchable", |lua, host, error: Value| {
        let mistake = mistake_of(&error);
        match error {
            _ if host.budget.is_spent() || mistake == out_of_memory() => Ok((false, Value::Nil)),
            Value::Error(_) => Ok((true, Value::String(lua.create_string(mistake.message)?))),
            Value::String(text) => {
                Ok((true, Value::String(lua.create_string(host.with_file_name(&text.to_string_lossy()))?)))
            }
            error => Ok((true, error)),
        }
    })?;
    native.add(
        "locate",
        |lua, host, (error, running, methods, emitter): (Value, Option<String>, Table, Option<String>)| {
            let tables =
                methods.pairs::<Value, Table>().flatten().map(|(_, table)| table).collect::<Vec<_>>();
            let names: Vec<String> =
                tables.iter().flat_map(|t| t.pairs::<String, Function>().flatten()).map(|m| m.0).collect();
            let problem = host.locate(lua, &error, running.as_deref(), &names);
            host.fault.replace(Some(
                emitter
                    .into_iter()
                    .fold(problem, |problem, origin| problem.note(format!("emitted from {origin}"))),
            ));
            Ok(())
        },
    )
}

/// The order of keys: numbers, then text, then booleans, then entities.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    Number(f64, i64),
    Text(Vec<u8>),
    Bool(bool),
    Entity(EntityId),
    Other,
}

fn sorted_keys(lua: &mlua::Lua, host: &Host, table: &Table) -> Result<Vec<Value>> {
    use mlua::IntoLua;
    if let Some(id) = Proxy::View.identity(table) {
        let keys = host.world()?.keys(id).map(|key| key.into_lua(lua)).collect::<Result<Vec<_>>>()?;
        return host.budget.charge_and_watch(lua, keys.len() as i64 * 8).map(|()| keys).map_err(Into::into);
    }
    if let Some(id) = Proxy::Entity.identity(table) {
        let world = host.world()?;
        return world.kinds[world.entity(id)?.kind].field_names().map(|name| name.into_lua(lua)).collect();
    }
    let mut keys = Vec::new();
    Proxy::Frozen.identity(table).as_ref().unwrap_or(table).for_each(|key: Value, _: Value| {
        let rank = match &key {
            Value::Integer(number) => Rank::Number(*number as f64, *number),
            Value::Number(number) => Rank::Number(*number, 0),
            Value::String(text) => Rank::Text(text.as_bytes().to_vec()),
            Value::Boolean(value) => Rank::Bool(*value),
            other => {
                other.as_table().and_then(|key| Proxy::Entity.identity(key)).map_or(Rank::Other, Rank::Entity)
            }
        };
        keys.push((rank, key));
        // Each key holds a reference into Lua, and mlua has room for only so many.
        const MOST_KEYS: usize = 500_000;
        if keys.len() > MOST_KEYS {
            return Err(Mistake::new(format!("`pairs` takes at most {MOST_KEYS} keys"), "use ipairs").into());
        }
        Ok(())
    })?;
    host.budget.charge_and_watch(lua, keys.len() as i64 * 16)?;
    if keys.iter().filter(|(rank, _)| *rank == Rank::Other).count() > 1 {
        let message = "tables and functions as keys have no order, so the game could not be repeated";
        return Err(Mistake::new(message, "keep them in a list, and use ipairs").into());
    }
    keys.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
    Ok(keys.into_iter().map(|(_, key)| key).collect())
}
