//! Novelty search, for games with no estimate: prefers positions that have a feature which has rarely been seen.

use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

use crate::script::Rules;

/// Only this many of a position's facts are combined into pairs. The rest are counted only singly.
const MAX_PAIRED: usize = 12;
const COUNTERS: usize = 1 << 21;

/// The inputs to a position's novelty score.
#[derive(Default)]
pub struct Features {
    /// One hash for each part of the state that differs from the start.
    pub facts: SmallVec<[u32; 8]>,
    pub milestone: u32,
}

/// A hash of how many entities of each kind exist, are held, and share a cell with each other kind. In most games
/// progress changes one of these counts. Facts are counted per milestone, so progress makes them all novel again.
pub fn milestone(rules: &Rules) -> u32 {
    let (world, player) = (rules.world(), rules.player());
    let mixed = |a: usize, b: usize| xxh3_64(&(a << 16 | b).to_le_bytes()) as u32;
    let mut sum = world.state().population() as u32;
    for entity in
        world.state().entities().filter(|entity| world.kinds[entity.kind].spec.scenery != Some(true))
    {
        let company =
            entity.cell().filter(|_| Some(entity.id) != player).into_iter().flat_map(|cell| world.at(cell));
        let meetings = company.filter(|&(other, _)| other != entity.id && Some(other) != player);
        let own = mixed(entity.kind, usize::from(u16::MAX) - usize::from(entity.holder().is_some()));
        sum =
            meetings.fold(sum.wrapping_add(own), |sum, (_, kind)| sum.wrapping_add(mixed(entity.kind, kind)));
    }
    sum
}

/// A hash table that counts how often each fact, and each pair of facts, has been seen at each milestone. Collisions
/// are ignored, since they only make the heuristic less precise.
pub struct Novelty(Vec<u16>);

impl Novelty {
    pub fn new() -> Self {
        Self(vec![0; COUNTERS])
    }

    /// Counts a position's facts and pairs, and returns the lowest previous count among them. Lower is more novel.
    pub fn see(&mut self, Features { facts, milestone }: &Features) -> u32 {
        let paired = &facts[..facts.len().min(MAX_PAIRED)];
        let pairs = paired
            .iter()
            .enumerate()
            .flat_map(|(at, a)| paired[..at].iter().map(move |b| a.wrapping_add(*b)));
        let count = |fact: u32| {
            let counter = &mut self.0[(fact ^ milestone) as usize % COUNTERS];
            *counter = counter.saturating_add(1);
            u32::from(*counter) - 1
        };
        facts.iter().copied().chain(pairs).chain([0]).map(count).min().unwrap_or(0)
    }
}
