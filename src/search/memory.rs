//! The memory budget of a search. Usage is calculated instead of measured, so that results are deterministic.

use super::Effort;
use crate::script::Rules;
use crate::world::Packed;

/// Reserved for the executable, Lua, one batch of positions, and heap fragmentation.
const RESERVE: usize = 80 << 20;
/// The memory that a worker thread needs in addition to its copy of the rules.
const BYTES_A_THREAD: usize = 2 << 20;
/// The limit on total bytes copied, as a multiple of the memory limit.
const COPIES: usize = 4;

pub struct MemoryBudget {
    limit: usize,
    used: usize,
    /// Total bytes copied, including those since freed. Large positions are slow to process, so limiting this total
    /// also bounds the running time.
    copied: usize,
    /// The bytes copied to unpack any position, however little it differs from the origin.
    copy_bytes: usize,
}

impl MemoryBudget {
    fn limit(effort: Effort) -> usize {
        // A page may be open on a phone.
        if effort == Effort::Brief || cfg!(target_os = "emscripten") { 200 << 20 } else { 600 << 20 }
    }

    /// How many worker threads fit in an eighth of the limit. That eighth is reserved even if no threads are used, so
    /// that results do not depend on the thread count.
    pub fn threads_that_fit(rules: &Rules, effort: Effort) -> usize {
        Self::limit(effort) / 8 / (2 * rules.bytes() + BYTES_A_THREAD)
    }

    pub fn new(rules: &Rules, effort: Effort) -> Self {
        let world = rules.world();
        // Count the world three times: the one in play, the one being searched, and the search's working copies.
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

    /// Charges for a position's bookkeeping, which is not freed until the search ends.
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

/// The heap size of a packed position, including the allocator's overhead and alignment.
fn block(packed: &Packed) -> usize {
    (packed.len() + 24).next_multiple_of(16)
}
