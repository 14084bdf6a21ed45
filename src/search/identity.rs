//! Position keys: the hashes by which a search recognises a position that it has already visited.

use std::hash::Hash;

use crate::report::Problem;
use crate::script::{Reads, Rules};
use crate::world::{Digest, KindSet, Origin};

/// A 128-bit hash. Two `u64`s have a smaller alignment than a `u128`, so table entries need less padding.
pub type PositionKey = [u64; 2];

/// Determines which parts of the state go into a position's key. If this changes during a search, the keys so far may
/// have merged distinct positions, so the search must restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    uses_own_key: bool,
    reads: Reads,
}

impl Identity {
    /// For proofs: positions share a key only if they agree in everything that the scripts have read so far.
    pub fn strict(rules: &Rules, reads: Reads) -> Self {
        let uses_own_key = rules.has_handler("solve.key") && rules.trusts("key");
        // `solve.key` may return nil for some positions. Their keys then include every entity id, to be safe.
        Self {
            uses_own_key,
            reads: Reads { ids: if uses_own_key { KindSet::ALL } else { reads.ids }, ..reads },
        }
    }

    /// For finding a win: ignores entity ids, and uses `solve.key` even if it is untrusted. Merging too many positions
    /// can miss a win, but cannot produce a false one.
    pub fn loose(rules: &Rules, reads: Reads) -> Self {
        Self {
            uses_own_key: rules.has_handler("solve.key"),
            reads: Reads { ids: KindSet::default(), ..reads },
        }
    }

    /// The key of the current position. `on_fact`, if given, is called with a hash of each part of the state that
    /// differs from `origin`, for the novelty heuristic.
    pub fn key(
        self,
        rules: &Rules,
        origin: &Origin,
        on_fact: Option<&mut dyn FnMut(u128)>,
    ) -> Result<PositionKey, Problem> {
        let own_key = if self.uses_own_key { rules.position_key()? } else { None };
        let world = rules.world();
        let (mut digest, tally) = (Digest::new(world.state(), self.reads.ids), &world.state().tally);
        (self.reads.turn.then_some(tally.turn), self.reads.score.then_some(tally.score), &own_key)
            .hash(&mut digest);
        match (own_key, on_fact) {
            (None, Some(on_fact)) => digest.add_board(origin, on_fact),
            (None, None) => digest.add_board(origin, |_| {}),
            // `solve.key` covers the board and `store`, but not engine state such as the turns that the player must
            // skip.
            (Some(_), on_fact) => {
                rules.player_skip().hash(&mut digest);
                if let Some(on_fact) = on_fact {
                    Digest::new(world.state(), KindSet::default()).add_board(origin, on_fact);
                }
            }
        }
        let value = digest.value();
        Ok([value as u64, (value >> 64) as u64])
    }
}
