//! Checks that one level loads and can be won, that its solution wins, and that its par can be met.

use std::sync::Arc;

use super::Passed;
use super::scripts::hidden_state_in_play;
use crate::analysis::prove::{Claims, Win, best_win, prove_claims};
use crate::analysis::solve::{Listener, solve, try_solution};
use crate::files::Home;
use crate::level::{Controls, Level, Playlist, Setting};
use crate::play::{Mode, Playthrough, Setup};
use crate::report::words::{capitalized, counted};
use crate::report::{Problem, Problems, Span};
use crate::script::Watch;
use crate::search::{Effort, Limits, Verdict, finish};
use crate::view::Window;

/// The default number of seeds to try for a generated level.
const DRAWS: u64 = 24;
/// Offsets to the level number at which an endless level is tested. Successive seeds cycle through them.
const ENDLESS_ROUNDS: [u32; 6] = [0, 1, 3, 6, 9, 14];
const QUICK_DRAWS: u64 = 2;
const QUICK_TURNS: u64 = 20_000;

/// How levels are checked.
#[derive(Clone, Default)]
pub struct Options {
    /// How many seeds to try a level with.
    pub seeds: Option<u64>,
    /// By default, one for each core.
    pub threads: Option<u16>,
    pub settings: Vec<Setting>,
    /// The mods that every level is played under.
    pub mods: Vec<String>,
    /// Whether to prove the claims of unedited shipped levels too. They were proved before they were shipped.
    pub proves_all: bool,
    /// Whether to search only briefly for a win, and to pass a level with a warning if none is found.
    pub is_quick: bool,
}

/// Each of its checks gives `None` if the search was a quick one and gave up.
struct LevelCheck<'a> {
    setup: &'a Setup,
    level: &'a Level,
    options: &'a Options,
}

struct Found {
    moves: String,
    length: usize,
    is_shortest: bool,
}

pub fn check_level(
    home: &Home,
    playlist: &Playlist,
    (number, level): (u32, &Arc<Level>),
    options: &Options,
) -> Result<Passed, Problems> {
    let seed = Some(level.own_seed().unwrap_or(0));
    let setup =
        Setup::new(home, playlist.only(level), &options.mods, seed, number)?.with_settings(&options.settings);
    let play = Playthrough::start(setup.clone(), Watch::Events)?;
    play.rules.try_scene(Window::NONE)?;
    hidden_state_in_play(&play).or(())?;
    let mut passed = Passed { summary: String::new(), warnings: play.warnings() };
    let mut is_undecided = false;
    let mut check_win = |setup: &Setup| {
        let summary = check_win(setup, options)?;
        is_undecided |= summary.is_none();
        Ok(summary.unwrap_or("undecided".into()))
    };
    if !level.is_par_case(0) {
        passed.summary = check_win(&setup)?;
    }
    let is_settled = level.is_mirrored || (Home::is_shipped(&level.source) && !options.proves_all);
    for (index, case) in level.cases().iter().enumerate() {
        let name = if case.name.is_empty() { format!("case {}", index + 1) } else { case.name.clone() };
        let in_case = |problems: Problems| match level.cases() {
            [_] => problems,
            _ => problems.noting(&format!("in the case `{name}` of its `prove`")),
        };
        let mut findings = vec![check_win(&setup.in_case(index)?).map_err(in_case)?];
        if !is_settled {
            let claims = check_claims(&setup, index, options.threads).map_err(in_case)?;
            findings.extend(claims.proved.iter().map(|claim| format!("proved that {claim}")));
            for claim in claims.open {
                findings.push(format!("neither proved nor refuted that {claim}"));
                passed.warnings.push(format!(
                    "{}: the search gave up before it knew whether {claim}",
                    level.source.name
                ));
            }
        }
        let heading =
            if passed.summary.is_empty() { String::new() } else { format!(". {}: ", capitalized(&name)) };
        passed.summary += &(heading + &findings.join("; "));
    }
    if is_undecided {
        let name = &level.source.name;
        passed.warnings.push(format!("{name}: a short search found no win, so be sure that there is one"));
    }
    Ok(passed)
}

