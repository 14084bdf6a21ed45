//! Hidden state: a script's own variable that changes during play. `runtime/hidden.lua` does the comparing.

use mlua::{Function, Table};

use super::rules::Watched;
use super::{Rules, Watch};
use crate::files::Home;
use crate::report::{Problem, Problems, Span};

/// The work of comparing one value, in the units of [`Rules::work`].
const WORK_PER_VALUE: u64 = 60;

impl Rules {
    /// Shipped scripts are known to have no hidden state, so they are watched only when they are being checked.
    pub(super) fn watch_variables(&mut self, watch: Watch) -> Result<(), Problem> {
        let sources = self.book.texts.iter().enumerate();
        let chunks = sources
            .filter(|(_, source)| watch == Watch::Variables || !Home::is_shipped(source))
            .map(|(index, _)| (format!("=script {index}"), true));
        let chunks = self.lua.create_table_from(chunks)?;
        if !chunks.is_empty() {
            let start: Function = self.entries.get("watch")?;
            let values = self.engine.budget.lifted_for_good(&self.lua, || start.call(chunks))?;
            self.watched = Some(Watched { changed: self.entries.get("changed")?, values });
        }
        Ok(())
    }

    /// A problem for each variable that no longer holds what it did when the scripts had loaded.
    pub fn hidden_state(&self) -> Problems {
        let mut problems = Problems::default();
        let Some(Watched { changed, values }) = &self.watched else { return problems };
        self.add_work(values * WORK_PER_VALUE);
        let name_each = || {
            let variables = changed.call::<Option<Vec<Table>>>(())?.unwrap_or_default();
            variables.iter().map(|variable| self.problem_of(variable)).collect::<mlua::Result<Vec<_>>>()
        };
        let found =
            self.engine.budget.lifted(&self.lua, name_each).unwrap_or_else(|error| vec![error.into()]);
        for problem in found {
            problems.push(problem);
        }
        problems
    }

    fn problem_of(&self, variable: &Table) -> mlua::Result<Problem> {
        let (chunk, name): (String, String) = (variable.get("chunk")?, variable.get("name")?);
        let problem = Problem::new(format!(
            "`{name}` changes during play, and a save, an undo or a reload would lose it"
        ))
        .fix(format!("keep it in `store`, as `store.{name}`, or in a field"));
        let declared = self.declared();
        let Some(source) = declared.source_of(&chunk) else { return Ok(problem) };
        // Lua gives only the line of a function that uses the variable, so search the text for the declaration.
        let line = line_that_declares(&name, &source.text).unwrap_or(variable.get("line")?);
        Ok(problem.at(&Span::whole_line(source, line).narrowed_to(&name)))
    }
}

fn line_that_declares(name: &str, script: &str) -> Option<usize> {
    let declares = |line: &str| {
        let names = line.trim_start().trim_start_matches("local ").split('=').next().unwrap_or_default();
        names.split(',').any(|declared| declared.trim() == name)
    };
    script.lines().position(declares).map(|index| index + 1)
}
