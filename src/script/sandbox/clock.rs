//! Measures a turn in CPU time, so that a suspended process or a busy machine does not cause a timeout.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// The initial part of a turn that is not timed.
const HEAD_START: Duration = Duration::from_millis(5);

/// Reading a thread's CPU time is a system call. CPU time never advances faster than the wall clock, so the cheaper
/// wall clock decides when to read it.
#[derive(Debug, Default)]
pub struct Clock {
    next_look: Cell<Option<Instant>>,
    started: Cell<Option<ThreadTime>>,
}

impl Clock {
    pub fn reset(&self) {
        self.next_look.set(None);
        self.started.set(None);
    }

    /// Whether the turn has used more than `limit`. CPU timing starts `HEAD_START` after the first call, so a short
    /// turn makes no system call.
    pub fn is_past(&self, limit: Duration) -> bool {
        let now = Instant::now();
        let wait = match self.next_look.get() {
            None => HEAD_START,
            Some(next_look) if now < next_look => return false,
            Some(_) => {
                let started = self.started.get().unwrap_or_else(ThreadTime::now);
                self.started.set(Some(started));
                limit.saturating_sub(started.elapsed())
            }
        };
        self.next_look.set(Some(now + wait));
        wait.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use std::thread::sleep;

    use super::*;

    #[test]
    fn work_counts_and_a_pause_does_not() {
        let (clock, limit) = (Clock::default(), Duration::from_millis(20));
        for _ in 0..4 {
            assert!(!clock.is_past(limit));
            sleep(limit);
        }
        let started = ThreadTime::now();
        while !clock.is_past(limit) {}
        assert!(started.elapsed() > limit / 2);
    }
}
