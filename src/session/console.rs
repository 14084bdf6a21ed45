//! The console: Lua that is answered and taken back, or kept as one more step of the game.

use std::sync::Arc;

use super::{Effect, Session};
use crate::play::{Input, Mark};
use crate::report::{Problem, Problems, Source};
use crate::script::Evaluation;
use crate::world::Outcome;

pub(super) fn typed(line: &str) -> Arc<Source> {
    Source::new("console", None, line)
}

impl Session {
    /// At the moment that is shown. Nothing changes.
    pub fn evaluate(&self, source: &Arc<Source>) -> Result<Evaluation, Problem> {
        self.shown().play.rules.evaluate(source)
    }

    /// The names that could finish a line, and how much of it they follow.
    pub fn completions(&self, line: &str) -> (usize, Vec<String>) {
        let stem = line.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        let owner =
            stem.strip_suffix(['.', ':']).filter(|owner| !owner.ends_with('.')).map_or("", last_operand);
        let mut names = self.shown().play.rules.members(owner);
        names.retain(|name| name.starts_with(&line[stem.len()..]));
        names.sort();
        names.dedup();
        (stem.len(), names)
    }

    pub(super) fn answer_lua(&mut self, line: String) -> Result<Effect, Problems> {
        let Evaluation { text, messages, has_changed_the_world, .. } = self.evaluate(&typed(&line))?;
        let is_silent = text.is_none() && messages.is_empty();
        messages.iter().chain(&text).for_each(|message| self.say(message));
        if has_changed_the_world {
            self.statement = line;
            self.say("That has been taken back. Type :keep to keep it.");
        } else if is_silent {
            self.say("That changes nothing.");
        }
        Ok(Effect::Nothing)
    }

    pub(super) fn keep(&mut self, statement: String) -> Result<Effect, Problems> {
        let statement = if statement.is_empty() { self.statement.clone() } else { statement };
        if self.mode().retries {
            return Ok(self.answer("Nothing can be kept here, since each run starts the level afresh."));
        } else if statement.is_empty() {
            return Ok(self.answer("There is no statement to keep."));
        } else if self.shown().play.outcome() != Outcome::Playing {
            return Ok(self.answer("The level is over. Undo, or rewind, first."));
        }
        // One that fails must not cost the turns that a takeover drops.
        self.evaluate(&typed(&statement))?;
        self.take_over();
        let before = self.moment();
        self.execute(statement)?;
        self.remember(before);
        self.marks.insert(Mark::ChangedRules);
        self.statement.clear();
        self.say("Kept. Undo takes it back.");
        self.conclude()
    }

    pub(super) fn execute(&mut self, statement: String) -> Result<(), Problem> {
        self.play.rules.execute(&typed(&statement))?;
        (self.events, self.reloads) = (self.gather_events(), None);
        self.record(&Input::Lua(statement));
        Ok(())
    }
}

/// The end of a line that is one value, such as `world.all("a")[2]`.
fn last_operand(line: &str) -> &str {
    let mut depth = 0;
    let is_outside = |&(_, c): &(usize, char)| {
        depth += i32::from(")]".contains(c)) - i32::from("([".contains(c));
        depth < 0 || (depth == 0 && !c.is_alphanumeric() && !"_.:([".contains(c))
    };
    let start = line.char_indices().rev().find(is_outside).map_or(0, |(at, c)| at + c.len_utf8());
    line[start..].rsplit("..").next().unwrap_or_default()
}
