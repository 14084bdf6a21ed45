//! Checks the assertions under a test's `expect` key.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use crate::level::guess;
use crate::report::words::{counted, same_name, shortened};
use crate::report::{Problem, Problems, Source};
use crate::session::Session;
use crate::view::View;
use crate::world::{Cell, Data, Outcome, Size};
use crate::yaml::{Entry, Node, Picture};

/// The fixed keys of `expect`. The name of any kind is also a valid key.
const KEYS: [&str; 5] = ["map", "outcome", "score", "says", "lua"];
const OUTCOMES: [Outcome; 3] = [Outcome::Playing, Outcome::Won, Outcome::Lost];

/// The game after a test's moves.
pub struct Ending<'a> {
    pub session: &'a Session,
    pub view: &'a View,
    pub messages: &'a [String],
}

pub fn unmet(expect: &Node, ending: &Ending<'_>) -> Problems {
    let mut problems = Problems::default();
    for entry in expect.entries("expect", &mut problems) {
        let (node, key) = (&entry.value, entry.key.to_lowercase());
        let checked = match key.as_str() {
            _ if asserts_nothing(node) && KEYS.contains(&key.as_str()) => {
                Err(node.mismatch(&entry.key, "a value").into())
            }
            "map" => ending.map(entry),
            "outcome" => ending.outcome(node),
            "score" => ending.score(node),
            "says" => node.items().iter().try_for_each(|item| ending.says(item)),
            "lua" => node.items().iter().try_for_each(|item| ending.lua(item)),
            _ => ending.first_of_kind(entry),
        };
        problems.keep(checked);
    }
    problems
}

/// Whether an assertion is vacuous: a missing value, an empty list or an empty string.
fn asserts_nothing(node: &Node) -> bool {
    node.items().is_empty() || node.items().iter().any(|item| item.as_text().is_some_and(str::is_empty))
}

/// The rows of an expected board. Short rows and spaces are empty cells, as in any map.
pub fn expected_rows(map: &Node, size: Size) -> Result<Vec<String>, Problems> {
    let mut problems = Problems::default();
    let rows =
        Picture::from_node(map, &mut problems).rows.into_iter().filter(|row| !row.text.trim().is_empty());
    let padded = |row: String| {
        row.clone() + &".".repeat(usize::from(size.width).saturating_sub(row.graphemes(true).count()))
    };
    let rows = rows.map(|row| padded(row.text.trim_end().replace(' ', "."))).collect();
    problems.or(rows)
}

fn require(is_met: bool, node: &Node, message: impl FnOnce() -> String) -> Result<(), Problems> {
    if is_met { Ok(()) } else { Err(node.problem(message()).into()) }
}

impl Ending<'_> {
    fn map(&self, entry: &Entry) -> Result<(), Problems> {
        let (expected, rows) = (expected_rows(&entry.value, self.view.scene.size)?, self.view.scene.rows());
        let differs = |cell: &Cell| {
            let [wanted, found] = [&expected, &rows].map(|rows| {
                rows.get(usize::from(cell.y)).and_then(|row| row.graphemes(true).nth(cell.x.into()))
            });
            wanted != found
        };
        require(expected == rows, &entry.value, || match self.view.scene.size.cells().find(differs) {
            Some(cell) => format!("the board is not as expected, first at {cell}"),
            None => "the board is smaller than expected".into(),
        })
    }

    fn outcome(&self, node: &Node) -> Result<(), Problems> {
        let (expected, found) =
            (OUTCOMES[node.choice("outcome", &OUTCOMES.map(Outcome::word))?], self.view.outcome);
        require(expected == found, node, || {
            format!("the outcome is `{}`, and not `{}`", found.word(), expected.word())
        })
    }

    fn score(&self, node: &Node) -> Result<(), Problems> {
        let (expected, found) = (node.whole("score", i64::MIN..=i64::MAX)?, self.view.score);
        require(expected == found, node, || format!("the score is {found}, and not {expected}"))
    }

    fn says(&self, node: &Node) -> Result<(), Problems> {
        let (part, said) = (node.text("says")?, self.messages);
        require(said.iter().any(|message| message.contains(part)), node, || match said.last() {
            Some(last) => format!(
                "`{part}` is in none of the {}; the last is: {}",
                counted(said.len(), "message"),
                shortened(last, 200)
            ),
            None => format!("`{part}` is in no message, since nothing was said"),
        })
    }

    fn lua(&self, node: &Node) -> Result<(), Problems> {
        let answer = self.session.evaluate(&Source::new("lua", None, node.text("lua")?));
        let answer = answer.map_err(|problem| {
            if problem.file.as_deref() == Some("lua") { problem.at(&node.span) } else { problem }
        })?;
        require(answer.is_true(), node, || {
            let comparison = node.as_text().and_then(|text| text.split("==").collect_tuple());
            let found = comparison.and_then(|(left, _)| {
                let value = self.session.evaluate(&Source::new("lua", None, left)).ok()?.text?;
                Some(format!(": `{}` is {}", shortened(left.trim(), 60), shortened(&value, 60)))
            });
            let text = answer.text.as_deref().unwrap_or("a statement");
            format!("this is {text}, and not true{}", found.unwrap_or_default())
        })
    }

    fn first_of_kind(&self, entry: &Entry) -> Result<(), Problems> {
        let kinds = self.session.kind_names();
        let Some(kind) = kinds.iter().find(|kind| same_name(kind, &entry.key)) else {
            return Err(entry
                .unknown("key", KEYS.into_iter().chain(kinds.iter().map(String::as_str)))
                .into());
        };
        let first = self
            .session
            .first_of(kind)
            .and_then(|id| Some((self.session.details(id)?, self.view.scene.thing(id)?.cell)));
        let (details, cell) =
            first.ok_or_else(|| Problem::new(format!("there is no {kind} at the end")).at(&entry.span))?;
        let location = ("location".to_owned(), cell.map_or(Data::Nil, |cell| Data::Text(cell.to_string())));
        let (fields, mut problems) = ([details.fields, vec![location]].concat(), Problems::default());
        for wanted in entry.value.entries(kind, &mut problems) {
            let Some((name, found)) = fields.iter().find(|(name, _)| same_name(name, &wanted.key)) else {
                problems.push(wanted.unknown(&format!("{kind} field"), fields.iter().map(|(name, _)| name)));
                continue;
            };
            // If the field holds text, compare values such as `007` and `no` as text, not as a number or a boolean.
            let expected = match (found, wanted.value.as_text()) {
                (Data::Text(_), text) if text.is_some() || wanted.value.is_empty() => {
                    Data::Text(text.unwrap_or_default().into())
                }
                (Data::Float(_), Some(_)) => Data::Float(wanted.value.number(name)?),
                _ => guess(&wanted.value, &mut problems),
            };
            let (found, expected) = (found.to_string(), expected.to_string());
            problems.keep(require(found == expected, &wanted.value, || {
                format!("the {kind}'s `{name}` is {found}, and not {expected}")
            }));
        }
        problems.or(())
    }
}
