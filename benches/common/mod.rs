//! Random play against the clock.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use straycat::{Builder, Command, Game, Outcome, Position};

pub const HOME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/home");

/// A game, and the layouts that it goes through, one after each ending.
pub struct Workload {
    game: Game,
    layouts: Vec<Position>,
    moves: Vec<Command>,
    dice: rand_pcg::Pcg32,
    pub episodes: usize,
}

impl Workload {
    pub fn new(builder: &Builder, layouts: u64) -> Self {
        let mut game = builder.start().unwrap_or_else(|problems| panic!("{problems}"));
        let mut layout =
            |seed| game.reseed(seed).map(|()| game.position()).expect("every seed gives a layout");
        let layouts = (0..layouts).map(&mut layout).collect();
        let moves = ["west", "north", "east", "south"]
            .map(|name| game.command(name).expect("the game has steps"))
            .into();
        Self { game, layouts, moves, dice: rand_pcg::Pcg32::seed_from_u64(1), episodes: 0 }
    }

    /// A refused move takes time and is not counted. A player that is hemmed in starts the next layout.
    pub fn play(&mut self, mut turns: u64) {
        let mut refusals = 0;
        while turns > 0 {
            let command = self.moves[self.dice.random_range(0..self.moves.len())];
            let is_taken = self.game.play(command).unwrap_or_else(|problems| panic!("{problems}"));
            (turns, refusals) = if is_taken { (turns - 1, 0) } else { (turns, refusals + 1) };
            if self.game.outcome() != Outcome::Playing || refusals > 20 {
                refusals = 0;
                self.game
                    .restore(&self.layouts[self.episodes % self.layouts.len()])
                    .expect("it is this game's");
                self.episodes += 1;
            }
        }
    }

    /// The median of five runs of this length, resets included.
    pub fn turns_per_second(&mut self, length: Duration) -> f64 {
        const BATCH: u64 = 1_000;
        let mut rates = [(); 5].map(|()| {
            let (started, mut turns) = (Instant::now(), 0);
            while started.elapsed() < length {
                self.play(BATCH);
                turns += BATCH;
            }
            turns as f64 / started.elapsed().as_secs_f64()
        });
        rates.sort_by(f64::total_cmp);
        rates[2]
    }
}
