//! The hint: the next move of a win, from the level's own solution or from a short search.

use std::sync::Arc;

use super::{Effect, Session};
use crate::level::Level;
use crate::play::{Mark, Playthrough, Progress, Request};
use crate::report::Problems;
use crate::report::words::counted;
use crate::script::{Reads, Rules, Watch};
use crate::search::{Effort, Identity, OnProgress, Verdict, search_moves};
use crate::view::Action;
use crate::world::{Origin, Outcome};

impl Session {
    pub(super) fn hint(&mut self) -> Result<Effect, Problems> {
        self.stop_program();
        if self.play.outcome() != Outcome::Playing {
            return Ok(Effect::Nothing);
        }
        let is_waiting = self.is_waiting;
        let on_progress = &move |_| is_waiting.is_none_or(|is_waiting| is_waiting());
        let mut scratch = self.scratch()?;
        let (hint, advice) = match self.palette() {
            Some(_) => self.program_hint(&mut scratch, on_progress)?,
            None => (self.move_hint(&mut scratch, on_progress)?, None),
        };
        self.say(format!("Hint: {hint}"));
        if self.mode().scores_each_level {
            self.progress.count_hint(&self.play.level.stem);
        }
        if self.marks.insert(Mark::Hints) && !self.mode().retries {
            self.say("A game with hints ranks below those without.");
        }
        Ok(advice.map_or(Effect::Nothing, Effect::Advised))
    }

    /// The same position under a second set of rules, so that the game in play is not touched. Its level is
    /// the last, and has no solution to give hints from.
    fn scratch(&self) -> Result<Self, Problems> {
        let (play, mut setup) = (&self.play, self.play.setup.clone());
        let level = Arc::new(Level { solution: None, ..Level::clone(&play.level) });
        setup.target = setup.target.only(&level);
        let rules = Rules::load(play.rules.book.clone(), Watch::Nothing)?;
        let play =
            Playthrough { setup, level, rules, carry: play.carry.clone(), watch: Watch::Nothing, ..*play };
        self.moment().restore(&play);
        Ok(Self::around(play, Progress::default()))
    }

    fn move_hint(&self, scratch: &mut Self, on_progress: OnProgress<'_>) -> Result<String, Problems> {
        let rest = self.play.level.solution.as_ref().map(|(text, _)| scratch.rest_of_solution(text));
        self.moment().restore(&scratch.play);
        let verdict = match rest.transpose()?.flatten() {
            Some(moves) => Verdict::of_moves(moves, false),
            None => self.search_for_hint(scratch, on_progress)?,
        };
        Ok(match verdict {
            // The search was on freshly loaded scripts, which know nothing of what these have kept to themselves.
            Verdict::Unwinnable(_) if !self.hidden_state().is_empty() => {
                "no win is in sight from here.".into()
            }
            Verdict::Solved { moves, length, .. } => {
                let next = moves.first().map(|&action| self.vocabulary().spell(action).replace(':', " "));
                let price = match self.lives_lost(scratch, &moves)? {
                    0 => String::new(),
                    1 => ", but it costs a life".into(),
                    lives => format!(", but it costs {lives} lives"),
                };
                format!("{}. There is a win in {}{price}.", next.unwrap_or_default(), counted(length, "turn"))
            }
            Verdict::Unwinnable(_) => "there is no way to win from here. Undo, or restart.".into(),
            Verdict::Undecided => "no win is in sight from here.".into(),
        })
    }

    fn lives_lost(&self, scratch: &Self, moves: &[Action]) -> Result<i64, Problems> {
        let rules = &scratch.play.rules;
        self.moment().restore(&scratch.play);
        for &action in moves {
            rules.play(action)?;
        }
        Ok(self.play.rules.health().zip(rules.health()).map_or(0, |(before, after)| (before - after).max(0)))
    }

    /// In a puzzle, a longer way is better than one that costs a life.
    fn search_for_hint(
        &self,
        scratch: &Self,
        on_progress: OnProgress<'_>,
    ) -> Result<Verdict<Vec<Action>>, Problems> {
        let rules = &scratch.play.rules;
        let search = || Ok(search_moves(rules, Effort::Brief.into(), false, on_progress, &|_| {})?.verdict);
        if self.play.level.par.is_some() && rules.health() > Some(1) && rules.leave_one_life().is_some() {
            if let unhurt @ Verdict::Solved { .. } = search()? {
                return Ok(unhurt);
            }
            self.moment().restore(&scratch.play);
        }
        search()
    }

    /// What is left of a solution, if the present position lies on its way and it still wins from there.
    fn rest_of_solution(&mut self, text: &str) -> Result<Option<Vec<Action>>, Problems> {
        let (present, origin) = (self.moment(), Origin::new(self.play.rules.state()));
        let identity = Identity::loose(&self.play.rules, Reads::default());
        let here = identity.key(&self.play.rules, &origin, None)?;
        let play = &self.play;
        if play.rules.lay_out(&play.level, play.number, play.seed(), &play.carry).is_err() {
            return Ok(None);
        }
        // Each turn that stands, with the position that it led to.
        let key = |session: &Self| identity.key(&session.play.rules, &origin, None).ok();
        let (start, mut line) = (key(self), Vec::new());
        let read = self.play_text(text, &mut |session, request, response| {
            if let (Request::Act(action), Effect::Turn | Effect::Ended) = (request, response.effect) {
                // What was played at this turn or later has been undone.
                let (turn, is_answer) =
                    (session.play.rules.tally().turn, matches!(action, Action::Answer(_)));
                line.retain(|&(_, _, earlier)| earlier < turn + u32::from(is_answer));
                line.push((*action, key(session), turn));
            }
        });
        let mut positions =
            [start].into_iter().chain(line.iter().map(|(_, key, _)| *key)).collect::<Vec<_>>();
        positions.pop();
        let Some(played) = positions.iter().rposition(|key| *key == Some(here) && read.is_ok()) else {
            return Ok(None);
        };
        present.restore(&self.play);
        let mut rest = Vec::new();
        for &(action, ..) in &line[played..] {
            if matches!(self.handle(Request::Act(action)).effect, Effect::Turn | Effect::Ended) {
                rest.push(action);
            }
        }
        Ok((self.play.outcome() == Outcome::Won).then_some(rest))
    }
}
