//! Threads on which scripts run, and how rules get there.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Rulebook, Rules, Watch};
use crate::level::Level;
use crate::report::Problem;
use crate::world::{Origin, Packed, Size, State};

/// As much as the main thread has, so that a script may call as deeply here as there.
const STACK_BYTES: usize = 8 << 20;

pub fn core_count() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// By default, a thread for each core.
pub fn thread_pool(threads: Option<u16>) -> Result<ThreadPool, Problem> {
    let threads = threads.map_or_else(core_count, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    pool.map_err(|error| Problem::new(format!("cannot start {threads} threads: {error}")))
}

/// For work that goes on behind a screen.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).ok();
}

/// All that another thread needs to make the same rules, in the same level.
pub struct Replica {
    book: Rulebook,
    level: (Arc<Level>, u32, u64),
    size: Size,
    state: Packed,
}

impl Replica {
    pub fn of(rules: &Rules, state: &State) -> Option<Self> {
        let in_play = rules.host.level_in_play.borrow();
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
