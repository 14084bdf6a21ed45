//! What every entity can do besides move: look about, hold things and go.

use mlua::{Lua, Result, Table};

use super::module::Module;
use crate::script::bridge::convert::{DirectionArg, EntityArg, PlaceArg, Text, Whole};
use crate::script::host::Host;
use crate::world::{Cell, EntityId, KindId, Place, World};

/// Who is asking, from where, and about which cell.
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
    Ok(ids.filter(|&id| world.entity(id).is_ok_and(|entity| world.kinds[entity.kind].is(kind))).collect())
}

pub fn install(native: &Module<'_>) -> Result<()> {
    let methods = native.inner("entity", native.host.methods.common.clone())?;
    install_senses(&methods)?;
    methods.add("visibleCells", visible_cells)?;
    methods.add("is", |_, host, (EntityArg(id), Text(kind))| {
        let world = host.world()?;
        Ok(world.kinds[world.entity(id)?.kind].is(world.kinds.named(&kind)?))
    })?;
    methods.add("hold", |lua, host, (EntityArg(holder), EntityArg(item))| {
        host.world_mut()?.put(item, Place::HeldBy(holder))?;
        host.trace(lua, holder, || {
            let world = host.world.borrow();
            format!(
                "picked up {} #{item}",
                world.entity(item).map_or("", |item| &world.kinds[item.kind].name)
            )
        });
        host.handles.forget_place(item)
    })?;
    methods.add("items", |lua, host, (EntityArg(holder), kind): (EntityArg, Option<Text>)| {
        let world = host.world()?;
        world.entity(holder)?;
        host.list(lua, &world, of_kind(&world, world.held_by(holder), kind)?)
    })?;
    methods.add("remove", |lua, host, EntityArg(id)| {
        let mut world = host.world_mut()?;
        world.remove(id)?;
        host.trace(lua, id, || "was removed".into());
        host.handles.refresh(&mut world)
    })
}

fn install_senses(methods: &Module<'_>) -> Result<()> {
    methods.add("canMove", |_, host, (EntityArg(id), DirectionArg(direction))| {
        let world = host.world()?;
        let entity = world.entity(id)?;
        let next = entity.cell().and_then(|from| world.size().step(from, direction));
        Ok(next.is_some_and(|next| world.blocker(entity.kind, next).is_none()))
    })?;
    methods.add("canEnter", |_, host, (EntityArg(id), target): (EntityArg, PlaceArg)| {
        let world = host.world()?;
        let (entity, cell) = (world.entity(id)?, target.cell(&world)?);
        Ok(world.at(cell).all(|(other, kind)| other == id || !world.kinds[kind].blocks(entity.kind)))
    })?;
    methods.add("distanceTo", |_, host, (who, target): (EntityArg, PlaceArg)| {
        let Query { from, to, .. } = query(&*host.world()?, who, &target)?;
        Ok(from.distance(to))
    })?;
    methods.add("isNear", |_, host, (who, target): (EntityArg, PlaceArg)| {
        let Query { from, to, .. } = query(&*host.world()?, who, &target)?;
        Ok(from.is_near(to))
    })?;
    methods.add("canSee", |_, host, (who, target): (EntityArg, PlaceArg)| {
        let world = host.world()?;
        let Query { kind, from, to } = query(&world, who, &target)?;
        Ok(world.has_line_of_sight(kind, from, to))
    })?;
    methods.add(
        "walkingDistanceTo",
        |_, host, (who, target, start): (EntityArg, PlaceArg, Option<PlaceArg>)| {
            let mut world = host.world_mut()?;
            let Query { kind, from, to } = query(&world, who, &target)?;
            let from = start.map_or(Ok(from), |start| start.cell(&world))?;
            Ok(world.walking_distance(kind, from, to))
        },
    )?;
    methods.add("pathTo", |lua, host, (who, target): (EntityArg, PlaceArg)| {
        let mut world = host.world_mut()?;
        let Query { kind, from, to } = query(&world, who, &target)?;
        let Some(path) = world.path(kind, from, to) else { return Ok(None) };
        host.outbound.list(lua, path.into_iter().map(|way| host.outbound.direction(way)).collect()).map(Some)
    })?;
    methods.add("neighbors", |lua, host, (EntityArg(id), kind): (EntityArg, Option<Text>)| {
        let world = host.world()?;
        let near =
            world.size().around(world.effective_cell(id)?).flat_map(|cell| world.at(cell)).map(|(id, _)| id);
        let mut ids = of_kind(&world, near, kind)?;
        ids.sort_unstable();
        host.list(lua, &world, ids)
    })
}

fn visible_cells(
    lua: &Lua,
    host: &Host,
    (EntityArg(id), Whole(range), facing): (EntityArg, Whole, Option<DirectionArg>),
) -> Result<Table> {
    let world = host.world()?;
    let (kind, from, size) = (world.entity(id)?.kind, world.effective_cell(id)?, world.size());
    let reach = range.clamp(0, size.width.max(size.height).into()) as u16;
    let cells = world.cells_in_range(from, reach, facing.map(|DirectionArg(facing)| facing));
    let cells: Vec<Cell> = cells.filter(|_| range >= 0).collect();
    host.budget.charge_and_watch(lua, cells.len() as i64 * (4 + i64::from(reach) / 8))?;
    let seen = cells.into_iter().filter(|&cell| world.has_line_of_sight(kind, from, cell));
    host.outbound.list(lua, seen.map(|cell| host.outbound.location(cell)).collect())
}
