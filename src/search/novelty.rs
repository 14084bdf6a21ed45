//! Guides a search that has no estimate, towards positions in which something is as it has seldom been.

use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

use crate::script::Rules;

/// Facts past so many count alone, and not in pairs.
const MAX_PAIRED: usize = 12;
const COUNTERS: usize = 1 << 21;

/// What a position is judged by.
#[derive(Default)]
pub struct Features {
    /// What differs from the start, a number each.
    pub facts: SmallVec<[u32; 8]>,
    pub milestone: u32,
}

/// How many of each kind there are, how many are held, and how many share a cell with each other kind. In most
/// games, progress changes one of those: so each new milestone makes everything novel again.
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

/// How often each fact, and each pair of facts, has been seen at each milestone. Some share a counter, which
/// only blurs it.
pub struct Novelty(Vec<u16>);

impl Novelty {
    pub fn new() -> Self {
        Self(vec![0; COUNTERS])
    }

    /// Counts a position, and returns how often the rarest thing about it had been seen.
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
