//! The Lua console. A line is evaluated and rolled back, unless it is kept as a step of the game.

use std::mem;

use super::Workshop;
use crate::report::words::listed;
use crate::report::{Problem, Problems, Source};
use crate::script::Evaluation;
use crate::session::Change;
use crate::world::Outcome;

impl Workshop {
    /// Returns the offset at which the name being typed starts, and the names that could complete it.
    pub fn completions(&self, line: &str) -> (usize, Vec<String>) {
        let stem = line.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        let owner =
            stem.strip_suffix(['.', ':']).filter(|owner| !owner.ends_with('.')).map_or("", last_operand);
        let (play, variables) = (&self.shown().play, &self.console.variables);
        let mut names = play.rules.members(&variables.prelude(owner, play), owner);
        names.extend(variables.names().filter(|_| owner.is_empty()).cloned());
        names.retain(|name| name.starts_with(&line[stem.len()..]));
        names.sort();
        names.dedup();
        (stem.len(), names)
    }

    /// Runs pasted lines as one chunk. If they only parse separately, as two expressions do, runs them one by one.
    pub(super) fn evaluate(&mut self, text: &str) -> Result<Change, Problems> {
        let is_valid = |lua: &str| self.shown().play.rules.is_valid_lua(&Source::console(lua));
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("--"));
        if text.contains('\n') && !is_valid(text) && lines.clone().all(is_valid) {
            lines.into_iter().try_for_each(|line| self.answer_chunk(line))?;
        } else {
            self.answer_chunk(text)?;
        }
        Ok(Change::Nothing)
    }

    fn answer_chunk(&mut self, lua: &str) -> Result<(), Problem> {
        let (play, mut variables) = (&self.shown().play, self.console.variables.clone());
        let evaluation = play.rules.evaluate(&variables.prelude(lua, play), &Source::console(lua))?;
        let losses = variables.update(lua, &evaluation, play);
        let before = mem::replace(&mut self.console.variables, variables);

        let Evaluation { text, messages, variables, functions, .. } = &evaluation;
        let answers: Vec<&String> = messages.iter().chain(text).chain(&losses).collect();
        let assigned: Vec<&String> = variables.iter().map(|(name, _)| name).chain(functions).collect();
        for answer in &answers {
            self.game.say(answer);
        }
        if evaluation.has_changed_the_world {
            self.console.taken_back = Some((lua.into(), before));
            self.game.say("That has been taken back. Type :keep to keep it.");
        } else if answers.is_empty() && lua.starts_with("local ") {
            self.game.say("A `local` lasts for its own line only. Leave that word out to keep the variable.");
        } else if answers.is_empty() && assigned.is_empty() {
            self.game.say("That changes nothing.");
        } else if answers.is_empty() {
            self.game.say(format!("The console remembers {}.", listed(assigned)));
        }
        Ok(())
    }

    /// Runs a statement and keeps its changes. An empty statement means the last one that was rolled back.
    pub(super) fn keep(&mut self, statement: String) -> Result<Change, Problems> {
        let (statement, variables) = if statement.is_empty() {
            self.console.taken_back.clone().unwrap_or_default()
        } else {
            (statement, self.console.variables.clone())
        };
        if self.game.mode().retries {
            return Ok(self.game.answer("Nothing can be kept here, since each run starts the level afresh."));
        } else if statement.is_empty() {
            return Ok(self.game.answer("There is no statement to keep."));
        } else if self.shown().play.outcome() != Outcome::Playing {
            return Ok(self.game.answer("The level is over. Undo, or rewind, first."));
        }
        // Do a dry run first: `take_over` discards the later turns, which must not happen if the statement fails.
        let prelude = variables.prelude(&statement, &self.shown().play);
        let trial = self.shown().play.rules.evaluate(&prelude, &Source::console(&statement))?;
        self.take_over();
        let joint = if trial.is_expression && !prelude.is_empty() { "return " } else { "" };
        self.game.keep_statement(format!("{prelude}{joint}{statement}"))?;
        self.console.taken_back = None;
        for loss in self.console.variables.update(&statement, &trial, &self.game.play) {
            self.game.say(loss);
        }
        self.game.conclude()
    }
}

/// The expression that a line ends with, such as `world.all("a")[2]`.
fn last_operand(line: &str) -> &str {
    let mut depth = 0;
    let is_outside = |&(_, c): &(usize, char)| {
        depth += i32::from(")]".contains(c)) - i32::from("([".contains(c));
        depth < 0 || (depth == 0 && !c.is_alphanumeric() && !"_.:([".contains(c))
    };
    let start = line.char_indices().rev().find(is_outside).map_or(0, |(at, c)| at + c.len_utf8());
    line[start..].rsplit("..").next().unwrap_or_default()
}
