//! The figures of a simulation as text, with a histogram and a heat map.

use std::cmp::Reverse;

use super::report::{Difference, Report};
use crate::analysis::Interval;
use crate::report::words::{counted, printable_lines};
use crate::world::column_name;

impl Report {
    /// `again` is the command line that reruns one game, without its `--seed`.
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
        let line = |label: &str, interval: Interval| {
            format!("  {label:<16}{:>9.1}  {}", interval.value, interval.range())
        };
        let figures = [
            format!(
                "Won {}, lost {}, stopped at a cap {}. In brackets: 95% confidence.",
                self.won, self.lost, self.capped
            ),
            line("wins, %", self.intervals.win_rate.in_percent()),
            line("median level", self.intervals.median_level),
            line("mean level", self.intervals.mean_level),
            line("mean score", self.intervals.mean_score),
            line("mean lives lost", self.intervals.mean_lives_lost),
        ];
        self.refusals().chain(figures).collect()
    }

    fn refusals(&self) -> impl Iterator<Item = String> {
        const MAX_REASONS: usize = 5;
        let mut reasons: Vec<_> = self.refused.iter().collect();
        reasons.sort_by_key(|&(_, games)| Reverse(games));
        let when = if self.turns == 0 { "" } else { "in the end " };
        let line = move |(reason, &games): (&String, &usize)| {
            format!("In {}, {when}every move was refused: {reason}", counted(games, "game"))
        };
        reasons.into_iter().take(MAX_REASONS).map(line)
    }

    fn histogram(&self) -> Vec<String> {
        const BARS: u32 = 15;
        const MAX_LENGTH: usize = 40;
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
            format!("  {label:>7} |{} {games}", "#".repeat((games * MAX_LENGTH).div_ceil(most)))
        };
        ["\nLevel reached".to_owned()].into_iter().chain(bars.iter().map(line)).collect()
    }

    fn heat_map(&self) -> Vec<String> {
        const SHADES: [char; 8] = ['.', ':', '-', '=', '+', '*', '#', '@'];
        const MAX_WIDTH: usize = 36;
        // A large board is shown in blocks of cells.
        let block = self.heat.len().max(self.heat[0].len()).div_ceil(MAX_WIDTH);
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
