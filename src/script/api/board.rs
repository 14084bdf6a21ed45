//! The `world` table: looking up and spawning entities, and arithmetic on locations.

use std::cell::RefCell;

use mlua::{IntoLua, Lua, LuaString, Result, Table, Value};

use super::entity::of_kind;
use super::module::Module;
use crate::script::bridge::convert::{EntityArg, PlaceArg, Text, Whole};
use crate::script::engine::{Engine, Reads};
use crate::world::{Cell, Direction, Kind, Omissions, Outcome, Place, World};

pub fn install(native: &Module<'_>) -> Result<()> {
    install_population(native)?;
    let world = native.inner("world", native.lua.create_table()?)?;
    world.add("at", |lua, engine, (place, kind): (PlaceArg, Option<Text>)| {
        let world = engine.world()?;
        engine.list(lua, &world, of_kind(&world, world.at(place.cell(&world)?).map(|(id, _)| id), kind)?)
    })?;
    world.add("location", |lua, engine, (Whole(x), Whole(y))| {
        let size = engine.world()?.size();
        let index = |number: i64| u16::try_from(number.checked_sub(1)?).ok();
        let cell = index(x).zip(index(y)).map(|(x, y)| Cell { x, y });
        cell.filter(|&cell| size.contains(cell)).map(|cell| engine.outbound.location(cell)).into_lua(lua)
    })?;
    world.add("inherits", |_, engine, (Text(kind), Text(ancestor))| {
        let kinds = &engine.world.borrow().kinds;
        Ok(kinds[kinds.named(&kind)?].is(kinds.named(&ancestor)?))
    })?;
    world.add("position", |_, engine, place: PlaceArg| {
        let cell = place.cell(&*engine.world()?)?;
        Ok((cell.x + 1, cell.y + 1))
    })?;
    world.add("step", |lua, engine, (from, direction): (PlaceArg, Direction)| {
        let world = engine.world()?;
        world
            .size()
            .step(from.cell(&world)?, direction)
            .map(|cell| engine.outbound.location(cell))
            .into_lua(lua)
    })?;
    world.add("randomFreeCell", |_, engine, (away_from, distance): (Option<PlaceArg>, Option<Whole>)| {
        let mut world = engine.world_mut()?;
        let avoided = avoided(&world, away_from, distance)?;
        Ok(world.random_free_cells(1, avoided).first().map(Cell::to_string))
    })?;
    install_digest(&world)?;
    native.add("worldProperty", |lua, engine, Text(name)| {
        let world = engine.world()?;
        let (tally, size) = (&world.state().tally, world.size());
        // Reads after the level is over cannot affect its outcome, so they are not recorded.
        if tally.outcome == Outcome::Playing {
            let read = Reads { turn: name == "turn", score: name == "score", ..Reads::default() };
            engine.reads.set(engine.reads.get().union(read));
        }
        match name.as_str() {
            "width" => size.width.into_lua(lua),
            "height" => size.height.into_lua(lua),
            "turn" => tally.turn.into_lua(lua),
            "score" => tally.score.into_lua(lua),
            _ => Ok(Value::Nil),
        }
    })
}

fn install_digest(world: &Module<'_>) -> Result<()> {
    // A game passes the same names at every call, so they are looked up once.
    let omissions = RefCell::new(None::<Omissions>);
    world.add("digest", move |lua, engine, names: Option<LuaString>| {
        let (world, mut omissions) = (engine.world()?, omissions.borrow_mut());
        let names = names.map(|names| names.to_str()).transpose()?;
        let names = names.as_deref().unwrap_or_default();
        omissions.take_if(|known| known.names != names);
        let digest =
            omissions.get_or_insert_with(|| Omissions::new(names, &world.kinds)).digest(world.state());
        engine.budget.charge(world.state().population() as i64)?;
        let hex_digit = |place: usize| b"0123456789abcdef"[(digest >> (4 * place)) as usize & 15];
        lua.create_string(std::array::from_fn::<u8, 32, _>(hex_digit))
    })
}

/// Converts the arguments for a cell to keep away from and the minimum distance, which defaults to 1.
fn avoided(world: &World, from: Option<PlaceArg>, distance: Option<Whole>) -> Result<Option<(Cell, u32)>> {
    let Some(from) = from else { return Ok(None) };
    let distance = distance.map_or(1, |Whole(steps)| steps.clamp(0, u32::MAX.into()) as u32);
    Ok(Some((from.cell(world)?, distance)))
}

/// The Lua runtime wraps these functions, to cache their results or to raise the `spawn` hook.
fn install_population(native: &Module<'_>) -> Result<()> {
    native.add("all", |lua, engine, kind: Option<Text>| {
        let world = engine.world()?;
        let kind = kind.map(|Text(kind)| world.kinds.named(&kind)).transpose()?;
        engine.list(lua, &world, world.of_kinds(|other| kind.is_none_or(|kind| other.is(kind))))
    })?;
    native.add("first", |lua, engine, Text(kind)| {
        let world = engine.world()?;
        let kind = world.kinds.named(&kind)?;
        engine.note_ids(world.kinds.family(kind));
        world.first(kind).map(|id| engine.handles.entity(lua, id)).transpose()
    })?;
    native.add("company", |lua, engine, EntityArg(id)| {
        let world = engine.world()?;
        let others = world.at(world.effective_cell(id)?).map(|(other, _)| other).filter(|&other| other != id);
        engine.list(lua, &world, others.collect())
    })?;
    native.add("player", |lua, engine, ()| {
        engine.player().map(|id| engine.handles.entity(lua, id)).transpose()
    })?;
    native.add("ofKinds", |lua, engine, wanted: Table| {
        let is_wanted = |kind: &Kind| wanted.contains_key(kind.name.as_str()).unwrap_or(false);
        let world = engine.world()?;
        engine.list(lua, &world, world.of_kinds(is_wanted))
    })?;
    native.add("spawn", |lua, engine, (Text(kind), place): (Text, PlaceArg)| {
        let mut world = engine.world_mut()?;
        let (kind, cell) = (world.kinds.named(&kind)?, place.cell(&world)?);
        if world.blocker(kind, cell).is_some() {
            return Ok(None);
        }
        let id = world.spawn(kind, Place::On(cell))?;
        engine.budget.provide_for(lua, world.state().population());
        engine.handles.refresh(&mut world)?;
        engine.trace(lua, id, || format!("appeared at {cell}"));
        engine.handles.entity(lua, id).map(Some)
    })?;
    native.add("scatter", scatter)
}

/// Spawns entities on random free cells. Handles are created only on request, since a large board may get a great deal
/// of scenery.
fn scatter(
    lua: &Lua,
    engine: &Engine,
    (Text(kind), Whole(count), from, distance, wants_handles): (
        Text,
        Whole,
        Option<PlaceArg>,
        Option<Whole>,
        bool,
    ),
) -> Result<Table> {
    let mut world = engine.world_mut()?;
    let (kind, avoided) = (world.kinds.named(&kind)?, avoided(&world, from, distance)?);
    let mut ids = Vec::new();
    for cell in world.random_free_cells(usize::try_from(count).unwrap_or(0), avoided) {
        ids.push(world.spawn(kind, Place::On(cell))?);
    }
    engine.budget.provide_for(lua, world.state().population());
    engine.handles.refresh(&mut world)?;
    engine.handles_of(lua, if wants_handles { &ids } else { &[] })
}
