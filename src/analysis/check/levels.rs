//! Checks one level: that it loads, that it can be won, and that its solution and its par are true.

use std::sync::Arc;

use super::Passed;
use crate::analysis::solve::{solve, try_solution};
use crate::files::Home;
use crate::level::{Controls, Level, Target};
use crate::play::{Mode, Playthrough, Setup};
use crate::report::words::counted;
use crate::report::{Problem, Problems, Span};
use crate::script::Watch;
use crate::search::{Effort, Verdict};
use crate::view::Window;

/// How many draws of a generated level are tried.
const SEEDS: u64 = 24;
/// An endless level is tried after each of these numbers of wins in turn.
const ENDLESS_ROUNDS: [u32; 6] = [0, 1, 3, 6, 9, 14];

pub fn check_level(
    home: &Home,
    target: &Target,
    number: u32,
    level: &Arc<Level>,
) -> Result<Passed, Problems> {
    let setup = Setup::new(home, target.only(level), &[], Some(level.own_seed().unwrap_or(0)), number)?;
    let play = Playthrough::start(setup.clone(), Watch::Events)?;
    play.rules.try_scene(Window::NONE)?;
    let is_fixed = level.own_seed().is_some() || level.layout.map.is_some();
    let check = if is_fixed && !level.endless { check_fixed } else { check_draws };
    Ok(Passed { summary: check(&setup, level)?, warnings: play.warnings() })
}

fn check_draws(setup: &Setup, level: &Level) -> Result<String, Problems> {
    if let (Some((_, span)), None) = (&level.solution, level.own_seed()) {
        let problem = Problem::new("a generated level differs each time, so no one solution can win it");
        return Err(problem.at(span).fix("add `seed: N`, or remove `solution`").into());
    }
    for (seed, round) in (0..SEEDS).zip(ENDLESS_ROUNDS.into_iter().cycle()) {
        let number = setup.level + if level.endless { round } else { 0 };
        let draw = Setup { level: number, ..setup.with_seed(level.own_seed().unwrap_or(seed)) };
        let note = format!("with --seed {} --level {number}", draw.seeds.seed);
        find_win(&draw, level, Effort::AnyWin).map_err(|problems| problems.noting(&note))?;
    }
    Ok(format!("won in each of {SEEDS} draws"))
}

fn check_fixed(setup: &Setup, level: &Level) -> Result<String, Problems> {
    let unit = Mode::of(&setup.target.game).unit;
    let par = level.par().map(|par| par as usize);
    let measured = |length: usize| match par {
        Some(par) if length < par => format!("{}, under its par of {par}", counted(length, unit)),
        _ => counted(length, unit),
    };
    let tried = level
        .solution
        .as_ref()
        .map(|(moves, span)| try_solution(setup, moves).map(|tried| (tried, span)))
        .transpose()?;
    // A script may break a tie the same way in both, so that the mirrored solution is only a guess.
    if let Some((tried, span)) = tried.filter(|(tried, _)| tried.is_ok() || !level.is_mirrored) {
        let win = tried.map_err(|why| {
            Problem::new(format!("the solution does not win: {why}"))
                .at(span)
                .fix("`straycat solve` finds one")
        })?;
        if par.is_none_or(|par| win.length <= par) {
            let waste = win.waste.map(|waste| format!(", though {waste}")).unwrap_or_default();
            return Ok(format!("the solution wins in {}{waste}", measured(win.length)));
        }
    }
    let Some((par, span)) = &level.par else {
        find_win(setup, level, Effort::AnyWin)?;
        return Ok("can be won; `straycat solve` looks for the shortest way".into());
    };
    let (length, is_shortest) = find_win(setup, level, Effort::Thorough)?;
    if length > *par as usize {
        let best = if is_shortest { "the shortest win" } else { "the best win found" };
        let problem =
            Problem::new(format!("par is {par}, but {best} takes {}", counted(length, unit))).at(span);
        return Err(problem.fix(format!("write `par: {length}`, or give a `solution` that meets it")).into());
    }
    Ok(format!("can be won in {}", measured(length)))
}

/// Returns the length of a win, and whether it is the shortest.
fn find_win(setup: &Setup, level: &Level, effort: Effort) -> Result<(usize, bool), Problems> {
    let problem = match solve(setup, effort, &|_| true)? {
        Verdict::Solved { length, is_shortest, .. } => return Ok((length, is_shortest)),
        Verdict::Unwinnable(reason) => {
            let fix = if setup.target.game.controls == Controls::Program {
                "open a way through, give it more `slots`, or list each routine and condition in `commands`"
            } else {
                "open a way through, or allow more commands, lives or turns"
            };
            Problem::new(format!("this level cannot be won: {reason}")).fix(fix)
        }
        Verdict::Undecided => Problem::new("the search gave up before it found a win")
            .fix("if you know one, add it as `solution`"),
    };
    let board = level.layout.map.as_ref().map(|map| map.span.clone());
    Err(problem.at(&board.unwrap_or_else(|| Span::whole_line(&level.source, 1))).into())
}
