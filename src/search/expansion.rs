//! Expands one search node by playing every action from its position. An expansion depends only on its input, so it can
//! run on any thread.

use std::collections::HashMap;
use std::mem;
use std::sync::atomic::{AtomicI64, Ordering};

use super::identity::{Identity, PositionKey};
use super::novelty::{Features, milestone};
use crate::report::{Problem, Problems};
use crate::script::{Estimate, Reads, Rules};
use crate::view::Action;
use crate::world::{Origin, Outcome, Packed, State};

/// The limit on the total size of one position's children.
const MAX_BYTES: usize = 16 << 20;
/// The heuristic value used when `solve.estimate` calls a position hopeless but is not trusted to prune it.
const FAR: u32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnyWin,
    /// A win in fewer turns than this.
    Beat(u32),
}

/// How a pass uses the game's heuristic, `solve.estimate`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EstimateUse {
    Ignore,
    /// The estimate orders the queue, but prunes nothing.
    Order,
    /// The estimate also prunes positions that cannot lead to a win, or to one shorter than the best so far.
    Prune,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Strategy {
    pub goal: Goal,
    pub identity: Identity,
    pub estimate: EstimateUse,
    pub seeks_novelty: bool,
    /// Whether the estimate is unchanged by the player merely walking, as a count of box pushes is. One unit of the
    /// estimate then represents many turns, so it gets a higher weight, and a child reuses its parent's estimate after
    /// a plain step.
    pub estimate_ignores_player: bool,
    /// Whether to give the estimate a weight of 1, as in plain A*, instead of following it greedily.
    pub is_wary: bool,
    /// Whether to check after every turn for hidden state (state kept in Lua variables), which would void a proof.
    pub watches_variables: bool,
}

impl Strategy {
    /// The heuristic's weight in the search for any win, which is weighted A*.
    pub fn weight(self) -> u32 {
        match self {
            Self { estimate_ignores_player: true, .. } => 200,
            Self { is_wary: true, .. } => 1,
            _ => 4,
        }
    }
}

/// What the search records about a visited position.
#[derive(Clone, Copy)]
pub struct Visit {
    pub turns: u32,
    /// The game's estimate of the turns left. 0 if there is no usable estimate: a question is open, or the position is
    /// hopeless.
    pub left: u32,
}

pub type Visits = HashMap<PositionKey, Visit>;

/// A position's sort key in the queue. The lowest is expanded first.
pub type Priority = (u32, u32);

/// A position to expand, with its estimate.
pub type Parent = (Packed, u32);

pub struct Position {
    pub key: PositionKey,
    pub visit: Visit,
    /// The priority and packed state to enqueue. `None` if the position is pruned.
    pub sequel: Option<(Priority, Packed)>,
    pub features: Features,
    /// Whether the last action changed only the player. Computed only in the search for any win.
    pub is_step: bool,
}

pub enum Child {
    /// The action was refused, changed nothing, or lost the game.
    Nothing,
    /// The action won. Holds the number of turns since the start of the search.
    Won(u32),
    Known,
    New(Position),
}

#[derive(Default)]
pub struct Expansion {
    pub children: Vec<(Action, Child)>,
    pub bytes: usize,
    pub work: u64,
    pub hidden_state: Problems,
    /// Whether dice were rolled on the way to the expanded position.
    pub rolls_dice: bool,
    /// Whether actions were left untried because memory or the limit on work ran out.
    pub is_cut_short: bool,
    /// The script error that stopped the expansion. It came from the action after the last one in `children`.
    pub problem: Option<Problem>,
    pub reads: Reads,
}

pub struct Expander<'a> {
    pub rules: &'a Rules,
    pub origin: &'a Origin,
    pub strategy: Strategy,
    pub visits: &'a Visits,
}

/// The fixed cost of a turn, not counting its scripts, in the units of `Rules::work`.
const WORK_PER_TURN: u64 = 5_000;

/// Runs `play`, and returns its result with the work that it cost: the scripts' work, the fixed cost of a turn, and the
/// cost of copying and hashing the state.
pub fn measure_turn<T>(
    rules: &Rules,
    play: impl FnOnce() -> Result<T, Problem>,
) -> Result<(T, u64), Problem> {
    let before = rules.work();
    let result = play()?;
    Ok((result, WORK_PER_TURN + rules.work() - before + rules.world().state().work_to_handle()))
}

