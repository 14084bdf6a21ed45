//! What every entity can do besides move: look about, hold things and go.

use mlua::Result;

use super::module::Module;
use crate::script::bridge::convert::{Text, Way, Where, Who};
use crate::world::{Cell, Direction, EntityId, KindId, Place, World};

/// Who is asking, from where, and about which cell.
struct Outlook {
    kind: KindId,
    from: Cell,
    to: Cell,
}

fn outlook(world: &World, Who(id): Who, target: &Where) -> Result<Outlook> {
    Ok(Outlook { kind: world.entity(id)?.kind, from: world.whereabouts(id)?, to: target.cell(world)? })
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
    methods.add("is", |_, host, (Who(id), Text(kind))| {
        let world = host.world()?;
        Ok(world.kinds[world.entity(id)?.kind].is(world.kinds.named(&kind)?))
    })?;
    methods.add("hold", |lua, host, (Who(holder), Who(item))| {
        host.world_mut()?.put(item, Place::HeldBy(holder))?;
        host.trace(lua, holder, || format!("picked up #{item}"));
        host.handles.forget_place(item)
    })?;
    methods.add("items", |lua, host, (Who(holder), kind): (Who, Option<Text>)| {
        let world = host.world()?;
        world.entity(holder)?;
        host.handles.list(lua, of_kind(&world, world.held_by(holder).map(|item| item.id), kind)?)
    })?;
    methods.add("remove", |lua, host, Who(id)| {
        let mut world = host.world_mut()?;
        world.remove(id)?;
        host.trace(lua, id, || "was removed".into());
        host.handles.refresh(&mut world)
    })
}

fn install_senses(methods: &Module<'_>) -> Result<()> {
    methods.add("canMove", |_, host, (Who(id), Way(direction))| {
        let world = host.world()?;
        let entity = world.entity(id)?;
        let next = entity.cell().and_then(|from| world.size().step(from, direction));
        Ok(next.is_some_and(|next| world.blocker(entity.kind, next).is_none()))
    })?;
    methods.add("distanceTo", |_, host, (who, target): (Who, Where)| {
        let Outlook { from, to, .. } = outlook(&*host.world()?, who, &target)?;
        Ok(from.distance(to))
    })?;
    methods.add("isNear", |_, host, (who, target): (Who, Where)| {
        let Outlook { from, to, .. } = outlook(&*host.world()?, who, &target)?;
        Ok(from.is_near(to))
    })?;
    methods.add("canSee", |_, host, (who, target): (Who, Where)| {
        let world = host.world()?;
        let Outlook { kind, from, to } = outlook(&world, who, &target)?;
        Ok(world.has_line_of_sight(kind, from, to))
    })?;
    methods.add("walkingDistanceTo", |_, host, (who, target, start): (Who, Where, Option<Where>)| {
        let mut world = host.world_mut()?;
        let Outlook { kind, from, to } = outlook(&world, who, &target)?;
        let from = start.map_or(Ok(from), |start| start.cell(&world))?;
        Ok(world.walking_distance(kind, from, to))
    })?;
    methods.add("pathTo", |_, host, (who, target): (Who, Where)| {
        let mut world = host.world_mut()?;
        let Outlook { kind, from, to } = outlook(&world, who, &target)?;
        Ok(world.path(kind, from, to).map(|path| path.into_iter().map(Direction::letter).collect::<Vec<_>>()))
    })?;
    methods.add("neighbors", |lua, host, (Who(id), kind): (Who, Option<Text>)| {
        let world = host.world()?;
        let near =
            world.size().around(world.whereabouts(id)?).flat_map(|cell| world.at(cell)).map(|(id, _)| id);
        let mut ids = of_kind(&world, near, kind)?;
        ids.sort_unstable();
        host.handles.list(lua, ids)
    })
}
