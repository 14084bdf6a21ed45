//! The hint key: the next move of a win, from the level's own solution or from a short search.

use crate::play::{Order, Palette, Playthrough, Session, Vocabulary};
use crate::report::Problems;
use crate::report::words::counted;
use crate::script::{Rules, Turn, Watch};
use crate::search::{Effort, OnProgress, Positions, Verdict, search_moves, search_program};
use crate::view::Action;
use crate::world::{Outcome, Snapshot};

/// A sentence that helps the player on, from where they are.
pub fn hint(session: &Session, on_progress: OnProgress<'_>) -> Result<String, Problems> {
    let play = &session.play;
    // A second set of rules, so that the game in play is not touched.
    let rules = Rules::load(play.rules.book.clone(), Watch::Nothing)?;
    let snapshot = Snapshot::of(play.rules.world().state(), &play.rules.world().kinds);
    let (state, _) = snapshot.to_state(&rules.world().kinds);
    rules.resume(&play.level, play.number, state);
    if play.is_program() {
        return program_hint(session, &rules, on_progress);
    }
    let verdict = match rest_of_solution(play, &rules)? {
        Some(moves) => Verdict::Solved { length: moves.len(), moves, is_shortest: false },
        None => search_moves(&rules, Effort::Brief, false, on_progress)?,
    };
    Ok(match verdict {
        Verdict::Solved { moves, length, .. } => {
            let next = moves.first().map(|action| rules.declared().commands[action.command].name.clone());
            format!("Hint: {}. There is a win in {}.", next.unwrap_or_default(), counted(length, "turn"))
        }
        Verdict::Unwinnable(_) => "Hint: there is no way to win from here. Undo, or restart.".into(),
        Verdict::Undecided => "Hint: no win is in sight from here.".into(),
    })
}

/// What is left of the level's own solution, if the position that `rules` are in lies on its way.
fn rest_of_solution(play: &Playthrough, rules: &Rules) -> Result<Option<Vec<Action>>, Problems> {
    let orders =
        play.level.solution.as_ref().and_then(|(moves, _)| Vocabulary::of(rules).read_moves(moves).ok());
    let Some(orders) = orders else { return Ok(None) };
    let (mut positions, present) = (Positions::new(rules), rules.state());
    let (here, mut rest) = (positions.key()?, None::<Vec<Action>>);
    if rules.lay_out(&play.level, play.number, play.seed(), &play.carry).is_ok() {
        for order in orders.into_iter().take_while(|_| rules.tally().outcome == Outcome::Playing) {
            let Order::Act(command) = order else { continue };
            if positions.key()? == here {
                rules.resume(&play.level, play.number, present.clone());
                rest = Some(Vec::new());
            }
            if rules.play(command)? == Turn::Taken
                && let Some(rest) = &mut rest
            {
                rest.push(command);
            }
        }
    }
    let has_won = rules.tally().outcome == Outcome::Won;
    rules.resume(&play.level, play.number, present);
    Ok(rest.filter(|_| has_won))
}

/// Points at the first slot in which the player's program parts from one that wins.
fn program_hint(session: &Session, rules: &Rules, on_progress: OnProgress<'_>) -> Result<String, Problems> {
    let (palette, level) = (Palette::of(rules), &session.play.level);
    let known = level
        .solution
        .as_ref()
        .filter(|_| rules.is_unmodified())
        .and_then(|(text, _)| palette.read(text).ok());
    let winner = match known {
        Some(program) => program,
        None => match search_program(rules, Effort::Brief, on_progress)? {
            Verdict::Solved { moves, .. } => moves,
            _ => return Ok("Hint: I cannot find a program for this level.".into()),
        },
    };
    let (own, _) = palette.read_leniently(&session.progress.of(&level.stem).program);
    for (routine, (own, winner)) in palette.routines.iter().zip(own.0.iter().zip(&winner.0)) {
        let parting = (0..own.len().max(winner.len())).find(|&index| own.get(index) != winner.get(index));
        let Some(index) = parting else { continue };
        let name = &routine.name;
        return Ok(match winner.get(index) {
            Some(&slot) => format!("Hint: try {} in slot {} of {name}.", palette.write_slot(slot), index + 1),
            None => format!("Hint: {name} needs only {}.", counted(index, "slot")),
        });
    }
    Ok("Hint: your program looks right. Run it!".into())
}
