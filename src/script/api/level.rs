//! The `level` table: what a script can ask and say while a level is laid out.

use std::cell::RefMut;

use mlua::{IntoLua, Lua, Result, Value};

use super::module::Module;
use crate::report::Problem;
use crate::script::bridge::convert::{Text, Where, mistake};
use crate::script::host::{Host, Setting};
use crate::world::Dice;

fn setting(host: &Host) -> Result<RefMut<'_, Setting>> {
    host.require_play()?;
    RefMut::filter_map(host.setting.borrow_mut(), Option::as_mut).or_else(|_| mistake("no level is set", ""))
}

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("levelProperty", property)?;
    native.add("levelSets", |_, host, Text(param)| Ok(host.params.borrow().written(&param).is_some()))?;
    native.add("levelProblem", report_problem)?;
    native.add("hasProblems", |_, host, ()| Ok(!setting(host)?.problems.is_empty()))?;

    native.add("beginTrial", |_, host, dice: Option<i64>| {
        let mut world = host.world_mut()?;
        if let Some(state) = dice {
            world.tally().dice = Dice::from_state(state.cast_unsigned());
        }
        host.trials.borrow_mut().push((world.mark(), host.events.borrow().len()));
        Ok((host.trials.borrow().len(), world.tally().dice.state().cast_signed()))
    })?;
    native.add("endTrial", |_, host, (depth, keep): (usize, bool)| {
        // A trial inside this one is still open if an error was caught in it.
        host.trials.borrow_mut().truncate(depth);
        let mut world = host.world_mut()?;
        if let Some((mark, events)) = host.trials.borrow_mut().pop()
            && !keep
        {
            // The dice roll on, or the next trial would be this one again.
            let dice = world.tally().dice.clone();
            world.roll_back(mark);
            world.tally().dice = dice;
            host.events.borrow_mut().truncate(events);
        }
        host.handles.refresh(&mut world)
    })
}

fn report_problem(
    _: &Lua,
    host: &Host,
    (Text(message), fix, place): (Text, Option<Text>, Option<Where>),
) -> Result<()> {
    let mut setting = setting(host)?;
    let Some(blueprint) = &setting.blueprint else {
        return mistake("`level.problem` works only while a level is laid out", "use say or error");
    };
    let spot = match place {
        Some(place) => blueprint.spot_of(place.cell(&*host.world()?)?),
        None => blueprint.spot.clone(),
    };
    let fix = fix.map(|Text(fix)| fix).unwrap_or_default();
    setting.problems.push(Problem::new(message).at(&spot).fix(fix));
    Ok(())
}

fn property(lua: &Lua, host: &Host, Text(name): Text) -> Result<Value> {
    let setting = setting(host)?;
    match name.as_str() {
        "number" => setting.number.into_lua(lua),
        "name" => setting.level.name.as_str().into_lua(lua),
        "par" => setting.level.par().into_lua(lua),
        "isDrawn" => setting.level.layout.map.is_some().into_lua(lua),
        "amounts" => {
            let (list, world) = (lua.create_table()?, host.world()?);
            for &(kind, count) in setting.blueprint.iter().flat_map(|blueprint| &blueprint.amounts) {
                let amount = lua.create_table_from([("kind", world.kinds[kind].name.as_str())])?;
                amount.raw_set("count", count)?;
                list.raw_push(amount)?;
            }
            list.into_lua(lua)
        }
        _ => Ok(Value::Nil),
    }
}