impl Expander<'_> {
    /// Expands one position. The whole batch shares `work_left`, so that even with very slow turns the batch stops soon
    /// after the limit.
    pub fn expand(&self, parent: &Parent, work_left: &AtomicI64) -> Expansion {
        self.rules.rewind_reads(Reads::default());
        let mut expansion = Expansion::default();
        expansion.problem = self.play_all(parent, work_left, &mut expansion).err();
        Expansion { reads: self.rules.reads(), ..expansion }
    }

    fn play_all(
        &self,
        (packed, left): &Parent,
        work_left: &AtomicI64,
        expansion: &mut Expansion,
    ) -> Result<(), Problem> {
        let (rules, state) = (self.rules, self.origin.unpack(packed));
        if work_left.load(Ordering::Relaxed) < 0 {
            expansion.is_cut_short = true;
            return Ok(());
        }
        rules.restore(&state);
        expansion.rolls_dice = state.tally.dice.state() != self.origin.state.tally.dice.state();
        let before = rules.work();
        let actions = rules.actions()?;
        let mut listing = rules.work() - before;
        for action in actions {
            if expansion.bytes > MAX_BYTES || work_left.load(Ordering::Relaxed) < 0 {
                expansion.is_cut_short = true;
                break;
            }
            let (child, work) = measure_turn(rules, || self.play(action, (&state, *left), expansion))?;
            let work = work + mem::take(&mut listing);
            expansion.work += work;
            work_left.fetch_sub(work as i64, Ordering::Relaxed);
            expansion.bytes += size_of::<Child>();
            if let Child::New(Position { sequel: Some((_, packed)), .. }) = &child {
                expansion.bytes += packed.len();
            }
            let has_won = matches!(child, Child::Won(_));
            expansion.children.push((action, child));
            if has_won {
                break;
            }
        }
        Ok(())
    }

    /// Plays one action from the parent position, then restores the parent.
    fn play(
        &self,
        action: Action,
        parent: (&State, u32),
        expansion: &mut Expansion,
    ) -> Result<Child, Problem> {
        let (rules, reads) = (self.rules, self.rules.reads());
        let has_changed = rules.play_offered(action)?.has_changed_the_game();
        if self.strategy.watches_variables {
            expansion.hidden_state.absorb(rules.hidden_state());
        }
        let child = match rules.outcome() {
            Outcome::Playing if has_changed => self.child(Some(parent))?,
            Outcome::Won => {
                // Scripts often read the turn or the score to announce a win. Discard those reads, so that they do not
                // become part of the position key: this win is real, and reaching the parent later could only give a
                // longer one.
                rules.rewind_reads(reads);
                Child::Won(self.turns())
            }
            _ => Child::Nothing,
        };
        if has_changed {
            rules.restore(parent.0);
        }
        Ok(child)
    }

    fn turns(&self) -> u32 {
        self.rules.tally().turn - self.origin.state.tally.turn
    }

    /// Whether to revisit a known position that has been reached in `turns`. A shorter path matters only in the search
    /// for the shortest win, or when the level has a turn limit.
    pub fn is_news(&self, known: Visit, turns: u32) -> bool {
        turns < known.turns && (self.strategy.goal != Goal::AnyWin || self.rules.has_turn_limit())
    }

    /// Builds the child for the rules' current position. `parent` is the previous position, with its estimate.
    pub fn child(&self, parent: Option<(&State, u32)>) -> Result<Child, Problem> {
        let (rules, turns, mut features) = (self.rules, self.turns(), Features::default());
        let mut on_fact = |fact: u128| features.facts.push(fact as u32);
        let key = self.strategy.identity.key(
            rules,
            self.origin,
            self.strategy.seeks_novelty.then_some(&mut on_fact),
        )?;
        if self.visits.get(&key).is_some_and(|&known| !self.is_news(known, turns)) {
            return Ok(Child::Known);
        }
        let before_step = parent.filter(|&(state, left)| left > 0 && self.is_step_from(state));
        let estimate = match before_step {
            _ if self.strategy.estimate == EstimateUse::Ignore => Some(1),
            Some((_, left)) if self.strategy.estimate_ignores_player => Some(left),
            _ => match rules.estimate()? {
                Estimate::Turns(left) => Some(left.max(1)),
                Estimate::Hopeless(_) => None,
            },
        };
        // An answer may win, or get closer to a win, without using a turn. So the estimate is not a valid lower bound
        // while a question is open.
        let visit = Visit { turns, left: estimate.filter(|_| rules.question().is_none()).unwrap_or(0) };
        let left = estimate.or((self.strategy.estimate != EstimateUse::Prune).then_some(FAR));
        let priority = left.and_then(|left| self.priority(turns, left));
        let sequel = priority.map(|priority| (priority, self.origin.pack(rules.world().state())));
        if self.strategy.seeks_novelty {
            features.milestone = milestone(rules);
        }
        Ok(Child::New(Position { key, visit, sequel, features, is_step: before_step.is_some() }))
    }

    fn is_step_from(&self, parent: &State) -> bool {
        self.strategy.goal == Goal::AnyWin
            && self.rules.player().is_some_and(|player| self.rules.world().state().is_step_of(player, parent))
    }

    fn priority(&self, turns: u32, left: u32) -> Option<Priority> {
        let rules = self.rules;
        let at_least = match rules.question() {
            Some(_) => 0,
            None if self.strategy.estimate == EstimateUse::Prune => left,
            None => u32::from(!rules.has_free_moves()),
        };
        let harm = rules.health().map_or(0, |health| (1_000 - health.clamp(0, 1_000)) as u32);
        match self.strategy.goal {
            _ if rules.turns_left().is_some_and(|most| u64::from(at_least) > most) => None,
            // Including the turns taken stops the search from going ever deeper when the random state makes every
            // position new.
            Goal::AnyWin => {
                Some((left.saturating_mul(self.strategy.weight()).saturating_add(turns + 6 * harm), left))
            }
            Goal::Beat(bound) => (turns + at_least < bound).then_some((turns + at_least, left + harm)),
        }
    }
}
