//! Looking up entities by kind and by cell.

use super::{Arrival, Cell, EntityId, Kind, KindId, Mistake, Place, World};

impl World {
    /// The entities of the kinds that `is_wanted` accepts, in id order.
    pub fn of_kinds(&self, is_wanted: impl Fn(&Kind) -> bool) -> Vec<EntityId> {
        let mut ids: Vec<EntityId> = self.members(is_wanted).flatten().copied().collect();
        ids.sort();
        ids
    }

    /// The first entity of a kind or of its subkinds.
    pub fn first(&self, kind: KindId) -> Option<EntityId> {
        self.members(|other| other.is(kind)).filter_map(|ids| ids.first().copied()).min()
    }

    fn members(&self, is_wanted: impl Fn(&Kind) -> bool) -> impl Iterator<Item = &Vec<EntityId>> {
        self.kinds.iter().zip(&self.grid.members).filter(move |(kind, _)| is_wanted(kind)).map(|(_, ids)| ids)
    }

    /// Every entity that is held.
    pub fn held(&self) -> impl Iterator<Item = EntityId> {
        self.grid.holdings.iter().map(|&(_, held)| held)
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = (EntityId, KindId)> {
        self.grid.at(cell)
    }

    /// Whether an entity that has just entered this cell is alone there.
    pub fn arrival_at(&self, cell: Cell) -> Arrival {
        if self.at(cell).nth(1).is_some() { Arrival::InCompany } else { Arrival::Alone }
    }

    /// The cell of an entity or, if it is held, of its outermost holder.
    pub fn effective_cell(&self, mut id: EntityId) -> Result<Cell, Mistake> {
        loop {
            match self.entity(id)?.place {
                Place::On(cell) => return Ok(cell),
                Place::HeldBy(holder) => id = holder,
            }
        }
    }

    /// The first entity in a cell that blocks the kind `mover`.
    pub fn blocker(&self, mover: KindId, cell: Cell) -> Option<EntityId> {
        self.at(cell).find(|&(_, kind)| self.kinds[kind].blocks(mover)).map(|(id, _)| id)
    }
}
