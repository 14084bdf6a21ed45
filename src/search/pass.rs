//! One best-first search over the positions.
//!
//! Positions are expanded in batches whose size depends only on earlier results, and the expansions are merged in
//! order. So the result is the same for any number of threads.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::Effort;
use super::expansion::{Child, Expansion, Goal, Parent, Position, Priority, Strategy, Visit, Visits};
use super::memory::MemoryBudget;
use super::novelty::Novelty;
use super::verdict::Cost;
use super::workers::Workers;
use crate::report::{Problem, Problems};
use crate::script::Reads;
use crate::view::Action;
use crate::world::Packed;

/// Bookkeeping per position: its node, its queue entry, and its `visits` entry while that hash table is resizing.
const BYTES_A_POSITION: usize = 176;
const MAX_BATCH: usize = 512;
const MAX_BATCH_BYTES: usize = 4 << 20;
/// The batch size grows by one per this many turns tried. Batches start small so that a short search wastes little work
/// on low-priority positions.
const TURNS_A_STEP: u64 = 64;
/// After this many player-only steps, none of which changed the estimate, assume that the estimate ignores the player.
const TELLING_STEPS: u32 = 200;
/// Following the estimate greedily can lead into a dead end of millions of positions. So the search for any win toggles
/// `Strategy::is_wary` each time it has tried this many turns.
const SPELL: u64 = 25_000;

struct Node {
    /// The node and the action that led here.
    parent: Option<(u32, Action)>,
    visit: Visit,
    /// Dropped once the node has been expanded.
    packed: Packed,
}

pub struct Pass<'a> {
    workers: &'a Workers<'a>,
    strategy: Strategy,
    memory: MemoryBudget,
    novelty: Option<Novelty>,
    nodes: Vec<Node>,
    open: BinaryHeap<(Reverse<Priority>, u32)>,
    visits: Visits,
    /// The size of the largest expansion so far, which limits the batch size.
    largest_bytes: usize,
    most: Cost,
    /// The number of player-only steps seen. `None` once such a step has changed the estimate.
    idle_steps: Option<u32>,
    pub spent: Cost,
    pub reads: Reads,
    /// The shortest win so far.
    pub win: Option<Vec<Action>>,
    pub hidden_state: Problems,
    pub rolls_dice: bool,
    /// Whether a position has been left out because a limit was reached.
    pub is_cut_short: bool,
}

impl<'a> Pass<'a> {
    pub fn new(
        workers: &'a Workers<'a>,
        strategy: Strategy,
        effort: Effort,
        most: Cost,
    ) -> Result<Self, Problem> {
        workers.rules.restore(&workers.origin.state);
        let mut pass = Self {
            workers,
            strategy,
            memory: MemoryBudget::new(workers.rules, effort),
            novelty: strategy.seeks_novelty.then(Novelty::new),
            nodes: Vec::new(),
            open: BinaryHeap::new(),
            visits: Visits::new(),
            largest_bytes: 1,
            most,
            idle_steps: Some(0),
            spent: Cost::default(),
            reads: Reads::default(),
            win: None,
            hidden_state: Problems::default(),
            rolls_dice: false,
            is_cut_short: false,
        };
        workers.rules.rewind_reads(Reads::default());
        if let Child::New(start) = workers.expander(strategy, &pass.visits).child(None)? {
            pass.add(None, start);
        }
        Ok(Self { reads: workers.rules.reads(), ..pass })
    }

