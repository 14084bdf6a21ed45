//! The graph of all positions that commands can reach. Each command is played in Lua once from each position, so that
//! the search for a program needs only table lookups.

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

use super::expansion::measure_turn;
use super::identity::{Identity, PositionKey};
use super::job::pause;
use super::memory::MemoryBudget;
use super::verdict::Cost;
use super::{Limits, OnProgress};
use crate::play::{Operation, Palette};
use crate::report::{Problem, Problems};
use crate::script::{Reads, Rules};
use crate::view::Action;
use crate::world::{Origin, Outcome, Packed};

const MAX_POSITIONS: usize = 60_000;
/// The bookkeeping memory per position, and per command from a position.
const BYTES_A_POSITION: usize = 320;
const BYTES_A_STEP: usize = 24;
const WORK_PER_SLICE: u64 = 20_000_000;

/// A bit set of conditions. The lowest bit, `ALWAYS`, means "no condition".
pub type Conditions = u64;
pub const ALWAYS: Conditions = 1;

/// Each condition that the level offers, with its bit.
pub fn condition_bits(palette: &Palette) -> impl Iterator<Item = (usize, Conditions)> {
    palette
        .offered_conditions()
        .into_iter()
        .map_while(|index| Some((index, ALWAYS.checked_shl(index as u32 + 1)?)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Position(u32),
    Won,
    Lost,
    /// Not explored, because the search hit a limit.
    Unknown,
}

pub struct PositionMap {
    /// For each position, where each command leads.
    pub next: Vec<Vec<Next>>,
    /// For each position, the conditions that hold there.
    pub truths: Vec<Conditions>,
    /// The shortest sequence of commands that wins.
    pub straight_win: Option<Vec<Action>>,
    pub is_whole: bool,
    pub spent: Cost,
    pub hidden_state: Problems,
}

/// The positions found so far, numbered in order of discovery.
struct Found {
    known: HashMap<PositionKey, u32>,
    /// For each position, the position and command from which it was first reached.
    parents: Vec<Option<(usize, Action)>>,
    /// The breadth-first queue of positions that have not been expanded yet.
    waiting: VecDeque<Packed>,
    memory: MemoryBudget,
}

impl Found {
    fn new(memory: MemoryBudget) -> Self {
        Self { known: HashMap::new(), parents: Vec::new(), waiting: VecDeque::new(), memory }
    }

    fn has_room(&self) -> bool {
        self.known.len() < MAX_POSITIONS && !self.memory.is_full()
    }

    fn add(&mut self, key: PositionKey, parent: Option<(usize, Action)>, packed: Packed) {
        self.known.insert(key, self.parents.len() as u32);
        self.parents.push(parent);
        self.memory.keep(&packed);
        self.waiting.push_back(packed);
    }

    /// The commands that lead from the start to `position`, followed by `last`.
    fn way_through(&self, position: usize, last: Action) -> Vec<Action> {
        let links: Vec<_> = successors(Some((position, last)), |&(at, _)| self.parents[at]).collect();
        links.iter().rev().map(|&(_, action)| action).collect()
    }
}

impl PositionMap {
    pub async fn explore(
        rules: &Rules,
        palette: &Palette,
        limits: Limits,
        on_progress: OnProgress<'_>,
    ) -> Result<Self, Problem> {
        let (origin, mut spent) = (Origin::new(rules.state()), Cost::default());
        rules.forget_reads();
        rules.set_reads(Reads { turn: rules.has_turn_limit(), ..rules.reads() });
        loop {
            let reads = rules.reads();
            rules.restore(&origin.state);
            let mut map = Self {
                next: Vec::new(),
                truths: Vec::new(),
                straight_win: None,
                is_whole: true,
                spent,
                hidden_state: rules.hidden_state(),
            };
            map.fill(rules, &origin, palette, limits, on_progress).await?;
            if rules.reads() == reads {
                map.is_whole &= condition_bits(palette).count() == palette.offered_conditions().len();
                map.close_dead_ends();
                return Ok(map);
            }
            spent = map.spent;
        }
    }

    async fn fill(
        &mut self,
        rules: &Rules,
        origin: &Origin,
        palette: &Palette,
        limits: Limits,
        on_progress: OnProgress<'_>,
    ) -> Result<(), Problem> {
        let reads = rules.reads();
        let identity = Identity::strict(rules, reads);
        // Use half of the work budget, and leave the rest for the program search.
        let most = Cost { work: limits.most().work / 2, turns: limits.turns.unwrap_or(u64::MAX) };
        let mut found = Found::new(MemoryBudget::new(rules, limits.effort));
        found.add(identity.key(rules, origin, None)?, None, origin.pack(&origin.state));
        let mut next_pause = 0;
        while let Some(packed) = found.waiting.pop_front().filter(|_| rules.reads() == reads) {
            let (here, state) = (self.next.len(), origin.unpack(&packed));
            if self.spent.work >= next_pause {
                next_pause = self.spent.work + WORK_PER_SLICE;
                on_progress(self.spent.progress_towards(most));
                pause().await;
            }
            rules.restore(&state);
            let truths =
                if self.is_spent(most) { ALWAYS } else { self.measure(rules, || truths(rules, palette))? };
            self.truths.push(truths);
            let mut next = vec![Next::Lost; palette.commands.len()];
            for operation in palette.operations() {
                let Operation::Act(action) = operation else { continue };
                if self.is_spent(most) {
                    next[action.index()] = Next::Unknown;
                    continue;
                }
                self.spent.turns += 1;
                rules.restore(&state);
                self.measure(rules, || rules.play(action))?;
                next[action.index()] = match rules.outcome() {
                    Outcome::Lost => Next::Lost,
                    Outcome::Won => {
                        self.straight_win.get_or_insert_with(|| found.way_through(here, action));
                        Next::Won
                    }
                    Outcome::Playing => {
                        let key = identity.key(rules, origin, None)?;
                        if found.has_room() && !found.known.contains_key(&key) {
                            found.memory.take(BYTES_A_POSITION + BYTES_A_STEP * next.len());
                            found.add(key, Some((here, action)), origin.pack(rules.world().state()));
                        }
                        found.known.get(&key).map_or(Next::Unknown, |&position| Next::Position(position))
                    }
                };
            }
            self.is_whole &= !next.contains(&Next::Unknown);
            self.next.push(next);
            found.memory.release(&packed);
        }
        Ok(())
    }

    fn is_spent(&self, most: Cost) -> bool {
        self.spent.turns >= most.turns || self.spent.work >= most.work
    }

    /// Calls `run`, and records the work that it cost and any hidden state that it revealed.
    fn measure<T>(&mut self, rules: &Rules, run: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
        let (result, work) =
            measure_turn(rules, || run().inspect(|_| self.hidden_state.absorb(rules.hidden_state())))?;
        self.spent.work += work;
        Ok(result)
    }

    /// Replaces each edge to a position from which no win is reachable with `Next::Lost`.
    fn close_dead_ends(&mut self) {
        let mut sources = vec![Vec::new(); self.next.len()];
        for (from, steps) in self.next.iter().enumerate() {
            for step in steps {
                if let Next::Position(to) = *step {
                    sources[to as usize].push(from);
                }
            }
        }
        let mut is_alive: Vec<bool> = self.next.iter().map(|steps| steps.contains(&Next::Won)).collect();
        let mut pending: Vec<usize> = (0..is_alive.len()).filter(|&position| is_alive[position]).collect();
        while let Some(position) = pending.pop() {
            for &from in &sources[position] {
                if !is_alive[from] {
                    is_alive[from] = true;
                    pending.push(from);
                }
            }
        }
        for step in self.next.iter_mut().flatten() {
            if matches!(*step, Next::Position(to) if !is_alive[to as usize]) {
                *step = Next::Lost;
            }
        }
    }
}

fn truths(rules: &Rules, palette: &Palette) -> Result<Conditions, Problem> {
    let mut truths = ALWAYS;
    for (condition, bit) in condition_bits(palette) {
        if rules.holds(condition)? {
            truths |= bit;
        }
    }
    Ok(truths)
}
