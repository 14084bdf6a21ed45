//! Searches for moves that win, with the real rules: greedily for any win, and then A* for the shortest.
//!
//! Each is tried loosely first, believing all that the game says and taking like entities for the same, since
//! that is quickest and any win is a real one. Only a strict pass proves anything.

use super::crew::Crew;
use super::expansion::{Goal, Strategy};
use super::pass::Pass;
use super::{Effort, Identity, Limits, OnProgress, Report, Verdict, turns_in};
use crate::report::Problem;
use crate::report::words::counted;
use crate::script::{Estimate, Reads, Rules};
use crate::view::Action;
use crate::world::{Mistake, Outcome};

/// Told of each win that is better than the last. It may play on the rules.
pub type OnWin<'a> = &'a dyn Fn(&[Action]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rigor {
    Loose,
    Strict,
}

struct Search<'a> {
    crew: &'a Crew<'a>,
    effort: Effort,
    max_tried: u64,
    on_progress: OnProgress<'a>,
    on_win: OnWin<'a>,
    has_estimate: bool,
    trusts_estimate: bool,
    /// `None` until a pass has shown it.
    estimate_ignores_player: Option<bool>,
    tried: u64,
    reads: Reads,
    win: Option<Vec<Action>>,
    /// Why the estimate is no longer trusted, and whether it is surely too high.
    doubt: Option<(String, bool)>,
}

/// `is_puzzle` earns a longer look for the shortest win, since a par may depend on it.
pub fn search_moves(
    rules: &Rules,
    limits: Limits,
    is_puzzle: bool,
    on_progress: OnProgress<'_>,
    on_win: OnWin<'_>,
) -> Result<Report<Vec<Action>>, Problem> {
    let has_estimate = rules.estimate()? != Estimate::Turns(0);
    // An estimate makes each turn dearer, and a proof shorter.
    let for_a_puzzle = if has_estimate { 600_000 } else { 1_000_000 };
    let (in_all, for_shortest) = match limits.effort {
        Effort::AnyWin => (4_000_000, 0),
        Effort::Brief => (150_000, 25_000),
        Effort::Thorough => {
            (4_000_000, limits.turns.unwrap_or(if is_puzzle { for_a_puzzle } else { 10_000 }))
        }
    };
    let crew = Crew::new(rules, limits);
    let mut search = Search {
        crew: &crew,
        effort: limits.effort,
        max_tried: limits.turns.unwrap_or(in_all),
        on_progress,
        on_win,
        has_estimate,
        trusts_estimate: rules.trusts("estimate"),
        estimate_ignores_player: None,
        tried: 0,
        reads: rules.reads(),
        win: None,
        doubt: None,
    };
    let verdict = match rules.tally().outcome {
        Outcome::Won => Verdict::of_moves(Vec::new(), true),
        Outcome::Lost => Verdict::Unwinnable("the level is lost before the first move".into()),
        Outcome::Playing => search.decide(for_shortest)?,
    };
    let fix = "return no more than the turns that a win takes; a mod that breaks it must not vouch for it";
    let doubt = search.doubt.filter(|_| !matches!(verdict, Verdict::Solved { is_shortest: true, .. }));
    let bad_estimate = doubt.map(|(message, _)| rules.blame("solve.estimate", Mistake::new(message, fix)));
    Ok(Report { verdict, tried: search.tried, bad_estimate })
}

