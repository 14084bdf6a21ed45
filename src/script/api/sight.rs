//! `visibleCells`. Scripts ask it for every watcher in every turn, so its answers are cached.

use std::cell::RefCell;

use mlua::{Result, Table};
use rustc_hash::FxHashMap;

use super::module::Module;
use crate::script::bridge::convert::{DirectionArg, Whole};
use crate::world::{Cell, EntityId};

/// The cache is emptied when it holds this many lists. A longer list than `MAX_CACHED_CELLS` is not kept.
const MAX_CACHED_LISTS: usize = 1_024;
const MAX_CACHED_CELLS: usize = 100;

/// The list may be shared, so `runtime/entities.lua` copies it before a script sees it.
pub fn install(native: &Module<'_>) -> Result<()> {
    let cache = RefCell::new(FxHashMap::<_, (Table, i64)>::default());
    native.add(
        "visibleCells",
        move |lua, engine, (id, Whole(range), facing): (EntityId, Whole, Option<DirectionArg>)| {
            let (world, facing) = (engine.world()?, facing.map(|DirectionArg(facing)| facing));
            let (kind, from, size) = (world.entity(id)?.kind, world.effective_cell(id)?, world.size());
            let key = (world.terrain_key(), kind, from, range, facing);
            // A cached answer is charged like a new one, so that the cache cannot change how a turn ends.
            if let Some((list, charge)) = cache.borrow().get(&key) {
                engine.budget.charge_and_watch(lua, *charge)?;
                return Ok(list.clone());
            }
            let reach = range.clamp(0, size.width.max(size.height).into()) as u16;
            let cells: Vec<Cell> = world.cells_in_range(from, reach, facing).filter(|_| range >= 0).collect();
            let charge = cells.len() as i64 * (4 + i64::from(reach) / 8);
            engine.budget.charge_and_watch(lua, charge)?;
            let seen = cells.iter().filter(|&&cell| world.has_line_of_sight(kind, from, cell));
            let list =
                engine.outbound.list(lua, seen.map(|&cell| engine.outbound.location(cell)).collect())?;
            let mut cache = cache.borrow_mut();
            if cache.len() == MAX_CACHED_LISTS {
                cache.clear();
            }
            cache.extend((cells.len() <= MAX_CACHED_CELLS).then(|| (key, (list.clone(), charge))));
            Ok(list)
        },
    )
}
