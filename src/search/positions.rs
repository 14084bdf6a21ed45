//! Telling positions apart, so that a search visits each only once.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::xxh3_128;

use crate::report::Problem;
use crate::script::{Rules, Turn};
use crate::view::Action;
use crate::world::Outcome;

/// At 128 bits, two positions never share a key in any search that could be run.
pub type PositionKey = u128;

pub struct Positions<'a> {
    pub rules: &'a Rules,
    /// What a game tells the solver may be false under a mod, so then no proof rests on it.
    pub is_trusted: bool,
    has_own_key: bool,
    /// Whether the turn count and the score are part of a position.
    pub minds_tally: bool,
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
        let mut positions = Self {
            rules,
            is_trusted: false,
            has_own_key: false,
            minds_tally: false,
            bytes: Bytes(Vec::new()),
        };
        positions.set_trust(rules.is_unmodified());
        positions
    }

    pub fn set_trust(&mut self, is_trusted: bool) {
        (self.is_trusted, self.has_own_key) = (is_trusted, is_trusted && self.rules.has_handler("solve.key"));
    }

    /// Plays an action, and notices if the rules looked at the turn count or the score. A search that sees
    /// `minds_tally` turn true has taken different positions for the same, and must start again.
    pub fn play(&mut self, action: Action) -> Result<(Turn, Outcome), Problem> {
        self.rules.forget_tally_reads();
        let (turn, outcome) = (self.rules.play(action)?, self.rules.tally().outcome);
        self.minds_tally |= self.rules.has_read_tally() && outcome != Outcome::Won && !self.has_own_key;
        Ok((turn, outcome))
    }

    pub fn key(&mut self) -> Result<PositionKey, Problem> {
        let tally = self.rules.tally();
        self.bytes.0.clear();
        let own_key = if self.has_own_key { self.rules.position_key()? } else { None };
        match own_key {
            Some(key) => (key, tally.dice.state()).hash(&mut self.bytes),
            None => self.rules.world().state().hash_position(&mut self.bytes),
        }
        if self.minds_tally {
            (tally.turn, tally.score).hash(&mut self.bytes);
        }
        Ok(xxh3_128(&self.bytes.0))
    }
}
