//! What a search is given, and what it returns.

use crate::report::Problem;
use crate::view::Action;

/// How long a search goes on. It is counted in work and not in time, so that the answer is always the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Any win will do.
    AnyWin,
    /// As much as a player will wait for.
    Brief,
    Thorough,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub effort: Effort,
    /// The most turns to try, if not as many as the effort has.
    pub turns: Option<u64>,
    /// By default, one for each core.
    pub threads: Option<u16>,
}

impl From<Effort> for Limits {
    fn from(effort: Effort) -> Self {
        Self { effort, turns: None, threads: None }
    }
}

pub struct Report<T = String> {
    pub verdict: Verdict<T>,
    /// How many turns were played.
    pub tried: u64,
    /// What is wrong with the game's estimate, if that has cost the proof.
    pub bad_estimate: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<T = String> {
    /// `length` counts turns, or the slots of a program.
    Solved {
        moves: T,
        length: usize,
        is_shortest: bool,
    },
    /// With the reason.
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
    pub fn map<U>(self, write: impl FnOnce(T) -> U) -> Report<U> {
        Report { verdict: self.verdict.map(write), tried: self.tried, bad_estimate: self.bad_estimate }
    }
}

impl Verdict<Vec<Action>> {
    pub fn of_moves(moves: Vec<Action>, is_shortest: bool) -> Self {
        Self::Solved { length: turns_in(&moves) as usize, moves, is_shortest }
    }
}

/// An answer takes none.
pub fn turns_in(moves: &[Action]) -> u32 {
    moves.iter().filter(|action| matches!(action, Action::Command(..))).count() as u32
}

/// Told now and then how much has been tried. It returns whether to go on.
pub type OnProgress<'a> = &'a dyn Fn(u64) -> bool;
