//! `generate`: hill climbing over where things stand, until every claim of a level's `prove` holds.
//!
//! Candidates are scored by a short search, which can overrate them. One that seems to be good enough is scored again
//! by a full search, and is kept only if it still is.

use std::sync::Arc;

use super::cast::{Cast, Placement};
use super::editor::with_wins;
use super::preview::Preview;
use super::sketch::{Bench, Found, Sketch};
use crate::analysis::{Effort, Limits, finish, without_command};
use crate::level::{Case, Level};
use crate::play::Setup;
use crate::report::{Problem, Problems, Source};
use crate::world::Dice;
use crate::yaml::without_value;

/// The turns that a search may try: to find any win of a candidate, to find its shortest, and to prove a finalist.
const GLANCING: u64 = 6_000;
const SCORING: u64 = 20_000;
const PROVING: u64 = 400_000;
/// Until some candidate has been won, there is nothing to climb from, so a win is worth a longer search.
const FOR_A_FIRST_WIN: u64 = 100_000;
/// After this many changes in a row without an improvement, the search starts afresh.
const PATIENCE: u32 = 1_000;
const MAX_KNOWN_WINS: usize = 40;

// What each fault adds to a candidate's shortfall. A turn too few adds 1.
const A_PROBLEM: u32 = 10_000;
const NO_WIN_AT_ALL: u32 = 1_000;
const A_CASE_UNPROVED: u32 = 4;

/// One case of `prove`, ready to be played.
struct Trial {
    /// `None` for the level itself, if its par belongs to no case.
    case: Option<(usize, Case)>,
    bench: Bench,
    /// The same rules without each command that the case `needs`.
    handicaps: Vec<Bench>,
    /// Wins of earlier candidates, the most recently useful first. Replaying one is far cheaper than a search.
    known_wins: Vec<Found>,
}

#[derive(Clone)]
struct Candidate {
    placements: Vec<Placement>,
    /// 0 if every claim holds.
    shortfall: u32,
    /// The best win of each trial.
    wins: Vec<Option<Found>>,
    /// The first trial whose win is too short. A change that leaves this win open cannot help.
    too_easy: Option<usize>,
}

pub struct Generator {
    setup: Setup,
    source: Arc<Source>,
    cast: Cast,
    trials: Vec<Trial>,
}

impl Generator {
    /// `setup` plays the level that has the map, the `place` and the `prove`.
    pub fn new(setup: &Setup) -> Result<Self, Problems> {
        let level = setup.first_level()?;
        let preview = Preview::new(Setup { level: 1, ..setup.alone()? }, None)?;
        if !preview.has_own_rules || !level.problems.is_empty() {
            return Err(Bench::new(setup.clone()).err().unwrap_or(level.problems.clone()));
        }
        let cast = Cast::of(&preview)?;
        preview.rules.param_problems().or(())?;
        let mut bare = Level::clone(level);
        bare.layout.place.clear();
        let mut trials = Vec::new();
        if !level.is_par_case(0) {
            let bench = Bench::new(setup.only(&bare.clone().into()))?;
            trials.push(Trial { case: None, bench, handicaps: Vec::new(), known_wins: Vec::new() });
        }
        for (index, case) in level.cases().iter().enumerate() {
            let in_case = setup.only(&bare.in_case(index).into());
            let handicaps = case.needs.iter().map(|command| Bench::new(without_command(&in_case, command)?));
            let handicaps = handicaps.collect::<Result<_, _>>()?;
            let (case, bench) = (Some((index, case.clone())), Bench::new(in_case)?);
            trials.push(Trial { case, bench, handicaps, known_wins: Vec::new() });
        }
        Ok(Self { setup: setup.clone(), source: level.source.clone(), cast, trials })
    }

    /// How many turns it has played.
    fn tried(&self) -> u64 {
        self.trials
            .iter()
            .flat_map(|trial| trial.handicaps.iter().chain([&trial.bench]))
            .map(|bench| bench.tried)
            .sum()
    }