/// That the level, or one case of it, can be won, and that its solution and its par hold.
fn check_win(setup: &Setup, options: &Options) -> Result<Option<String>, Problems> {
    let level = setup.first_level()?;
    let check = LevelCheck { setup, level, options };
    if level.is_fixed() && !level.endless { check.fixed() } else { check.draws() }
}

fn check_claims(setup: &Setup, index: usize, threads: Option<u16>) -> Result<Claims, Problems> {
    let case = &setup.first_level()?.cases()[index];
    if !case.is_about_length() && case.needs.is_empty() && case.waiting.is_none() {
        return Ok(Claims::default());
    }
    let effort = if case.is_about_length() { Effort::Thorough } else { Effort::AnyWin };
    let (limits, in_case) = (Limits { threads, ..effort.into() }, setup.in_case(index)?);
    let best = match finish(best_win(&in_case, limits, Listener::NOBODY))? {
        Ok(best) => best,
        // The written solution has won, though the search found nothing.
        Err(_) => {
            let moves =
                in_case.level(setup.level)?.solution.clone().map(|(moves, _)| moves).unwrap_or_default();
            let attempt = try_solution(&in_case, &moves)?.map_err(Problem::new)?;
            Win { moves, is_shortest: false, attempt, tried: 0 }
        }
    };
    let claims = finish(prove_claims(setup, index, &best, limits))?;
    let mut refuted = Problems::default();
    claims.refuted.iter().for_each(|(problem, _)| refuted.push(problem.clone()));
    refuted.or(claims)
}

