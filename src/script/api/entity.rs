//! The methods of every entity, other than movement: sensing, holding items and removal.

use mlua::{Lua, Result, Table};

use super::module::Module;
use crate::script::bridge::convert::{EntityArg, PlaceArg, Text, Whole};
use crate::script::engine::Engine;
use crate::world::{Cell, Direction, EntityId, Flags, KindId, Place, World};

/// The kind and the cell of the entity that is asking, and the cell that it asks about.
struct Query {
    kind: KindId,
    from: Cell,
    to: Cell,
}

fn query(world: &World, EntityArg(id): EntityArg, target: &PlaceArg) -> Result<Query> {
    Ok(Query { kind: world.entity(id)?.kind, from: world.effective_cell(id)?, to: target.cell(world)? })
}

/// The entities among `ids` that are of a kind, if one is given.
pub fn of_kind(
    world: &World,
    ids: impl Iterator<Item = EntityId>,
    kind: Option<Text>,
) -> Result<Vec<EntityId>> {
    let Some(Text(name)) = kind else { return Ok(ids.collect()) };
    let kind = world.kinds.named(&name)?;
    Ok(ids.filter(|&id| world.kind_of(id).is_ok_and(|own| own.is(kind))).collect())
}

pub fn install(native: &Module<'_>) -> Result<()> {
    let methods = native.inner("entity", native.engine.methods.common.clone())?;
    install_senses(&methods)?;
    install_paths(&methods)?;
    methods.add("visibleCells", visible_cells)?;
    methods.add("is", |_, engine, (EntityArg(id), Text(kind))| {
        let world = engine.world()?;
        Ok(world.kind_of(id)?.is(world.kinds.named(&kind)?))
    })?;
    methods.add("hold", |lua, engine, (EntityArg(holder), EntityArg(item))| {
        engine.world_mut()?.put(item, Place::HeldBy(holder))?;
        let world = engine.world()?;
        let name = || world.kind_of(item).map_or("", |kind| &kind.name);
        engine.trace(lua, holder, || format!("picked up {} #{item}", name()));
        engine.handles.follow_terrain(&world)?;
        engine.handles.forget_place(item)
    })?;
    methods.add("items", |lua, engine, (EntityArg(holder), kind): (EntityArg, Option<Text>)| {
        let world = engine.world()?;
        world.entity(holder)?;
        engine.list(lua, &world, of_kind(&world, world.held_by(holder), kind)?)
    })?;
    methods.add("carryOver", |_, engine, EntityArg(id)| {
        Ok(engine.world_mut()?.set_flags(id, |flags| Flags { carries_over: true, ..flags })?)
    })?;
    methods.add("remove", |lua, engine, EntityArg(id)| {
        let mut world = engine.world_mut()?;
        world.remove(id)?;
        engine.trace(lua, id, || "was removed".into());
        engine.handles.refresh(&mut world)
    })
}

fn install_senses(methods: &Module<'_>) -> Result<()> {
    methods.add("canMove", |_, engine, (EntityArg(id), direction): (EntityArg, Direction)| {
        let world = engine.world()?;
        let entity = world.entity(id)?;
        let next = entity.cell().and_then(|from| world.size().step(from, direction));
        Ok(next.is_some_and(|next| world.blocker(entity.kind, next).is_none()))
    })?;
    methods.add("canEnter", |_, engine, (EntityArg(id), target): (EntityArg, PlaceArg)| {
        let world = engine.world()?;
        let (entity, cell) = (world.entity(id)?, target.cell(&world)?);
        Ok(world.at(cell).all(|(other, kind)| other == id || !world.kinds[kind].blocks(entity.kind)))
    })?;
    methods.add("distanceTo", |_, engine, (who, target): (EntityArg, PlaceArg)| {
        let world = engine.world()?;
        let Query { from, to, .. } = query(&world, who, &target)?;
        Ok(world.distance(from, to))
    })?;
    methods.add("isNear", |_, engine, (who, target): (EntityArg, PlaceArg)| {
        let Query { from, to, .. } = query(&*engine.world()?, who, &target)?;
        Ok(from.is_near(to))
    })?;
    methods.add("canSee", |_, engine, (who, target): (EntityArg, PlaceArg)| {
        let world = engine.world()?;
        let Query { kind, from, to } = query(&world, who, &target)?;
        Ok(world.has_line_of_sight(kind, from, to))
    })?;
    methods.add("neighbors", |lua, engine, (EntityArg(id), kind): (EntityArg, Option<Text>)| {
        let world = engine.world()?;
        let near =
            world.size().around(world.effective_cell(id)?).flat_map(|cell| world.at(cell)).map(|(id, _)| id);
        let mut ids = of_kind(&world, near, kind)?;
        ids.sort_unstable();
        engine.list(lua, &world, ids)
    })
}

fn install_paths(methods: &Module<'_>) -> Result<()> {
    methods.add(
        "walkingDistanceTo",
        |_, engine, (who, target, start): (EntityArg, PlaceArg, Option<PlaceArg>)| {
            let mut world = engine.world_mut()?;
            let Query { kind, from, to } = query(&world, who, &target)?;
            let from = start.map_or(Ok(from), |start| start.cell(&world))?;
            Ok(world.walking_distance(kind, from, to))
        },
    )?;
    methods.add("pathTo", |lua, engine, (who, target): (EntityArg, PlaceArg)| {
        let mut world = engine.world_mut()?;
        let Query { kind, from, to } = query(&world, who, &target)?;
        let Some(path) = world.path(kind, from, to) else { return Ok(None) };
        engine
            .outbound
            .list(lua, path.into_iter().map(|way| engine.outbound.direction(way)).collect())
            .map(Some)
    })
}

fn visible_cells(
    lua: &Lua,
    engine: &Engine,
    (EntityArg(id), Whole(range), facing): (EntityArg, Whole, Option<Direction>),
) -> Result<Table> {
    let world = engine.world()?;
    let (kind, from, size) = (world.entity(id)?.kind, world.effective_cell(id)?, world.size());
    let reach = range.clamp(0, size.width.max(size.height).into()) as u16;
    let cells = world.cells_in_range(from, reach, facing);
    let cells: Vec<Cell> = cells.filter(|_| range >= 0).collect();
    engine.budget.charge_and_watch(lua, cells.len() as i64 * (4 + i64::from(reach) / 8))?;
    let seen = cells.into_iter().filter(|&cell| world.has_line_of_sight(kind, from, cell));
    engine.outbound.list(lua, seen.map(|cell| engine.outbound.location(cell)).collect())
}
