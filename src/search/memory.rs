//! The memory of a search. It is worked out and not measured, so that the answer is always the same.

use super::Effort;
use crate::script::Rules;
use crate::world::Packed;

/// Left for the program itself, Lua, a batch of positions, and gaps in the heap.
const RESERVE: usize = 80 << 20;
/// What a thread takes besides its rules.
const BYTES_A_THREAD: usize = 2 << 20;
/// How many times a search may fill its memory in all.
const COPIES: usize = 4;

pub struct MemoryBudget {
    limit: usize,
    used: usize,
    /// All that has been copied, kept or not. Large positions are slow ones, so this bounds the time.
    copied: usize,
    /// What it costs to unpack any position, however little has changed.
    copy_bytes: usize,
}

impl MemoryBudget {
    fn limit(effort: Effort) -> usize {
        if effort == Effort::Brief { 200 << 20 } else { 600 << 20 }
    }

    /// An eighth is set aside for other threads, whether or not there are any.
    pub fn threads_that_fit(rules: &Rules, effort: Effort) -> usize {
        Self::limit(effort) / 8 / (2 * rules.bytes() + BYTES_A_THREAD)
    }

    pub fn new(rules: &Rules, effort: Effort) -> Self {
        let world = rules.world();
        // There are the world in play, the one that is searched, and copies that it works on.
        let used = RESERVE + 3 * world.bytes();
        Self {
            limit: Self::limit(effort) / 8 * 7,
            used,
            copied: 0,
            copy_bytes: 8 * world.state().population(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.used > self.limit || self.copied / COPIES > self.limit
    }

    /// For what the search notes of a position, which stays to its end.
    pub fn take(&mut self, bytes: usize) {
        self.used += bytes;
    }

    pub fn keep(&mut self, packed: &Packed) {
        self.used += block(packed);
        self.copied = self.copied.saturating_add(packed.len() + self.copy_bytes);
    }

    pub fn release(&mut self, packed: &Packed) {
        self.used -= block(packed);
    }
}

/// What the allocator takes for it.
fn block(packed: &Packed) -> usize {
    (packed.len() + 24).next_multiple_of(16)
}
