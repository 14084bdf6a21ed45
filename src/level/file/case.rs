//! `prove`: what an author claims of a level, as one or more cases.

use super::Level;
use super::keys::CASE_KEYS;
use super::level::read_solution;
use crate::report::{Problems, Span};
use crate::yaml::{Node, Shape};

/// The level under some params, and what must be true of it there. Every case claims that there is a win.
#[derive(Clone, Debug)]
pub struct Case {
    /// Empty if it has none.
    pub name: String,
    pub span: Span,
    params: Option<Node>,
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

impl Level {
    /// Its own, or else its campaign's.
    pub fn cases(&self) -> &[Case] {
        self.prove.as_deref().unwrap_or(&self.shared.prove)
    }

    /// Whether the level's own `par` and `solution` belong to this case: the first, unless that has its own.
    pub fn is_par_case(&self, index: usize) -> bool {
        index == 0 && self.cases().first().is_some_and(|first| !first.has_own_win())
    }

    /// The level as a case plays it: with that case's params, par and solution.
    pub fn in_case(&self, index: usize) -> Self {
        let case = &self.cases()[index];
        let (par, solution) = if self.is_par_case(index) {
            (self.par.clone(), self.solution.clone())
        } else {
            (case.par.clone().or(case.claims_par.as_ref().and(self.par.clone())), case.solution.clone())
        };
        Self {
            params: self.params.iter().chain(&case.params).cloned().collect(),
            par,
            solution,
            ..self.clone()
        }
    }

    /// The par of each case that has a name and a par of its own.
    pub fn pars(&self) -> impl Iterator<Item = (&str, u32)> {
        let named = self.cases().iter().filter(|case| !case.name.is_empty());
        named.filter_map(|case| Some((case.name.as_str(), case.par.as_ref()?.0)))
    }
}
