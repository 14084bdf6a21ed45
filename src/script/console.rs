//! Lua that a modder has typed, run in the sandbox against the world as it stands.

use std::sync::Arc;

use mlua::{Function, Table};

use super::rules::{Halt, Keep};
use super::{Rules, startup};
use crate::report::words::paragraph;
use crate::report::{Problem, Source};
use crate::view::Event;
use crate::world::Data;

pub struct Evaluation {
    /// The first value. One that cannot be saved, such as a function, is its text.
    pub value: Data,
    /// All of the values; `None` for a statement.
    pub text: Option<String>,
    pub messages: Vec<String>,
    pub has_changed_the_world: bool,
}

impl Evaluation {
    pub fn is_true(&self) -> bool {
        !matches!(self.value, Data::Nil | Data::Bool(false))
    }
}

impl Rules {
    /// An expression or a statement. Whatever it changes is taken back, dice included.
    pub fn evaluate(&self, source: &Arc<Source>) -> Result<Evaluation, Problem> {
        self.with_chunk(source, |chunk| {
            self.transaction(Keep::Nothing, || {
                let (savepoint, earlier) = (self.world().savepoint(), self.host.events.borrow().len());
                let (value, text) = self.enter(&self.entries.get("evaluate")?, chunk)?;
                let text = text.as_string().map(|text| paragraph(&text.to_string_lossy()));
                let said =
                    |event: &Event| if let Event::Message(text) = event { Some(text.clone()) } else { None };
                Ok(Evaluation {
                    value: self
                        .host
                        .to_data(&value)
                        .unwrap_or_else(|_| Data::Text(text.clone().unwrap_or_default())),
                    text,
                    messages: self.host.events.borrow()[earlier..].iter().filter_map(said).collect(),
                    has_changed_the_world: self.world().has_changed_since(&savepoint),
                })
            })
        })
    }

    /// As `evaluate`, but the changes stay. No turn is spent.
    pub fn execute(&self, source: &Arc<Source>) -> Result<(), Problem> {
        self.with_chunk(source, |chunk| {
            self.transaction(Keep::Changes, || {
                self.enter(&self.entries.get("evaluate")?, chunk)?;
                self.count_turns(0);
                Ok(())
            })
        })
    }

    /// What can follow a dot after an expression; after none, the globals.
    pub fn members(&self, expression: &str) -> Vec<String> {
        let source = Source::new("", None, if expression.is_empty() { "_G" } else { expression });
        let names = self.with_chunk(&source, |chunk| {
            self.transaction(Keep::Nothing, || {
                let (names, _) = self.enter(&self.entries.get("members")?, chunk)?;
                Ok(self.lua.unpack::<Vec<String>>(names)?)
            })
        });
        names.unwrap_or_default()
    }

    /// The source is known for as long as it runs, so that an error can point into it.
    fn with_chunk<T>(
        &self,
        source: &Arc<Source>,
        run: impl Fn(&Function) -> Result<T, Halt>,
    ) -> Result<T, Problem> {
        let known = self.declared().sources.len();
        let result = self.compile_line(source).map_err(Halt::Failed).and_then(|chunk| run(&chunk));
        self.host.declared.borrow_mut().sources.truncate(known);
        result.map_err(|halt| match halt {
            Halt::Refused(reason) => Problem::new(format!("refused: {reason}")).in_file(&source.name),
            Halt::Failed(problem) if problem.file.is_none() => problem.in_file(&source.name),
            Halt::Failed(problem) => problem,
        })
    }

    fn compile_line(&self, source: &Arc<Source>) -> Result<Function, Problem> {
        let (environment, _) = self.enter_by_name("consoleEnvironment", ())?;
        let environment: Table = self.lua.unpack(environment)?;
        let compile = |frame| startup::compile_in(&self.lua, &self.host, frame, source, environment.clone());
        // A bare `return f()` would leave no line for an error in `f`.
        Ok(compile(["return select(1, ", "\n)"]).or_else(|_| compile(["", ""]))?)
    }
}
