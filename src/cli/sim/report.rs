//! The figures of a simulation, as `--json` prints them.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use serde::Serialize;

use crate::analysis::{GameResult, Interval, Simulation, mean, median, proportion};
use crate::level::Ranking;
use crate::world::Outcome;

type Measure = (&'static str, fn(&GameResult) -> f64);

const WON: Measure = ("won", |game| f64::from(game.outcome == Outcome::Won));
const LEVEL: Measure = ("level", |game| game.level.into());
const SCORE: Measure = ("score", |game| game.score as f64);
const LIVES_LOST: Measure = ("lives_lost", |game| game.lives_lost.len() as f64);
const TURNS: Measure = ("turns", |game| game.turns as f64);

/// The mean and its confidence interval, with the lower bound clamped to zero if no sample is negative.
fn mean_count(samples: &[f64]) -> Interval {
    let interval = mean(samples);
    let is_count = samples.iter().all(|sample| *sample >= 0.0) && interval.low.is_finite();
    Interval { low: if is_count { interval.low.max(0.0) } else { interval.low }, ..interval }
}

fn samples(games: &[GameResult], (_, measure): Measure) -> Vec<f64> {
    games.iter().map(measure).collect()
}

#[derive(Serialize)]
pub struct Report {
    pub game: String,
    pub bot: String,
    pub seed: String,
    pub games: usize,
    pub turns: u64,
    pub won: usize,
    pub lost: usize,
    pub capped: usize,
    /// How many of the capped games got stuck because every move was refused, by reason for the refusal.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub refused: BTreeMap<String, usize>,
    pub median_level: f64,
    pub mean_score: f64,
    /// The statistics, with their 95% confidence intervals.
    pub intervals: Intervals,
    /// How many games ended at each level.
    pub levels: BTreeMap<u32, usize>,
    /// The lives lost on each cell, row by row.
    pub heat: Vec<Vec<u64>>,
    pub best: Game,
    pub worst: Game,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compare: Option<Box<Comparison>>,
}

#[derive(Serialize)]
pub struct Intervals {
    pub win_rate: Interval,
    pub median_level: Interval,
    pub mean_level: Interval,
    pub mean_score: Interval,
    pub mean_lives_lost: Interval,
}

#[derive(Serialize)]
pub struct Game {
    pub seed: String,
    pub level: u32,
    pub score: i64,
}

#[derive(Serialize)]
pub struct Comparison {
    pub with_mod: Report,
    /// For each measure, the mean paired difference: a game with the mod minus the same seed without it.
    pub differences: indexmap::IndexMap<&'static str, Difference>,
}

#[derive(Serialize)]
pub struct Difference {
    #[serde(flatten)]
    pub interval: Interval,
    pub more_than_chance: bool,
}

impl Comparison {
    pub fn of(plain: &[GameResult], modded: &[GameResult], with_mod: Report) -> Self {
        let difference = |(name, measure): Measure| {
            let changes = modded.iter().zip(plain).map(|(with, without)| measure(with) - measure(without));
            let interval = mean(&changes.collect::<Vec<_>>());
            (name, Difference { interval, more_than_chance: interval.excludes_zero() })
        };
        Self { with_mod, differences: [WON, LEVEL, SCORE, LIVES_LOST, TURNS].map(difference).into() }
    }
}

impl Report {
    /// There must be at least one game.
    pub fn of(simulation: &Simulation, bot: &str, games: &[GameResult]) -> Self {
        let count = |outcome| games.iter().filter(|game| game.outcome == outcome).count();
        let intervals = Intervals {
            win_rate: proportion(count(Outcome::Won), games.len()),
            median_level: median(&samples(games, LEVEL)),
            mean_level: mean_count(&samples(games, LEVEL)),
            mean_score: mean_count(&samples(games, SCORE)),
            mean_lives_lost: mean_count(&samples(games, LIVES_LOST)),
        };
        let side = |side: fn(&GameResult) -> u16| usize::from(games.iter().map(side).max().unwrap_or(0));
        let mut heat = vec![vec![0; side(|game| game.size.width)]; side(|game| game.size.height)];
        for cell in games.iter().flat_map(|game| &game.lives_lost) {
            heat[usize::from(cell.y)][usize::from(cell.x)] += 1;
        }
        let sign = if simulation.setup.playlist.game.ranking == Ranking::Most { 1 } else { -1 };
        let standing =
            |game: &&GameResult| (game.outcome == Outcome::Won, game.level, i128::from(game.score) * sign);
        let brief = |game: Option<&GameResult>| {
            let game = game.unwrap_or(&games[0]);
            Game { seed: game.seed.to_string(), level: game.level, score: game.score }
        };
        Self {
            game: simulation.setup.playlist.game.name.clone(),
            bot: Path::new(bot).file_stem().unwrap_or_default().to_string_lossy().into(),
            seed: simulation.setup.seeds.seed.to_string(),
            games: games.len(),
            turns: games.iter().map(|game| game.turns).sum(),
            won: count(Outcome::Won),
            lost: count(Outcome::Lost),
            capped: count(Outcome::Playing),
            refused: BTreeMap::from_iter(games.iter().filter_map(|game| game.refusal.clone()).counts()),
            median_level: intervals.median_level.value,
            mean_score: intervals.mean_score.value,
            best: brief(games.iter().max_by_key(standing)),
            worst: brief(games.iter().min_by_key(standing)),
            intervals,
            levels: BTreeMap::from_iter(games.iter().counts_by(|game| game.level)),
            heat,
            compare: None,
        }
    }
}
