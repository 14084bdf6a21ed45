//! Checks that one level loads and can be won, that its solution wins, and that its par can be met.

use std::sync::Arc;

use super::Passed;
use super::scripts::hidden_state_in_play;
use crate::analysis::solve::{Listener, solve, try_solution};
use crate::files::Home;
use crate::level::{Controls, Level, Playlist, Setting};
use crate::play::{Mode, Playthrough, Setup};
use crate::report::words::counted;
use crate::report::{Problem, Problems, Span};
use crate::script::Watch;
use crate::search::{Effort, Limits, Verdict, finish};
use crate::view::Window;

/// The default number of seeds to try for a generated level.
const DRAWS: u64 = 24;
/// Offsets to the level number at which an endless level is tested. Successive seeds cycle through them.
const ENDLESS_ROUNDS: [u32; 6] = [0, 1, 3, 6, 9, 14];

/// How levels are checked.
#[derive(Clone, Default)]
pub struct Options {
    /// How many seeds to try a level with.
    pub seeds: Option<u64>,
    pub settings: Vec<Setting>,
}

struct LevelCheck<'a> {
    setup: Setup,
    level: &'a Level,
    threads: Option<u16>,
}

struct Win {
    moves: String,
    length: usize,
    is_shortest: bool,
    has_dice: bool,
}

pub fn check_level(
    home: &Home,
    playlist: &Playlist,
    (number, level): (u32, &Arc<Level>),
    options: &Options,
    threads: Option<u16>,
) -> Result<Passed, Problems> {
    let setup = Setup::new(home, playlist.only(level), &[], Some(level.own_seed().unwrap_or(0)), number)?
        .with_settings(&options.settings);
    let play = Playthrough::start(setup.clone(), Watch::Events)?;
    play.rules.try_scene(Window::NONE)?;
    hidden_state_in_play(&play).or(())?;
    let is_fixed = level.own_seed().is_some() || level.layout.map.is_some();
    let check = LevelCheck { setup, level, threads };
    let summary = if is_fixed && !level.endless {
        check.fixed(options.seeds)
    } else {
        check.draws(options.seeds.unwrap_or(DRAWS))
    };
    Ok(Passed { summary: summary?, warnings: play.warnings() })
}

