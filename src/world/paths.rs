//! Pathfinding: walking distances around terrain, and the next step towards or away from a cell.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::mem;
use std::rc::Rc;

use super::{Cell, Direction, Entity, KindId, World};

type Step = (Direction, Cell);

const UNREACHED: u32 = u32::MAX;
/// The cache of distances is emptied when it holds this many cells, or on a large board this many goals.
const CACHED_CELLS: usize = 200_000;
const CACHED_GOALS: usize = 8;
const SMALL_AREA: u64 = 400;
/// In the units of [`World::work`].
pub(super) const WORK_PER_CELL: u64 = 5;
/// How far ahead a fleeing entity plans: far enough to see that a pocket is a dead end.
const FLIGHT_HORIZON: u32 = 8;

impl World {
    /// The number of steps between two cells, ignoring obstacles.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        from.steps_to(to, self.has_diagonals)
    }

    /// The number of steps to the goal around terrain, ignoring entities that move. The goal itself never blocks.
    pub fn walking_distance(&mut self, mover: KindId, from: Cell, goal: Cell) -> Option<u32> {
        Some(self.distances_from(mover, from, goal, false)[self.size().index(from)])
            .filter(|&steps| steps != UNREACHED)
    }

    /// A cheapest path to the goal around terrain.
    pub fn path(&mut self, mover: KindId, mut from: Cell, goal: Cell) -> Option<Vec<Direction>> {
        let (costs, mut path) = (self.costs_to(mover, from, goal), Vec::new());
        while from != goal {
            let steps = self.steps(from).filter(|_| costs[self.size().index(from)] != UNREACHED);
            let (direction, next) = self.cheapest(&costs, from, steps)?;
            path.push(direction);
            from = next;
        }
        Some(path)
    }

    /// The unblocked step that ends nearest the goal as the crow flies, even if it leads away from the goal.
    pub fn step_closest(&self, mover: KindId, from: Cell, goal: Cell) -> Option<Direction> {
        self.open_steps(mover, from)
            .min_by_key(|&(_, next)| (self.distance(next, goal), next.distance(goal)))
            .map(|(way, _)| way)
    }

    /// The unblocked step that shortens the path to the goal, if there is one.
    pub fn step_along_path(&mut self, mover: KindId, from: Cell, goal: Cell) -> Option<Direction> {
        let costs = self.costs_to(mover, from, goal);
        self.cheapest(&costs, from, self.open_steps(mover, from)).map(|(way, _)| way)
    }

    /// Among the steps that lower the remaining cost, picks the one with the lowest total cost to the goal.
    fn cheapest(&self, costs: &[u32], from: Cell, steps: impl Iterator<Item = Step>) -> Option<Step> {
        let left = |cell| costs[self.size().index(cell)];
        steps
            .filter(|&(_, next)| left(next) < left(from))
            .min_by_key(|&(_, next)| (left(next) + self.cost(next)).max(left(from)))
    }

    /// The first step to the safest cell that the mover can reach before the threat does.
    pub fn step_away(&mut self, mover: KindId, from: Cell, threat: Cell) -> Option<Direction> {
        let (size, danger) = (self.size(), self.costs_to(mover, from, threat));
        let mut reached: Vec<(Cell, Direction, u32)> =
            self.open_steps(mover, from).map(|(way, next)| (next, way, self.cost(next))).collect();
        for index in 0.. {
            reached[index..].sort_by_key(|&(.., spent)| spent);
            let Some(&(cell, first, spent)) = reached.get(index) else { break };
            for (_, next) in self.open_steps(mover, cell).filter(|_| spent < FLIGHT_HORIZON) {
                let (spent, is_new) =
                    (spent + self.cost(next), reached.iter().all(|&(known, ..)| known != next));
                if is_new && danger[size.index(next)] > spent && spent <= FLIGHT_HORIZON {
                    reached.push((next, first, spent));
                }
            }
        }
        let safety = |cell: Cell| (danger[size.index(cell)], cell.distance(threat));
        let &(best, first, _) = reached.iter().min_by_key(|&&(cell, ..)| Reverse(safety(cell)))?;
        (safety(best) > safety(from)).then_some(first)
    }

    /// The steps from a cell, in tie-breaking order.
    fn steps(&self, from: Cell) -> impl Iterator<Item = Step> {
        let ways = Direction::all(self.has_diagonals).iter();
        let ways = ways.map(|&way| if self.is_mirrored { way.mirrored() } else { way });
        ways.filter_map(move |way| Some((way, self.size().step(from, way)?)))
    }

    fn open_steps(&self, mover: KindId, from: Cell) -> impl Iterator<Item = Step> {
        self.steps(from).filter(move |&(_, next)| self.blocker(mover, next).is_none())
    }

    /// The cost of entering a cell: the highest cost among its occupants, or 1 if it is empty.
    fn cost(&self, cell: Cell) -> u32 {
        self.at(cell)
            .filter(|_| self.kinds.has_costs)
            .map(|(_, kind)| self.kinds[kind].cost())
            .max()
            .unwrap_or(1)
    }

    fn costs_to(&mut self, mover: KindId, from: Cell, goal: Cell) -> Rc<[u32]> {
        self.distances_from(mover, from, goal, self.kinds.has_costs)
    }

    /// A mover that blocks, and whose kind does not say `moves`, is a wall on its own cell. It can still leave that cell.
    fn distances_from(&mut self, mover: KindId, from: Cell, goal: Cell, is_weighted: bool) -> Rc<[u32]> {
        let (distances, size) = (self.distances_to(mover, goal, is_weighted), self.size());
        let is_own_wall =
            || self.kinds[mover].is_wall_to(mover) && self.at(from).any(|(_, kind)| kind == mover);
        if distances[size.index(from)] != UNREACHED || !is_own_wall() {
            return distances;
        }
        let through = |(_, next): Step| {
            distances[size.index(next)].saturating_add(if is_weighted { self.cost(next) } else { 1 })
        };
        let mut with_own_cell = distances.to_vec();
        with_own_cell[size.index(from)] = self.steps(from).map(through).min().unwrap_or(UNREACHED);
        with_own_cell.into()
    }

    fn distances_to(&mut self, mover: KindId, goal: Cell, is_weighted: bool) -> Rc<[u32]> {
        let key = (mover, goal, is_weighted, self.grid.terrain_hash);
        // On a small board, a cache hit is charged like a miss. Each thread has its own cache, and the work count must
        // not depend on which thread ran the turn.
        let area = self.size().area() as u64;
        self.work += WORK_PER_CELL * area.min(SMALL_AREA);
        if let Some(steps) = self.distances.get(&key) {
            return steps.clone();
        }
        self.work += WORK_PER_CELL * area.saturating_sub(SMALL_AREA) * if is_weighted { 8 } else { 2 };
        let steps = if is_weighted { self.weighted_flood(mover, goal) } else { self.flood(mover, goal) };
        if self.distances.len() >= CACHED_GOALS.max(CACHED_CELLS / area as usize) {
            self.distances.clear();
        }
        self.distances.insert(key, steps.clone());
        steps
    }

    /// Dijkstra's algorithm. A cell costs the same from any side, so the first path found to it is the cheapest.
    fn weighted_flood(&self, mover: KindId, goal: Cell) -> Rc<[u32]> {
        let size = self.size();
        let mut costs = vec![UNREACHED; size.area()];
        costs[size.index(goal)] = 0;
        let mut frontier = BinaryHeap::from([Reverse((self.cost(goal), goal.x, goal.y))]);
        while let Some(Reverse((through, x, y))) = frontier.pop() {
            for (_, next) in size.steps(Cell { x, y }, self.has_diagonals) {
                let is_wall = || self.at(next).any(|(_, kind)| self.kinds[kind].is_wall_to(mover));
                if costs[size.index(next)] == UNREACHED && !is_wall() {
                    costs[size.index(next)] = through;
                    frontier.push(Reverse((through + self.cost(next), next.x, next.y)));
                }
            }
        }
        costs.into()
    }

    /// Breadth-first search from the goal. The grid is padded with a blocked border, so that each neighbour is at a
    /// fixed index offset and needs no edge test.
    fn flood(&self, mover: KindId, goal: Cell) -> Rc<[u32]> {
        let (width, height) = (usize::from(self.size().width), usize::from(self.size().height));
        let stride = width + 1;
        let place = |cell: Cell| (usize::from(cell.y) + 1) * stride + usize::from(cell.x) + 1;
        let rows = (1..=height).map(|row| row * stride + 1..=row * stride + width);

        let mut is_open = vec![false; (height + 2) * stride + 1];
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
            let (above, below) = (here - stride, here + stride);
            let around = [above, here + 1, below, here - 1, above + 1, below + 1, below - 1, above - 1];
            for &next in &around[..Direction::all(self.has_diagonals).len()] {
                if mem::take(&mut is_open[next]) {
                    steps[next] = steps[here] + 1;
                    frontier.push_back(next);
                }
            }
        }
        rows.map(|row| &steps[row]).collect::<Vec<_>>().concat().into()
    }
}
