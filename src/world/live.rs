//! The world in play. Every change goes through here and is journalled, so that a turn can be rolled back in time
//! proportional to its changes.

use std::mem;
use std::rc::Rc;

use super::change::{Change, OldEntry, Stale};
use super::checkpoint::Baseline;
use super::grid::{Distances, Grid};
use super::{
    Cell, Data, Direction, Entity, EntityId, Field, Flags, Key, Kind, KindId, Kinds, MEMORY, Mistake, Part,
    Place, Size, State, TableId, Tally, Value,
};

/// Lua's memory limit does not cover what scripts keep here, so the world has limits of its own.
const MAX_ENTITIES: usize = 300_000;
const MAX_TABLE_BYTES: usize = 16 << 20;
const MAX_CHANGES: usize = 1_000_000;
const MAX_DEPTH: usize = 16;

/// How a move has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Alone,
    InCompany,
    Blocked,
}

#[derive(Debug)]
pub struct World {
    pub kinds: Rc<Kinds>,
    pub stale: Stale,
    /// Whether the level is mirrored. If so, path ties are broken in mirrored order, so that it plays like the
    /// original.
    pub is_mirrored: bool,
    /// Whether the game has eight directions.
    pub has_diagonals: bool,
    /// The estimated cost so far of path searches and board scans, in units of about a nanosecond.
    pub work: u64,
    pub(super) state: State,
    pub(super) grid: Grid,
    pub(super) distances: Distances,
    pub(super) changes: Vec<Change>,
    pub(super) text_bytes: usize,
    /// `None` until a checkpoint is asked for.
    pub(super) baseline: Option<Baseline>,
}

#[cold]
fn held_mover() -> Mistake {
    Mistake::new("an entity that is held cannot move", "put it down first, with :moveTo(location)")
}

#[cold]
fn no_such_field() -> Mistake {
    Mistake::new("this entity has no such field", "assign to a field by its name")
}

#[cold]
fn removed(id: EntityId) -> Mistake {
    Mistake::new(format!("entity #{id} has been removed"), "test `entity.exists` before you use it")
}

