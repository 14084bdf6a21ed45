//! Entities that travel from one level to the next.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, Data, EntityId, EntitySnapshot, Flags, KindId, Mistake, Place, World};

impl World {
    /// The entities that are marked to carry over, and all that they hold. A holder comes before what it holds.
    pub fn travellers(&self) -> Vec<EntitySnapshot> {
        let is_marked = |id| self.entity(id).is_ok_and(|entity| entity.flags.carries_over);
        let holder_of = |id: &EntityId| self.entity(*id).ok()?.holder();
        let is_outermost = |id: &EntityId| !std::iter::successors(holder_of(id), holder_of).any(is_marked);
        let marked = self.state.entities().filter(|entity| entity.flags.carries_over);
        let mut ids: Vec<EntityId> = marked.map(|entity| entity.id).filter(is_outermost).collect();
        let mut next = 0;
        while let Some(&holder) = ids.get(next) {
            ids.extend(self.held_by(holder));
            next += 1;
        }
        let entities = ids.into_iter().filter_map(|id| self.state.entity(id));
        entities.map(|entity| EntitySnapshot::of(entity, &self.state, &self.kinds)).collect()
    }

    /// Each traveller takes the place of an entity of its own kind. If there is none left, it is put near the first
    /// entity of the kind `player`. One whose kind this level lacks stays behind, with what it holds.
    pub fn admit(&mut self, travellers: &[EntitySnapshot], player: Option<KindId>) -> Result<(), Mistake> {
        let came: BTreeSet<EntityId> = travellers.iter().map(|traveller| traveller.id).collect();
        let mut new_ids = BTreeMap::new();
        for traveller in travellers {
            let Some(kind) = self.kinds.find(&traveller.kind) else { continue };
            let id = match traveller.holder.filter(|holder| came.contains(holder)) {
                Some(holder) => match new_ids.get(&holder) {
                    Some(&holder) => self.spawn(kind, Place::HeldBy(holder))?,
                    None => continue,
                },
                None => self.take_a_place(kind, &new_ids.values().copied().collect(), player)?,
            };
            new_ids.insert(traveller.id, id);
        }
        for traveller in travellers {
            let Some(&id) = new_ids.get(&traveller.id) else { continue };
            let fields = traveller.fields_for(&self.kinds, self.entity(id)?.kind, &mut BTreeSet::new());
            for (index, value) in fields.into_iter().enumerate() {
                self.set_field(id, index, relinked(value, &new_ids))?;
            }
            self.set_flags(id, |flags| Flags { opaque: traveller.opaque, ..flags })?;
        }
        Ok(())
    }

    /// The stand-in keeps its id, so that the level's links to it and the order of turns stay as they were.
    fn take_a_place(
        &mut self,
        kind: KindId,
        taken: &BTreeSet<EntityId>,
        player: Option<KindId>,
    ) -> Result<EntityId, Mistake> {
        let is_vacant =
            |id: &&EntityId| !taken.contains(id) && self.entity(**id).is_ok_and(|own| own.cell().is_some());
        if let Some(&stand_in) = self.grid.members[kind].iter().find(is_vacant) {
            self.held_by(stand_in).collect::<Vec<_>>().into_iter().try_for_each(|item| self.remove(item))?;
            return Ok(stand_in);
        }
        let leader =
            player.and_then(|player| self.first(player)).map(|id| self.effective_cell(id)).transpose()?;
        let leader = leader.unwrap_or(Cell { x: 0, y: 0 });
        let open: Vec<Cell> = self
            .size()
            .cells()
            .filter(|&cell| {
                self.at(cell).all(|(_, other)| {
                    self.kinds[other].spec.scenery == Some(true) && !self.kinds[other].blocks(kind)
                })
            })
            .collect();
        let nearest = open
            .into_iter()
            .min_by_key(|&cell| self.walking_distance(kind, cell, leader).unwrap_or(u32::MAX));
        let no_room = || {
            Mistake::new(
                format!("this level has no room for the {} that was carried over", self.kinds[kind].name),
                "leave a cell free",
            )
        };
        let cell = nearest.ok_or_else(no_room)?;
        self.spawn(kind, Place::On(cell))
    }
}

/// A link to an entity that has stayed behind becomes nil.
fn relinked(value: Data, new_ids: &BTreeMap<EntityId, EntityId>) -> Data {
    match value {
        Data::Entity(id) => new_ids.get(&id).map_or(Data::Nil, |&id| Data::Entity(id)),
        Data::Table(table) => {
            let entries = table.into_iter().map(|(key, inner)| (key, relinked(inner, new_ids)));
            Data::Table(entries.filter(|(_, inner)| *inner != Data::Nil).collect())
        }
        other => other,
    }
}