impl LevelCheck<'_> {
    fn draws(&self, count: u64) -> Result<String, Problems> {
        let Self { setup, level, .. } = self;
        if let (Some((_, span)), None) = (&level.solution, level.own_seed()) {
            let problem = Problem::new("a generated level differs each time, so no one solution can win it");
            return Err(problem.at(span).fix("add `seed: N`, or remove `solution`").into());
        }
        for (seed, round) in (0..count).zip(ENDLESS_ROUNDS.into_iter().cycle()) {
            let number = setup.level + if level.endless { round } else { 0 };
            self.win_with(level.own_seed().unwrap_or(seed), number)?;
        }
        Ok(format!("won in each of {}", counted(count, "draw")))
    }

    fn win_with(&self, seed: u64, number: u32) -> Result<Win, Problems> {
        let draw = Setup { level: number, ..self.setup.with_seed(seed) };
        self.find_win(&draw, Effort::AnyWin)
            .map_err(|problems| problems.noting(&format!("with --seed {seed} --level {number}")))
    }

    /// Checks a level that has a map or a fixed seed. If the win neither rolls dice nor reads the seed, it holds for
    /// every seed, and no others are tried.
    fn fixed(&self, seeds: Option<u64>) -> Result<String, Problems> {
        let ((summary, has_dice), own) = (self.with_own_seed()?, self.setup.seeds.seed);
        match seeds.filter(|&count| count > 1) {
            None if has_dice => {
                Ok(format!("{summary}; the seed has a say in it, so this is proved for one seed only, {own}"))
            }
            None => Ok(summary),
            Some(_) if !has_dice => {
                Ok(format!("{summary}; the seed has no say in it, so this holds for all seeds"))
            }
            Some(count) => {
                (1..count)
                    .try_for_each(|step| self.win_with(own.wrapping_add(step), self.setup.level).map(drop))?;
                Ok(format!("{summary}; it can be won with each of {count} seeds"))
            }
        }
    }

    /// Checks the level with its own seed. Returns the summary, and whether the win depended on the seed.
    fn with_own_seed(&self) -> Result<(String, bool), Problems> {
        let Self { setup, level, .. } = self;
        let (unit, par) = (Mode::of(&setup.playlist.game).unit, level.par().map(|par| par as usize));
        let measured = |length: usize| match par {
            Some(par) if length < par => format!("{}, under its par of {par}", counted(length, unit)),
            _ => counted(length, unit),
        };
        let tried = level
            .solution
            .as_ref()
            .map(|(moves, span)| try_solution(setup, moves).map(|tried| (tried, span)))
            .transpose()?;
        // A script may break ties asymmetrically, so a mirrored solution can fail. In that case, fall back to a search.
        if let Some((tried, span)) = tried.filter(|(tried, _)| tried.is_ok() || !level.is_mirrored) {
            let win = tried.map_err(|why| {
                Problem::new(format!("the solution does not win: {why}"))
                    .at(span)
                    .fix("`straycat solve` finds one")
            })?;
            win.hidden_state.or(())?;
            if par.is_none_or(|par| win.length <= par) {
                let waste = win.waste.map(|waste| format!(", though {waste}")).unwrap_or_default();
                return Ok((format!("the solution wins in {}{waste}", measured(win.length)), win.has_dice));
            }
        }
        let Win { moves, length, is_shortest, has_dice } =
            self.find_win(setup, if par.is_some() { Effort::Thorough } else { Effort::AnyWin })?;
        match &level.par {
            Some((par, span)) if length > *par as usize => {
                let best = if is_shortest { "the shortest win" } else { "the best win found" };
                let problem =
                    Problem::new(format!("par is {par}, but {best} takes {}", counted(length, unit)))
                        .at(span);
                Err(problem
                    .note(format!("its moves: {moves}"))
                    .fix(format!("write `par: {length}`, or give a `solution` that meets it"))
                    .into())
            }
            Some(_) => Ok((format!("can be won in {}, by `{moves}`", measured(length)), has_dice)),
            None => Ok((
                format!("can be won, by `{moves}`; `straycat solve` looks for the shortest way"),
                has_dice,
            )),
        }
    }

    fn find_win(&self, setup: &Setup, effort: Effort) -> Result<Win, Problems> {
        let report =
            finish(solve(setup, Limits { threads: self.threads, ..effort.into() }, Listener::NOBODY))?;
        let problem = match report.hidden_state.or(report.verdict)? {
            Verdict::Solved { moves, length, is_shortest } => {
                let is_drawn = self.level.own_seed().is_some() || self.level.layout.map.is_some();
                let has_dice =
                    !is_drawn || try_solution(setup, &moves)?.is_ok_and(|attempt| attempt.has_dice);
                return Ok(Win { moves, length, is_shortest, has_dice });
            }
            Verdict::Unwinnable(reason) => {
                let fix = if setup.playlist.game.controls == Controls::Program {
                    "open a way through, give it more `slots`, or list each routine and condition in `commands`"
                } else {
                    "open a way through, or allow more commands, lives or turns"
                };
                Problem::new(format!("this level cannot be won: {reason}")).fix(fix)
            }
            Verdict::Undecided => Problem::new("the search gave up before it found a win").fix(
                "if you know one, add it as `solution`; `straycat solve --any --write --limit TURNS` can look for longer",
            ),
        };
        let board = self.level.layout.map.as_ref().map(|map| map.span.clone());
        Err(problem.at(&board.unwrap_or_else(|| Span::whole_line(&self.level.source, 1))).into())
    }
}
