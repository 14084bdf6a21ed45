//! Native helpers with which the runtime makes Lua's standard library safe and deterministic.

use mlua::{Either, Function, Lua, MultiValue, Result, Value};

use super::module::Module;
use crate::script::bridge::convert::mistake;
use crate::script::engine::Engine;
use crate::script::sandbox::patterns::{self, Usage};

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("random", random)?;
    native.add("chargeMatch", charge_match)?;
    native.add("charge", |lua, engine, work: f64| Ok(engine.budget.charge_and_watch(lua, work as i64)?))?;
    native.add("isLoading", |_, engine, ()| Ok(engine.is_loading.get()))?;
    // Wraps a Lua function in a Rust one, so that the caller's line stays on the stack. The tail call `return f()`
    // discards the caller's frame if `f` is Lua, but not if `f` is Rust.
    native.add("anchored", |lua, _, function: Function| {
        lua.create_function(move |_, arguments: MultiValue| function.call::<MultiValue>(arguments))
    })
}

#[inline]
fn random(lua: &Lua, engine: &Engine, bounds: MultiValue) -> Result<Either<i64, f64>> {
    let mut world = engine.world_mut()?;
    let dice = &mut world.tally().dice;
    let bound = |index: usize| match bounds[index] {
        Value::Integer(number) => Ok(number),
        ref other => whole_bound(lua, other, index + 1),
    };
    let (least, most) = match bounds.len() {
        0 => return Ok(Either::Right(dice.fraction())),
        1 => match bound(0)? {
            0 => return Ok(Either::Left(dice.bits().cast_signed())),
            most => (1, most),
        },
        2 => (bound(0)?, bound(1)?),
        _ => return mistake("wrong number of arguments to 'random'", "give it at most two"),
    };
    if least > most {
        let fix = "test that a list is not empty before you pick from it";
        return mistake(format!("there is no number from {least} to {most} to pick"), fix);
    }
    Ok(Either::Left(least.wrapping_add_unsigned(dice.up_to(most.abs_diff(least)))))
}

#[cold]
fn whole_bound(lua: &Lua, bound: &Value, position: usize) -> Result<i64> {
    let why = match lua.coerce_number(bound.clone())? {
        Some(_) => "number has no integer representation".into(),
        None => format!("number expected, got {}", bound.type_name()),
    };
    let bad_argument = || mlua::Error::runtime(format!("bad argument #{position} to 'random' ({why})"));
    lua.coerce_integer(bound.clone())?.ok_or_else(bad_argument)
}

fn charge_match(
    lua: &Lua,
    engine: &Engine,
    (text, pattern, start, can_anchor, each_match): (Value, Value, Value, bool, Option<u64>),
) -> Result<()> {
    // An argument of the wrong type is left for Lua's own function to report.
    let (Some(text), Some(pattern)) = (lua.coerce_string(text)?, lua.coerce_string(pattern)?) else {
        return Ok(());
    };
    let (text, pattern) = (text.as_bytes(), pattern.as_bytes());
    let start = match lua.coerce_integer(start)?.unwrap_or(1) {
        back @ ..0 => text.len().saturating_sub(back.unsigned_abs() as usize),
        start => (start as usize).saturating_sub(1),
    };
    let usage = Usage { start, can_anchor, each_match };
    let steps = patterns::steps(&text, &pattern, &usage, engine.budget.left());
    Ok(engine.budget.charge_and_watch(lua, steps as i64)?)
}
