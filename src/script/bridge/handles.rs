//! The proxies that Lua holds for entities and saved tables: tables with no data of their own, and an id in their
//! metatable.
//!
//! An entity's handle reads through a cache, which `runtime/handles.lua` fills and this module keeps up to date.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

use mlua::{FromLua, IntoLua, Lua, Nil, Result, Table, Value};

use crate::world::{self, Entity, EntityId, Mistake, Part, TableId, World};

/// Longer text is copied into a cache only when a script reads it.
const SHORT_TEXT: usize = 40;
/// Each handle takes two of mlua's references into Lua, of which there can be a million.
const MAX_HANDLES: usize = 480_000;

/// The type of a proxy. Its metatable stores the identity under this integer key, which is faster to look up than a
/// string.
#[derive(Clone, Copy)]
pub enum Proxy {
    Entity = 1,
    /// A saved table.
    View,
    /// A table of params.
    Frozen,
    /// What `oneOf` returns.
    Choices,
    /// What `link` returns.
    Link,
}

impl Proxy {
    /// Makes an empty table whose private metatable holds the metamethods in `behaviour`, and `identity`. `contents`
    /// becomes its `__index`.
    pub fn make(
        self,
        lua: &Lua,
        behaviour: Option<&Table>,
        identity: impl IntoLua,
        contents: Option<&Table>,
    ) -> Result<Table> {
        let metatable = lua.create_table_with_capacity(0, 8)?;
        // Set `__index` first: it is the most used key, and when hashes collide Lua finds the earliest key first.
        metatable.raw_set("__index", contents)?;
        if let Some(behaviour) = behaviour {
            behaviour.for_each(|name: Value, method: Value| metatable.raw_set(name, method))?;
        }
        metatable.raw_set(self as i64, identity)?;
        metatable.raw_set("__metatable", false)?;
        let proxy = lua.create_table()?;
        proxy.set_metatable(Some(metatable))?;
        Ok(proxy)
    }

    /// The proxy's identity; `None` unless the table is a proxy of this type.
    pub fn identity<T: FromLua>(self, table: &Table) -> Option<T> {
        table.metatable()?.raw_get::<Option<T>>(self as i64).ok()?
    }

    pub fn identity_of<T: FromLua>(self, value: &Value) -> Option<T> {
        self.identity(value.as_table()?)
    }
}

/// The metamethods of handles, which the API supplies.
pub struct Behaviour {
    pub entity: Table,
    pub cache: Table,
    pub view: Table,
}

pub struct Handles {
    pub behaviour: OnceCell<Behaviour>,
    /// Each entity's handle and its cache.
    entities: RefCell<BTreeMap<EntityId, (Table, Table)>>,
    /// Maps each handle to its cache. The runtime also uses it to test whether a value is a handle.
    pub caches: Table,
    /// The runtime's cache of the first entity of each kind, or `false`. Cleared when entities are added or removed.
    pub firsts: Table,
    /// Cached lists of entities, emptied at the same times as `firsts`.
    pub lists: Table,
    /// Its `key` identifies the present terrain, for the runtime's cache of sight and paths.
    pub terrain: Table,
    /// A copy of that key, which is faster to read.
    terrain_key: Cell<u64>,
    views: Table,
    /// The names `x`, `y` and `location`, made once.
    place_names: [mlua::LuaString; 3],
}

impl Handles {
    pub fn new(lua: &Lua) -> Result<Self> {
        let views = lua.create_table()?;
        // Make the values of `views` weak: see `sandbox/lua_changes.h`.
        views.set_metatable(Some(lua.create_table_from([("(mode)", "v")])?))?;
        Ok(Self {
            behaviour: OnceCell::new(),
            entities: RefCell::default(),
            caches: lua.create_table()?,
            firsts: lua.create_table()?,
            lists: lua.create_table()?,
            terrain: lua.create_table_from([("key", 0)])?,
            terrain_key: Cell::default(),
            views,
            place_names: [lua.create_string("x")?, lua.create_string("y")?, lua.create_string("location")?],
        })
    }

    fn behaviour(&self) -> &Behaviour {
        self.behaviour.get().expect("the API is installed before any script runs")
    }

