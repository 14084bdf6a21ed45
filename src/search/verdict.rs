//! The limits that a search takes, and the results that it returns.

use crate::report::{Problem, Problems};
use crate::script::Rules;
use crate::view::Action;

/// How long a search may run. Limits count work instead of time, so that results are deterministic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Any win will do.
    AnyWin,
    /// Short enough for a player to wait for.
    Brief,
    Thorough,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub effort: Effort,
    /// The most turns to try, however slow they are. By default the effort decides.
    pub turns: Option<u64>,
    /// By default, one for each core.
    pub threads: Option<u16>,
}

impl From<Effort> for Limits {
    fn from(effort: Effort) -> Self {
        Self { effort, turns: None, threads: None }
    }
}

impl Limits {
    /// The budget of the search: a limit on turns, and a limit on work that ends it sooner if turns are slow.
    pub(super) fn most(self) -> Cost {
        const SECOND: u64 = 1_000_000_000;
        match (self.turns, self.effort) {
            (Some(turns), _) => Cost { turns, work: u64::MAX },
            (None, Effort::Brief) => Cost { turns: 150_000, work: SECOND * 3 / 4 },
            (None, _) => Cost { turns: 4_000_000, work: 70 * SECOND },
        }
    }
}

/// What a search has spent, or may spend.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub turns: u64,
    /// In the units of `Rules::work`: roughly nanoseconds on one core.
    pub work: u64,
}

impl Cost {
    pub fn plus(self, other: Self) -> Self {
        Self { turns: self.turns + other.turns, work: self.work + other.work }
    }

    pub fn minus(self, other: Self) -> Self {
        Self { turns: self.turns.saturating_sub(other.turns), work: self.work.saturating_sub(other.work) }
    }

    pub fn at_most(self, other: Self) -> Self {
        Self { turns: self.turns.min(other.turns), work: self.work.min(other.work) }
    }

    pub fn progress_towards(self, most: Self) -> Progress {
        let share = |spent: u64, most: u64| spent as f64 / most as f64;
        Progress { tried: self.turns, share: share(self.turns, most.turns).max(share(self.work, most.work)) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// How many turns have been played.
    pub tried: u64,
    /// How much of its limit the search has used, from 0 to 1.
    pub share: f64,
}

pub struct Report<T = String> {
    pub verdict: Verdict<T>,
    /// How many turns were played.
    pub tried: u64,
    /// Set if a win showed that the game's estimate is too high, unless the shortest win was proved anyway.
    pub bad_estimate: Option<Problem>,
    /// The variables in which scripts were seen to keep state. If there are any, the verdict claims no proof.
    pub hidden_state: Problems,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<T = String> {
    /// `length` counts turns, or the slots of a program.
    Solved {
        moves: T,
        length: usize,
        is_shortest: bool,
    },
    /// Proved unwinnable. Holds the reason to show.
    Unwinnable(String),
    Undecided,
}

impl<T> Verdict<T> {
    pub fn map<U>(self, write: impl FnOnce(T) -> U) -> Verdict<U> {
        match self {
            Self::Solved { moves, length, is_shortest } => {
                Verdict::Solved { moves: write(moves), length, is_shortest }
            }
            Self::Unwinnable(reason) => Verdict::Unwinnable(reason),
            Self::Undecided => Verdict::Undecided,
        }
    }
}

impl<T> Report<T> {
    /// Drops any claim of proof if there is hidden state, since that gives different positions the same key.
    pub(super) fn new(
        verdict: Verdict<T>,
        tried: u64,
        bad_estimate: Option<Problem>,
        hidden_state: Problems,
    ) -> Self {
        let verdict = match verdict {
            _ if hidden_state.is_empty() => verdict,
            Verdict::Solved { moves, length, .. } => Verdict::Solved { moves, length, is_shortest: false },
            _ => Verdict::Undecided,
        };
        let bad_estimate =
            bad_estimate.filter(|_| !matches!(verdict, Verdict::Solved { is_shortest: true, .. }));
        Self { verdict, tried, bad_estimate, hidden_state }
    }

    pub fn map<U>(self, write: impl FnOnce(T) -> U) -> Report<U> {
        let Self { verdict, tried, bad_estimate, hidden_state } = self;
        Report { verdict: verdict.map(write), tried, bad_estimate, hidden_state }
    }
}

impl Verdict<Vec<Action>> {
    pub fn of_moves(rules: &Rules, moves: Vec<Action>, is_shortest: bool) -> Self {
        Self::Solved { length: rules.turns_in(&moves) as usize, moves, is_shortest }
    }
}

/// Called now and then during a search.
pub type OnProgress<'a> = &'a dyn Fn(Progress);
