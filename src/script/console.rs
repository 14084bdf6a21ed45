//! The console: runs a typed line of Lua in the sandbox, against the current world.
//!
//! Each line gets fresh globals, so no state stays in Lua. To keep variables between lines, the caller passes a
//! *prelude*: statements that assign them again before the line runs.

use std::sync::Arc;

use mlua::{Function, Table, Value};

use super::errors::mistake_of_error;
use super::rules::{Halt, Keep};
use super::{Rules, startup};
use crate::report::words::paragraph;
use crate::report::{Problem, Source};
use crate::view::Event;
use crate::world::{Data, Mistake};

pub struct Evaluation {
    /// The line's first result. A value that cannot be saved, such as a function, is given as text.
    pub value: Data,
    /// All of the results, formatted; `None` if there are none, as for a statement.
    pub text: Option<String>,
    pub messages: Vec<String>,
    pub has_changed_the_world: bool,
    /// Whether the line is an expression, which needs `return` in front when it is placed after other statements.
    pub is_expression: bool,
    /// The globals that the line may have changed, each with a copy of its value or the error from copying it.
    pub variables: Vec<(String, Result<Data, Mistake>)>,
    /// The globals that the line has set to a function.
    pub functions: Vec<String>,
    is_true: bool,
}

impl Evaluation {
    /// Whether the line returned at least one value, and none that is false or nil.
    pub fn is_true(&self) -> bool {
        self.is_true
    }
}

/// A compiled line and its prelude, with the globals that they share.
struct Line {
    globals: Table,
    prelude: Function,
    chunk: Function,
    is_expression: bool,
}

impl Rules {
    /// Runs an expression or a statement, and then rolls back the world, including the dice.
    pub fn evaluate(&self, prelude: &str, source: &Arc<Source>) -> Result<Evaluation, Problem> {
        self.with_line(prelude, source, Keep::Nothing, |line| {
            let (savepoint, earlier) = (self.world().savepoint(), self.engine.events.borrow().len());
            let (value, outcome) = self.enter_with_line("evaluate", line)?;
            let outcome: Table = self.lua.unpack(outcome)?;
            let text =
                outcome.get::<Value>("text")?.as_string().map(|text| paragraph(&text.to_string_lossy()));
            let said =
                |event: &Event| if let Event::Message(text) = event { Some(text.clone()) } else { None };
            let (mut variables, mut functions) = (Vec::new(), Vec::new());
            for name in outcome.get::<Vec<String>>("assigned")? {
                match line.globals.raw_get(name.as_str())? {
                    Value::Function(_) => functions.push(name),
                    other => {
                        let copy = self.engine.to_saved(&other).map_err(|error| mistake_of_error(&error));
                        variables.push((name, copy));
                    }
                }
            }
            Ok(Evaluation {
                value: self
                    .engine
                    .to_data(&value)
                    .unwrap_or_else(|_| Data::Text(text.clone().unwrap_or_default())),
                text,
                messages: self.engine.events.borrow()[earlier..].iter().filter_map(said).collect(),
                has_changed_the_world: self.world().has_changed_since(&savepoint),
                is_expression: line.is_expression,
                variables,
                functions,
                is_true: outcome.get("isTrue")?,
            })
        })
    }

    /// Like `evaluate`, but commits the changes. No turn is spent.
    pub fn execute(&self, source: &Arc<Source>) -> Result<(), Problem> {
        self.with_line("", source, Keep::Changes, |line| {
            self.enter_with_line("evaluate", line)?;
            self.count_turns(0);
            Ok(())
        })
    }

    /// Whether the text compiles as an expression or a statement. It is not run.
    pub fn is_valid_lua(&self, source: &Arc<Source>) -> bool {
        self.with_line("", source, Keep::Nothing, |_| Ok(())).is_ok()
    }

    /// Completions: the names that can follow a dot after an expression, or the globals if the expression is empty.
    pub fn members(&self, prelude: &str, expression: &str) -> Vec<String> {
        let source = Source::new("", None, if expression.is_empty() { "_G" } else { expression });
        let names = self.with_line(prelude, &source, Keep::Nothing, |line| {
            let (names, _) = self.enter_with_line("members", line)?;
            Ok(self.lua.unpack::<Vec<String>>(names)?)
        });
        names.unwrap_or_default()
    }

    fn enter_with_line(&self, entry: &str, line: &Line) -> Result<(Value, Value), Halt> {
        self.enter_by_name(entry, (&line.globals, &line.prelude, &line.chunk))
    }

    /// Compiles a line and calls `run` in a transaction. Meanwhile the line counts as a loaded script, so that an
    /// error can point into it.
    fn with_line<T>(
        &self,
        prelude: &str,
        source: &Arc<Source>,
        keep: Keep,
        run: impl Fn(&Line) -> Result<T, Halt>,
    ) -> Result<T, Problem> {
        let known = self.declared().sources.len();
        let line = self.compile_line(prelude, source).map_err(Halt::Failed);
        let result = line.and_then(|line| self.transaction(keep, || run(&line)));
        self.engine.declared.borrow_mut().sources.truncate(known);
        result.map_err(|halt| match halt {
            Halt::Refused(reason) => Problem::new(format!("refused: {reason}")).in_file(&source.name),
            Halt::Failed(problem) if problem.file.is_none() => problem.in_file(&source.name),
            Halt::Failed(problem) => problem,
        })
    }

    fn compile_line(&self, prelude: &str, source: &Arc<Source>) -> Result<Line, Problem> {
        let (globals, _) = self.enter_by_name("consoleEnvironment", ())?;
        let globals: Table = self.lua.unpack(globals)?;
        let compile =
            |frame, source| startup::compile_in(&self.lua, &self.engine, frame, source, globals.clone());
        // A bare `return f()` is a tail call, which would leave no line for an error in `f`.
        let expression = compile(["return select(1, ", "\n)"], source);
        let is_expression = expression.is_ok();
        let chunk = expression.or_else(|_| compile(["", ""], source))?;
        let prelude = compile(["", ""], &Source::new(&source.name, None, prelude))?;
        Ok(Line { globals, prelude, chunk, is_expression })
    }
}
