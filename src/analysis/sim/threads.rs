//! Threads on which scripts run.

use std::num::NonZero;
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::report::Problem;

/// As much as the main thread has, so that a script may call as deeply here as there.
const STACK_BYTES: usize = 8 << 20;

/// By default, a thread for each core.
pub fn thread_pool(threads: Option<u16>) -> Result<ThreadPool, Problem> {
    let threads =
        threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    pool.map_err(|error| Problem::new(format!("cannot start {threads} threads: {error}")))
}
