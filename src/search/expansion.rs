//! Playing every action from one position. It depends on nothing but its input, so any thread may do it.

use std::collections::HashMap;

use super::identity::{Identity, PositionKey};
use super::novelty::{Features, milestone};
use crate::report::Problem;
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

#[derive(Clone, Copy)]
pub struct Strategy {
    pub goal: Goal,
    pub identity: Identity,
    pub believes_estimate: bool,
    pub seeks_novelty: bool,
    /// Such an estimate counts deeds, as of boxes pushed, and each takes many steps. So it weighs more, and a
    /// mere step need not be estimated again. A pass that does so proves nothing.
    pub estimate_ignores_player: bool,
    /// Whether the turns taken count for as much as those that the estimate says are left.
    pub is_wary: bool,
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
    Known(Visit),
    New(Position),
}

#[derive(Default)]
pub struct Expansion {
    pub children: Vec<(Action, Child)>,
    pub bytes: usize,
    /// Whether actions were left untried for want of memory.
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

impl Expander<'_> {
    pub fn expand(&self, parent: &Parent) -> Expansion {
        self.rules.rewind_reads(Reads::default());
        let mut expansion = Expansion::default();
        expansion.problem = self.play_all(parent, &mut expansion).err();
        Expansion { reads: self.rules.reads(), ..expansion }
    }

    fn play_all(&self, (packed, left): &Parent, expansion: &mut Expansion) -> Result<(), Problem> {
        let (rules, state) = (self.rules, self.origin.unpack(packed));
        rules.restore(&state);
        for action in rules.actions()? {
            if expansion.bytes > MAX_BYTES {
                expansion.is_cut_short = true;
                break;
            }
            let reads = rules.reads();
            let has_changed = rules.play_offered(action)?.has_changed_the_game();
            let child = match rules.tally().outcome {
                Outcome::Playing if has_changed => self.child(Some((&state, *left)))?,
                Outcome::Won => {
                    // The search has come here by these very moves, and need never come here later.
                    rules.rewind_reads(reads);
                    expansion.children.push((action, Child::Won(self.turns())));
                    break;
                }
                _ => Child::Nothing,
            };
            expansion.bytes += size_of::<Child>();
            if let Child::New(Position { sequel: Some((_, packed)), .. }) = &child {
                expansion.bytes += packed.len();
            }
            expansion.children.push((action, child));
            if has_changed {
                rules.restore(&state);
            }
        }
        Ok(())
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
        if let Some(&known) = self.visits.get(&key).filter(|&&known| !self.is_news(known, turns)) {
            return Ok(Child::Known(known));
        }
        let before_step = parent.filter(|&(state, left)| left > 0 && self.is_step_from(state));
        let estimate = match before_step {
            Some((_, left)) if self.strategy.estimate_ignores_player => Some(left),
            _ => match rules.estimate()? {
                Estimate::Turns(left) => Some(left.max(1)),
                Estimate::Hopeless(_) => None,
            },
        };
        // An answer may win, or bring the win closer, and takes no turn.
        let visit = Visit { turns, left: estimate.filter(|_| rules.question().is_none()).unwrap_or(0) };
        let left = estimate.or((!self.strategy.believes_estimate).then_some(FAR));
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
            None if self.strategy.believes_estimate => left,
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
