//! Sharing a batch of positions out among threads, each with rules of its own.

use std::cell::OnceCell;

use rayon::ThreadPool;
use rayon::prelude::*;

use super::Limits;
use super::expansion::{Expander, Expansion, Parent, Strategy, Visits};
use super::room::Room;
use crate::report::Problem;
use crate::script::{Replica, Rules, core_count, thread_pool};
use crate::world::Origin;

/// A smaller batch is not worth waking another thread for.
const MIN_SHARED: usize = 16;

thread_local! {
    /// The threads are one search's own, so these go with it.
    static OWN: OnceCell<Result<(Rules, Origin), Problem>> = const { OnceCell::new() };
}

pub struct Crew<'a> {
    pub rules: &'a Rules,
    pub origin: Origin,
    threads: u16,
    /// Started when first needed. `None` where there are no threads to be had.
    pool: OnceCell<Option<(ThreadPool, Replica)>>,
}

impl<'a> Crew<'a> {
    pub fn new(rules: &'a Rules, Limits { effort, threads, .. }: Limits) -> Self {
        rules.forget_reads();
        let threads = threads.map_or_else(core_count, usize::from).min(Room::threads_that_fit(rules, effort));
        Self { rules, origin: Origin::new(rules.state()), threads: threads as u16, pool: OnceCell::new() }
    }

    pub fn expander<'b>(&'b self, strategy: Strategy, visits: &'b Visits) -> Expander<'b> {
        Expander { rules: self.rules, origin: &self.origin, strategy, visits }
    }

    /// In the order of the batch.
    pub fn expand(&self, batch: &[Parent], strategy: Strategy, visits: &Visits) -> Vec<Expansion> {
        let start = || thread_pool(Some(self.threads)).ok().zip(Replica::of(self.rules, &self.origin.state));
        let is_shared = self.threads > 1 && batch.len() >= MIN_SHARED;
        let Some((pool, replica)) = is_shared.then(|| self.pool.get_or_init(start).as_ref()).flatten() else {
            return batch.iter().map(|parent| self.expander(strategy, visits).expand(parent)).collect();
        };
        let load = || {
            let rules = replica.load()?;
            rules.forget_reads();
            let origin = Origin::new(rules.state());
            Ok((rules, origin))
        };
        let expand = |parent: &Parent| {
            OWN.with(|own| match own.get_or_init(load) {
                Ok((rules, origin)) => Expander { rules, origin, strategy, visits }.expand(parent),
                Err(problem) => Expansion { problem: Some(Problem::clone(problem)), ..Expansion::default() },
            })
        };
        pool.install(|| batch.par_iter().with_max_len(4).map(expand).collect())
    }
}
