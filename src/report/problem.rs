//! An author's mistake: what is wrong, where, and how to mend it.

use std::path::PathBuf;
use std::{error, fmt};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Span;
use super::words::printable;

/// One mistake in a level, script, save or program.
#[derive(Clone, Debug, Default)]
pub struct Problem {
    pub(crate) message: String,
    pub(crate) file: Option<String>,
    pub(crate) span: Option<Box<Span>>,
    pub(crate) notes: Vec<String>,
    pub(crate) fix: Option<String>,
    /// Other files whose change or creation could fix the problem. Live reload watches them.
    pub(crate) depends_on: Box<[PathBuf]>,
}

impl Problem {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub(crate) fn at(self, span: &Span) -> Self {
        Self { file: Some(span.source.name.clone()), span: Some(Box::new(span.clone())), ..self }
    }

    pub(crate) fn in_file(self, file: impl fmt::Display) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }

    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub(crate) fn fix(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into()).filter(|fix| !fix.is_empty()), ..self }
    }

    pub(crate) fn depending_on(self, files: impl IntoIterator<Item = PathBuf>) -> Self {
        Self { depends_on: self.depends_on.into_iter().chain(files).collect(), ..self }
    }

    /// The problem as one line, for a message log.
    pub(crate) fn brief(&self) -> String {
        let place = match (&self.file, &self.span) {
            (Some(file), Some(span)) => format!("{file}:{}: ", span.line()),
            (Some(file), None) => format!("{file}: "),
            _ => String::new(),
        };
        let fix = self.fix.as_ref().map(|fix| format!(" ({fix})")).unwrap_or_default();
        printable(&format!("{place}{}{fix}", self.message))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut group = Group::with_title(Level::ERROR.primary_title(printable(&self.message)));
        let file = self.file.as_deref().map(printable);
        if let Some(span) = &self.span {
            let (line, marked) = span.excerpt();
            let start = printable(&line[..marked.start]).len();
            let end = printable(&line[..marked.end]).len();
            let snippet = Snippet::source(printable(line)).line_start(span.line()).path(file);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(start..end)));
        } else if let Some(file) = file {
            group = group.element(Origin::path(file));
        }
        for note in &self.notes {
            group = group.element(Level::NOTE.message(printable(note)));
        }
        if let Some(fix) = &self.fix {
            group = group.element(Level::HELP.message(printable(fix)));
        }
        out.write_str(&Renderer::plain().render(&[group]))
    }
}

/// A collection of problems, so that an author can fix them all in one pass.
#[derive(Clone, Debug, Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// The cap on collected problems. More would only bury the first ones.
    const MAX: usize = 40;

    pub(crate) fn push(&mut self, problem: Problem) {
        if self.0.len() < Self::MAX && !self.0.iter().any(|known| known.brief() == problem.brief()) {
            self.0.push(problem);
        }
    }

    pub(crate) fn absorb(&mut self, others: impl Into<Problems>) {
        for problem in others.into().0 {
            self.push(problem);
        }
    }

    /// Returns the value of an `Ok`. Collects the problems of an `Err`, and returns `None`.
    pub(crate) fn keep<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        result.map_err(|problems| self.absorb(problems)).ok()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value if nothing is wrong, else the problems in the order of their lines.
    pub(crate) fn or<T>(mut self, value: T) -> Result<T, Problems> {
        self.0.sort_by_key(|problem| (problem.file.clone(), problem.span.as_ref().map(|s| s.bytes.start)));
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.0.iter()
    }

    pub(crate) fn first(&self) -> Problem {
        self.0.first().cloned().unwrap_or_else(|| Problem::new("something is wrong"))
    }

    pub(crate) fn noting(self, note: &str) -> Self {
        Self(self.0.into_iter().map(|problem| problem.note(note)).collect())
    }

    /// Adds a note to the first problem only, for a note that applies to all of them and should not be repeated.
    pub(crate) fn noting_first(mut self, note: String) -> Self {
        if let Some(first) = self.0.first_mut() {
            first.notes.push(note);
        }
        self
    }

    pub(crate) fn brief(&self) -> String {
        self.0.iter().map(Problem::brief).collect::<Vec<_>>().join("; ")
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

impl error::Error for Problems {}
