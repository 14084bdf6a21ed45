//! What makes two positions the same to a search, so that it visits each only once.

use std::hash::Hash;

use crate::report::Problem;
use crate::script::{Reads, Rules};
use crate::world::{Digest, KindSet, Origin};

/// In two halves, which pack closer than a `u128`.
pub type PositionKey = [u64; 2];

/// A search that sees it change has taken different positions for the same, and must start again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    uses_own_key: bool,
    reads: Reads,
}

impl Identity {
    /// For proofs: positions that are the same play out alike, as far as the scripts have read.
    pub fn strict(rules: &Rules, reads: Reads) -> Self {
        let uses_own_key = rules.has_handler("solve.key") && rules.trusts("key");
        // A game's key may be nil for some positions, and ids then count for those.
        Self {
            uses_own_key,
            reads: Reads { ids: if uses_own_key { KindSet::ALL } else { reads.ids }, ..reads },
        }
    }

    /// For finding a win, which is real however it was found: positions that merely look alike are the same.
    pub fn loose(rules: &Rules, reads: Reads) -> Self {
        Self {
            uses_own_key: rules.has_handler("solve.key"),
            reads: Reads { ids: KindSet::default(), ..reads },
        }
    }

    /// `on_fact` hears of what is new since the origin. It is `None` if nobody need hear.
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
            // A game's key speaks for the board and `store`, and not for what the engine keeps.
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
