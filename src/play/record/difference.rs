//! The first point at which a replay under the current rules diverges from its recording.

use super::Frame;
use crate::view::labelled;

const MAX_DETAILS: usize = 12;

#[derive(Clone, Debug)]
pub struct Difference {
    /// The index of the frame that differs.
    pub index: usize,
    pub recorded: Frame,
    pub now: Frame,
    pub details: Vec<String>,
}

impl Difference {
    pub fn headline(&self) -> String {
        let Frame { input, turn, facts, .. } = &self.recorded;
        format!("The first turn that differs is turn {turn} of level {}: {input}", facts.value("level"))
    }

    /// The full report: the headline, the details, and the recorded and current boards.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.headline()];
        lines.extend(self.details.iter().take(MAX_DETAILS).map(|detail| format!("  {detail}")));
        for (label, frame) in [("As recorded", &self.recorded), ("Now", &self.now)] {
            lines.push(format!("\n{label}"));
            lines.extend(labelled(&frame.facts.rows()));
        }
        lines
    }
}
