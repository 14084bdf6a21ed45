//! Playing every action from one position. It depends on nothing but its input, so any thread may do it.

use std::collections::HashMap;
use std::mem;
use std::sync::atomic::{AtomicI64, Ordering};

use super::identity::{Identity, PositionKey};
use super::novelty::{Features, milestone};
use crate::report::{Problem, Problems};
use crate::script::{Estimate, Reads, Rules};
use crate::view::Action;
use crate::world::{Origin, Outcome, Packed, State};

/// One position may lead to no more than this.
const MAX_BYTES: usize = 16 << 20;
/// What stands in for an estimate that says there is no way, if that is not believed.
const FAR: u32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnyWin,
    /// A win in fewer turns than this.
    Beat(u32),
}

/// What a pass does with the game's `solve.estimate`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EstimateUse {
    Ignore,
    /// It decides which position is tried next, but none is left out because of it.
    Order,
    /// A position is also left out if the estimate says that it cannot lead to a good enough win.
    Prune,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Strategy {
    pub goal: Goal,
    pub identity: Identity,
    pub estimate: EstimateUse,
    pub seeks_novelty: bool,
    /// Whether the estimate stays the same while the player only walks, as a count of pushes does. Each of its
    /// units then stands for many turns, so it weighs more, and need not be asked for again after a mere step.
    pub estimate_ignores_player: bool,
    /// Whether the turns taken count for as much as those that the estimate says are left.
    pub is_wary: bool,
    /// Whether to look for hidden state after every turn, as a proof must.
    pub watches_variables: bool,
}

impl Strategy {
    /// What a turn of the estimate counts for against one that is taken, while any win will do.
    pub fn weight(self) -> u32 {
        match self {
            Self { estimate_ignores_player: true, .. } => 200,
            Self { is_wary: true, .. } => 1,
            _ => 4,
        }
    }
}

/// What is known of a position that has been reached.
#[derive(Clone, Copy)]
pub struct Visit {
    pub turns: u32,
    /// The game's estimate. It is 0 where that says nothing of the next turn.
    pub left: u32,
}

pub type Visits = HashMap<PositionKey, Visit>;

/// Lower comes first.
pub type Priority = (u32, u32);

/// A position to expand, with its estimate.
pub type Parent = (Packed, u32);

pub struct Position {
    pub key: PositionKey,
    pub visit: Visit,
    /// `None` if it is not worth expanding.
    pub sequel: Option<(Priority, Packed)>,
    pub features: Features,
    /// Whether only the player has changed on the way here. It is noted while any win will do.
    pub is_step: bool,
}

pub enum Child {
    /// The action was refused, or has lost.
    Nothing,
    /// After so many turns in all.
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
    /// Whether actions were left untried because memory or the limit on work ran out.
    pub is_cut_short: bool,
    /// From the action after the last child's.
    pub problem: Option<Problem>,
    pub reads: Reads,
}

pub struct Expander<'a> {
    pub rules: &'a Rules,
    pub origin: &'a Origin,
    pub strategy: Strategy,
    pub visits: &'a Visits,
}

/// The work of a turn in which the scripts do nothing, as `Rules::work` counts it.
const WORK_PER_TURN: u64 = 5_000;

/// Plays an action, looks at where it has led, and returns the work that both have taken.
pub fn measure_turn<T>(
    rules: &Rules,
    play: impl FnOnce() -> Result<T, Problem>,
) -> Result<(T, u64), Problem> {
    let before = rules.work();
    let result = play()?;
    Ok((result, WORK_PER_TURN + rules.work() - before + rules.world().state().work_to_handle()))
}

impl Expander<'_> {
    /// `work_left` is shared by a whole batch, so that very slow turns stop it soon after the limit.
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

    /// Tries one action from the parent position, and goes back there.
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
        let child = match rules.tally().outcome {
            Outcome::Playing if has_changed => self.child(Some(parent))?,
            Outcome::Won => {
                // Scripts often read the turn or the score to announce a win. That need not tell positions apart,
                // since this win is real, and reaching the parent later could only give a longer one.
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

    /// Getting somewhere sooner matters only for the shortest win, or against a limit on turns.
    pub fn is_news(&self, known: Visit, turns: u32) -> bool {
        turns < known.turns && (self.strategy.goal != Goal::AnyWin || self.rules.has_turn_limit())
    }

    /// The position that the rules are in. `parent` is the one before it, with its estimate.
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
        // An answer may win, or bring the win closer, without taking a turn. So no estimate holds before one.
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
            None => 1,
        };
        let harm = rules.health().map_or(0, |health| (1_000 - health.clamp(0, 1_000)) as u32);
        match self.strategy.goal {
            _ if rules.turns_left().is_some_and(|most| u64::from(at_least) > most) => None,
            // Counting the turns a little keeps the search from wandering for ever where the dice never repeat.
            Goal::AnyWin => {
                Some((left.saturating_mul(self.strategy.weight()).saturating_add(turns + 6 * harm), left))
            }
            Goal::Beat(bound) => (turns + at_least < bound).then_some((turns + at_least, left + harm)),
        }
    }
}
