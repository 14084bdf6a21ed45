//! A cheap copy of the state, stored as a diff against a shared baseline. Used for undo and to record each turn.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::tables::Tables;
use super::{Entity, EntityId, State, TableId, Tally};

/// A full copy of the state, and the ids of the entities that commits have changed since the copy was made.
#[derive(Debug)]
pub struct Baseline {
    state: Rc<State>,
    pub changed: BTreeSet<EntityId>,
}

#[derive(Clone)]
pub struct Checkpoint {
    base: Rc<State>,
    /// The entities that differ from `base`; `None` for a removed entity.
    changed: BTreeMap<EntityId, Option<Rc<Entity>>>,
    pub tally: Tally,
    tables: Tables,
}

impl Checkpoint {
    /// Takes a new baseline once the diff has grown so large that a full copy is as cheap.
    pub(super) fn of(state: &State, baseline: &mut Option<Baseline>) -> Self {
        baseline.take_if(|baseline| baseline.changed.len() > 64 + state.population() / 64);
        let baseline = baseline
            .get_or_insert_with(|| Baseline { state: Rc::new(state.clone()), changed: BTreeSet::new() });
        Self {
            base: baseline.state.clone(),
            changed: baseline.changed.iter().map(|&id| (id, state.shared(id).cloned())).collect(),
            tally: state.tally.clone(),
            tables: state.tables.clone(),
        }
    }

    pub fn state(&self) -> State {
        let entities = self.ids().into_iter().filter_map(|id| self.entity(id).cloned()).collect();
        State { size: self.base.size, tally: self.tally.clone(), entities, tables: self.tables.clone() }
    }

    pub fn entity(&self, id: EntityId) -> Option<&Rc<Entity>> {
        self.changed.get(&id).map_or_else(|| self.base.shared(id), Option::as_ref)
    }

    /// The entities that were added, removed or changed since an earlier checkpoint.
    pub fn changes_since(&self, earlier: &Self) -> BTreeSet<EntityId> {
        let mut ids = if Rc::ptr_eq(&self.base, &earlier.base) {
            self.changed.keys().copied().collect()
        } else {
            &self.ids() | &earlier.ids()
        };
        ids.retain(|&id| self.entity(id).map(Rc::as_ptr) != earlier.entity(id).map(Rc::as_ptr));
        ids
    }

    /// Whether no table has been written to since an earlier checkpoint.
    pub fn has_same_tables(&self, earlier: &Self) -> bool {
        self.tables.is_untouched_since(&earlier.tables)
    }

    /// Like `has_same_tables`, for one table and the tables nested in it.
    pub fn has_same_table(&self, table: TableId, earlier: &Self) -> bool {
        self.has_same_tables(earlier) || self.tables.is_one_untouched_since(table, &earlier.tables)
    }

    fn ids(&self) -> BTreeSet<EntityId> {
        self.base.entities().map(|entity| entity.id).chain(self.changed.keys().copied()).collect()
    }
}
