//! An untyped YAML node. Scalars stay as text until the caller asks for a type.

use std::ops::{Range, RangeInclusive};
use std::slice;

use unicode_segmentation::UnicodeSegmentation;

use crate::report::words::{same_name, shortened, suggestion};
use crate::report::{Problem, Problems, Span};

#[derive(Clone, Debug)]
pub struct Node {
    pub shape: Shape,
    /// Where errors point: a scalar's text, or the key of a list, a mapping or an empty value.
    pub span: Span,
    /// The node's full byte range, with quotes and brackets but without its anchor. For an alias, the `*name`.
    pub(super) written: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Empty,
    Scalar(String),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub span: Span,
    pub value: Node,
}

/// Compares keys in any case. But a key of one character must match exactly, since it stands for a cell in a level's
/// drawing, where `m` and `M` differ.
pub fn is_same_key(a: &str, b: &str) -> bool {
    a == b || (a.graphemes(true).count() > 1 && same_name(a, b))
}

impl Entry {
    pub fn unknown<S: AsRef<str>>(&self, what: &str, known: impl IntoIterator<Item = S>) -> Problem {
        let problem = Problem::new(format!("unknown {what} `{}`", shortened(&self.key, 40))).at(&self.span);
        match self.key.split_once(':').filter(|(key, _)| !key.is_empty()) {
            Some((key, value)) => problem.fix(format!("put a space after the colon: `{key}: {value}`")),
            None => problem.fix(suggestion(&self.key, known)),
        }
    }

    /// Refuses `{ball, bone}` and `{bones:3}`, which YAML reads as keys with no values.
    pub fn require_colon(&self) -> Result<(), Problem> {
        let (line, key) = self.span.excerpt();
        let after = line[key.end..].trim_start_matches(['"', '\'', ' ']);
        if !self.value.is_empty() || !matches!(after.chars().next(), None | Some(',' | '}' | '#')) {
            return Ok(());
        }
        let problem = Problem::new(format!("`{}` has no value", shortened(&self.key, 40))).at(&self.span);
        Err(problem.fix("write `key: value`, with a space after the colon; a list goes in [brackets]"))
    }

    /// Whether the entry defines an anchor. Such an entry may have any key, since it exists to be aliased.
    pub fn is_template(&self) -> bool {
        let (line, key) = self.span.excerpt();
        line[key.end..].trim_start_matches([':', ' ']).starts_with('&')
    }
}

impl Node {
    pub fn new(shape: Shape, span: Span) -> Self {
        Self { shape, written: span.bytes.clone(), span }
    }

