//! Hints: the next move towards a win, taken from the level's stored solution or found by a short search.

use std::sync::Arc;

use super::response::Hint;
use super::{Advice, Background, Change, Effect, Session};
use crate::level::Level;
use crate::play::{Mark, Palette, Playthrough, Progress, Request};
use crate::report::Problems;
use crate::report::words::counted;
use crate::script::{Reads, Replica, Watch};
use crate::search::{Effort, Identity, Planner, Verdict, search_moves, search_program};
use crate::view::Action;
use crate::world::{Dice, Origin, Outcome};

impl Session {
    /// Starts the search on a copy of the game, so that it can run on any thread without affecting this session.
    pub(super) fn start_hint(&mut self) -> Change {
        self.stop_program();
        let play = &self.play;
        let is_wanted = play.outcome() == Outcome::Playing && self.hint.is_none();
        let Some(replica) = is_wanted.then(|| Replica::of(&play.rules, &play.rules.state())).flatten() else {
            return Change::Nothing;
        };
        // Give the copy a one-level playlist, so that a win ends its game. Remove the level's solution, because a
        // solution that contains `hint` would recurse forever.
        let level = Arc::new(Level { solution: None, ..Level::clone(&play.level) });
        let setup = play.setup.only(&level);
        let (number, carry, program) = (play.number, play.carry.clone(), self.last_program());
        let solution = play.level.solution.as_ref().map(|(text, _)| text.clone());
        // The copy loads its scripts afresh, so it lacks any state that the live scripts keep outside the world.
        let is_true_copy = self.hidden_state().is_empty();
        let mut search = Background::new(async move |_| {
            let play =
                Playthrough { setup, level, number, carry, rules: replica.load()?, watch: Watch::Nothing };
            let mut copy = Self::around(play, Progress::default());
            match copy.palette() {
                Some(palette) => copy.program_hint(&palette, solution, &program).await,
                None => Ok((copy.move_hint(solution, is_true_copy).await?, None)),
            }
        });
        self.outbox.effect = search.job.take().map(Effect::Search);
        self.hint = Some(search);
        Change::Nothing
    }

    pub fn is_looking_for_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// Whether the search has finished, so that `Request::CollectHint` would deliver a hint.
    pub fn has_found_hint(&self) -> bool {
        self.hint.as_ref().is_some_and(Background::is_done)
    }

    pub(super) fn collect_hint(&mut self) -> Result<Change, Problems> {
        let found = self.has_found_hint().then(|| self.hint.take()?.into_latest()).flatten();
        let Some((words, advice)) = found.transpose()? else { return Ok(Change::Nothing) };
        self.say(format!("Hint: {words}"));
        if self.mode().scores_each_level {
            self.progress.count_hint(&self.play.level.stem);
        }
        if self.marks.insert(Mark::Hints) && !self.mode().retries {
            self.say("A game with hints ranks below those without.");
        }
        Ok(advice.map_or(Change::Nothing, Change::Advised))
    }

    async fn move_hint(&mut self, solution: Option<String>, is_true_copy: bool) -> Result<String, Problems> {
        let (present, vocabulary, health) = (self.moment(), self.vocabulary(), self.play.rules.health());
        let rest = solution.map(|text| self.rest_of_solution(&text)).transpose()?.flatten();
        present.restore(&self.play);
        let verdict = match rest {
            Some(moves) => Verdict::of_moves(&self.play.rules, moves, false),
            None => self.search_for_hint().await?,
        };
        let (moves, length) = match verdict {
            Verdict::Solved { moves, length, .. } => (moves, length),
            Verdict::Unwinnable(_) if is_true_copy => {
                return Ok("there is no way to win from here. Undo, or restart.".into());
            }
            _ => {
                present.restore(&self.play);
                let guess =
                    Planner::new(Planner::USUAL_DEPTH).choose(&self.play.rules, &mut Dice::new(0, 0))?;
                let guess =
                    guess.map(|action| format!(" Try {}.", vocabulary.spell(action).replace(':', " ")));
                return Ok(format!("no win is in sight from here.{}", guess.unwrap_or_default()));
            }
        };
        present.restore(&self.play);
        moves.iter().try_for_each(|&action| self.play.rules.play(action).map(drop))?;
        let price = match health.zip(self.play.rules.health()).map_or(0, |(before, after)| before - after) {
            ..=0 => String::new(),
            1 => ", but it costs a life".into(),
            lives => format!(", but it costs {lives} lives"),
        };
        let next = moves.first().map(|&action| vocabulary.spell(action).replace(':', " "));
        Ok(format!("{}. There is a win in {}{price}.", next.unwrap_or_default(), counted(length, "turn")))
    }