    /// The text of one level. The same dice give the same level. `on_progress` is told the turns tried.
    pub fn generate(
        mut self,
        mut dice: Dice,
        limit: u64,
        on_progress: impl Fn(u64),
    ) -> Result<Arc<Source>, Problems> {
        let mut nearest: Option<Candidate> = None;
        while self.tried() < limit {
            let mut best = self.score(self.cast.scatter(&mut dice), None, SCORING)?;
            let mut stale = 0;
            while stale < PATIENCE && self.tried() < limit {
                if best.shortfall == 0 {
                    best = self.score(best.placements, None, PROVING)?;
                }
                if best.shortfall == 0 {
                    return self.write(&best);
                }
                let mut placements = best.placements.clone();
                for _ in 0..=dice.index(3) / 2 {
                    self.cast.change(&mut placements, &mut dice);
                }
                let next = self.score(placements, Some(&best), SCORING)?;
                stale = if next.shortfall < best.shortfall { 0 } else { stale + 1 };
                best = if next.shortfall <= best.shortfall { next } else { best };
                on_progress(self.tried());
            }
            nearest = nearest.into_iter().chain([best]).min_by_key(|candidate| candidate.shortfall);
        }
        Err(self.explain_failure(nearest, limit).into())
    }

    /// Stops early, with a shortfall that is too high, as soon as it is clear that `rival` is better.
    fn score(
        &mut self,
        placements: Vec<Placement>,
        rival: Option<&Candidate>,
        turns: u64,
    ) -> Result<Candidate, Problems> {
        let sketch = self.cast.sketch(&placements);
        let mut scored = Candidate { placements, shortfall: 0, wins: Vec::new(), too_easy: None };
        let to_beat = rival.map_or(u32::MAX, |rival| rival.shortfall);
        let old_win = |index: usize| rival?.wins.get(index)?.as_ref();
        for (index, trial) in self.trials.iter_mut().enumerate() {
            if let Err(problems) = trial.bench.lay_out(&sketch) {
                return Ok(Candidate { shortfall: A_PROBLEM * problems.iter().count() as u32, ..scored });
            }
            let is_the_easy_one = rival.is_some_and(|rival| rival.too_easy == Some(index));
            if is_the_easy_one && old_win(index).is_some_and(|win| trial.is_no_harder_than(win)) {
                return Ok(Candidate { shortfall: u32::MAX, ..scored });
            }
        }
        for (index, trial) in self.trials.iter_mut().enumerate() {
            let par = scored.wins.first().and_then(Option::as_ref).map(|first| first.length as u32);
            let mut win = trial.any_win(match turns {
                PROVING => PROVING,
                _ if index == 0 && to_beat == NO_WIN_AT_ALL => FOR_A_FIRST_WIN,
                _ => GLANCING,
            })?;
            // The shortest win is dear to find. It is of no use while an earlier case fails, or if any win is too short.
            let is_exact = scored.shortfall == 0;
            if is_exact && win.as_ref().is_some_and(|win| trial.missing_turns(win, par) <= to_beat) {
                win = trial.shortest_win(turns)?.or(win);
            }
            let (missing_turns, faults) = match &win {
                Some(win) if is_exact => (trial.missing_turns(win, par), trial.faults(win, &sketch, turns)?),
                Some(_) => (0, 0),
                None if index == 0 => return Ok(Candidate { shortfall: NO_WIN_AT_ALL, ..scored }),
                None => (0, 2 * A_CASE_UNPROVED),
            };
            scored.too_easy = scored.too_easy.or((missing_turns > 0).then_some(index));
            scored.shortfall += missing_turns + faults;
            scored.wins.push(win);
            if scored.shortfall > to_beat {
                break;
            }
        }
        // While a case has no win, a change that opens one is progress even if it leaves the easy way open.
        scored.too_easy = scored.too_easy.filter(|_| scored.wins.iter().all(Option::is_some));
        Ok(scored)
    }

    fn write(&self, best: &Candidate) -> Result<Arc<Source>, Problems> {
        let drawn =
            self.cast.sketch(&best.placements).written_into(&self.source, &self.setup.playlist.game)?;
        let win_of = |win: &Option<Found>| win.as_ref().map(|win| (win.length, win.moves.clone()));
        let cases = self.trials.iter().zip(&best.wins).filter(|(trial, _)| trial.case.is_some());
        let cases: Vec<_> = cases.map(|(_, win)| win_of(win)).collect();
        with_wins(&without_value(&drawn, &["place"])?, win_of(&best.wins[0]), &cases)
    }