impl LevelCheck<'_> {
    fn draws(&self) -> Result<Option<String>, Problems> {
        let Self { setup, level, options } = self;
        if let (Some((_, span)), None) = (&level.solution, level.own_seed()) {
            let problem = Problem::new("a generated level differs each time, so no one solution can win it");
            return Err(problem.at(span).fix("add `seed: N`, or remove `solution`").into());
        }
        let count = options.seeds.unwrap_or(if options.is_quick { QUICK_DRAWS } else { DRAWS });
        let draws = (0..count).zip(ENDLESS_ROUNDS.into_iter().cycle()).map(|(seed, round)| {
            (level.own_seed().unwrap_or(seed), setup.level + if level.endless { round } else { 0 })
        });
        Ok(self.wins_each(draws)?.then(|| format!("won in each of {}", counted(count, "draw"))))
    }

    /// Each draw is a seed and a level number.
    fn wins_each(&self, draws: impl Iterator<Item = (u64, u32)>) -> Result<bool, Problems> {
        for (seed, number) in draws {
            let draw = Setup { level: number, ..self.setup.with_seed(seed) };
            let in_draw =
                |problems: Problems| problems.noting(&format!("with --seed {seed} --level {number}"));
            if self.find_win(&draw, Effort::AnyWin).map_err(in_draw)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Checks a level that has a map or a fixed seed. If the win neither rolls dice nor reads the seed, it holds for
    /// every seed, and no others are tried.
    fn fixed(&self) -> Result<Option<String>, Problems> {
        let Some((summary, has_dice)) = self.with_own_seed()? else { return Ok(None) };
        let own = self.setup.seeds.seed;
        let reach = match self.options.seeds.filter(|&count| count > 1) {
            None if has_dice => {
                format!("the seed has a say in it, so this is proved for one seed only, {own}")
            }
            None => return Ok(Some(summary)),
            Some(_) if !has_dice => "the seed has no say in it, so this holds for all seeds".into(),
            Some(count) => {
                if !self.wins_each((1..count).map(|step| (own.wrapping_add(step), self.setup.level)))? {
                    return Ok(None);
                }
                format!("it can be won with each of {count} seeds")
            }
        };
        Ok(Some(format!("{summary}; {reach}")))
    }

    /// Checks the level with its own seed. Returns the summary, and whether the win depended on the seed.
    fn with_own_seed(&self) -> Result<Option<(String, bool)>, Problems> {
        let Self { setup, level, .. } = self;
        let (unit, par) = (Mode::of(&setup.playlist.game).unit, level.par().map(|par| par as usize));
        let measured = |length: usize| match par {
            Some(par) if length < par => format!("{}, under its par of {par}", counted(length, unit)),
            _ => counted(length, unit),
        };
        // Under a mod the question is whether the level is still fair, and not whether its author was right.
        let is_modded = !setup.mods.is_empty();
        if let Some((moves, span)) = &level.solution
            && let tried = try_solution(setup, moves)?
            // A script may break ties asymmetrically, so a mirrored solution can fail. A search then decides.
            && (tried.is_ok() || !(level.is_mirrored || is_modded))
        {
            let win = tried.map_err(|why| {
                Problem::new(format!("the solution does not win: {why}"))
                    .at(span)
                    .fix("`straycat solve` finds one")
            })?;
            win.hidden_state.or(())?;
            if par.is_none_or(|par| win.length <= par) {
                let waste = win.waste.map(|waste| format!(", though {waste}")).unwrap_or_default();
                let summary = format!("the solution wins in {}{waste}", measured(win.length));
                return Ok(Some((summary, win.has_dice)));
            }
        }
        let effort = if par.is_some() && !is_modded { Effort::Thorough } else { Effort::AnyWin };
        let Some(Found { moves, length, is_shortest }) = self.find_win(setup, effort)? else {
            return Ok(None);
        };
        let summary = match &level.par {
            Some((par, _)) if is_modded => {
                format!("can still be won, by `{moves}`, in {} against a par of {par}", counted(length, unit))
            }
            Some((par, span)) if length > *par as usize => {
                let best = if is_shortest { "the shortest win" } else { "the best win found" };
                let problem =
                    Problem::new(format!("par is {par}, but {best} takes {}", counted(length, unit)));
                let fix = format!("write `par: {length}`, or give a `solution` that meets it");
                return Err(problem.at(span).note(format!("its moves: {moves}")).fix(fix).into());
            }
            Some(_) => format!("can be won in {}, by `{moves}`", measured(length)),
            None => format!("can be won, by `{moves}`; `straycat solve` looks for the shortest way"),
        };
        Ok(Some((summary, try_solution(setup, &moves)?.is_ok_and(|attempt| attempt.has_dice))))
    }

    fn find_win(&self, setup: &Setup, effort: Effort) -> Result<Option<Found>, Problems> {
        let Options { is_quick, threads, .. } = *self.options;
        let turns = (is_quick && effort == Effort::AnyWin).then_some(QUICK_TURNS);
        let report = finish(solve(setup, Limits { effort, turns, threads }, Listener::NOBODY))?;
        let problem = match report.hidden_state.or(report.verdict)? {
            Verdict::Solved { moves, length, is_shortest } => {
                return Ok(Some(Found { moves, length, is_shortest }));
            }
            Verdict::Unwinnable(reason) => {
                let fix = if setup.playlist.game.controls == Controls::Program {
                    "open a way through, give it more `slots`, or list each routine and condition in `commands`"
                } else {
                    "open a way through, or allow more commands, lives or turns"
                };
                let under = if setup.mods.is_empty() { "" } else { " under the mod, so it is unfair" };
                Problem::new(format!("this level cannot be won{under}: {reason}")).fix(fix)
            }
            Verdict::Undecided if is_quick => return Ok(None),
            Verdict::Undecided => Problem::new("the search gave up before it found a win").fix(
                "if you know one, add it as `solution`; `straycat solve --any --write --limit TURNS` can look for longer",
            ),
        };
        let board = self.level.layout.map.as_ref().map(|map| map.span.clone());
        Err(problem.at(&board.unwrap_or_else(|| Span::whole_line(&self.level.source, 1))).into())
    }
}
