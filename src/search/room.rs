//! The memory of a search. It is worked out and not measured, so that the answer is always the same.

use super::Effort;
use crate::script::Rules;
use crate::world::State;

/// Left for the program itself, Lua, and gaps in the heap.
const RESERVE: usize = 80 << 20;

pub struct Room {
    limit: usize,
    used: usize,
}

impl Room {
    pub fn new(rules: &Rules, effort: Effort) -> Self {
        let limit: usize = if effort == Effort::Brief { 200 << 20 } else { 600 << 20 };
        // There are the world in play, the one that is searched, and copies that it works on.
        Self { limit: limit - limit / 16, used: RESERVE + 3 * rules.world().bytes() }
    }

    pub fn is_full(&self) -> bool {
        self.used > self.limit
    }

    /// For what the search notes of a position, which stays to its end.
    pub fn take(&mut self, bytes: usize) {
        self.used += bytes;
    }

    /// A copy of the state that the rules are in.
    pub fn keep(&mut self, rules: &Rules) -> State {
        let state = rules.state();
        self.used += rules.world().bytes_of_copy();
        state
    }

    pub fn release(&mut self, rules: &Rules, state: State) {
        rules.restore(&state);
        self.used = self.used.saturating_sub(rules.world().bytes_of_copy());
    }
}
