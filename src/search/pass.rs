//! One pass over the positions, best first.
//!
//! They are expanded in batches whose size depends only on what has gone before, and the results are taken in
//! order. So the answer is the same for any number of threads.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::Effort;
use super::crew::Crew;
use super::expansion::{Child, Expansion, Goal, Parent, Position, Priority, Strategy, Visit, Visits};
use super::novelty::Novelty;
use super::room::Room;
use crate::report::Problem;
use crate::script::Reads;
use crate::view::Action;
use crate::world::Packed;

/// A position's node, its place in the queue, and its key in a table that is being doubled.
const BYTES_A_POSITION: usize = 176;
const MAX_BATCH: usize = 512;
const MAX_BATCH_BYTES: usize = 4 << 20;
/// A batch grows by one for so many turns tried, so that a short search wastes little on second choices.
const TURNS_A_STEP: u64 = 64;
/// After so many steps of the player alone have left the estimate as it was, it is taken to ignore the player.
const TELLING_STEPS: u32 = 200;
/// An estimate may lead into a dead end of millions of positions. So a search for any win is wary of it for every
/// second spell of so many turns.
const SPELL: u64 = 25_000;

struct Node {
    /// The node and the action that led here.
    parent: Option<(u32, Action)>,
    visit: Visit,
    /// Dropped once the node has been expanded.
    packed: Packed,
}

pub struct Pass<'a> {
    crew: &'a Crew<'a>,
    strategy: Strategy,
    room: Room,
    novelty: Option<Novelty>,
    nodes: Vec<Node>,
    open: BinaryHeap<(Reverse<Priority>, u32)>,
    visits: Visits,
    /// The most that one position has led to.
    largest_bytes: usize,
    max_tried: u64,
    /// How many steps of the player alone there have been; `None` once one has changed the estimate.
    idle_steps: Option<u32>,
    pub tried: u64,
    pub reads: Reads,
    /// The best so far.
    pub win: Option<Vec<Action>>,
    /// The first time that the estimate fell by more than one in a turn: from what, and to what.
    pub fall: Option<(u32, u32)>,
    /// Whether a position has been left out for want of turns or memory.
    pub is_cut_short: bool,
}

impl<'a> Pass<'a> {
    pub fn new(
        crew: &'a Crew<'a>,
        strategy: Strategy,
        effort: Effort,
        max_tried: u64,
    ) -> Result<Self, Problem> {
        crew.rules.restore(&crew.origin.state);
        let mut pass = Self {
            crew,
            strategy,
            room: Room::new(crew.rules, effort),
            novelty: strategy.seeks_novelty.then(Novelty::new),
            nodes: Vec::new(),
            open: BinaryHeap::new(),
            visits: Visits::new(),
            largest_bytes: 1,
            max_tried,
            idle_steps: Some(0),
            tried: 0,
            reads: Reads::default(),
            win: None,
            fall: None,
            is_cut_short: false,
        };
        crew.rules.rewind_reads(Reads::default());
        if let Child::New(start) = crew.expander(strategy, &pass.visits).child(None)? {
            pass.add(None, start);
        }
        Ok(Self { reads: crew.rules.reads(), ..pass })
    }

    /// Expands one batch. Returns whether there is more to do.
    pub fn step(&mut self) -> Result<bool, Problem> {
        let (Strategy { goal, seeks_novelty, is_wary, .. }, is_odd) =
            (self.strategy, self.tried / SPELL % 2 == 1);
        if goal == Goal::AnyWin && !seeks_novelty && is_wary != is_odd {
            self.reorder(Strategy { is_wary: is_odd, ..self.strategy });
        }
        let size = ((self.tried / TURNS_A_STEP) as usize)
            .min(MAX_BATCH_BYTES / self.largest_bytes)
            .clamp(1, MAX_BATCH);
        let bound = if let Goal::Beat(bound) = self.strategy.goal { Some(bound) } else { None };
        let best = iter::from_fn(|| self.open.pop())
            .take_while(|(Reverse((turns, _)), _)| bound.is_none_or(|bound| *turns < bound));
        let indices: Vec<u32> = best.take(size).map(|(_, index)| index).collect();
        let take = |&index: &u32| {
            let Node { visit, packed, .. } = &mut self.nodes[index as usize];
            self.room.release(packed);
            (std::mem::take(packed), visit.left)
        };
        let batch: Vec<Parent> = indices.iter().map(take).collect();

        for (&index, expansion) in indices.iter().zip(self.crew.expand(&batch, self.strategy, &self.visits)) {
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
        for (action, child) in expansion.children {
            if self.tried == self.max_tried || self.room.is_full() {
                self.is_cut_short = true;
                return Ok(());
            }
            self.tried += 1;
            match child {
                Child::Nothing => {}
                Child::Won(turns) => self.take_win(index, action, turns),
                Child::Known(visit) => self.check_estimate(index, visit.left),
                Child::New(position) => {
                    self.check_estimate(index, position.visit.left);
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

    fn check_estimate(&mut self, parent: u32, left: u32) {
        let before = self.nodes[parent as usize].visit.left;
        if left > 0 && before > left + 1 {
            self.fall.get_or_insert((before, left));
        }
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
        // Another of the same batch may have come here first.
        let is_news =
            |&known: &Visit| self.crew.expander(self.strategy, &self.visits).is_news(known, visit.turns);
        if !self.visits.get(&key).is_none_or(is_news) {
            return;
        }
        self.visits.insert(key, visit);
        self.room.take(BYTES_A_POSITION);
        let Some((priority, packed)) = sequel else { return };
        let priority = self.novelty.as_mut().map_or(priority, |novelty| (novelty.see(&features), priority.0));
        self.room.keep(&packed);
        self.open.push((Reverse(priority), self.nodes.len() as u32));
        self.nodes.push(Node { parent, visit, packed });
    }
}
