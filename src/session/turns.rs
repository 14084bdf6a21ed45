//! Turns and levels: forward by an action, and back by undo or a restart.

use std::mem;

use super::{Change, Cleared, Session};
use crate::play::{Input, Mark, Recorder, Recording, Seeds};
use crate::report::{Problem, Problems, Source};
use crate::script::{Carry, Turn};
use crate::view::{Action, TargetOption, Window};
use crate::world::Outcome;

impl Session {
    pub(super) fn act(&mut self, action: Action) -> Result<Change, Problems> {
        match self.play.outcome() {
            Outcome::Playing => {}
            Outcome::Won if !self.play.is_cleared() => {}
            // The next level failed to load when this level was won. Retry, since its file may have been fixed.
            Outcome::Won if self.play.has_next() => return self.leave_level(),
            _ => return Ok(Change::Ignored),
        }
        let before = self.moment();
        match self.take_turn(action, Input::Command)? {
            Change::Turn => {
                self.remember(before);
                self.conclude()
            }
            no_turn => Ok(no_turn),
        }
    }

    /// `input` builds the recording's entry from the action's text.
    pub(super) fn take_turn(
        &mut self,
        action: Action,
        input: fn(String) -> Input,
    ) -> Result<Change, Problems> {
        let (vocabulary, offered) = (self.vocabulary(), self.play.rules.offered(action)?);
        let name = vocabulary.spell(*offered.as_ref().unwrap_or(&action));
        let turn = offered
            .map_or_else(|reason| Ok(Turn::Refused(reason)), |action| self.play.rules.play_offered(action))?;
        let events = self.gather_events();
        Ok(match turn {
            Turn::Refused(reason) => {
                self.say(reason);
                self.targets_wanted(action)
                    .map_or(Change::Refused, |targets| Change::NeedsTarget(action.index(), targets))
            }
            Turn::Unchanged => Change::Nothing,
            Turn::Taken | Turn::Changed => {
                (self.events, self.reloads) = (events, None);
                let is_free = vocabulary.command(action).is_some_and(|command| command.is_free);
                self.record(&if is_free { Input::Free(name) } else { input(name) });
                Change::Turn
            }
        })
    }

    /// The valid targets, if the action is a command that would be usable once given a target.
    fn targets_wanted(&self, action: Action) -> Option<Vec<TargetOption>> {
        let vocabulary = self.vocabulary();
        let command = vocabulary.command(action).filter(|_| matches!(action, Action::Command(_, None)))?;
        let is_usable = command.has_targets && command.is_offered && vocabulary.question.is_none();
        let is_usable = is_usable && !self.unknown_commands().contains(&action.index());
        is_usable.then(|| self.play.rules.targets(action.index()).ok()?.ok())?
    }

    pub(super) fn keep_statement(&mut self, statement: String) -> Result<(), Problem> {
        let before = self.moment();
        self.execute(statement)?;
        self.remember(before);
        self.marks.insert(Mark::ChangedRules);
        self.say("Kept. Undo takes it back.");
        Ok(())
    }

    pub(super) fn execute(&mut self, statement: String) -> Result<(), Problem> {
        self.play.rules.execute(&Source::console(&statement))?;
        (self.events, self.reloads) = (self.gather_events(), None);
        self.record(&Input::Lua(statement));
        Ok(())
    }

    pub(super) fn conclude(&mut self) -> Result<Change, Problems> {
        if self.play.outcome() == Outcome::Won && !self.play.has_next() {
            self.play.rules.drop_questions();
        }
        match self.play.outcome() {
            Outcome::Playing => return Ok(Change::Turn),
            Outcome::Lost => return Ok(Change::Ended),
            Outcome::Won if !self.play.is_cleared() => return Ok(Change::Turn),
            Outcome::Won => self.count_as_cleared(),
        }
        if self.play.has_next() {
            return self.leave_level();
        }
        let ending = self.target().ending.clone();
        if !ending.is_empty() {
            self.say(ending);
        }
        Ok(Change::Ended)
    }

    pub(super) fn count_as_cleared(&mut self) {
        self.cleared += 1;
        if !self.play.level.endless {
            let points = self.play.rules.tally().score.saturating_sub(self.play.carry.score);
            self.progress.clear(&self.play.level.stem, points, &self.marks);
        }
    }

    fn leave_level(&mut self) -> Result<Change, Problems> {
        let view = self.view(Window::WHOLE);
        self.play.advance().inspect_err(|problems| self.watchlist.add_broken(problems))?;
        let cleared = Cleared { view, messages: mem::take(&mut self.outbox.messages) };
        self.history.clear();
        if self.mode().scores_each_level {
            self.marks.clear();
        }
        self.begin_level(&Input::Level);
        Ok(Change::Cleared(Box::new(cleared)))
    }

    pub(super) fn begin_level(&mut self, input: &Input) {
        (self.run, self.reloads) = (None, None);
        self.watchlist.add_game(&self.play);
        self.mark_changed_rules();
        let level = self.play.level.clone();
        let credit =
            (!level.author.is_empty()).then(|| format!("By {}.", level.author.trim_end_matches('.')));
        if !level.endless || self.recording().turns.is_empty() {
            for words in [level.intro.clone()].into_iter().filter(|intro| !intro.is_empty()).chain(credit) {
                self.say(words);
            }
        }
        self.events = self.gather_events();
        self.record(input);
    }

    pub(super) fn begin_game(&mut self) {
        if self.play.number > self.mode().start_level(&self.progress, self.target()) {
            self.marks.insert(Mark::LaterStart);
        }
        self.begin_level(&Input::Level);
    }

    pub(super) fn choose_level(&mut self, number: u32) -> Result<Change, Problems> {
        self.play.go_to(number, Carry::default())?;
        (self.recorder, self.cleared) = (Recorder::new(Recording::begin(&self.play)), 0);
        self.history.clear();
        self.marks.clear();
        self.edition = self.target().edition;
        self.begin_game();
        Ok(Change::Began)
    }

    pub(super) fn play_again(&mut self) -> Result<Change, Problems> {
        let Seeds { seed, given } = self.play.setup.seeds;
        self.play.setup.seeds = Seeds::new(given.then_some(seed));
        self.say("Here we go again.");
        self.choose_level(self.recording().level)
    }

    pub(super) fn restart(&mut self) -> Result<Change, Problems> {
        self.stop_program();
        let (before, was_won) = (self.moment(), self.play.is_cleared());
        self.play.go_to(self.play.number, self.play.carry.clone())?;
        self.cleared = self.cleared.saturating_sub(was_won.into());
        let has_moved = before.checkpoint.tally.turn > 0 || self.recording().ends_with_free_move();
        if !self.mode().retries && has_moved {
            self.marks.insert(Mark::Undo);
            self.remember(before);
        }
        self.begin_level(&Input::Restart);
        Ok(Change::Jumped)
    }

    pub(super) fn undo(&mut self) -> Change {
        let Some(moment) = self.history.pop_back().filter(|_| !self.mode().retries) else {
            self.say("There is nothing to undo in this level.");
            return Change::Jumped;
        };
        self.cleared = self.cleared.saturating_sub(self.play.is_cleared().into());
        self.go_back(&moment);
        self.record_any_change_of_rules();
        self.marks.insert(Mark::Undo);
        self.say("Undone.");
        Change::Jumped
    }
}
