//! The solver's front: it picks the search, and plays what is found from a fresh start before it believes it.

use super::{solve_moves, solve_program};
use crate::play::{Order, Palette, Playthrough, Progress, Session, Setup, Vocabulary};
use crate::report::words::counted;
use crate::report::{Problem, Problems};
use crate::script::{Rules, Watch};
use crate::world::{Outcome, Snapshot};

/// How long a search goes on. It is counted in work and not in time, so that the answer is always the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Any win will do.
    AnyWin,
    /// As much as a player will wait for.
    Brief,
    Thorough,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<T = String> {
    /// `length` counts turns, or the slots of a program.
    Solved {
        moves: T,
        length: usize,
        is_shortest: bool,
    },
    /// With the reason.
    Unwinnable(String),
    Undecided,
}

impl<T> Verdict<T> {
    fn map<U>(self, write: impl FnOnce(T) -> U) -> Verdict<U> {
        match self {
            Self::Solved { moves, length, is_shortest } => {
                Verdict::Solved { moves: write(moves), length, is_shortest }
            }
            Self::Unwinnable(reason) => Verdict::Unwinnable(reason),
            Self::Undecided => Verdict::Undecided,
        }
    }
}

/// Told now and then how much has been tried. It answers whether to go on.
pub type Onlooker<'a> = &'a dyn Fn(u64) -> bool;

pub fn solve(setup: &Setup, effort: Effort, onlooker: Onlooker<'_>) -> Result<Verdict, Problems> {
    let play = Playthrough::start(setup.clone(), Watch::Nothing)?;
    let verdict = if play.is_program() {
        let palette = Palette::of(&play.rules);
        solve_program::search(&play.rules, effort, onlooker)?.map(|program| palette.write(&program))
    } else {
        let vocabulary = Vocabulary::of(&play.rules);
        let is_drawn = play.level.layout.map.is_some();
        solve_moves::search(&play.rules, effort, is_drawn, onlooker)?
            .map(|moves| vocabulary.write_moves(&moves))
    };
    match &verdict {
        Verdict::Solved { moves, .. } if try_solution(setup, moves)?.is_err() => {
            let problem = Problem::new("the search found a win that does not win from a fresh start");
            Err(problem
                .fix("a script keeps state outside the world; `straycat check` on it names the variable")
                .into())
        }
        _ => Ok(verdict),
    }
}

/// Plays moves on one level. Gives the turns or slots that the win took, or else what happened.
pub fn try_solution(setup: &Setup, moves: &str) -> Result<Result<usize, String>, Problems> {
    let mut alone = setup.clone();
    alone.target.keep_only(setup.level)?;
    let mut session = Session::start(alone, Progress::default())?;
    session.messages.clear();
    let mut slots = None;
    if session.play.is_program() {
        match Palette::of(&session.play.rules).read(moves) {
            Ok(program) => {
                slots = Some(program.slots_used());
                session.run_program(program)?;
            }
            Err(why) => return Ok(Err(why)),
        }
    } else {
        match Vocabulary::of(&session.play.rules).read_moves(moves) {
            Ok(orders) => orders.into_iter().try_for_each(|order| match order {
                Order::Command(command) => session.command(command).map(drop),
                _ => Ok(()),
            })?,
            Err(problem) => return Ok(Err(problem.brief())),
        }
    }
    let tally = session.play.rules.tally();
    let last =
        session.messages.last().map(|said| format!("; the last message was: {said}")).unwrap_or_default();
    Ok(match tally.outcome {
        Outcome::Won => Ok(slots.unwrap_or(tally.turn as usize)),
        outcome => {
            Err(format!("after {} the outcome is `{}`{last}", counted(tally.turn, "turn"), outcome.word()))
        }
    })
}

/// A sentence that helps the player on, from where they are.
pub fn hint(session: &Session, onlooker: Onlooker<'_>) -> Result<String, Problems> {
    let play = &session.play;
    // A second set of rules, so that the game in play is not touched.
    let rules = Rules::load(play.rules.book.clone(), Watch::Nothing)?;
    let snapshot = Snapshot::of(play.rules.world().state(), &play.rules.world().kinds);
    let (state, _) = snapshot.revive(&rules.world().kinds);
    rules.resume(&play.level, play.number, state);
    if play.is_program() {
        return program_hint(session, &rules, onlooker);
    }
    Ok(match solve_moves::search(&rules, Effort::Brief, false, onlooker)? {
        Verdict::Solved { moves, length, .. } => {
            let next = moves.first().map(|&command| rules.declared().commands[command].name.clone());
            format!("Hint: {}. There is a win in {}.", next.unwrap_or_default(), counted(length, "turn"))
        }
        Verdict::Unwinnable(_) => "Hint: there is no way to win from here. Undo, or restart.".into(),
        Verdict::Undecided => "Hint: no win is in sight from here.".into(),
    })
}

/// Points at the first slot in which the player's program parts from one that wins.
fn program_hint(session: &Session, rules: &Rules, onlooker: Onlooker<'_>) -> Result<String, Problems> {
    let (palette, level) = (Palette::of(rules), &session.play.level);
    let known = level
        .solution
        .as_ref()
        .filter(|_| rules.is_unmodified())
        .and_then(|(text, _)| palette.read(text).ok());
    let winner = match known {
        Some(program) => program,
        None => match solve_program::search(rules, Effort::Brief, onlooker)? {
            Verdict::Solved { moves, .. } => moves,
            _ => return Ok("Hint: I cannot find a program for this level.".into()),
        },
    };
    let (own, _) = palette.read_leniently(&session.progress.of(&level.stem).program);
    for (routine, (own, winner)) in palette.routines.iter().zip(own.0.iter().zip(&winner.0)) {
        if let Some(index) =
            (0..own.len().max(winner.len())).find(|&index| own.get(index) != winner.get(index))
        {
            return Ok(match winner.get(index) {
                Some(&slot) => format!(
                    "Hint: try {} in slot {} of {}.",
                    palette.write_slot(slot),
                    index + 1,
                    routine.name
                ),
                None => format!("Hint: {} needs only {}.", routine.name, counted(index, "slot")),
            });
        }
    }
    Ok("Hint: your program looks right. Run it!".into())
}
