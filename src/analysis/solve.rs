//! The solver's front: it picks the search, and plays what is found from a fresh start before it believes it.

use crate::level::Controls;
use crate::play::{Palette, Playthrough, Request, Setup, Vocabulary};
use crate::report::words::counted;
use crate::report::{Problem, Problems};
use crate::script::{Rules, Watch};
use crate::search::{Effort, OnProgress, Verdict, search_moves, search_program};
use crate::session::{Effect, Session};
use crate::view::{Action, View, Window};
use crate::world::Outcome;

pub fn solve(setup: &Setup, effort: Effort, on_progress: OnProgress<'_>) -> Result<Verdict, Problems> {
    let play = Playthrough::start(setup.clone(), Watch::Nothing)?;
    let verdict = if play.game().controls == Controls::Program {
        let palette = Palette::of(&play.rules);
        search_program(&play.rules, effort, on_progress)?.map(|program| palette.write(&program))
    } else {
        let (start, is_drawn) = (play.rules.state(), play.level.layout.map.is_some());
        let verdict = search_moves(&play.rules, effort, is_drawn, on_progress)?;
        play.rules.restore(&start);
        verdict.map(|moves| write_moves(&play.rules, &moves))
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

/// It plays them, since an answer is spelled by the question that is open.
fn write_moves(rules: &Rules, moves: &[Action]) -> String {
    let spell = |&action: &Action| {
        let spelled = Vocabulary::of(rules).spell_briefly(action);
        rules.play(action).ok();
        spelled
    };
    moves.iter().map(spell).collect::<Vec<_>>().join(" ")
}

/// Moves that have been played.
pub struct Attempt {
    /// In turns, or in the slots of a program.
    pub length: usize,
    /// The first of its moves that did nothing, which is a sign that the level has changed under it.
    pub waste: Option<String>,
}

/// Plays moves on one level, as `run` would. The inner error says what happened in place of a win.
pub fn try_solution(setup: &Setup, text: &str) -> Result<Result<Attempt, String>, Problems> {
    let mut session = Session::anonymous(setup.alone()?)?;
    session.handle(Request::Begin);
    let (mut number, mut waste, mut last_message, mut fault) = (0, None, None, None);
    let read = session.play_text(text, &mut |_, request, response| {
        number += 1;
        (last_message, fault) =
            (response.messages.last().cloned().or(last_message.take()), response.problems);
        let why = match (request, response.effect) {
            (Request::Act(_), Effect::Ignored) => "comes after the win".into(),
            (Request::Act(_), Effect::Refused) => format!("was refused: {}", response.messages.join(" ")),
            _ => return,
        };
        waste.get_or_insert(format!("move {number} {why}"));
    });
    fault.map_or(Ok(()), Err)?;
    let View { turn, outcome, .. } = session.view(Window::NONE);
    let slots = session.palette().map(|palette| palette.read_leniently(text).0.slots_used());
    Ok(match read {
        Err(problem) => Err(problem.brief()),
        Ok(()) if outcome == Outcome::Won => Ok(Attempt { length: slots.unwrap_or(turn as usize), waste }),
        Ok(()) => {
            let waste = waste.filter(|waste| !waste.ends_with("after the win"));
            let clue = waste.or(last_message.map(|said| format!("the last message was: {said}")));
            let clue = clue.map(|clue| format!("; {clue}")).unwrap_or_default();
            Err(format!("after {} the outcome is `{}`{clue}", counted(turn, "turn"), outcome.word()))
        }
    })
}