impl Search<'_> {
    fn decide(&mut self, for_shortest: u64) -> Result<Verdict<Vec<Action>>, Problem> {
        let is_loose_first = self.is_loose_quicker();
        if is_loose_first {
            self.run(Rigor::Loose, self.max_tried / 4 * 3)?;
        }
        let is_complete = self.win.is_none() && self.run(Rigor::Strict, u64::MAX)?;
        if self.win.is_none() {
            self.crew.rules.restore(&self.crew.origin.state);
            return Ok(match self.crew.rules.estimate()? {
                _ if !is_complete => Verdict::Undecided,
                Estimate::Hopeless(reason) => Verdict::Unwinnable(reason),
                Estimate::Turns(_) => {
                    Verdict::Unwinnable("every way of playing has been tried, and none wins".into())
                }
            });
        }
        self.max_tried = self.max_tried.min(self.tried.saturating_add(for_shortest));
        // A strict pass has more positions to visit, and will not end where a loose one has not.
        let is_shortest = (!is_loose_first || self.run(Rigor::Loose, u64::MAX)?)
            && self.run(Rigor::Strict, u64::MAX)?
            && !matches!(self.doubt, Some((_, true)));
        Ok(Verdict::of_moves(self.win.take().unwrap_or_default(), is_shortest))
    }

    fn is_loose_quicker(&self) -> bool {
        let (rules, world) = (self.crew.rules, self.crew.rules.world());
        let has_twins = |kind| {
            world.kinds[kind].spec.moves == Some(true)
                && world.state().entities().filter(|each| each.kind == kind).count() > 1
        };
        (self.has_estimate && !self.trusts_estimate)
            || if rules.has_handler("solve.key") {
                !rules.trusts("key")
            } else {
                (0..world.kinds.len()).any(has_twins)
            }
    }

    fn strategy(&self, rigor: Rigor) -> Strategy {
        let identity = if rigor == Rigor::Strict { Identity::strict } else { Identity::loose };
        Strategy {
            goal: self.win.as_deref().map_or(Goal::AnyWin, |win| Goal::Beat(turns_in(win))),
            identity: identity(self.crew.rules, self.reads),
            believes_estimate: rigor == Rigor::Loose || self.trusts_estimate,
            seeks_novelty: self.win.is_none() && !self.has_estimate,
            estimate_ignores_player: self.win.is_none() && self.estimate_ignores_player == Some(true),
            is_wary: false,
        }
    }

    /// Looks for a win, or for a better one. Returns whether nothing was left to try.
    fn run(&mut self, rigor: Rigor, max_tried: u64) -> Result<bool, Problem> {
        let stop_at = self.max_tried.min(self.tried.saturating_add(max_tried));
        'afresh: loop {
            let (strategy, before) = (self.strategy(rigor), self.tried);
            let mut pass = Pass::new(self.crew, strategy, self.effort, stop_at - before)?;
            loop {
                let (goes_on, reads) = (pass.step()?, self.reads);
                (self.tried, self.reads) = (before + pass.tried, reads.union(pass.reads));
                if let Some(win) = pass.win.take() {
                    self.take_win(win)?;
                    if strategy.goal == Goal::AnyWin {
                        return Ok(false);
                    }
                }
                self.judge_estimate(&pass, strategy, rigor, goes_on);
                if pass.is_cut_short || !(self.on_progress)(self.tried) {
                    return Ok(false);
                } else if (self.reads != reads && self.strategy(rigor).identity != strategy.identity)
                    || self.strategy(rigor).estimate_ignores_player != strategy.estimate_ignores_player
                    || (rigor == Rigor::Strict && self.trusts_estimate != strategy.believes_estimate)
                {
                    continue 'afresh;
                } else if !goes_on {
                    return Ok(true);
                }
            }
        }
    }

    fn judge_estimate(&mut self, pass: &Pass<'_>, strategy: Strategy, rigor: Rigor, goes_on: bool) {
        if strategy.estimate_ignores_player {
            // Some estimates were taken for granted, so neither a fall nor a proof can rest on this pass.
            if rigor == Rigor::Strict && (pass.fall.is_some() || !goes_on) {
                self.estimate_ignores_player = Some(false);
            }
        } else if let Some((from, to)) = pass.fall.filter(|_| rigor == Rigor::Strict && self.trusts_estimate)
        {
            let message =
                format!("`solve.estimate` fell from {from} to {to} in one turn, so it may be too high");
            (self.trusts_estimate, self.doubt) = (false, Some((message, false)));
        } else if self.has_estimate && pass.estimate_ignores_player() {
            self.estimate_ignores_player.get_or_insert(true);
        }
    }

    /// A win shows the most that each position on its way can be from one.
    fn take_win(&mut self, win: Vec<Action>) -> Result<(), Problem> {
        let rules = self.crew.rules;
        let is_checked =
            self.has_estimate && rules.trusts("estimate") && !matches!(self.doubt, Some((_, true)));
        rules.restore(&self.crew.origin.state);
        let mut needed = turns_in(&win);
        for &action in win.iter().filter(|_| is_checked) {
            let said = match rules.estimate()? {
                Estimate::Turns(left) => {
                    (left > needed && rules.question().is_none()).then(|| left.to_string())
                }
                Estimate::Hopeless(_) => Some("false".into()),
            };
            if let Some(said) = said {
                let (turn, needed) = (rules.tally().turn, counted(needed, "turn"));
                let message = format!(
                    "`solve.estimate` is too high: it gave {said} at turn {turn}, {needed} from a win"
                );
                (self.trusts_estimate, self.doubt) = (false, Some((message, true)));
                break;
            }
            rules.play_offered(action)?;
            needed -= turns_in(&[action]);
        }
        rules.restore(&self.crew.origin.state);
        (self.on_win)(&win);
        self.win = Some(win);
        Ok(())
    }
}
