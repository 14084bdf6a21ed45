//! Steps and jumps. `runtime/moving.lua` wraps these, since it keeps the cached position and raises the hooks
//! of arriving.

use mlua::{Lua, Result};

use super::module::Module;
use crate::script::bridge::convert::{Way, Where, Who};
use crate::script::host::Host;
use crate::view::Event;
use crate::world::{Arrival, Cell, Direction, EntityId, KindId, Place, World};

/// What the runtime must be told of a move; `None` if no hook need hear of it.
type Remark = Option<u8>;
/// The cell holds others too, or a script listens for every step.
const NOTICED: Remark = Some(1);
const BLOCKED: Remark = Some(2);

/// The entity's `x` and `y`, for the runtime to cache.
type Moved = (u16, u16, Remark);

/// Picks a step for a kind, from one cell and with another in mind.
type Choice = fn(&mut World, KindId, Cell, Cell) -> Option<Direction>;

pub fn install(native: &Module<'_>) -> Result<()> {
    let shared = native.host.clone();
    native.add("stepFor", move |lua, _, Way(direction)| {
        let host = shared.clone();
        lua.create_function(move |lua, id| step(lua, &host, &mut *host.world_mut()?, id, direction))
    })?;
    native.add("moveTo", jump)?;
    let choices: [(&str, Choice); 3] = [
        ("moveToward", |world, kind, from, to| world.step_closest(kind, from, to)),
        ("walkToward", World::step_along_path),
        ("fleeFrom", World::step_away),
    ];
    for (name, choose) in choices {
        native.add(name, move |lua, host, (id, target): (EntityId, Where)| {
            let mut world = host.world_mut()?;
            let (kind, from, to) = (world.entity(id)?.kind, world.footing(id)?, target.cell(&world)?);
            match choose(&mut world, kind, from, to) {
                Some(direction) => step(lua, host, &mut world, id, direction),
                None => Ok(ending_on(from, BLOCKED)),
            }
        })?;
    }
    Ok(())
}

#[inline(always)]
fn step(lua: &Lua, host: &Host, world: &mut World, id: EntityId, direction: Direction) -> Result<Moved> {
    let from = if host.keeps_events { world.entity(id)?.cell() } else { None };
    let (cell, arrival) = world.step(id, direction)?;
    if host.keeps_events {
        match arrival {
            Arrival::Blocked => host.trace(lua, id, || format!("could not move {}", direction.word())),
            _ => trace_move(lua, host, id, from, cell),
        }
    }
    Ok(ending_on(cell, remark_on(arrival, host)))
}

fn jump(lua: &Lua, host: &Host, (Who(id), target): (Who, Where)) -> Result<Remark> {
    let mut world = host.world_mut()?;
    let (entity, to) = (world.entity(id)?, target.cell(&world)?);
    let from = entity.cell();
    if from != Some(to) && world.blocker(entity.kind, to).is_some() {
        return Ok(BLOCKED);
    }
    world.put(id, Place::On(to))?;
    trace_move(lua, host, id, from, to);
    host.handles.forget_place(id)?;
    Ok(if from == Some(to) { None } else { remark_on(world.arrival_at(to), host) })
}

fn remark_on(arrival: Arrival, host: &Host) -> Remark {
    match arrival {
        Arrival::Alone if !host.notices_steps.get() => None,
        Arrival::Alone | Arrival::InCompany => NOTICED,
        Arrival::Blocked => BLOCKED,
    }
}

fn ending_on(cell: Cell, remark: Remark) -> Moved {
    (cell.x + 1, cell.y + 1, remark)
}

fn trace_move(lua: &Lua, host: &Host, entity: EntityId, from: Option<Cell>, to: Cell) {
    if host.is_tracing() {
        if let Some(from) = from {
            host.events.borrow_mut().push(Event::Moved { entity, from, to });
        }
        host.trace(lua, entity, || format!("moved to {to}"));
    }
}
