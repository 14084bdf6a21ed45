//! The solver's front: it picks the search, and plays what is found from a fresh start before it believes it.

use super::positions::Positions;
use super::{solve_moves, solve_program};
use crate::play::{Order, Palette, Played, Playthrough, Progress, Session, Setup, Vocabulary};
use crate::report::words::counted;
use crate::report::{Problem, Problems};
use crate::script::{Rules, Turn, Watch};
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
    let (mut slots, mut refusal) = (None, None);
    if session.play.is_program() {
        match Palette::of(&session.play.rules).read(moves) {
            Ok(program) => {
                slots = Some(program.slots_used());
                session.run_program(program)?;
            }
            Err(why) => return Ok(Err(why)),
        }
    } else {
        let orders = match Vocabulary::of(&session.play.rules).read_moves(moves) {
            Ok(orders) => orders,
            Err(problem) => return Ok(Err(problem.brief())),
        };
        for (order, number) in orders.into_iter().zip(1..) {
            let Order::Command(command) = order else { continue };
            if matches!(session.command(command)?, Played::Nothing) && !session.is_over() {
                refusal.get_or_insert_with(|| {
                    format!(
                        "; move {number} was refused: {}",
                        session.messages.last().map_or("", String::as_str)
                    )
                });
            }
        }
    }
    let tally = session.play.rules.tally();
    let last = refusal
        .or(session.messages.last().map(|said| format!("; the last message was: {said}")))
        .unwrap_or_default();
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
    let verdict = match rest_of_solution(play, &rules)? {
        Some(moves) => Verdict::Solved { length: moves.len(), moves, is_shortest: false },
        None => solve_moves::search(&rules, Effort::Brief, false, onlooker)?,
    };
    Ok(match verdict {
        Verdict::Solved { moves, length, .. } => {
            let next = moves.first().map(|&command| rules.declared().commands[command].name.clone());
            format!("Hint: {}. There is a win in {}.", next.unwrap_or_default(), counted(length, "turn"))
        }
        Verdict::Unwinnable(_) => "Hint: there is no way to win from here. Undo, or restart.".into(),
        Verdict::Undecided => "Hint: no win is in sight from here.".into(),
    })
}

/// What is left of the level's own solution, if the position that `rules` are in lies on its way.
fn rest_of_solution(play: &Playthrough, rules: &Rules) -> Result<Option<Vec<usize>>, Problems> {
    let orders =
        play.level.solution.as_ref().and_then(|(moves, _)| Vocabulary::of(rules).read_moves(moves).ok());
    let Some(orders) = orders else { return Ok(None) };
    let (mut positions, present) = (Positions::new(rules), rules.state());
    let (here, mut rest) = (positions.key()?, None::<Vec<usize>>);
    if rules.lay_out(&play.level, play.number, play.seed(), &play.carry).is_ok() {
        for order in orders.into_iter().take_while(|_| rules.tally().outcome == Outcome::Playing) {
            let Order::Command(command) = order else { continue };
            if positions.key()? == here {
                rules.resume(&play.level, play.number, present.clone());
                rest = Some(Vec::new());
            }
            if rules.play(command)? == Turn::Taken {
                rest.iter_mut().for_each(|rest| rest.push(command));
            }
        }
    }
    let has_won = rules.tally().outcome == Outcome::Won;
    rules.resume(&play.level, play.number, present);
    Ok(rest.filter(|_| has_won))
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