    /// In a puzzle (a level with a par), first searches for a win that loses no life, even if that win is longer.
    async fn search_for_hint(&self) -> Result<Verdict<Vec<Action>>, Problems> {
        let (rules, present) = (&self.play.rules, self.play.rules.state());
        let search =
            async || Ok(search_moves(rules, Effort::Brief.into(), false, &|_| {}, &|_| {}).await?.verdict);
        if self.play.level.par.is_some() && rules.health() > Some(1) && rules.leave_one_life().is_some() {
            if let unhurt @ Verdict::Solved { .. } = search().await? {
                return Ok(unhurt);
            }
            rules.restore(&present);
        }
        search().await
    }

    /// Points at the first slot in which the player's program differs from one that wins.
    async fn program_hint(
        &mut self,
        palette: &Palette,
        solution: Option<String>,
        own: &str,
    ) -> Result<Hint, Problems> {
        // Check that the stored solution still wins, since a mod or a param may have broken it.
        let solution = solution.filter(|text| {
            self.play_text(text, &mut |_, _, _| {}).is_ok() && self.play.outcome() == Outcome::Won
        });
        self.stop_program();
        let winner = match solution.and_then(|text| palette.read(&text).ok()) {
            Some(program) => program,
            None => match search_program(&self.play.rules, Effort::Brief.into(), &|_| {}).await?.verdict {
                Verdict::Solved { moves, .. } => moves,
                _ => return Ok(("I cannot find a program for this level.".into(), None)),
            },
        };
        let (own, _) = palette.read_leniently(own);
        for (routine, (own, winner)) in own.0.iter().zip(&winner.0).enumerate() {
            let first_wrong =
                (0..own.len().max(winner.len())).find(|&index| own.get(index) != winner.get(index));
            let (Some(index), name) = (first_wrong, &palette.routines[routine].name) else { continue };
            let words = match winner.get(index) {
                Some(&slot) => format!("try {} in slot {} of {name}.", palette.write_slot(slot), index + 1),
                None => format!("{name} needs only {}.", counted(index, "slot")),
            };
            return Ok((words, Some(Advice { slot: (routine, index), wanted: winner.get(index).copied() })));
        }
        Ok(("your program looks right. Run it!".into(), None))
    }

    /// The remaining moves of the solution, if it passes through the current position and still wins from there.
    fn rest_of_solution(&mut self, text: &str) -> Result<Option<Vec<Action>>, Problems> {
        let (present, origin) = (self.moment(), Origin::new(self.play.rules.state()));
        let identity = Identity::loose(&self.play.rules, Reads::default());
        let here = identity.key(&self.play.rules, &origin, None)?;
        let play = &self.play;
        if play.rules.lay_out(&play.level, play.number, play.seed(), &play.carry).is_err() {
            return Ok(None);
        }
        // `line` collects the solution's moves, minus those it undoes, each with the resulting position and turn.
        let key = |session: &Self| identity.key(&session.play.rules, &origin, None).ok();
        let (start, mut line) = (key(self), Vec::new());
        let read = self.play_text(text, &mut |session, request, response| {
            if let (Request::Act(action), Change::Turn | Change::Ended) = (request, response.change) {
                // Entries for this turn or later must have been undone, so drop them.
                let (turn, spent) =
                    (session.play.rules.tally().turn, session.play.rules.turns_in(&[*action]));
                line.retain(|&(_, _, earlier)| earlier + spent <= turn);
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
            if matches!(self.handle(Request::Act(action)).change, Change::Turn | Change::Ended) {
                rest.push(action);
            }
        }
        Ok((self.play.outcome() == Outcome::Won).then_some(rest))
    }
}
