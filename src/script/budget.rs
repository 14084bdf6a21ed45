//! How much a script may do in one turn.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::world::Mistake;

pub const MOST_MEMORY: usize = 64 << 20;
/// The budget is checked this often. A few instructions on huge strings can be slow, so it is a small number.
pub const STRIDE: u32 = 200;
const INSTRUCTIONS: i64 = 30_000_000;
/// Instructions do not bound time, so a clock backs them up. It can only stop a turn, never change one.
const BACKSTOP: Duration = Duration::from_millis(1200);

#[derive(Debug, Default)]
pub struct Budget {
    used: Cell<i64>,
    /// Set at the first check, so that a short turn never reads the clock.
    started: Cell<Option<Instant>>,
}

impl Budget {
    pub fn renew(&self) {
        self.used.set(0);
        self.started.set(None);
    }

    /// Once spent, it stays spent for the turn, so that `pcall` cannot swallow the error.
    pub fn is_spent(&self) -> bool {
        self.used.get() > INSTRUCTIONS
    }

    /// Pays for instructions, or for work of the same size that is done outside Lua.
    pub fn charge(&self, instructions: i64) -> Result<(), Mistake> {
        self.used.set(self.used.get().saturating_add(instructions.max(0)));
        match self.started.get() {
            None => self.started.set(Some(Instant::now())),
            Some(started) if started.elapsed() > BACKSTOP => self.used.set(i64::MAX),
            Some(_) => {}
        }
        if self.is_spent() {
            let message = format!(
                "this script ran past its budget of {} million instructions",
                INSTRUCTIONS / 1_000_000
            );
            return Err(Mistake::new(message, "look for a loop that never ends, or do less in one turn"));
        }
        Ok(())
    }
}
