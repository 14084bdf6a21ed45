//! The `level` table: the level's properties, and the functions that scripts use while it is laid out.

use std::cell::RefMut;

use itertools::Itertools;
use mlua::{FromLua, IntoLua, Lua, LuaString, Result, Table, Value};

use super::module::Module;
use crate::level::{Blueprint, Level};
use crate::report::Problem;
use crate::script::bridge::convert::{PlaceArg, Text, mistake};
use crate::script::engine::{Engine, LevelInPlay};
use crate::world::{Cell, Dice};

fn level_in_play(engine: &Engine) -> Result<RefMut<'_, LevelInPlay>> {
    engine.require_play()?;
    RefMut::filter_map(engine.level_in_play.borrow_mut(), Option::as_mut)
        .or_else(|_| mistake("no level is set", ""))
}

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("levelProperty", property)?;
    native.add("levelSets", |_, engine, Text(param)| Ok(engine.params.borrow().written(&param).is_some()))?;
    native.add("levelProblem", report_problem)?;
    native.add("hasProblems", |_, engine, ()| Ok(!level_in_play(engine)?.problems.is_empty()))?;

    native.add("beginTrial", |_, engine, dice: Option<i64>| {
        let mut world = engine.world_mut()?;
        if let Some(state) = dice {
            world.tally().dice = Dice::from_state(state.cast_unsigned());
        }
        engine.trials.borrow_mut().push((world.savepoint(), engine.events.borrow().len()));
        Ok((engine.trials.borrow().len(), world.tally().dice.state().cast_signed()))
    })?;
    native.add("endTrial", |_, engine, (depth, keep): (usize, bool)| {
        // Discard any nested trials that a caught error has left open.
        engine.trials.borrow_mut().truncate(depth);
        let mut world = engine.world_mut()?;
        if let Some((savepoint, events)) = engine.trials.borrow_mut().pop()
            && !keep
        {
            // The dice are not rolled back, or the next trial would repeat this one.
            let dice = world.tally().dice.clone();
            world.roll_back(savepoint);
            world.tally().dice = dice;
            engine.events.borrow_mut().truncate(events);
        }
        engine.handles.refresh(&mut world)
    })
}

fn report_problem(
    lua: &Lua,
    engine: &Engine,
    (Text(message), fix, place): (Text, Option<Text>, Value),
) -> Result<()> {
    let mut level_in_play = level_in_play(engine)?;
    let Some(blueprint) = &level_in_play.blueprint else {
        return mistake("`level.problem` works only while a level is laid out", "use say or error");
    };
    let param = place.as_string().map(LuaString::to_string_lossy).filter(|name| Cell::parse(name).is_none());
    let span = match param {
        Some(name) => {
            engine.params.borrow().written(&name).map_or(&blueprint.span, |node| &node.span).clone()
        }
        None if place.is_nil() => blueprint.span.clone(),
        None => blueprint.span_of(PlaceArg::from_lua(place, lua)?.cell(&*engine.world()?)?),
    };
    let fix = fix.map(|Text(fix)| fix).unwrap_or_default();
    level_in_play.problems.push(Problem::new(message).at(&span).fix(fix));
    Ok(())
}

fn property(lua: &Lua, engine: &Engine, Text(name): Text) -> Result<Value> {
    let level_in_play = level_in_play(engine)?;
    match name.as_str() {
        "number" => level_in_play.number.into_lua(lua),
        "name" => level_in_play.level.name.as_str().into_lua(lua),
        "par" => level_in_play.level.par().into_lua(lua),
        "pars" => lua.create_table_from(level_in_play.level.pars())?.into_lua(lua),
        "count" => engine.playlist.as_ref().and_then(|playlist| playlist.length).into_lua(lua),
        "choices" => {
            let next = engine.playlist.iter().flat_map(|playlist| playlist.stage_after(level_in_play.number));
            let choices =
                next.map(|level| describe_choice(lua, engine, level)).collect::<Result<Vec<_>>>()?;
            choices.into_lua(lua)
        }
        "seed" => {
            engine.note_luck(&*engine.world()?);
            level_in_play.seed.to_string().into_lua(lua)
        }
        "isMirrored" => level_in_play.level.is_mirrored.into_lua(lua),
        "isDrawn" => level_in_play.level.layout.map.is_some().into_lua(lua),
        "amounts" => {
            let (list, world) = (lua.create_table()?, engine.world()?);
            for &(kind, count) in level_in_play.blueprint.iter().flat_map(|blueprint| &blueprint.amounts) {
                let amount = lua.create_table_from([("kind", world.kinds[kind].name.as_str())])?;
                amount.raw_set("count", count)?;
                list.raw_push(amount)?;
            }
            list.into_lua(lua)
        }
        _ => Ok(Value::Nil),
    }
}

/// What a script is told of a level that it may deal next.
fn describe_choice(lua: &Lua, engine: &Engine, level: &Level) -> Result<Table> {
    let kinds = engine.world()?.kinds.clone();
    let (blueprint, _) = Blueprint::despite_problems(&engine.game, level, &kinds, 1);
    let drawn =
        blueprint.drawn().flat_map(|(_, pieces)| pieces).counts_by(|piece| kinds[piece.kind].name.as_str());
    let choice = lua.create_table_from([("id", level.id()), ("name", level.name.clone())])?;
    choice.raw_set("par", level.par())?;
    choice.raw_set("pars", lua.create_table_from(level.pars())?)?;
    choice.raw_set("kinds", lua.create_table_from(drawn.into_iter().sorted())?)?;
    Ok(choice)
}
