//! The figures of a simulation, as data and as text.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::analysis::{GameResult, Interval, Simulation, mean, median, proportion};
use crate::report::words::{counted, printable_lines};
use crate::world::{Outcome, column_name};

type Measure = (&'static str, fn(&GameResult) -> f64);

const WON: Measure = ("won", |game| f64::from(game.outcome == Outcome::Won));
const LEVEL: Measure = ("level", |game| game.level.into());
const SCORE: Measure = ("score", |game| game.score as f64);
const LIVES_LOST: Measure = ("lives_lost", |game| game.lives_lost.len() as f64);
const TURNS: Measure = ("turns", |game| game.turns as f64);

/// A wide interval may reach below zero, where no count can be.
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
    game: String,
    bot: String,
    seed: String,
    games: usize,
    turns: u64,
    won: usize,
    lost: usize,
    capped: usize,
    median_level: f64,
    mean_score: f64,
    /// Each with its 95% confidence interval.
    intervals: Intervals,
    /// How many games ended at each level.
    levels: BTreeMap<u32, usize>,
    /// The lives lost on each cell, row by row.
    heat: Vec<Vec<u64>>,
    best: Game,
    worst: Game,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compare: Option<Box<Comparison>>,
}

#[derive(Serialize)]
struct Intervals {
    win_rate: Interval,
    median_level: Interval,
    mean_level: Interval,
    mean_score: Interval,
    mean_lives_lost: Interval,
}

#[derive(Serialize)]
struct Game {
    seed: String,
    level: u32,
    score: i64,
}

#[derive(Serialize)]
pub struct Comparison {
    with_mod: Report,
    /// The mean of each game with the mod less the same game without it.
    differences: indexmap::IndexMap<&'static str, Difference>,
}

#[derive(Serialize)]
struct Difference {
    #[serde(flatten)]
    interval: Interval,
    more_than_chance: bool,
}