    pub fn entity(&self, lua: &Lua, id: EntityId) -> Result<Table> {
        if let Some((handle, _)) = self.entities.borrow().get(&id) {
            return Ok(handle.clone());
        }
        if self.entities.borrow().len() == MAX_HANDLES {
            let message = "too many entities have come and gone in one turn";
            return Err(Mistake::new(message, "look for a loop that spawns without end").into());
        }
        // Spare capacity reduces hash collisions.
        let cache = lua.create_table_with_capacity(0, 16)?;
        // The key is not `id`, because a script's read of `id` must reach Rust, which tells the solver that ids matter.
        cache.raw_set("#id", id)?;
        cache.set_metatable(Some(self.behaviour().cache.clone()))?;
        let handle = Proxy::Entity.make(lua, Some(&self.behaviour().entity), id, Some(&cache))?;
        handle.raw_set("#cache", &cache)?;
        self.caches.raw_set(&handle, &cache)?;
        self.entities.borrow_mut().insert(id, (handle.clone(), cache));
        Ok(handle)
    }

    pub fn view(&self, lua: &Lua, id: TableId) -> Result<Table> {
        if let Some(view) = self.views.raw_get(id)? {
            return Ok(view);
        }
        let view = Proxy::View.make(lua, Some(&self.behaviour().view), id, None)?;
        self.views.raw_set(id, &view)?;
        Ok(view)
    }

    /// Drops the cached place of an entity that has jumped, or has been picked up or put down.
    pub fn forget_place(&self, id: EntityId) -> Result<()> {
        let entities = self.entities.borrow();
        let Some((_, cache)) = entities.get(&id) else { return Ok(()) };
        ["x", "y", "location", "holder"].into_iter().try_for_each(|key| cache.raw_set(key, Nil))
    }

    pub fn is_stale(&self, world: &World) -> bool {
        world.stale.population
            || !world.stale.entities.is_empty()
            || self.terrain_key.get() != world.terrain_key()
    }

    /// Updates the caches with the changes listed in `world.stale`.
    pub fn refresh(&self, world: &mut World) -> Result<()> {
        self.follow_terrain(world)?;
        if world.stale.population {
            self.firsts.clear()?;
            self.lists.clear()?;
        }
        let entities = self.entities.borrow();
        for &(id, part) in &world.stale.entities {
            if let Some((_, cache)) = entities.get(&id) {
                self.refresh_part(cache, world, id, part)?;
            }
        }
        // These are cleared last, so that if a refresh runs out of memory, the next one finishes its work.
        world.stale.population = false;
        world.stale.entities.clear();
        Ok(())
    }

    /// Tells the runtime if the terrain has changed, so that it switches to the sight and paths cached for that terrain.
    #[inline(always)]
    pub fn follow_terrain(&self, world: &World) -> Result<()> {
        let key = world.terrain_key();
        if self.terrain_key.get() != key {
            self.terrain.raw_set("key", key.cast_signed())?;
            self.terrain_key.set(key);
        }
        Ok(())
    }

    fn refresh_part(&self, cache: &Table, world: &World, id: EntityId, part: Part) -> Result<()> {
        let entity = world.state().entity(id);
        match (part, entity, entity.and_then(Entity::cell)) {
            (Part::Cell, _, Some(cell)) => {
                cache.raw_set(&self.place_names[0], cell.x + 1)?;
                cache.raw_set(&self.place_names[1], cell.y + 1)?;
                cache.raw_set(&self.place_names[2], Nil)
            }
            (Part::Field(field_index), Some(entity), _) if field_index < entity.fields.len() => {
                let name = world.kinds[entity.kind].spec.fields[field_index].name.as_str();
                if name == "skip" {
                    cache.raw_set("#turn", Nil)?;
                }
                match &entity.fields[field_index] {
                    world::Value::Bool(value) => cache.raw_set(name, *value),
                    world::Value::Int(number) => cache.raw_set(name, *number),
                    world::Value::Text(text) if text.len() <= SHORT_TEXT => cache.raw_set(name, &**text),
                    _ => cache.raw_set(name, Nil),
                }
            }
            _ => {
                cache.clear()?;
                cache.raw_set("#id", id)
            }
        }
    }

    /// Releases the handles of removed entities, once enough have built up. Called only between transactions, since a
    /// running script may still compare such handles.
    pub fn sweep(&self, world: &World) -> Result<()> {
        const SLACK: usize = 256;
        let mut entities = self.entities.borrow_mut();
        let population = world.state().population();
        if entities.len() > population + population.min(MAX_HANDLES / 16) + SLACK {
            let gone: Vec<EntityId> =
                entities.keys().copied().filter(|&id| world.entity(id).is_err()).collect();
            for (handle, _) in gone.iter().filter_map(|id| entities.remove(id)) {
                self.caches.raw_set(handle, Nil)?;
            }
        }
        Ok(())
    }

    /// Marks every handle's cache as stale, as when the whole world is replaced.
    pub fn outdate(&self, world: &mut World) {
        world.stale.population = true;
        world.stale.entities.extend(self.entities.borrow().keys().map(|&id| (id, Part::Whole)));
    }
}
