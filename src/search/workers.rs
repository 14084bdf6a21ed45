//! Distributes a batch of positions among worker threads, each with its own copy of the rules.

use std::cell::OnceCell;
use std::sync::atomic::AtomicI64;

use super::Limits;
use super::expansion::{Expander, Expansion, Parent, Strategy, Visits};
use super::memory::MemoryBudget;
use crate::report::Problem;
use crate::script::{Pool, Replica, Rules};
use crate::world::Origin;

/// A smaller batch is not worth waking another thread for.
const MIN_SHARED: usize = 16;

thread_local! {
    /// This worker thread's copy of the rules. It is dropped when the thread exits, at the end of the search.
    static OWN: OnceCell<Result<(Rules, Origin), Problem>> = const { OnceCell::new() };
}

pub struct Workers<'a> {
    pub rules: &'a Rules,
    pub origin: Origin,
    threads: u16,
    /// Started on first use. Holds `None` if the search cannot run in parallel.
    pool: OnceCell<Option<(Pool, Replica)>>,
}

impl<'a> Workers<'a> {
    pub fn new(rules: &'a Rules, Limits { effort, threads, .. }: Limits) -> Self {
        rules.forget_reads();
        let threads =
            threads.map_or_else(Pool::cores, usize::from).min(MemoryBudget::threads_that_fit(rules, effort));
        Self { rules, origin: Origin::new(rules.state()), threads: threads as u16, pool: OnceCell::new() }
    }

    pub fn expander<'b>(&'b self, strategy: Strategy, visits: &'b Visits) -> Expander<'b> {
        Expander { rules: self.rules, origin: &self.origin, strategy, visits }
    }

    /// The results are in the order of the batch. `None` if they would take more work than `max_work`.
    pub fn expand(
        &self,
        batch: &[Parent],
        strategy: Strategy,
        visits: &Visits,
        max_work: u64,
    ) -> Option<Vec<Expansion>> {
        let work_left = AtomicI64::new(max_work.try_into().unwrap_or(i64::MAX));
        let expansions = self.expand_within(batch, strategy, visits, &work_left);
        // If the budget ran out, thread timing decided which expansions finished. Discard them all to stay
        // deterministic.
        (work_left.into_inner() >= 0).then_some(expansions)
    }

    fn expand_within(
        &self,
        batch: &[Parent],
        strategy: Strategy,
        visits: &Visits,
        work_left: &AtomicI64,
    ) -> Vec<Expansion> {
        let start = || {
            Some(Pool::new(Some(self.threads)))
                .filter(Pool::is_parallel)
                .zip(Replica::of(self.rules, &self.origin.state))
        };
        let is_shared = self.threads > 1 && batch.len() >= MIN_SHARED;
        let Some((pool, replica)) = is_shared.then(|| self.pool.get_or_init(start).as_ref()).flatten() else {
            return batch
                .iter()
                .map(|parent| self.expander(strategy, visits).expand(parent, work_left))
                .collect();
        };
        let load = || {
            let rules = replica.load()?;
            rules.forget_reads();
            let origin = Origin::new(rules.state());
            Ok((rules, origin))
        };
        let expand = |parent: &Parent| {
            OWN.with(|own| match own.get_or_init(load) {
                Ok((rules, origin)) => Expander { rules, origin, strategy, visits }.expand(parent, work_left),
                Err(problem) => Expansion { problem: Some(Problem::clone(problem)), ..Expansion::default() },
            })
        };
        pool.map(batch, expand)
    }
}
