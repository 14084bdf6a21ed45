//! Searches for moves that win, with the real rules: greedily for any win, and then by A* for the shortest.
//!
//! Each of the two searches has a loose pass and a strict one. The loose pass trusts the scripts' `solve.estimate` and
//! `solve.key`, and treats entities that differ only by id as the same. It is fast, and any win that it finds is real.
//! The strict pass prunes only by what is known to be sound, so only it can prove that there is no win, or no shorter
//! one.
//!
//! A tight puzzle defeats the greedy search, which then does most of the work of A* and proves nothing by it. So if it
//! has no quick win in such a level, A* goes first.

use super::expansion::{EstimateUse, Goal, Strategy};
use super::job::pause;
use super::pass::Pass;
use super::verdict::Cost;
use super::workers::Workers;
use super::{Effort, Identity, Limits, OnProgress, Report, Verdict};
use crate::report::words::counted;
use crate::report::{Problem, Problems};
use crate::script::{Estimate, Reads, Rules};
use crate::view::Action;
use crate::world::{Mistake, Outcome};

/// Called with each win that is shorter than the last. The callback is free to play moves on the rules.
pub type OnWin<'a> = &'a dyn Fn(&[Action]);

/// The turns that the greedy search may try in a puzzle before A* goes first.
const QUICK_WIN: u64 = 2_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rigor {
    Loose,
    Strict,
}

struct Search<'a> {
    workers: &'a Workers<'a>,
    effort: Effort,
    most: Cost,
    spent: Cost,
    on_progress: OnProgress<'a>,
    on_win: OnWin<'a>,
    has_estimate: bool,
    trusts_estimate: bool,
    estimate_ignores_player: bool,
    /// Whether to search for the shortest win although none is known yet.
    skips_greedy_search: bool,
    rolls_dice: bool,
    reads: Reads,
    win: Option<Vec<Action>>,
    bad_estimate: Option<Problem>,
    hidden_state: Problems,
}

/// `is_puzzle` gives the search for the shortest win a larger budget, since a puzzle's par may depend on it.
pub async fn search_moves(
    rules: &Rules,
    limits: Limits,
    is_puzzle: bool,
    on_progress: OnProgress<'_>,
    on_win: OnWin<'_>,
) -> Result<Report<Vec<Action>>, Problem> {
    let has_estimate = rules.estimate()? != Estimate::Turns(0);
    let trusts_estimate = rules.trusts("estimate");
    let turns_for_shortest = match limits.effort {
        Effort::AnyWin => 0,
        Effort::Brief => 15_000,
        Effort::Thorough => limits.turns.unwrap_or(match (is_puzzle, has_estimate && trusts_estimate) {
            (false, _) => 10_000,
            // A trusted estimate makes each turn slower, but a proof needs fewer turns.
            (true, true) => 600_000,
            (true, false) => 1_000_000,
        }),
    };
    let workers = Workers::new(rules, limits);
    let mut search = Search {
        workers: &workers,
        effort: limits.effort,
        most: limits.most(),
        spent: Cost::default(),
        on_progress,
        on_win,
        has_estimate,
        trusts_estimate,
        estimate_ignores_player: false,
        skips_greedy_search: false,
        rolls_dice: false,
        reads: rules.reads(),
        win: None,
        bad_estimate: None,
        hidden_state: rules.hidden_state(),
    };
    let verdict = match rules.outcome() {
        Outcome::Won => Verdict::of_moves(rules, Vec::new(), true),
        Outcome::Lost => Verdict::Unwinnable("the level is lost before the first move".into()),
        Outcome::Playing => {
            let is_guided = is_puzzle && limits.effort == Effort::Thorough && has_estimate;
            let is_complete = (is_guided && search.prove_directly(turns_for_shortest).await?)
                || search.find_and_prove(turns_for_shortest).await?;
            search.verdict(is_complete)?
        }
    };
    let Search { spent, bad_estimate, mut hidden_state, .. } = search;
    hidden_state.absorb(rules.hidden_state());
    Ok(Report::new(verdict, spent.turns, bad_estimate, hidden_state))
}

