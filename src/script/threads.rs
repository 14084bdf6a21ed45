//! Threads on which scripts run, and how a set of rules is copied to one.

use std::sync::Arc;

use super::{Rulebook, Rules, Watch};
use crate::level::Level;
use crate::report::Problem;
use crate::world::{Origin, Packed, Size, State};

/// The same stack size as the main thread, so that a script can recurse equally deep on any thread.
#[cfg(feature = "native")]
pub const STACK_BYTES: usize = 8 << 20;

/// Runs work in parallel if threads are available, and otherwise on the caller's thread.
pub struct Pool {
    #[cfg(feature = "native")]
    threads: Option<rayon::ThreadPool>,
}

#[cfg(feature = "native")]
impl Pool {
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    /// `threads` defaults to the number of cores.
    pub fn new(threads: Option<u16>) -> Self {
        let count = threads.map_or_else(Self::cores, usize::from);
        let start =
            || rayon::ThreadPoolBuilder::new().num_threads(count).stack_size(STACK_BYTES).build().ok();
        Self { threads: (count > 1).then(start).flatten() }
    }

    pub fn is_parallel(&self) -> bool {
        self.threads.is_some()
    }

    /// The results are in the order of the items.
    pub fn map<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Send + Sync) -> Vec<R> {
        use rayon::prelude::*;
        match &self.threads {
            Some(threads) => threads.install(|| items.par_iter().with_max_len(1).map(work).collect()),
            None => items.iter().map(work).collect(),
        }
    }
}

#[cfg(not(feature = "native"))]
impl Pool {
    pub fn cores() -> usize {
        1
    }

    pub fn new(_: Option<u16>) -> Self {
        Self {}
    }

    pub fn is_parallel(&self) -> bool {
        false
    }

    pub fn map<T, R>(&self, items: &[T], work: impl Fn(&T) -> R) -> Vec<R> {
        items.iter().map(work).collect()
    }
}

/// Everything that another thread needs to load the same rules, with the same level and state.
pub struct Replica {
    book: Rulebook,
    level: (Arc<Level>, u32, u64),
    size: Size,
    state: Packed,
}

impl Replica {
    pub fn of(rules: &Rules, state: &State) -> Option<Self> {
        let in_play = rules.engine.level_in_play.borrow();
        let level = in_play.as_ref().map(|in_play| (in_play.level.clone(), in_play.number, in_play.seed))?;
        Some(Self {
            book: rules.book.clone(),
            level,
            size: state.size,
            state: Origin::empty(state.size).pack(state),
        })
    }

    pub fn load(&self) -> Result<Rules, Problem> {
        let (rules, (level, number, seed)) = (Rules::load(self.book.clone(), Watch::Nothing)?, &self.level);
        rules.resume(level, *number, *seed, Origin::empty(self.size).unpack(&self.state));
        Ok(rules)
    }
}