impl Comparison {
    pub fn of(plain: &[GameResult], modded: &[GameResult], with_mod: Report) -> Self {
        let difference = |(name, measure): Measure| {
            let interval = mean(
                &modded
                    .iter()
                    .zip(plain)
                    .map(|(with, without)| measure(with) - measure(without))
                    .collect::<Vec<_>>(),
            );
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
        let mut levels = BTreeMap::new();
        for game in games {
            *levels.entry(game.level).or_default() += 1;
            game.lives_lost.iter().for_each(|cell| heat[usize::from(cell.y)][usize::from(cell.x)] += 1);
        }
        let sign = if simulation.setup.target.game.ranking == crate::level::Ranking::Most { 1 } else { -1 };
        let standing =
            |game: &&GameResult| (game.outcome == Outcome::Won, game.level, i128::from(game.score) * sign);
        let brief = |game: Option<&GameResult>| {
            let game = game.unwrap_or(&games[0]);
            Game { seed: game.seed.to_string(), level: game.level, score: game.score }
        };
        Self {
            game: simulation.setup.target.game.name.clone(),
            bot: std::path::Path::new(bot).file_stem().unwrap_or_default().to_string_lossy().into(),
            seed: simulation.setup.seeds.seed.to_string(),
            games: games.len(),
            turns: games.iter().map(|game| game.turns).sum(),
            won: count(Outcome::Won),
            lost: count(Outcome::Lost),
            capped: count(Outcome::Playing),
            median_level: intervals.median_level.value,
            mean_score: intervals.mean_score.value,
            best: brief(games.iter().max_by_key(standing)),
            worst: brief(games.iter().min_by_key(standing)),
            intervals,
            levels,
            heat,
            compare: None,
        }
    }

    /// `again` is the command that plays one game again, but for its seed.
    pub fn text(&self, title: &str, compared: Option<&str>, again: &str) -> String {
        let (games, turns) = (counted(self.games, "game"), counted(self.turns, "turn"));
        let mut lines =
            vec![format!("{title}: {games} by {} from seed {}, {turns}", self.bot, self.seed), String::new()];
        lines.extend(self.figures().into_iter().chain(self.histogram()).chain(self.heat_map()));
        for (label, game) in [("best", &self.best), ("worst", &self.worst)] {
            lines.push(format!(
                "\nThe {label} game reached level {} with {}. To watch it:",
                game.level,
                counted(game.score, "point")
            ));
            lines.push(format!(
                "  {again} --seed {} --record {label}.yaml && straycat replay {label}.yaml",
                game.seed
            ));
        }
        if let Some((comparison, name)) = self.compare.as_ref().zip(compared) {
            lines.push(format!("\nThe same seeds with the mod {name}\n"));
            lines.extend(comparison.with_mod.figures().into_iter().chain(comparison.with_mod.heat_map()));
            lines.push("\nWhat the mod changes, on average a game".into());
            for (name, Difference { interval, more_than_chance }) in &comparison.differences {
                let verdict = if *more_than_chance { "more than chance" } else { "could be chance" };
                let Interval { value, low, high } = interval;
                lines.push(format!(
                    "  {:<12}{value:>+10.2}  ({low:+.2} to {high:+.2})  {verdict}",
                    name.replace('_', " ")
                ));
            }
        }
        printable_lines(&lines.join("\n"))
    }

    fn figures(&self) -> Vec<String> {
        let line = |label: &str, Interval { value, low, high }: Interval, scale: f64| {
            let range = if low.is_finite() {
                format!("({:.1} to {:.1})", low * scale, high * scale)
            } else {
                String::new()
            };
            format!("  {label:<16}{:>9.1}  {range}", value * scale)
        };
        vec![
            format!(
                "Won {}, lost {}, stopped at a cap {}. In brackets: 95% confidence.",
                self.won, self.lost, self.capped
            ),
            line("wins, %", self.intervals.win_rate, 100.0),
            line("median level", self.intervals.median_level, 1.0),
            line("mean level", self.intervals.mean_level, 1.0),
            line("mean score", self.intervals.mean_score, 1.0),
            line("mean lives lost", self.intervals.mean_lives_lost, 1.0),
        ]
    }

    fn histogram(&self) -> Vec<String> {
        const BARS: u32 = 15;
        const LONGEST: usize = 40;
        let Some((&first, &last)) =
            self.levels.keys().next().zip(self.levels.keys().last()).filter(|(a, b)| a != b)
        else {
            return Vec::new();
        };
        let width = (last - first) / BARS + 1;
        let bar = |from: u32| {
            (from, self.levels.range(from..=from.saturating_add(width - 1)).map(|(_, games)| games).sum())
        };
        let bars: Vec<(u32, usize)> = (first..=last).step_by(width as usize).map(bar).collect();
        let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);
        let line = |&(from, games): &(u32, usize)| {
            let label = if width == 1 {
                from.to_string()
            } else {
                format!("{from}-{}", from.saturating_add(width - 1))
            };
            format!("  {label:>7} |{} {games}", "#".repeat((games * LONGEST).div_ceil(most)))
        };
        ["\nLevel reached".to_owned()].into_iter().chain(bars.iter().map(line)).collect()
    }

    fn heat_map(&self) -> Vec<String> {
        const SHADES: [char; 8] = ['.', ':', '-', '=', '+', '*', '#', '@'];
        const WIDEST: usize = 36;
        // A large board is shown in blocks of cells.
        let block = self.heat.len().max(self.heat[0].len()).div_ceil(WIDEST);
        let summed = |rows: &[Vec<u64>]| {
            let sum = |x: usize| rows.iter().flat_map(|row| row.iter().skip(x).take(block)).sum();
            (0..rows[0].len()).step_by(block).map(sum).collect::<Vec<u64>>()
        };
        let rows: Vec<_> = self.heat.chunks(block).map(summed).collect();
        let Some(&most) = rows.iter().flatten().max().filter(|&&most| most > 0) else { return Vec::new() };
        let shade =
            |&lives: &u64| if lives == 0 { ' ' } else { SHADES[((lives * 8).div_ceil(most) - 1) as usize] };
        let letters: String =
            (0..rows[0].len()).map(|x| format!("{:<2}", column_name((x * block) as u16))).collect();
        let row = |(y, row): (usize, &Vec<u64>)| {
            format!(
                "  {:>3} {}",
                y * block + 1,
                row.iter().flat_map(|lives| [shade(lives); 2]).collect::<String>()
            )
        };
        let heading = format!(
            "\nWhere lives are lost: {} from 1 to {most}\n      {letters}",
            String::from_iter(SHADES)
        );
        [heading].into_iter().chain(rows.iter().enumerate().map(row)).collect()
    }
}
