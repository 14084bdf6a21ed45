//! The game's random numbers.
//!
//! The generator is pinned to PCG32 and the range algorithm is implemented here, because rand's defaults may change
//! between releases, and a seed must always give the same game.

use rand::Rng;
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64_with_seed;

const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Dice {
    /// Each `purpose`, such as a level's number, gets an independent sequence from the same seed.
    pub fn new(seed: u64, purpose: u64) -> Self {
        let mixed = xxh3_64_with_seed(&purpose.to_le_bytes(), seed);
        Self(Pcg32::new(mixed, STREAM))
    }

    /// A seed for a player who gave none: short enough to read off the screen and pass on.
    pub fn fresh_seed() -> u64 {
        rand::random_range(1..1_000_000_000)
    }

    pub fn from_state(state: u64) -> Self {
        Self(Pcg32::from_state(state, STREAM))
    }

    pub fn state(&self) -> u64 {
        self.0.state()
    }

    pub fn bits(&mut self) -> u64 {
        u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32())
    }

    /// From 0 to `highest`, both included, each equally likely.
    pub fn up_to(&mut self, highest: u64) -> u64 {
        let mask = u64::MAX.checked_shr(highest.leading_zeros()).unwrap_or(0);
        loop {
            let roll = self.bits() & mask;
            if roll <= highest {
                return roll;
            }
        }
    }

    /// An index into a list of `length` things, which must not be empty.
    pub fn index(&mut self, length: usize) -> usize {
        self.up_to(length as u64 - 1) as usize
    }

    /// At least 0 and less than 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_these_numbers_for_ever() {
        let mut dice = Dice::new(7, 1);
        assert_eq!([(); 6].map(|()| dice.up_to(99)), [89, 69, 36, 46, 11, 94]);
    }

    #[test]
    fn saved_dice_roll_on_alike() {
        let mut dice = Dice::new(u64::MAX, 3);
        dice.bits();
        assert_eq!(Dice::from_state(dice.state()).bits(), dice.bits());
    }
}
