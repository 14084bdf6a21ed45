//! `prove`: what an author claims of a level, as one or more cases.

use super::keys::CASE_KEYS;
use crate::report::{Problem, Problems, Span};
use crate::yaml::{Entry, Node, Shape};

/// The level under some params, and what must be true of it there. Every case claims that there is a win.
#[derive(Clone, Debug)]
pub struct Case {
    /// Empty if it has none.
    pub name: String,
    pub span: Span,
    pub(super) params: Option<Node>,
    /// Where it claims that no win is shorter than its par.
    pub claims_par: Option<Span>,
    /// Its own par and solution, if it does not use the level's.
    pub par: Option<(u32, Span)>,
    pub solution: Option<(String, Span)>,
    /// The commands that no win can do without.
    pub needs: Vec<Node>,
    /// The shortest win is at least this many times the plain walk.
    pub detour: Option<(f64, Span)>,
    /// The shortest win is at least this many turns longer than the level's par.
    pub over_par: Option<(u32, Span)>,
    /// At most this share of the solution is waiting.
    pub waiting: Option<(f64, Span)>,
}

impl Case {
    /// `None` if the file has no `prove`.
    pub(super) fn read_all(root: &Node, problems: &mut Problems) -> Option<Vec<Self>> {
        Some(root.get("prove")?.items().iter().map(|node| Self::read(node, problems)).collect())
    }

    fn read(node: &Node, problems: &mut Problems) -> Self {
        node.allow_keys("prove", &CASE_KEYS.map(|key| key.name), problems);
        let mut share = |key: &str, most: f64| {
            let node = node.get(key)?;
            let out_of_range = || node.problem(format!("`{key}` must be from 0 to {most}"));
            let number = node.number(key).and_then(|number| {
                if (0.0..=most).contains(&number) { Ok(number) } else { Err(out_of_range()) }
            });
            Some((problems.keep(number)?, node.span.clone()))
        };
        let (detour, waiting) = (share("detour", 1_000.0), share("waiting", 1.0));
        let is_claimed = node.get("par").and_then(|par| par.truth("par").ok());
        let par = is_claimed.is_none().then(|| node.whole_under("par", 1..=u32::MAX, problems)).flatten();
        let needs =
            node.items_under("needs").iter().filter(|need| problems.keep(need.text("needs")).is_some());
        Self {
            needs: needs.cloned().collect(),
            name: node.text_under("name", problems).unwrap_or_default(),
            span: if let Shape::Map(entries) = &node.shape { entries.first() } else { None }
                .map_or(node.span.clone(), |first| first.span.clone()),
            params: node.get("params").cloned(),
            claims_par: node.span_under("par").filter(|_| is_claimed != Some(false)),
            par: par.zip(node.span_under("par")),
            solution: read_solution(node, problems),
            over_par: node.whole_under("overPar", 0..=u32::MAX, problems).zip(node.span_under("overPar")),
            detour,
            waiting,
        }
    }

    pub fn has_own_win(&self) -> bool {
        self.par.is_some() || self.solution.is_some()
    }

    /// Whether proving it takes the shortest win, and not just any.
    pub fn is_about_length(&self) -> bool {
        self.claims_par.is_some() || self.detour.is_some() || self.over_par.is_some()
    }

    /// The fewest turns that its shortest win may take, for `detour` and for `overPar`, with the claim's place.
    pub fn least_lengths(&self, walk: u32, level_par: u32) -> [Option<(u32, &Span)>; 2] {
        // Without the allowance, 1.1 times 10 would round up to 12.
        let times_the_walk = |times: f64| (times * f64::from(walk) - 1e-9).ceil() as u32;
        [
            self.detour.as_ref().map(|(times, span)| (times_the_walk(*times), span)),
            self.over_par.as_ref().map(|(more, span)| (level_par.saturating_add(*more), span)),
        ]
    }

    /// The most turns that a solution of this length may spend waiting.
    pub fn most_waits(&self, length: usize) -> usize {
        self.waiting.as_ref().map_or(length, |(share, _)| (share * length as f64 + 1e-9) as usize)
    }
}

pub(super) fn read_solution(root: &Node, problems: &mut Problems) -> Option<(String, Span)> {
    let node = root.get("solution")?;
    let pieces = node.items().iter().filter_map(|item| problems.keep(solution_piece(item)));
    Some((pieces.collect::<Vec<_>>().join(" "), node.span.clone()))
}

/// Converts one item of `solution` to text. YAML parses a program written as `main: ...` lines as a map, so a map is
/// joined back into program syntax.
fn solution_piece(node: &Node) -> Result<String, Problem> {
    let Shape::Map(routines) = &node.shape else { return node.text("solution").map(String::from) };
    let routine = |entry: &Entry| {
        let slots: Result<Vec<_>, _> = entry.value.items().iter().map(|slot| slot.text("solution")).collect();
        Ok(format!("{}: {};", entry.key, slots?.join(" ")))
    };
    routines.iter().map(routine).collect()
}