impl Search<'_> {
    /// Runs A* without waiting for the greedy search to win. Returns whether that has settled the matter.
    async fn prove_directly(&mut self, turns_for_shortest: u64) -> Result<bool, Problem> {
        if self.is_loose_quicker() {
            return Ok(false);
        }
        let is_complete = self.run(Rigor::Strict, Cost { turns: QUICK_WIN, ..self.most }).await?;
        // Dice make nearly every position a new one, which is hopeless for A* and no trouble to the greedy search.
        if is_complete || self.win.is_some() || self.rolls_dice {
            return Ok(is_complete);
        }
        let half = Cost { turns: turns_for_shortest.min(self.most.turns / 2), work: self.most.work / 2 };
        self.skips_greedy_search = true;
        let is_complete = self.run(Rigor::Strict, half).await?;
        self.skips_greedy_search = false;
        Ok(is_complete)
    }

    /// Returns whether the win is proved the shortest or, if there is none, whether none can exist.
    async fn find_and_prove(&mut self, turns_for_shortest: u64) -> Result<bool, Problem> {
        let is_loose_first = self.is_loose_quicker();
        if is_loose_first && self.win.is_none() {
            self.run(Rigor::Loose, Cost { turns: self.most.turns / 4 * 3, work: self.most.work / 4 * 3 })
                .await?;
        }
        let is_complete = self.win.is_none() && self.run(Rigor::Strict, self.most).await?;
        if self.win.is_none() {
            return Ok(is_complete);
        }
        let allowed = Cost { turns: turns_for_shortest, ..self.most };
        // A strict pass has more positions to visit, so it is not worth starting if the loose one has not finished.
        Ok((!is_loose_first || self.run(Rigor::Loose, allowed).await?)
            && self.run(Rigor::Strict, allowed).await?)
    }

    fn verdict(&mut self, is_complete: bool) -> Result<Verdict<Vec<Action>>, Problem> {
        if let Some(win) = self.win.take() {
            return Ok(Verdict::of_moves(self.workers.rules, win, is_complete));
        }
        self.workers.rules.restore(&self.workers.origin.state);
        Ok(match self.workers.rules.estimate()? {
            _ if !is_complete => Verdict::Undecided,
            Estimate::Hopeless(reason) => Verdict::Unwinnable(reason),
            Estimate::Turns(_) => {
                Verdict::Unwinnable("every way of playing has been tried, and none wins".into())
            }
        })
    }

    fn is_loose_quicker(&self) -> bool {
        let (rules, world) = (self.workers.rules, self.workers.rules.world());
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
        let estimate = match (rigor == Rigor::Loose || self.trusts_estimate, &self.win) {
            (true, _) => EstimateUse::Prune,
            (false, None) => EstimateUse::Order,
            (false, Some(_)) => EstimateUse::Ignore,
        };
        // With `estimate_ignores_player`, children reuse their parent's estimate, which may be wrong. So a strict pass
        // may do that only if it does not prune by the estimate.
        let may_reuse_estimates = rigor == Rigor::Loose || estimate == EstimateUse::Order;
        let without_win = if self.skips_greedy_search { Goal::Beat(u32::MAX) } else { Goal::AnyWin };
        Strategy {
            goal: self.win.as_deref().map_or(without_win, |win| Goal::Beat(self.workers.rules.turns_in(win))),
            identity: identity(self.workers.rules, self.reads),
            estimate,
            seeks_novelty: self.win.is_none() && !self.has_estimate,
            estimate_ignores_player: self.estimate_ignores_player
                && self.win.is_none()
                && may_reuse_estimates,
            is_wary: false,
            watches_variables: rigor == Rigor::Strict && self.hidden_state.is_empty(),
        }
    }

    /// Looks for a win, or for a shorter one, within the `allowed` cost. Returns whether the search space was
    /// exhausted.
    async fn run(&mut self, rigor: Rigor, allowed: Cost) -> Result<bool, Problem> {
        let start = self.spent;
        'afresh: loop {
            let (strategy, before) = (self.strategy(rigor), self.spent);
            let most = allowed.minus(before.minus(start)).at_most(self.most.minus(before));
            let mut pass = Pass::new(self.workers, strategy, self.effort, most)?;
            loop {
                let (goes_on, known) = (pass.step()?, self.knowledge());
                (self.spent, self.reads) = (before.plus(pass.spent), self.reads.union(pass.reads));
                self.hidden_state.absorb(std::mem::take(&mut pass.hidden_state));
                self.rolls_dice |= pass.rolls_dice;
                self.estimate_ignores_player |= self.has_estimate && pass.estimate_ignores_player();
                if let Some(win) = pass.win.take() {
                    self.take_win(win)?;
                    if strategy.goal == Goal::AnyWin {
                        return Ok(false);
                    }
                }
                (self.on_progress)(self.spent.progress_towards(self.most));
                pause().await;
                if pass.is_cut_short {
                    return Ok(false);
                } else if self.knowledge() != known
                    && (Strategy { goal: strategy.goal, ..self.strategy(rigor) }) != strategy
                {
                    continue 'afresh;
                } else if !goes_on {
                    return Ok(true);
                }
            }
        }
    }

    /// What the passes have learned about the scripts. A change may alter the strategy, which restarts the pass.
    fn knowledge(&self) -> (Reads, [bool; 3]) {
        (self.reads, [self.trusts_estimate, self.estimate_ignores_player, self.hidden_state.is_empty()])
    }

    fn take_win(&mut self, win: Vec<Action>) -> Result<(), Problem> {
        let rules = self.workers.rules;
        if self.has_estimate && self.bad_estimate.is_none() && rules.is_vouched_for("estimate") {
            rules.restore(&self.workers.origin.state);
            self.bad_estimate = overestimate(rules, &win)?;
            self.trusts_estimate &= self.bad_estimate.is_none();
        }
        rules.restore(&self.workers.origin.state);
        (self.on_win)(&win);
        self.win = Some(win);
        Ok(())
    }
}

/// Checks that the heuristic is admissible along a win: reports the first position at which the estimate exceeds the
/// turns that actually remain.
fn overestimate(rules: &Rules, win: &[Action]) -> Result<Option<Problem>, Problem> {
    let mut needed = rules.turns_in(win);
    for &action in win {
        let said = match rules.estimate()? {
            Estimate::Turns(left) => (left > needed && rules.question().is_none()).then(|| left.to_string()),
            Estimate::Hopeless(_) => Some("false".into()),
        };
        if let Some(said) = said {
            let (turn, needed) = (rules.tally().turn, counted(needed, "turn"));
            let message =
                format!("`solve.estimate` is too high: it gave {said} at turn {turn}, {needed} from a win");
            let fix =
                "return no more than the turns that a win takes; a mod that breaks it must not vouch for it";
            return Ok(Some(rules.blame("solve.estimate", Mistake::new(message, fix))));
        }
        rules.play_offered(action)?;
        needed -= rules.turns_in(&[action]);
    }
    Ok(None)
}
