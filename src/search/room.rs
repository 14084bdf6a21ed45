//! The memory of a search. It is worked out and not measured, so that the answer is always the same.

use super::Effort;
use crate::script::Rules;
use crate::world::State;

/// Left for the program itself, Lua, and gaps in the heap.
const RESERVE: usize = 80 << 20;

/// How many times a search may fill its memory in all.
const COPIES: usize = 4;

pub struct Room {
    limit: usize,
    used: usize,
    /// All that has been copied, kept or not. Large positions are slow ones, so this bounds the time.
    copied: usize,
}

impl Room {
    pub fn new(rules: &Rules, effort: Effort) -> Self {
        let limit: usize = if effort == Effort::Brief { 200 << 20 } else { 600 << 20 };
        // There are the world in play, the one that is searched, and copies that it works on.
        Self { limit: limit - limit / 16, used: RESERVE + 3 * rules.world().bytes(), copied: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.used > self.limit || self.copied / COPIES > self.limit
    }

    /// For what the search notes of a position, which stays to its end.
    pub fn take(&mut self, bytes: usize) {
        self.used += bytes;
    }

    /// A copy of the state that the rules are in.
    pub fn keep(&mut self, rules: &Rules) -> State {
        let state = rules.state();
        let bytes = rules.world().bytes_of_copy();
        (self.used, self.copied) = (self.used + bytes, self.copied.saturating_add(bytes));
        state
    }

    pub fn release(&mut self, rules: &Rules, state: State) {
        rules.restore(&state);
        self.used = self.used.saturating_sub(rules.world().bytes_of_copy());
    }
}
