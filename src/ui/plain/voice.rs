//! Buffers the output of plain play as effects for the host to print.

use std::fmt::Display;

use crate::ui::Effect;
use crate::ui::signs::with_ascii_signs;

pub struct Voice {
    pub effects: Vec<Effect>,
    pub is_ascii: bool,
    /// Whether a person is typing, and not a program feeding it lines.
    pub is_interactive: bool,
    /// Whether any problem has been reported, which makes the exit status 1.
    pub has_had_problem: bool,
}

impl Voice {
    pub fn say(&mut self, line: impl Display) {
        let line = line.to_string();
        self.effects.push(Effect::Print(if self.is_ascii { with_ascii_signs(&line) } else { line }));
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        lines.into_iter().for_each(|line| self.say(line));
    }

    pub fn warn(&mut self, warnings: &[String]) {
        self.effects.extend(warnings.iter().map(|warning| Effect::PrintError(format!("warning: {warning}"))));
    }

    pub fn report(&mut self, problem: impl Display) {
        self.has_had_problem = true;
        self.effects.push(Effect::PrintError(problem.to_string()));
        self.say("Nothing was lost. Mend the problem, and carry on.");
    }

    pub fn exit(&mut self) {
        self.effects.push(Effect::Exit(Ok(!self.has_had_problem)));
    }
}