impl World {
    pub fn new(kinds: Rc<Kinds>, state: State) -> Self {
        let mut grid = Grid::new(state.size, &kinds);
        for entity in state.entities() {
            grid.register(entity, &kinds);
        }
        Self {
            kinds,
            state,
            grid,
            stale: Stale::default(),
            is_mirrored: false,
            has_diagonals: false,
            work: 0,
            distances: Distances::default(),
            changes: vec![],
            text_bytes: 0,
            baseline: None,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn tally(&mut self) -> &mut Tally {
        &mut self.state.tally
    }

    /// A hash of all that paths and lines of sight depend on.
    pub fn terrain_key(&self) -> u64 {
        let Size { width, height } = self.state.size;
        self.grid.terrain_hash
            ^ (u64::from(width) << 32 | u64::from(height) << 16 | u64::from(self.is_mirrored))
    }

    pub fn size(&self) -> Size {
        self.state.size
    }

    /// The approximate memory use of the world, including its grid and cached distances.
    pub fn bytes(&self) -> usize {
        self.size().area() * 64 + self.state.population() * 192 + self.state.tables.weight() * 3
    }

    pub fn entity(&self, id: EntityId) -> Result<&Entity, Mistake> {
        self.index_of(id).map(|index| &*self.state.entities[index])
    }

    pub fn kind_of(&self, id: EntityId) -> Result<&Kind, Mistake> {
        Ok(&self.kinds[self.entity(id)?.kind])
    }

    pub fn spawn(&mut self, kind: KindId, place: Place) -> Result<EntityId, Mistake> {
        if self.state.entities.len() >= MAX_ENTITIES || self.state.tally.next_id == EntityId::MAX {
            let message = format!("a level may hold at most {MAX_ENTITIES} entities");
            return Err(Mistake::new(message, "look for a loop that spawns without end"));
        }
        let id = self.state.tally.next_id;
        self.state.tally.next_id += 1;
        let fields = self.kinds[kind].spec.fields.iter();
        let fields = fields.map(|field| self.state.tables.import(&field.default, 0)).collect();
        self.insert(Rc::new(Entity { id, kind, place, fields, flags: Flags::default() }));
        self.record(Change::Spawned(id))?;
        self.weigh(0)?;
        Ok(id)
    }

    /// Removes an entity, and all that it holds.
    pub fn remove(&mut self, id: EntityId) -> Result<(), Mistake> {
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            doomed.extend(self.held_by(id));
            let entity = self.take(self.index_of(id)?);
            self.record(Change::Removed(entity))?;
        }
        Ok(())
    }

    pub fn held_by(&self, holder: EntityId) -> impl Iterator<Item = EntityId> {
        self.grid.holdings.range((holder, 0)..=(holder, EntityId::MAX)).map(|&(_, held)| held)
    }

    /// The entity's cell. Fails for a held entity, which cannot move.
    pub fn cell_to_step_from(&self, id: EntityId) -> Result<Cell, Mistake> {
        self.entity(id)?.cell().ok_or_else(held_mover)
    }

    /// Tries one step, and returns the cell that the entity is on afterwards.
    #[inline(always)]
    pub fn step(&mut self, id: EntityId, direction: Direction) -> Result<(Cell, Arrival), Mistake> {
        let index = self.index_of(id)?;
        let entity = &mut self.state.entities[index];
        let (kind, from) = (entity.kind, entity.cell().ok_or_else(held_mover)?);
        let Some(to) = self.state.size.step(from, direction) else { return Ok((from, Arrival::Blocked)) };
        let is_terrain = self.kinds[kind].is_terrain || entity.flags.opaque.is_some();
        let arrival = if !is_terrain && self.grid.slide(from, to) {
            Rc::make_mut(entity).place = Place::On(to);
            Arrival::Alone
        } else if self.blocker(kind, to).is_some() {
            return Ok((from, Arrival::Blocked));
        } else {
            self.relocate(index, Place::On(to));
            self.arrival_at(to)
        };
        self.record(Change::Placed(id, Place::On(from)))?;
        Ok((to, arrival))
    }

    pub fn put(&mut self, id: EntityId, place: Place) -> Result<(), Mistake> {
        let mut outer = place;
        while let Place::HeldBy(holder) = outer {
            if holder == id {
                return Err(Mistake::new("an entity cannot hold itself, or the entity that holds it", ""));
            }
            outer = self.entity(holder)?.place;
        }
        let old = self.relocate(self.index_of(id)?, place);
        self.record(Change::Placed(id, old))
    }

    pub fn set_flags(&mut self, id: EntityId, change: impl FnOnce(Flags) -> Flags) -> Result<(), Mistake> {
        let (index, old) = (self.index_of(id)?, self.entity(id)?.flags);
        let new = change(old);
        if new == old {
            return Ok(());
        }
        self.replace_flags(index, new);
        self.record(Change::Flags(id, old))
    }

    pub(super) fn replace_flags(&mut self, index: usize, flags: Flags) {
        let entity = Rc::make_mut(&mut self.state.entities[index]);
        self.grid.remove(entity, &self.kinds);
        entity.flags = flags;
        self.grid.add(entity, &self.kinds);
    }

    /// Returns whether the value changed.
    pub fn set_field(&mut self, id: EntityId, field_index: usize, data: Data) -> Result<bool, Mistake> {
        let index = self.index_of(id)?;
        let data = self.field(index, field_index)?.admit(data)?;
        let value = self.import(&data, 0)?;
        let has_changed = self.replace_field(index, field_index, value)?;
        if has_changed {
            self.weigh(data.as_text().map_or(0, str::len))?;
        }
        Ok(has_changed)
    }

    /// Like `set_field`, but sets a `oneOf` field by the index of the choice, which avoids copying the string.
    pub fn choose(&mut self, id: EntityId, field_index: usize, choice: usize) -> Result<bool, Mistake> {
        let index = self.index_of(id)?;
        let text = self.field(index, field_index)?.choices().get(choice).ok_or_else(no_such_field)?.clone();
        self.replace_field(index, field_index, Value::Text(text))
    }

    fn field(&self, index: usize, field_index: usize) -> Result<&Field, Mistake> {
        self.kinds[self.state.entities[index].kind].spec.fields.get(field_index).ok_or_else(no_such_field)
    }

    fn replace_field(&mut self, index: usize, field_index: usize, value: Value) -> Result<bool, Mistake> {
        let entity = &mut self.state.entities[index];
        if entity.fields[field_index] == value {
            return Ok(false);
        }
        let change = Change::Field(
            entity.id,
            field_index,
            mem::replace(&mut Rc::make_mut(entity).fields[field_index], value),
        );
        self.record(change)?;
        Ok(true)
    }

    pub fn entry(&self, table: TableId, key: &Key) -> Result<&Value, Mistake> {
        self.depth_of(table)?;
        Ok(self.state.tables.get(table, key).unwrap_or(&Value::Nil))
    }

    pub fn keys(&self, table: TableId) -> impl Iterator<Item = &Key> {
        self.state.tables.entries(table).map(|(key, _)| key)
    }

    pub fn key_after(&self, table: TableId, key: Option<&Key>) -> Option<&Key> {
        self.state.tables.key_after(table, key)
    }

    pub fn set_entry(&mut self, table: TableId, key: Key, data: &Data) -> Result<(), Mistake> {
        if data.holds_entity() && self.state.tables.is_inside(table, MEMORY) {
            let fix = "keep it in `store`, or keep its location or a field's value";
            return Err(Mistake::new("`memory` outlasts the level, so it cannot hold an entity", fix));
        }
        let value = self.import(data, self.depth_of(table)? + 1)?;
        if *self.entry(table, &key)? == value {
            return Ok(());
        }
        let bytes = key.to_string().len() + data.as_text().map_or(0, str::len);
        let old = self.state.tables.set(table, key.clone(), value);
        self.record(Change::Entry(Box::new(OldEntry { table, key, value: old })))?;
        self.weigh(bytes)
    }

    /// Moves the item at key `order[n]` to key `n + 1`, without copying it. `order` must be a permutation.
    pub fn rearrange(&mut self, table: TableId, order: &[i64]) -> Result<(), Mistake> {
        let items: Vec<Value> = order
            .iter()
            .map(|&from| self.entry(table, &Key::Int(from)).cloned())
            .collect::<Result<_, _>>()?;
        for (place, item) in (1..).map(Key::Int).zip(items) {
            let old = self.state.tables.set(table, place.clone(), item);
            self.changes.push(Change::Shifted(Box::new(OldEntry { table, key: place, value: old })));
        }
        self.limit_changes()
    }

    #[inline]
    fn index_of(&self, id: EntityId) -> Result<usize, Mistake> {
        self.state.position(id).map_err(|_| removed(id))
    }

    fn depth_of(&self, table: TableId) -> Result<usize, Mistake> {
        let gone = || Mistake::new("this table is no longer in the world", "read it afresh in each hook");
        self.state.tables.depth(table).ok_or_else(gone)
    }

    pub(super) fn insert(&mut self, entity: Rc<Entity>) {
        self.grid.register(&entity, &self.kinds);
        self.stale.population = true;
        self.stale.entities.push((entity.id, Part::Whole));
        let index = self.state.position(entity.id).unwrap_or_else(|index| index);
        self.state.entities.insert(index, entity);
    }

    pub(super) fn take(&mut self, index: usize) -> Rc<Entity> {
        let entity = self.state.entities.remove(index);
        self.grid.unregister(&entity, &self.kinds);
        self.stale.population = true;
        self.stale.entities.push((entity.id, Part::Whole));
        entity
    }

    pub(super) fn relocate(&mut self, index: usize, place: Place) -> Place {
        let entity = Rc::make_mut(&mut self.state.entities[index]);
        self.grid.remove(entity, &self.kinds);
        let old = mem::replace(&mut entity.place, place);
        self.grid.add(entity, &self.kinds);
        old
    }

    fn import(&mut self, data: &Data, depth: usize) -> Result<Value, Mistake> {
        fn height(data: &Data) -> usize {
            data.entries().map(|(_, inner)| height(inner) + 1).max().unwrap_or(0)
        }
        if depth + height(data) > MAX_DEPTH {
            let message = format!("saved tables may be nested at most {MAX_DEPTH} deep");
            return Err(Mistake::new(message, "keep a flat list"));
        }
        Ok(self.state.tables.import(data, depth))
    }

    #[inline(always)]
    fn record(&mut self, change: Change) -> Result<(), Mistake> {
        self.changes.push(change);
        self.limit_changes()
    }

    fn limit_changes(&self) -> Result<(), Mistake> {
        if self.changes.len() > MAX_CHANGES {
            let message = format!("one turn may make at most {MAX_CHANGES} changes");
            return Err(Mistake::new(message, "look for a loop that never ends"));
        }
        Ok(())
    }

    /// Enforces the size limit on saved values. The journal keeps replaced text alive, so all the text written in a
    /// turn counts.
    fn weigh(&mut self, written: usize) -> Result<(), Mistake> {
        self.text_bytes += written;
        if self.state.tables.weight().max(self.text_bytes) > MAX_TABLE_BYTES {
            let message = format!("saved values may take at most {} MiB", MAX_TABLE_BYTES >> 20);
            return Err(Mistake::new(message, "keep less, or remove old entries"));
        }
        Ok(())
    }
}
