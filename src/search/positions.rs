//! Telling positions apart, so that a search visits each only once.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::xxh3_128;

use crate::report::Problem;
use crate::script::{Reads, Rules};

/// At 128 bits, two positions never share a key in any search that could be run.
pub type PositionKey = u128;

pub struct Positions<'a> {
    pub rules: &'a Rules,
    /// What a game tells the solver may be false under a mod, so then no proof rests on it.
    pub is_trusted: bool,
    has_own_key: bool,
    bytes: Bytes,
}

struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        xxh3_128(&self.0) as u64
    }
}

impl<'a> Positions<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        rules.set_reads(Reads::default());
        let mut positions = Self { rules, is_trusted: false, has_own_key: false, bytes: Bytes(Vec::new()) };
        positions.set_trust(rules.is_trusted());
        positions
    }

    pub fn set_trust(&mut self, is_trusted: bool) {
        (self.is_trusted, self.has_own_key) = (is_trusted, is_trusted && self.rules.has_handler("solve.key"));
    }

    /// The turn count and the score are part of it once a script has read them. So a search that sees
    /// `Rules::reads` change has taken different positions for the same, and must start again.
    pub fn key(&mut self) -> Result<PositionKey, Problem> {
        self.bytes.0.clear();
        let own_key = if self.has_own_key { self.rules.position_key()? } else { None };
        let (world, reads) = (self.rules.world(), self.rules.reads());
        let (state, tally) = (world.state(), &world.state().tally);
        match own_key {
            // A game's key speaks for the board and `store`, and not for what the engine keeps.
            Some(key) => {
                (key, tally.dice.state(), self.rules.player_skip()).hash(&mut self.bytes);
                state.hash_memory(&mut self.bytes);
            }
            None => state.hash_position(&mut self.bytes),
        }
        (reads.turn.then_some(tally.turn), reads.score.then_some(tally.score)).hash(&mut self.bytes);
        Ok(xxh3_128(&self.bytes.0))
    }
}