    fn explain_failure(&mut self, nearest: Option<Candidate>, limit: u64) -> Problem {
        let problem =
            Problem::new(format!("no level for which `prove` holds was found in {limit} turns of search"));
        let problem = problem
            .in_file(&self.source.name)
            .fix("raise --limit, ask for less, or change the map or `place`");
        let Some(nearest) = nearest else { return problem };
        let sketch = self.cast.sketch(&nearest.placements);
        let fault = self.trials.iter_mut().find_map(|trial| trial.bench.lay_out(&sketch).err());
        let lengths =
            nearest.wins.iter().map(|win| win.as_ref().map_or("none".into(), |win| win.length.to_string()));
        problem.note(match (fault, self.trials[0].bench.plain_walk()) {
            (Some(fault), _) => format!("the nearest try had a problem: {}", fault.first().message),
            _ if nearest.wins.is_empty() => "no try could be won".into(),
            (None, walk) => format!(
                "the nearest try had {}wins of these lengths, case by case: {}",
                walk.map(|walk| format!("a plain walk of {walk}, and ")).unwrap_or_default(),
                lengths.collect::<Vec<_>>().join(", ")
            ),
        })
    }
}

fn limits(effort: Effort, turns: u64) -> Limits {
    Limits { effort, turns: Some(turns), threads: Some(1) }
}

impl Trial {
    /// Whether `win` wins the board that is laid out, or a known win that is shorter does.
    fn is_no_harder_than(&mut self, win: &Found) -> bool {
        self.bench.is_won_by(win) || self.known_win(win.length).is_some()
    }

    fn known_win(&mut self, shorter_than: usize) -> Option<Found> {
        let still_wins = |win: &Found| win.length < shorter_than && self.bench.is_won_by(win);
        let index = self.known_wins.iter().position(still_wins)?;
        self.known_wins[..=index].rotate_right(1);
        Some(self.known_wins[0].clone())
    }

    fn any_win(&mut self, turns: u64) -> Result<Option<Found>, Problems> {
        self.known_win(usize::MAX).map_or_else(|| self.search(Effort::AnyWin, turns), |win| Ok(Some(win)))
    }

    /// `None` if none is found, or if the case asks nothing of a win's length and this is not the final proof.
    fn shortest_win(&mut self, turns: u64) -> Result<Option<Found>, Problems> {
        let is_about_length = self.case.as_ref().is_some_and(|(_, case)| case.is_about_length());
        if is_about_length || turns == PROVING { self.search(Effort::Thorough, turns) } else { Ok(None) }
    }

    fn search(&mut self, effort: Effort, turns: u64) -> Result<Option<Found>, Problems> {
        let win = finish(self.bench.solve(limits(effort, turns)))?.ok();
        self.known_wins.splice(..0, win.clone());
        self.known_wins.truncate(MAX_KNOWN_WINS);
        Ok(win)
    }

    /// By how many turns a win is too short. `par` is that of the level, unless this trial is to give it.
    fn missing_turns(&self, win: &Found, par: Option<u32>) -> u32 {
        let Some((_, case)) = &self.case else { return 0 };
        let (walk, length) = (self.bench.plain_walk().unwrap_or(0), win.length as u32);
        let least = case.least_lengths(walk, par.unwrap_or(length)).into_iter().flatten();
        least.map(|(least, _)| least.saturating_sub(length)).max().unwrap_or(0)
    }

    /// The shortfall for everything but the win's length.
    fn faults(&mut self, win: &Found, sketch: &Sketch, turns: u64) -> Result<u32, Problems> {
        let is_final = turns == PROVING;
        let mut faults = u32::from(is_final && !win.is_shortest && self.bench.proves_quickly());
        let Some((_, case)) = &self.case else { return Ok(faults * A_CASE_UNPROVED) };
        faults += u32::from(case.detour.is_some() && self.bench.plain_walk().is_none());
        faults += u32::from(win.waits > case.most_waits(win.length));
        for handicap in &mut self.handicaps {
            handicap.lay_out(sketch)?;
            let bypass = finish(handicap.solve(limits(Effort::AnyWin, turns)))?;
            faults += u32::from(!bypass.is_err_and(|is_proved| is_proved || !is_final));
        }
        Ok(faults * A_CASE_UNPROVED)
    }
}
