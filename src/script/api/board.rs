//! The `world` table: who is where, and the arithmetic of locations.

use mlua::{IntoLua, Lua, Result, Table, Value};

use super::entity::of_kind;
use super::module::Module;
use crate::script::bridge::convert::{DirectionArg, EntityArg, PlaceArg, Text, Whole};
use crate::script::host::{Host, Reads};
use crate::world::{Cell, Kind, Outcome, Place, World};

pub fn install(native: &Module<'_>) -> Result<()> {
    install_population(native)?;
    let world = native.inner("world", native.lua.create_table()?)?;
    world.add("at", |lua, host, (place, kind): (PlaceArg, Option<Text>)| {
        let world = host.world()?;
        host.list(lua, &world, of_kind(&world, world.at(place.cell(&world)?).map(|(id, _)| id), kind)?)
    })?;
    world.add("location", |lua, host, (Whole(x), Whole(y))| {
        let size = host.world()?.size();
        let index = |number: i64| u16::try_from(number.checked_sub(1)?).ok();
        let cell = index(x).zip(index(y)).map(|(x, y)| Cell { x, y });
        cell.filter(|&cell| size.contains(cell)).map(|cell| host.outbound.location(cell)).into_lua(lua)
    })?;
    world.add("position", |_, host, place: PlaceArg| {
        let cell = place.cell(&*host.world()?)?;
        Ok((cell.x + 1, cell.y + 1))
    })?;
    world.add("step", |lua, host, (from, DirectionArg(direction)): (PlaceArg, DirectionArg)| {
        let world = host.world()?;
        world
            .size()
            .step(from.cell(&world)?, direction)
            .map(|cell| host.outbound.location(cell))
            .into_lua(lua)
    })?;
    world.add("randomFreeCell", |_, host, (away_from, distance): (Option<PlaceArg>, Option<Whole>)| {
        let mut world = host.world_mut()?;
        let avoided = avoided(&world, away_from, distance)?;
        Ok(world.random_free_cells(1, avoided).first().map(Cell::to_string))
    })?;
    native.add("worldProperty", |lua, host, Text(name)| {
        let world = host.world()?;
        let (tally, size) = (&world.state().tally, world.size());
        // Once the level is over, nothing that is read can change how it ended.
        if tally.outcome == Outcome::Playing {
            let read = Reads { turn: name == "turn", score: name == "score", ..Reads::default() };
            host.reads.set(host.reads.get().union(read));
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

/// The cell that something is to be kept from, and by how many steps.
fn avoided(world: &World, from: Option<PlaceArg>, distance: Option<Whole>) -> Result<Option<(Cell, u32)>> {
    let Some(from) = from else { return Ok(None) };
    let distance = distance.map_or(1, |Whole(steps)| steps.clamp(0, u32::MAX.into()) as u32);
    Ok(Some((from.cell(world)?, distance)))
}

/// The runtime wraps these, to remember their answers or to raise the `spawn` hook.
fn install_population(native: &Module<'_>) -> Result<()> {
    native.add("all", |lua, host, kind: Option<Text>| {
        let world = host.world()?;
        let kind = kind.map(|Text(kind)| world.kinds.named(&kind)).transpose()?;
        host.list(lua, &world, world.of_kinds(|other| kind.is_none_or(|kind| other.is(kind))))
    })?;
    native.add("first", |lua, host, Text(kind)| {
        let world = host.world()?;
        let kind = world.kinds.named(&kind)?;
        host.note_ids(world.kinds.family(kind));
        world.first(kind).map(|id| host.handles.entity(lua, id)).transpose()
    })?;
    native.add("company", |lua, host, EntityArg(id)| {
        let world = host.world()?;
        let others = world.at(world.effective_cell(id)?).map(|(other, _)| other).filter(|&other| other != id);
        host.list(lua, &world, others.collect())
    })?;
    native.add("player", |lua, host, ()| host.player().map(|id| host.handles.entity(lua, id)).transpose())?;
    native.add("ofKinds", |lua, host, wanted: Table| {
        let is_wanted = |kind: &Kind| wanted.contains_key(kind.name.as_str()).unwrap_or(false);
        let world = host.world()?;
        host.list(lua, &world, world.of_kinds(is_wanted))
    })?;
    native.add("spawn", |lua, host, (Text(kind), place): (Text, PlaceArg)| {
        let mut world = host.world_mut()?;
        let (kind, cell) = (world.kinds.named(&kind)?, place.cell(&world)?);
        if world.blocker(kind, cell).is_some() {
            return Ok(None);
        }
        let id = world.spawn(kind, Place::On(cell))?;
        host.budget.provide_for(lua, world.state().population());
        host.handles.refresh(&mut world)?;
        host.trace(lua, id, || format!("appeared at {cell}"));
        host.handles.entity(lua, id).map(Some)
    })?;
    native.add("scatter", scatter)
}

/// Handles are made only if they are wanted, since a large board has very much scenery.
fn scatter(
    lua: &Lua,
    host: &Host,
    (Text(kind), Whole(count), from, distance, wants_handles): (
        Text,
        Whole,
        Option<PlaceArg>,
        Option<Whole>,
        bool,
    ),
) -> Result<Table> {
    let mut world = host.world_mut()?;
    let (kind, avoided) = (world.kinds.named(&kind)?, avoided(&world, from, distance)?);
    let mut ids = Vec::new();
    for cell in world.random_free_cells(usize::try_from(count).unwrap_or(0), avoided) {
        ids.push(world.spawn(kind, Place::On(cell))?);
    }
    host.budget.provide_for(lua, world.state().population());
    host.handles.refresh(&mut world)?;
    host.handles_of(lua, if wants_handles { &ids } else { &[] })
}
