//! Finding the way: walking distances around terrain, and the next step towards or away.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use super::grid::Distances;
use super::{Cell, Direction, Entity, KindId, World};

const UNREACHED: u32 = u32::MAX;
const REMEMBERED: usize = 8;
/// How far ahead a fleeing entity plans: far enough to see that a pocket is a dead end.
const FLIGHT_HORIZON: u32 = 8;

impl World {
    /// Steps around terrain, as if nothing that moves were in the way. The goal itself never blocks.
    pub fn walking_distance(&mut self, mover: KindId, from: Cell, goal: Cell) -> Option<u32> {
        Some(self.distances_to(mover, goal)[self.size().index(from)]).filter(|&steps| steps != UNREACHED)
    }

    /// A shortest way around terrain.
    pub fn path(&mut self, mover: KindId, mut from: Cell, goal: Cell) -> Option<Vec<Direction>> {
        let (size, steps) = (self.size(), self.distances_to(mover, goal));
        let mut path = Vec::new();
        while from != goal {
            let left = self.walking_distance(mover, from, goal)?;
            let (direction, next) = size.steps(from).find(|&(_, next)| steps[size.index(next)] < left)?;
            path.push(direction);
            from = next;
        }
        Some(path)
    }

    /// The open step that ends closest to the goal as the crow flies, even if that is no closer.
    pub fn step_closest(&self, mover: KindId, from: Cell, goal: Cell) -> Option<Direction> {
        self.open_steps(mover, from).min_by_key(|(_, next)| next.distance(goal)).map(|(way, _)| way)
    }

    /// The open step that shortens the walk to the goal.
    pub fn step_along_path(&mut self, mover: KindId, from: Cell, goal: Cell) -> Option<Direction> {
        let (size, steps) = (self.size(), self.distances_to(mover, goal));
        let left = steps[size.index(from)];
        self.open_steps(mover, from).find(|&(_, next)| steps[size.index(next)] < left).map(|(way, _)| way)
    }

    /// The first step to the safest cell that the mover can reach before the threat does.
    pub fn step_away(&mut self, mover: KindId, from: Cell, threat: Cell) -> Option<Direction> {
        let (size, danger) = (self.size(), self.distances_to(mover, threat));
        let mut reached: Vec<(Cell, Direction, u32)> =
            self.open_steps(mover, from).map(|(way, next)| (next, way, 1)).collect();
        let mut index = 0;
        while let Some(&(cell, first, steps)) = reached.get(index) {
            index += 1;
            for (_, next) in self.open_steps(mover, cell).filter(|_| steps < FLIGHT_HORIZON) {
                if danger[size.index(next)] > steps + 1 && reached.iter().all(|&(known, ..)| known != next) {
                    reached.push((next, first, steps + 1));
                }
            }
        }
        let safety = |cell: Cell| (danger[size.index(cell)], cell.distance(threat));
        let &(best, first, _) = reached.iter().min_by_key(|&&(cell, ..)| Reverse(safety(cell)))?;
        (safety(best) > safety(from)).then_some(first)
    }

    fn open_steps(&self, mover: KindId, from: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        self.size().steps(from).filter(move |&(_, next)| self.blocker(mover, next).is_none())
    }

    fn distances_to(&mut self, mover: KindId, goal: Cell) -> Rc<[u32]> {
        let key = (mover, goal, self.grid.terrain_version);
        match self.distances.iter().position(|distances| distances.key == key) {
            Some(index) => self.distances[..=index].rotate_right(1),
            None => {
                self.distances.truncate(REMEMBERED - 1);
                self.distances.insert(0, Distances { key, steps: self.flood(mover, goal) });
            }
        }
        self.distances[0].steps.clone()
    }

    /// It works on a board with a closed border, where each neighbour is a fixed number of places away.
    fn flood(&self, mover: KindId, goal: Cell) -> Rc<[u32]> {
        let (width, height) = (usize::from(self.size().width), usize::from(self.size().height));
        let stride = width + 1;
        let place = |cell: Cell| (usize::from(cell.y) + 1) * stride + usize::from(cell.x);
        let rows = (1..=height).map(|row| row * stride..row * stride + width);

        let mut is_open = vec![false; (height + 2) * stride];
        for row in rows.clone() {
            is_open[row].fill(true);
        }
        let walls = self.state.entities().filter(|entity| self.kinds[entity.kind].is_wall_to(mover));
        for cell in walls.filter_map(Entity::cell).chain([goal]) {
            is_open[place(cell)] = false;
        }

        let mut steps = vec![UNREACHED; is_open.len()];
        steps[place(goal)] = 0;
        let mut frontier = VecDeque::from([place(goal)]);
        while let Some(here) = frontier.pop_front() {
            for next in [here - stride, here + 1, here + stride, here - 1] {
                if mem::take(&mut is_open[next]) {
                    steps[next] = steps[here] + 1;
                    frontier.push_back(next);
                }
            }
        }
        rows.map(|row| &steps[row]).collect::<Vec<_>>().concat().into()
    }
}