    /// The items of a list, or the values of a table.
    pub(super) fn children(&self) -> impl Iterator<Item = &Node> {
        let entries = if let Shape::Map(entries) = &self.shape { &entries[..] } else { &[] };
        let items = if let Shape::List(items) = &self.shape { &items[..] } else { &[] };
        entries.iter().map(|entry| &entry.value).chain(items)
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.shape, Shape::Empty)
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(message).at(&self.span)
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Shape::Scalar(text) = &self.shape { Some(text) } else { None }
    }

    /// `what` names the value in messages, as in "`lives` must be a whole number".
    pub fn text(&self, what: &str) -> Result<&str, Problem> {
        let Shape::Scalar(text) = &self.shape else { return Err(self.mismatch(what, "text")) };
        let (line, marked) = self.span.excerpt();
        let rest = line[marked.end..].trim_start().strip_prefix('#');
        if line[marked] == *text && rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
            let problem =
                self.problem(format!("`#` starts a comment, so the rest of `{what}` would be lost"));
            return Err(problem.fix("put the text in \"quotes\", or put a space after the #"));
        }
        Ok(text)
    }

    fn parsed<T>(&self, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        parse(self.as_text()?.trim())
    }

    pub fn whole<T>(&self, what: &str, range: RangeInclusive<T>) -> Result<T, Problem>
    where
        T: Copy + Into<i128> + TryFrom<i128>,
    {
        let number = self.parsed(|text| text.strip_suffix(".0").unwrap_or(text).parse::<i128>().ok());
        let number = number.ok_or_else(|| self.mismatch(what, "a whole number"))?;
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        T::try_from(number).ok().filter(|_| (least..=most).contains(&number)).ok_or_else(|| {
            let limit = if number < least { format!("at least {least}") } else { format!("at most {most}") };
            self.problem(format!("`{what}` cannot be {number}")).fix(format!("the limit is {limit}"))
        })
    }

    pub fn number(&self, what: &str) -> Result<f64, Problem> {
        let number = self.parsed(|text| text.parse::<f64>().ok().filter(|number| number.is_finite()));
        number.ok_or_else(|| self.mismatch(what, "a number"))
    }

    pub fn truth(&self, what: &str) -> Result<bool, Problem> {
        let truth = self.parsed(|text| match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        });
        truth.ok_or_else(|| self.mismatch(what, "true or false"))
    }

    /// The index in `choices` of this node's word, ignoring case and separators.
    pub fn choice<S: AsRef<str>>(&self, what: &str, choices: &[S]) -> Result<usize, Problem> {
        let word = self.text(what)?.trim();
        let exact = choices.iter().position(|choice| choice.as_ref() == word);
        let found = exact.or_else(|| choices.iter().position(|choice| same_name(choice.as_ref(), word)));
        let unknown = || self.problem(format!("unknown {what} `{}`", shortened(word, 40)));
        found.ok_or_else(|| unknown().fix(suggestion(word, choices)))
    }

    /// The items of a list. A single value is a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.shape {
            Shape::Empty => &[],
            Shape::List(items) => items,
            _ => slice::from_ref(self),
        }
    }

    /// The entries of a mapping. Reports duplicate keys, counting `Lives` and `lives` as the same key.
    pub fn entries(&self, what: &str, problems: &mut Problems) -> &[Entry] {
        self.entries_by(what, same_name, problems)
    }

    pub fn entries_by(&self, what: &str, same: fn(&str, &str) -> bool, problems: &mut Problems) -> &[Entry] {
        const MAX_ENTRIES: usize = 1_000;
        let entries = match &self.shape {
            Shape::Map(entries) if entries.len() <= MAX_ENTRIES => entries.as_slice(),
            Shape::Empty => &[],
            Shape::Map(_) => {
                problems
                    .push(self.problem(format!("`{what}` has more than the limit of {MAX_ENTRIES} keys")));
                &[]
            }
            _ => {
                problems.push(self.mismatch(what, "lines of the form `key: value`"));
                &[]
            }
        };
        for (index, entry) in entries.iter().enumerate() {
            if let Some(first) = entries[..index].iter().find(|first| same(&first.key, &entry.key)) {
                let message =
                    format!("`{}` is given twice, here and on line {}", entry.key, first.span.line());
                problems.push(Problem::new(message).at(&entry.span).fix("keep one of them"));
            }
        }
        entries
    }

    /// Whether YAML read the intended value as a comment, as in `color: #ff0000`.
    pub(super) fn is_commented_out(&self) -> bool {
        let (line, key) = self.span.excerpt();
        let comment = line[key.end..].trim_start_matches([':', ' ']).strip_prefix('#');
        comment.is_some_and(|comment| comment.starts_with(|c: char| !c.is_whitespace()))
    }

    pub fn mismatch(&self, what: &str, wanted: &str) -> Problem {
        let (found, fix) = match &self.shape {
            Shape::Empty if self.is_commented_out() => {
                ("empty, since `#` starts a comment".into(), "put the value in \"quotes\"".into())
            }
            Shape::Empty => ("empty".into(), format!("give it {wanted}, or remove the line")),
            Shape::Scalar(text) if wanted.contains("key: value") => {
                (format!("`{}`", shortened(text, 40)), "give each key a line, a colon and a space".into())
            }
            Shape::Scalar(text) => (format!("`{}`", shortened(text, 40)), format!("write {wanted}")),
            Shape::List(_) | Shape::Map(_) if wanted == "text" => {
                ("a list or table".into(), "put the text in \"quotes\"".into())
            }
            Shape::List(_) => ("a list".into(), format!("write {wanted}, without dashes or [brackets]")),
            Shape::Map(_) => ("a table".into(), format!("write {wanted}")),
        };
        let subject = if what.contains(' ') { what.to_owned() } else { format!("`{what}`") };
        self.problem(format!("{subject} must be {wanted}, but it is {found}")).fix(fix)
    }

    /// Resolves `<<` merges, innermost first, so that chains work.
    pub(super) fn merged(self, problems: &mut Problems) -> Node {
        let shape = match self.shape {
            Shape::List(items) => Shape::List(items.into_iter().map(|item| item.merged(problems)).collect()),
            Shape::Map(entries) => {
                let entries =
                    entries.into_iter().map(|entry| Entry { value: entry.value.merged(problems), ..entry });
                let (merges, mut own): (Vec<_>, Vec<_>) = entries.partition(|entry| entry.key == "<<");
                for base in merges.iter().flat_map(|merge| merge.value.items()) {
                    for entry in base.entries_by("<<", |a, b| a == b, problems) {
                        if !own.iter().any(|known| is_same_key(&known.key, &entry.key)) {
                            own.push(entry.clone());
                        }
                    }
                }
                Shape::Map(own)
            }
            other => other,
        };
        Node { shape, ..self }
    }
}