    /// Expands one batch. Returns whether there is more to do.
    pub fn step(&mut self) -> Result<bool, Problem> {
        let (Strategy { goal, seeks_novelty, is_wary, .. }, is_odd) =
            (self.strategy, self.spent.turns / SPELL % 2 == 1);
        if goal == Goal::AnyWin && !seeks_novelty && is_wary != is_odd {
            self.reorder(Strategy { is_wary: is_odd, ..self.strategy });
        }
        let size = ((self.spent.turns / TURNS_A_STEP) as usize)
            .min(MAX_BATCH_BYTES / self.largest_bytes)
            .clamp(1, MAX_BATCH);
        let bound = if let Goal::Beat(bound) = self.strategy.goal { Some(bound) } else { None };
        let best = iter::from_fn(|| self.open.pop())
            .take_while(|(Reverse((turns, _)), _)| bound.is_none_or(|bound| *turns < bound));
        let indices: Vec<u32> = best.take(size).map(|(_, index)| index).collect();
        let take = |&index: &u32| {
            let Node { visit, packed, .. } = &mut self.nodes[index as usize];
            self.memory.release(packed);
            (std::mem::take(packed), visit.left)
        };
        let batch: Vec<Parent> = indices.iter().map(take).collect();

        let max_work = self.most.minus(self.spent).work;
        let Some(expansions) = self.workers.expand(&batch, self.strategy, &self.visits, max_work) else {
            (self.spent.work, self.is_cut_short) = (self.most.work, true);
            return Ok(false);
        };
        for (&index, expansion) in indices.iter().zip(expansions) {
            self.reads = self.reads.union(expansion.reads);
            if !self.is_over() {
                self.take_in(index, expansion)?;
            }
        }
        Ok(!indices.is_empty() && !self.is_over())
    }

    fn reorder(&mut self, strategy: Strategy) {
        let (old, new) = (self.strategy.weight(), strategy.weight());
        let reweigh = |(Reverse((cost, left)), index): (Reverse<Priority>, u32)| {
            let rest = cost.saturating_sub(left.saturating_mul(old));
            (Reverse((rest.saturating_add(left.saturating_mul(new)), left)), index)
        };
        (self.open, self.strategy) = (self.open.drain().map(reweigh).collect(), strategy);
    }

    pub fn estimate_ignores_player(&self) -> bool {
        self.idle_steps >= Some(TELLING_STEPS)
    }

    fn is_over(&self) -> bool {
        self.is_cut_short || (self.strategy.goal == Goal::AnyWin && self.win.is_some())
    }

    fn take_in(&mut self, index: u32, expansion: Expansion) -> Result<(), Problem> {
        self.largest_bytes = self.largest_bytes.max(expansion.bytes);
        self.spent.work += expansion.work;
        self.hidden_state.absorb(expansion.hidden_state);
        self.rolls_dice |= expansion.rolls_dice;
        for (action, child) in expansion.children {
            if self.spent.turns == self.most.turns || self.memory.is_full() {
                self.is_cut_short = true;
                return Ok(());
            }
            self.spent.turns += 1;
            match child {
                Child::Nothing | Child::Known => {}
                Child::Won(turns) => self.take_win(index, action, turns),
                Child::New(position) => {
                    if position.is_step {
                        let is_idle = position.visit.left == self.nodes[index as usize].visit.left;
                        self.idle_steps = self.idle_steps.filter(|_| is_idle).map(|steps| steps + 1);
                    }
                    self.add(Some((index, action)), position);
                }
            }
        }
        self.is_cut_short |= expansion.is_cut_short;
        expansion.problem.map_or(Ok(()), Err)
    }

    fn take_win(&mut self, last: u32, winning: Action, turns: u32) {
        match &mut self.strategy.goal {
            Goal::Beat(bound) if turns >= *bound => return,
            Goal::Beat(bound) => *bound = turns,
            Goal::AnyWin => {}
        }
        let links = iter::successors(Some((last, winning)), |&(index, _)| self.nodes[index as usize].parent);
        let mut actions: Vec<Action> = links.map(|(_, action)| action).collect();
        actions.reverse();
        self.win = Some(actions);
    }

    fn add(
        &mut self,
        parent: Option<(u32, Action)>,
        Position { key, visit, sequel, features, .. }: Position,
    ) {
        // Another expansion in the same batch may have reached this position first.
        let is_news =
            |&known: &Visit| self.workers.expander(self.strategy, &self.visits).is_news(known, visit.turns);
        if !self.visits.get(&key).is_none_or(is_news) {
            return;
        }
        self.visits.insert(key, visit);
        self.memory.take(BYTES_A_POSITION);
        let Some((priority, packed)) = sequel else { return };
        let priority = self.novelty.as_mut().map_or(priority, |novelty| (novelty.see(&features), priority.0));
        self.memory.keep(&packed);
        self.open.push((Reverse(priority), self.nodes.len() as u32));
        self.nodes.push(Node { parent, visit, packed });
    }
}
