//! Commit, rollback and restore. A commit or a rollback takes time in proportion to the changes, not to the size of the
//! world.

use std::mem;
use std::rc::Rc;

use itertools::{EitherOrBoth, Itertools};

use super::change::Change;
use super::{Checkpoint, Entity, EntityId, Part, Savepoint, State, World};

impl World {
    pub fn savepoint(&self) -> Savepoint {
        Savepoint { changes: self.changes.len(), tally: self.state.tally.clone() }
    }

    pub fn has_changed_since(&self, Savepoint { changes, tally }: &Savepoint) -> bool {
        let now = &self.state.tally;
        self.changes.len() > *changes
            || (now.score, now.outcome, &now.questions) != (tally.score, tally.outcome, &tally.questions)
    }

    pub fn has_rolled_since(&self, savepoint: &Savepoint) -> bool {
        self.state.tally.dice != savepoint.tally.dice
    }

    pub fn roll_back(&mut self, savepoint: Savepoint) {
        while self.changes.len() > savepoint.changes
            && let Some(change) = self.changes.pop()
        {
            self.revert(change);
        }
        self.state.tally = savepoint.tally;
        if self.changes.is_empty() {
            self.text_bytes = 0;
        }
    }

    /// Makes the changes final. Replaced tables are freed only here, since a script may hold a view of one until the
    /// transaction ends.
    pub fn commit(&mut self) {
        if let Some(baseline) = &mut self.baseline {
            baseline.changed.extend(self.changes.iter().filter_map(Change::entity));
        }
        for change in self.changes.drain(..) {
            match change {
                Change::Removed(entity) => self.state.tables.free_all(&entity.fields),
                Change::Field(_, _, old) => self.state.tables.free(&old),
                Change::Entry(entry) => self.state.tables.free(&entry.value),
                Change::Spawned(_) | Change::Placed(..) | Change::Flags(..) | Change::Shifted(_) => {}
            }
        }
        self.text_bytes = 0;
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint::of(&self.state, &mut self.baseline)
    }

    /// Becomes another state of the same size and kinds. Entities that have not changed keep their Lua caches.
    pub fn restore(&mut self, state: &State) {
        let is_same = |(mine, theirs): (&Rc<Entity>, &Rc<Entity>)| {
            Rc::ptr_eq(mine, theirs) || (mine.id, mine.kind) == (theirs.id, theirs.kind)
        };
        let (mine, theirs) = (&self.state.entities, &state.entities);
        if mine.len() != theirs.len() || !mine.iter().zip(theirs).all(is_same) {
            self.restore_population(state);
        }
        self.restore_in_place(state);
        self.state.tally = state.tally.clone();
        self.state.tables = state.tables.clone();
        self.changes.clear();
        self.baseline = None;
    }

    /// Removes and adds entities until the same ones exist as in `state`.
    fn restore_population(&mut self, state: &State) {
        const FEW: usize = 32;
        let pairs =
            self.state.entities.iter().merge_join_by(&state.entities, |mine, theirs| mine.id.cmp(&theirs.id));
        let is_kept =
            |pair: &EitherOrBoth<&Rc<Entity>>| matches!(pair, EitherOrBoth::Both(a, b) if a.kind == b.kind);
        let (mut gone, mut new): (Vec<EntityId>, Vec<&Rc<Entity>>) = (Vec::new(), Vec::new());
        for (mine, theirs) in pairs.filter(|pair| !is_kept(pair)).map(EitherOrBoth::left_and_right) {
            gone.extend(mine.map(|mine| mine.id));
            new.extend(theirs.and_then(|theirs| state.shared(theirs.id)));
        }
        // Each change shifts the entities after it, so for many changes it is quicker to replace them all.
        if gone.len() + new.len() > FEW {
            (gone, new) =
                (self.state.entities().map(|entity| entity.id).collect(), state.entities.iter().collect());
        }
        for &id in gone.iter().rev() {
            self.take(self.journalled(id));
        }
        for entity in new {
            self.insert(entity.clone());
        }
    }

    /// `state` must have the same entities.
    fn restore_in_place(&mut self, state: &State) {
        let pairs = self.state.entities.iter_mut().zip(&state.entities);
        for (mine, theirs) in pairs.filter(|(mine, theirs)| !Rc::ptr_eq(mine, theirs)) {
            if mine.place != theirs.place || mine.flags != theirs.flags {
                self.grid.remove(mine, &self.kinds);
                self.grid.add(theirs, &self.kinds);
                self.stale.entities.push((mine.id, Part::of_move(mine.place, theirs.place)));
            }
            let changed = (0..mine.fields.len())
                .filter(|&field_index| mine.fields[field_index] != theirs.fields[field_index]);
            self.stale.entities.extend(changed.map(|field_index| (mine.id, Part::Field(field_index))));
            *mine = theirs.clone();
        }
    }

    fn revert(&mut self, change: Change) {
        match change {
            Change::Removed(entity) => self.insert(entity),
            Change::Entry(entry) => {
                let newer = self.state.tables.set(entry.table, entry.key, entry.value);
                self.state.tables.free(&newer);
            }
            Change::Shifted(entry) => {
                self.state.tables.set(entry.table, entry.key, entry.value);
            }
            Change::Spawned(id) => {
                let entity = self.take(self.journalled(id));
                self.state.tables.free_all(&entity.fields);
            }
            Change::Placed(id, old) => {
                let newer = self.relocate(self.journalled(id), old);
                self.stale.entities.push((id, Part::of_move(newer, old)));
            }
            Change::Flags(id, old) => self.replace_flags(self.journalled(id), old),
            Change::Field(id, field_index, old) => {
                let index = self.journalled(id);
                let newer =
                    mem::replace(&mut Rc::make_mut(&mut self.state.entities[index]).fields[field_index], old);
                self.state.tables.free(&newer);
                self.stale.entities.push((id, Part::Field(field_index)));
            }
        }
    }

    fn journalled(&self, id: EntityId) -> usize {
        self.state.position(id).expect("changes are undone newest first, so the entity is back")
    }
}
