//! `sim --sweep`: plays the same seeds for each value of a param, and prints a table and a chart.

use std::str::FromStr;

use serde::Serialize;
use serde_json::{Value, json};

use super::report::{Intervals, Report};
use crate::analysis::Interval;
use crate::level::Setting;
use crate::report::words::printable_lines;
use crate::view::fitted;

const MAX_VALUES: usize = 100;
const CHART_COLUMNS: usize = 50;

#[derive(Clone)]
pub struct Sweep {
    path: String,
    values: Vec<String>,
}

#[derive(Serialize)]
struct Point<'a> {
    value: Value,
    #[serde(flatten)]
    report: &'a Report,
}

type Measure = (&'static str, fn(&Intervals) -> Interval);

/// The table's columns. The chart plots the first measure that varies across the sweep.
const MEASURES: [Measure; 4] = [
    ("wins, %", |intervals| intervals.win_rate.in_percent()),
    ("mean level", |intervals| intervals.mean_level),
    ("mean lives lost", |intervals| intervals.mean_lives_lost),
    ("mean score", |intervals| intervals.mean_score),
];

impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Setting { path, value, .. } = text.parse()?;
        let values: Vec<String> = match value.split_once("..") {
            Some((first, last)) => {
                let [first, last] = [first, last].map(|end| end.trim().parse::<i64>().ok());
                let ends = first.zip(last).filter(|(first, last)| first <= last);
                let (first, last) =
                    ends.ok_or("a range is two whole numbers, the lower first, as in 1..8")?;
                (first..=last).take(MAX_VALUES + 1).map(|number| number.to_string()).collect()
            }
            None => value.split(',').map(|value| value.trim().into()).collect(),
        };
        if values.len() > MAX_VALUES {
            return Err(format!(
                "a sweep has at most {MAX_VALUES} values; list some of them, as in 1,50,200"
            ));
        }
        Ok(Self { path, values })
    }
}

impl Sweep {
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        let setting = |value| Setting { path: self.path.clone(), value, flag: "--sweep".into() };
        self.values.iter().cloned().map(setting)
    }

    /// `reports` has one for each value.
    pub fn json(&self, reports: &[Report]) -> Value {
        let point = |(text, report): (&String, _)| {
            json!(Point { value: serde_json::from_str(text).unwrap_or_else(|_| json!(text)), report })
        };
        self.values.iter().zip(reports).map(point).collect()
    }

    pub fn text(&self, heading: &str, reports: &[Report]) -> String {
        let width =
            self.values.iter().chain([&self.path]).map(|text| text.chars().count()).max().unwrap_or(0);
        let cell =
            |interval: Interval| format!("{:.1} {}", interval.value, interval.range()).trim_end().to_owned();
        let column = |(name, measure): Measure| {
            let mut cells = vec![name.to_owned()];
            cells.extend(reports.iter().map(|report| cell(measure(&report.intervals))));
            let width = cells.iter().map(String::len).max().unwrap_or(0);
            cells.iter().map(|cell| format!("   {cell:>width$}")).collect::<Vec<_>>()
        };
        let columns = MEASURES.map(column);
        let row = |(index, label): (usize, &String)| {
            columns.iter().fold(fitted(label, width), |row, column| row + &column[index])
        };
        let mut lines = vec![format!("{heading}. In brackets: 95% confidence.\n")];
        lines.extend([&self.path].into_iter().chain(&self.values).enumerate().map(row));
        lines.extend(self.chart(reports, width));
        printable_lines(&lines.join("\n"))
    }

    fn chart(&self, reports: &[Report], width: usize) -> Vec<String> {
        let series = MEASURES.map(|(name, measure)| {
            (name, reports.iter().map(|report| measure(&report.intervals)).collect::<Vec<_>>())
        });
        let Some((name, intervals)) =
            series.iter().find(|(_, all)| all.iter().any(|each| each.value != all[0].value))
        else {
            return vec!["\nNo value makes any difference.".into()];
        };
        let ends = || {
            intervals.iter().flat_map(|each| [each.low, each.value, each.high]).filter(|end| end.is_finite())
        };
        let (least, most) = (ends().fold(0.0, f64::min), ends().fold(0.0, f64::max));
        let column = |number: f64| {
            (((number - least) / (most - least)).clamp(0.0, 1.0) * CHART_COLUMNS as f64).round() as usize
        };
        let row = |(label, Interval { value, low, high }): (&String, &Interval)| {
            let sign = |at| {
                if at == column(*value) {
                    'o'
                } else if at >= column(*low) {
                    '-'
                } else {
                    ' '
                }
            };
            format!("{} |{}", fitted(label, width), (0..=column(*high)).map(sign).collect::<String>())
        };
        let (margin, rest) = (" ".repeat(width), CHART_COLUMNS - 9);
        let axis =
            format!("{margin} +{}\n{margin}  {least:<10.1}{most:>rest$.1}", "-".repeat(CHART_COLUMNS + 1));
        [format!("\n{name}, by {}", self.path)]
            .into_iter()
            .chain(self.values.iter().zip(intervals).map(row))
            .chain([axis])
            .collect()
    }
}
