//! The solver's front: it picks the search, and plays what is found from a fresh start before it believes it.

use crate::play::{Order, Palette, Played, Playthrough, Progress, Session, Setup, Vocabulary};
use crate::report::words::counted;
use crate::report::{Problem, Problems};
use crate::script::Watch;
use crate::search::{Effort, OnProgress, Verdict, search_moves, search_program};
use crate::world::Outcome;

pub fn solve(setup: &Setup, effort: Effort, on_progress: OnProgress<'_>) -> Result<Verdict, Problems> {
    let play = Playthrough::start(setup.clone(), Watch::Nothing)?;
    let verdict = if play.is_program() {
        let palette = Palette::of(&play.rules);
        search_program(&play.rules, effort, on_progress)?.map(|program| palette.write(&program))
    } else {
        let vocabulary = Vocabulary::of(&play.rules);
        let is_drawn = play.level.layout.map.is_some();
        search_moves(&play.rules, effort, is_drawn, on_progress)?.map(|moves| vocabulary.write_moves(&moves))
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

/// Moves that have been played.
pub struct Attempt {
    /// In turns, or in the slots of a program.
    pub length: usize,
    /// The first of its moves that did nothing, which is a sign that the level has changed under it.
    pub waste: Option<String>,
}

/// Plays moves on one level. The inner error says what happened in place of a win.
pub fn try_solution(setup: &Setup, moves: &str) -> Result<Result<Attempt, String>, Problems> {
    let mut alone = setup.clone();
    alone.target.keep_only(setup.level)?;
    let mut session = Session::start(alone, Progress::default())?;
    session.messages.clear();
    let played = if session.play.is_program() {
        play_program(&mut session, moves)?
    } else {
        play_moves(&mut session, moves)?
    };
    let tally = session.play.rules.tally();
    Ok(played.and_then(|attempt| {
        if tally.outcome == Outcome::Won {
            return Ok(attempt);
        }
        let last_message = session.messages.last().map(|said| format!("the last message was: {said}"));
        let clue = attempt.waste.or(last_message).map(|clue| format!("; {clue}")).unwrap_or_default();
        Err(format!("after {} the outcome is `{}`{clue}", counted(tally.turn, "turn"), tally.outcome.word()))
    }))
}

fn play_program(session: &mut Session, text: &str) -> Result<Result<Attempt, String>, Problems> {
    let program = match Palette::of(&session.play.rules).read(text) {
        Ok(program) => program,
        Err(why) => return Ok(Err(why)),
    };
    let length = program.slots_used();
    session.run_program(program)?;
    Ok(Ok(Attempt { length, waste: None }))
}

fn play_moves(session: &mut Session, text: &str) -> Result<Result<Attempt, String>, Problems> {
    let orders = match Vocabulary::of(&session.play.rules).read_moves(text) {
        Ok(orders) => orders,
        Err(problem) => return Ok(Err(problem.brief())),
    };
    let mut waste = None;
    for (order, number) in orders.into_iter().zip(1..) {
        let Order::Act(command) = order else { continue };
        if session.play.outcome() == Outcome::Won {
            waste.get_or_insert_with(|| format!("move {number} comes after the win"));
        } else if matches!(session.command(command)?, Played::Nothing) && !session.is_over() {
            let reason = session.messages.last().map_or("", String::as_str);
            waste.get_or_insert_with(|| format!("move {number} was refused: {reason}"));
        }
    }
    Ok(Ok(Attempt { length: session.play.rules.tally().turn as usize, waste }))
}
