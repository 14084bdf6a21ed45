//! What every entity can do: move, look about, hold things and go.

use mlua::{Lua, Result};

use super::Module;
use crate::script::convert::{Text, Way, Where, Who};
use crate::script::host::{Event, Host};
use crate::world::{Cell, Direction, EntityId, KindId, Mistake, Place, World};

const POSITION: [&str; 3] = ["x", "y", "holder"];

/// Who is asking, from where, and about which cell.
struct Outlook {
    kind: KindId,
    from: Cell,
    to: Cell,
}

fn outlook(world: &World, Who(id): Who, target: &Where) -> std::result::Result<Outlook, Mistake> {
    Ok(Outlook { kind: world.entity(id)?.kind, from: world.whereabouts(id)?, to: target.cell(world)? })
}

/// The entities among `ids` that are of a kind, if one is given.
pub fn of_kind(
    world: &World,
    ids: impl Iterator<Item = EntityId>,
    kind: Option<Text>,
) -> Result<Vec<EntityId>> {
    let kind = kind.map(|Text(name)| world.kinds.named(&name)).transpose()?;
    let fits =
        |id: &EntityId| kind.is_none_or(|kind| world.entity(*id).is_ok_and(|e| world.kinds[e.kind].is(kind)));
    Ok(ids.filter(fits).collect())
}

pub fn install(native: &Module<'_>) -> Result<()> {
    install_moving(native)?;
    let methods = native.inner("entity")?;
    install_senses(&methods)?;
    methods.add("is", |_, host, (Who(id), kind): (Who, Text)| {
        let world = host.world()?;
        Ok(world.kinds[world.entity(id)?.kind].is(world.kinds.named(&kind.0)?))
    })?;
    methods.add("hold", |lua, host, (Who(holder), Who(item))| {
        host.world_mut()?.put(item, Place::HeldBy(holder))?;
        host.trace(lua, holder, false, || format!("picked up #{item}"));
        host.handles.forget(item, &POSITION)
    })?;
    methods.add("items", |lua, host, (Who(holder), kind): (Who, Option<Text>)| {
        let world = host.world()?;
        host.handles
            .list(lua, of_kind(&world, world.held_by(world.entity(holder)?.id).map(|item| item.id), kind)?)
    })?;
    methods.add("remove", |lua, host, Who(id)| {
        let mut world = host.world_mut()?;
        world.remove(id)?;
        host.trace(lua, id, false, || "was removed".into());
        host.handles.refresh(&mut world)
    })
}

/// The runtime wraps these, since it keeps the cached position and raises the hooks of entering a cell.
fn install_moving(native: &Module<'_>) -> Result<()> {
    native.add("direction", |_, _, Way(direction)| Ok(direction as usize + 1))?;
    // Nothing is called more often, so it takes and gives only whole numbers, which are quickest to convert.
    native.add("move", |lua, host, (id, direction): (EntityId, u8)| {
        let direction = Direction::ALL[usize::from(direction.wrapping_sub(1) % 4)];
        let mut world = host.world_mut()?;
        let stepped = world.step(id, direction)?;
        if host.keeps_events {
            match stepped {
                Some((from, to)) => trace_move(lua, host, id, Some(from), to),
                None => host.trace(lua, id, false, || format!("could not move {}", direction.word())),
            }
        }
        Ok(arrival(&world, stepped.map(|(_, to)| to)))
    })?;
    native.add("moveTo", |lua, host, (Who(id), target): (Who, Where)| {
        let mut world = host.world_mut()?;
        let (entity, to) = (world.entity(id)?, target.cell(&world)?);
        let from = entity.cell();
        let is_open = from == Some(to) || world.blocker(entity.kind, to).is_none();
        if is_open {
            world.put(id, Place::On(to))?;
            trace_move(lua, host, id, from, to);
        }
        host.handles.forget(id, &POSITION).map(|()| arrival(&world, is_open.then_some(to)))
    })?;
    type Choice = fn(&mut World, KindId, Cell, Cell) -> Option<Direction>;
    let choices: [(&str, Choice); 3] = [
        ("stepClosest", |world, kind, from, to| world.step_closest(kind, from, to)),
        ("stepAlongPath", World::step_along_path),
        ("stepAway", World::step_away),
    ];
    choices.into_iter().try_for_each(|(name, choose)| {
        native.add(name, move |_, host, (who, target): (Who, Where)| {
            let mut world = host.world_mut()?;
            let Outlook { kind, from, to } = outlook(&world, who, &target)?;
            Ok(choose(&mut world, kind, from, to).map(Direction::letter))
        })
    })
}

/// For `runtime/entities.lua`: 0 if the way was blocked, 1 if the entity is alone in its new cell, else 2.
fn arrival(world: &World, cell: Option<Cell>) -> i64 {
    cell.map_or(0, |cell| 1 + i64::from(world.is_shared(cell)))
}

fn trace_move(lua: &Lua, host: &Host, entity: EntityId, from: Option<Cell>, to: Cell) {
    if host.is_tracing() {
        host.events.borrow_mut().extend(from.map(|from| Event::Moved { entity, from, to }));
        host.trace(lua, entity, false, || format!("moved to {to}"));
    }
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
    methods.add("neighbours", |lua, host, (Who(id), kind): (Who, Option<Text>)| {
        let world = host.world()?;
        let near =
            world.size().around(world.whereabouts(id)?).flat_map(|cell| world.at(cell)).map(|(id, _)| id);
        let mut ids = of_kind(&world, near, kind)?;
        ids.sort_unstable();
        host.handles.list(lua, ids)
    })
}
