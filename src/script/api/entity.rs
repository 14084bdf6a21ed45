//! What every entity can do: move, look about, hold things and go.

use mlua::{Lua, Result};

use super::Module;
use crate::script::convert::{Text, Way, Where, Who};
use crate::script::host::{Event, Host};
use crate::world::{Cell, Direction, EntityId, KindId, Place, World};

const POSITION: [&str; 3] = ["x", "y", "holder"];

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
    install_moving(native)?;
    let methods = native.inner("entity", native.host.methods.common.clone())?;
    install_senses(&methods)?;
    methods.add("is", |_, host, (Who(id), Text(kind))| {
        let world = host.world()?;
        Ok(world.kinds[world.entity(id)?.kind].is(world.kinds.named(&kind)?))
    })?;
    methods.add("hold", |lua, host, (Who(holder), Who(item))| {
        host.world_mut()?.put(item, Place::HeldBy(holder))?;
        host.trace(lua, holder, || format!("picked up #{item}"));
        host.handles.forget(item, &POSITION)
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

/// How a move has ended. `runtime/entities.lua` knows these numbers.
#[derive(Clone, Copy)]
enum Arrival {
    /// No hook need hear of it.
    Quiet,
    /// The cell holds others too, or a script listens for every step.
    Noticed,
    Blocked,
}

impl Arrival {
    fn at(cell: Cell, host: &Host, world: &World) -> Self {
        if host.notices_steps.get() || world.is_shared(cell) { Self::Noticed } else { Self::Quiet }
    }

    /// With the entity's `x` and `y`, for the runtime to cache.
    fn ending_on(self, cell: Cell) -> Moved {
        (self as u8, cell.x + 1, cell.y + 1)
    }
}

type Moved = (u8, u16, u16);

/// Picks a step for a kind, from one cell and with another in mind.
type Choice = fn(&mut World, KindId, Cell, Cell) -> Option<Direction>;

/// The runtime wraps these, since it keeps the cached position and raises the hooks of entering a cell.
fn install_moving(native: &Module<'_>) -> Result<()> {
    native.add("direction", |_, _, Way(direction)| Ok(direction as usize))?;
    // Nothing is called more often, and each argument has its price, so it takes one: four times the
    // entity's id, plus the direction.
    native.add("move", |lua, host, order: u64| {
        let (id, direction) = ((order / 4) as EntityId, Direction::ALL[(order % 4) as usize]);
        step(lua, host, &mut *host.world_mut()?, id, direction)
    })?;
    native.add("moveTo", |lua, host, (Who(id), target): (Who, Where)| {
        let mut world = host.world_mut()?;
        let (entity, to) = (world.entity(id)?, target.cell(&world)?);
        let from = entity.cell();
        if from != Some(to) && world.blocker(entity.kind, to).is_some() {
            return Ok(Arrival::Blocked as u8);
        }
        world.put(id, Place::On(to))?;
        trace_move(lua, host, id, from, to);
        host.handles.forget(id, &POSITION)?;
        Ok(Arrival::at(to, host, &world) as u8)
    })?;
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
                None => Ok(Arrival::Blocked.ending_on(from)),
            }
        })?;
    }
    Ok(())
}

#[inline(always)]
fn step(lua: &Lua, host: &Host, world: &mut World, id: EntityId, direction: Direction) -> Result<Moved> {
    let (from, to) = world.step(id, direction)?;
    if from == to {
        host.trace(lua, id, || format!("could not move {}", direction.word()));
        return Ok(Arrival::Blocked.ending_on(from));
    }
    if host.keeps_events {
        trace_move(lua, host, id, Some(from), to);
    }
    Ok(Arrival::at(to, host, world).ending_on(to))
}

fn trace_move(lua: &Lua, host: &Host, entity: EntityId, from: Option<Cell>, to: Cell) {
    if host.is_tracing() {
        if let Some(from) = from {
            host.events.borrow_mut().push(Event::Moved { entity, from, to });
        }
        host.trace(lua, entity, || format!("moved to {to}"));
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
    methods.add("neighbors", |lua, host, (Who(id), kind): (Who, Option<Text>)| {
        let world = host.world()?;
        let near =
            world.size().around(world.whereabouts(id)?).flat_map(|cell| world.at(cell)).map(|(id, _)| id);
        let mut ids = of_kind(&world, near, kind)?;
        ids.sort_unstable();
        host.handles.list(lua, ids)
    })
}
