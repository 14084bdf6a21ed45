//! Steps and jumps. `runtime/moving.lua` wraps these functions, to update the cached position and to raise the
//! `cell.enter` and `visit` hooks.

use mlua::{Lua, Result};

use super::module::Module;
use crate::script::bridge::convert::{EntityArg, PlaceArg};
use crate::script::engine::Engine;
use crate::view::{Event, TraceSort};
use crate::world::{Arrival, Cell, Direction, EntityId, KindId, Place, World};

/// The result of a move, for the runtime; `None` if the move succeeded and there is no hook to raise.
type MoveStatus = Option<u8>;
/// The move may raise hooks: the cell holds other entities, or `cell.enter` has a handler.
const NOTICED: MoveStatus = Some(1);
const BLOCKED: MoveStatus = Some(2);

/// The entity's `x` and `y`, for the runtime to cache.
type Moved = (u16, u16, MoveStatus);

/// Picks a direction, given the mover's kind, its cell, and the cell to approach or flee.
type Choice = fn(&mut World, KindId, Cell, Cell) -> Option<Direction>;

pub fn install(native: &Module<'_>) -> Result<()> {
    let shared = native.engine.clone();
    native.add("stepFor", move |lua, _, direction: Direction| {
        let engine = shared.clone();
        lua.create_function(move |lua, id| step(lua, &engine, &mut *engine.world_mut()?, id, direction))
    })?;
    native.add("moveTo", jump)?;
    let choices: [(&str, Choice); 3] = [
        ("moveToward", |world, kind, from, to| world.step_closest(kind, from, to)),
        ("walkToward", World::step_along_path),
        ("fleeFrom", World::step_away),
    ];
    for (name, choose) in choices {
        native.add(name, move |lua, engine, (id, target): (EntityId, PlaceArg)| {
            let mut world = engine.world_mut()?;
            let (kind, from, to) =
                (world.entity(id)?.kind, world.cell_to_step_from(id)?, target.cell(&world)?);
            match choose(&mut world, kind, from, to) {
                Some(direction) => step(lua, engine, &mut world, id, direction),
                None => Ok(ending_on(from, BLOCKED)),
            }
        })?;
    }
    Ok(())
}

#[inline(always)]
fn step(lua: &Lua, engine: &Engine, world: &mut World, id: EntityId, direction: Direction) -> Result<Moved> {
    let from = if engine.keeps_events { world.entity(id)?.cell() } else { None };
    let (cell, arrival) = world.step(id, direction)?;
    engine.handles.follow_terrain(world)?;
    if engine.keeps_events {
        match arrival {
            Arrival::Blocked => {
                engine.trace_as(TraceSort::Move, lua, id, || format!("could not move {}", direction.word()));
            }
            _ => trace_move(lua, engine, id, from, cell),
        }
    }
    Ok(ending_on(cell, status_of(arrival, engine)))
}

fn jump(lua: &Lua, engine: &Engine, (EntityArg(id), target): (EntityArg, PlaceArg)) -> Result<MoveStatus> {
    let mut world = engine.world_mut()?;
    let (entity, to) = (world.entity(id)?, target.cell(&world)?);
    let from = entity.cell();
    if from != Some(to) && world.blocker(entity.kind, to).is_some() {
        return Ok(BLOCKED);
    }
    world.put(id, Place::On(to))?;
    trace_move(lua, engine, id, from, to);
    engine.handles.follow_terrain(&world)?;
    engine.handles.forget_place(id)?;
    Ok(if from == Some(to) { None } else { status_of(world.arrival_at(to), engine) })
}

fn status_of(arrival: Arrival, engine: &Engine) -> MoveStatus {
    match arrival {
        Arrival::Alone if !engine.has_enter_handler.get() => None,
        Arrival::Alone | Arrival::InCompany => NOTICED,
        Arrival::Blocked => BLOCKED,
    }
}

fn ending_on(cell: Cell, status: MoveStatus) -> Moved {
    (cell.x + 1, cell.y + 1, status)
}

fn trace_move(lua: &Lua, engine: &Engine, entity: EntityId, from: Option<Cell>, to: Cell) {
    if engine.is_tracing() {
        if let Some(from) = from {
            engine.events.borrow_mut().push(Event::Moved { entity, from, to });
        }
        engine.trace_as(TraceSort::Move, lua, entity, || format!("moved to {to}"));
    }
}
