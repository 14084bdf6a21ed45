//! Who is where.

use super::{Arrival, Cell, Entity, EntityId, KindId, Mistake, Place, World};

impl World {
    /// Every entity of a kind or of its subkinds, in id order.
    pub fn all(&self, kind: KindId) -> impl Iterator<Item = &Entity> {
        self.state.entities().filter(move |entity| self.kinds[entity.kind].is(kind))
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = (EntityId, KindId)> {
        self.grid.at(cell)
    }

    /// For an entity that has just come to this cell.
    pub fn arrival_at(&self, cell: Cell) -> Arrival {
        if self.at(cell).nth(1).is_some() { Arrival::InCompany } else { Arrival::Alone }
    }

    pub fn held_by(&self, holder: EntityId) -> impl Iterator<Item = &Entity> {
        self.state.entities().filter(move |entity| entity.holder() == Some(holder))
    }

    /// The cell that an entity is on, or that it is carried through.
    pub fn effective_cell(&self, mut id: EntityId) -> Result<Cell, Mistake> {
        loop {
            match self.entity(id)?.place {
                Place::On(cell) => return Ok(cell),
                Place::HeldBy(holder) => id = holder,
            }
        }
    }

    /// What keeps a `mover` out of a cell.
    pub fn blocker(&self, mover: KindId, cell: Cell) -> Option<EntityId> {
        self.at(cell).find(|&(_, kind)| self.kinds[kind].blocks(mover)).map(|(id, _)| id)
    }
}
