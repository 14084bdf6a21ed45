//! Picking free cells at random.

use std::cmp::Reverse;

use super::paths::WORK_PER_CELL;
use super::{Cell, World};

impl World {
    /// Up to `count` distinct empty cells. `avoided` gives a cell and a minimum distance from it. If too few cells are
    /// that far away, the farthest of the rest are used.
    pub fn random_free_cells(&mut self, count: usize, avoided: Option<(Cell, u32)>) -> Vec<Cell> {
        const GUESSES: usize = 16;
        const FEW: usize = 256;
        let (size, has_diagonals) = (self.size(), self.has_diagonals);
        let room =
            |cell: Cell| avoided.map_or(0, |(from, wanted)| from.steps_to(cell, has_diagonals).min(wanted));
        let enough = avoided.map_or(0, |(_, wanted)| wanted);

        // Try rejection sampling first: on a large, open board it is much cheaper than listing every free cell.
        let mut chosen = Vec::new();
        let mut misses = 0;
        while chosen.len() < count && count <= FEW && misses < GUESSES {
            let index = self.tally().dice.index(size.area());
            let cell = Cell {
                x: (index % usize::from(size.width)) as u16,
                y: (index / usize::from(size.width)) as u16,
            };
            if self.at(cell).next().is_none() && room(cell) == enough && !chosen.contains(&cell) {
                chosen.push(cell);
                misses = 0;
            } else {
                misses += 1;
            }
        }
        if chosen.len() < count {
            self.work += 8 * WORK_PER_CELL * size.area() as u64;
            let is_free = |cell: &Cell| self.at(*cell).next().is_none() && !chosen.contains(cell);
            let mut free: Vec<Cell> = size.cells().filter(is_free).collect();
            for last in (1..free.len()).rev() {
                free.swap(last, self.tally().dice.index(last + 1));
            }
            free.sort_by_key(|&cell| Reverse(room(cell)));
            chosen.extend(free.into_iter().take(count - chosen.len()));
        }
        chosen
    }
}
