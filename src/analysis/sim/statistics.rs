//! Estimates with 95% confidence intervals.

use serde::Serialize;

const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// For an interval of a difference: whether the difference is statistically significant.
    pub fn excludes_zero(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }

    pub fn in_percent(self) -> Self {
        Self { value: 100.0 * self.value, low: 100.0 * self.low, high: 100.0 * self.high }
    }

    /// `(1.0 to 2.5)`, or nothing if the bounds are infinite.
    pub fn range(self) -> String {
        if self.low.is_finite() { format!("({:.1} to {:.1})", self.low, self.high) } else { String::new() }
    }
}

/// Student's t interval. One sample says nothing of the spread, and gives infinite bounds.
pub fn mean(samples: &[f64]) -> Interval {
    let count = samples.len() as f64;
    let value = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / (count - 1.0);
    let t = match samples.len() {
        0 | 1 => return Interval { value, low: f64::NEG_INFINITY, high: f64::INFINITY },
        2 => 12.706,
        3 => 4.303,
        4 => 3.182,
        // The Cornish-Fisher approximation of t, which is within 0.2% for five or more samples.
        _ => {
            Z + 2.372 / (count - 1.0)
                + 2.823 / (count - 1.0).powi(2)
                + 2.556 / (count - 1.0).powi(3)
                + 1.590 / (count - 1.0).powi(4)
        }
    };
    let margin = t * (variance / count).sqrt();
    Interval { value, low: value - margin, high: value + margin }
}

/// The median, with an interval whose bounds are order statistics. `samples` must not be empty.
pub fn median(samples: &[f64]) -> Interval {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    let (count, last) = (sorted.len() as f64, sorted.len() - 1);
    let outside = (((count - Z * count.sqrt()) / 2.0).round() as usize).saturating_sub(1);
    let value = sorted[last / 2].midpoint(sorted[sorted.len() / 2]);
    Interval { value, low: sorted[outside], high: sorted[last - outside] }
}

/// The Wilson score interval, which stays sensible at proportions of 0 and 1.
pub fn proportion(hits: usize, tries: usize) -> Interval {
    let (value, count) = (hits as f64 / tries as f64, tries as f64);
    let centre = value + Z * Z / (2.0 * count);
    let margin = Z * ((value * (1.0 - value) + Z * Z / (4.0 * count)) / count).sqrt();
    let scale = 1.0 + Z * Z / count;
    Interval {
        value,
        low: ((centre - margin) / scale).clamp(0.0, value),
        high: ((centre + margin) / scale).clamp(value, 1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(interval: Interval) -> [f64; 3] {
        [interval.value, interval.low, interval.high].map(|number| (number * 100.0).round() / 100.0)
    }

    #[test]
    fn the_intervals_are_those_of_the_textbooks() {
        assert_eq!(rounded(mean(&[1.0, 2.0, 3.0, 4.0, 5.0])), [3.0, 1.04, 4.96]);
        assert_eq!(rounded(proportion(5, 10)), [0.5, 0.24, 0.76]);
        assert_eq!(rounded(proportion(0, 10)), [0.0, 0.0, 0.28]);
        assert_eq!(rounded(median(&(1..=100).map(f64::from).collect::<Vec<_>>())), [50.5, 40.0, 61.0]);
    }

    #[test]
    fn one_game_proves_nothing() {
        assert!(!mean(&[5.0]).excludes_zero());
    }
}
