//! Where a recording and the game as it plays now part.

use super::Frame;
use crate::view::labelled;

const MAX_DETAILS: usize = 12;

#[derive(Clone, Debug)]
pub struct Difference {
    /// Its place among the recording's frames.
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

    /// With both boards.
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
