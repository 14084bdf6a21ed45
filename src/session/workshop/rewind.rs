//! Rewinding: showing any step of the level so far, and playing on from there.

use super::Workshop;
use super::timeline::Timeline;
use crate::level::Aid;
use crate::play::{Difference, Frame, Input, Mark, Recorder, Recording};
use crate::report::{Problem, Problems};
use crate::session::{Change, Session};

/// The position and status of a rewound game, for display.
pub struct Rewound<'a> {
    pub at: usize,
    pub last: usize,
    pub last_turn: u32,
    /// The input that produced this step.
    pub input: &'a Input,
    /// The first step whose result differs from the recording.
    pub difference: Option<&'a (usize, Difference)>,
    pub problems: Option<&'a Problems>,
    /// Summaries of the final state: as recorded, and under the current rules.
    pub ends: [String; 2],
}

impl Workshop {
    /// Shows the level as it was at `line` of `recorded`. The live game must be at the start of that level.
    pub fn rewind_through(&mut self, recorded: &Recording, line: usize) -> Result<(), Problems> {
        let start = self.start_line()?;
        let mut timeline = Timeline::new(&self.game, recorded.clone().into(), start)?;
        timeline.show(line.saturating_sub(start));
        self.timeline = Some(timeline.into());
        Ok(())
    }

    fn start_line(&self) -> Result<usize, Problem> {
        let start = self.game.recording().turns.iter().rposition(|line| Input::of_line(line).is_start());
        start.ok_or_else(|| {
            Problem::new("the start of this level is not in its recording").fix("restart the level")
        })
    }

    fn new_timeline(&self) -> Result<Box<Timeline>, Problems> {
        Ok(Timeline::new(&self.game, self.game.recording().clone().into(), self.start_line()?)?.into())
    }

    pub(super) fn rewind(&mut self, step: impl Fn(&Timeline) -> usize) -> Result<Change, Problems> {
        let is_new = self.timeline.is_none();
        let mut timeline = self.timeline.take().map_or_else(|| self.new_timeline(), Ok)?;
        timeline.show(step(&timeline));
        self.timeline = Some(timeline);
        self.tell_of_timeline(is_new);
        Ok(Change::Jumped)
    }

    /// Runs a tool on the current timeline, or on a temporary timeline if the game is not rewound.
    pub(super) fn with_timeline(
        &mut self,
        tool: impl FnOnce(&mut Session, &Timeline) -> Result<Change, Problems>,
    ) -> Result<Change, Problems> {
        match &self.timeline {
            Some(timeline) => tool(&mut self.game, timeline),
            None => self.new_timeline().and_then(|timeline| tool(&mut self.game, &timeline)),
        }
    }

    /// After a reload, replays the same moves under the new rules and shows the first step that differs.
    pub(super) fn replay_the_past(&mut self) -> Result<(), Problems> {
        let Some(old) = &self.timeline else { return Ok(()) };
        let mut timeline = Timeline::new(&self.game, old.recorded.clone(), old.start)?;
        timeline.show(timeline.difference.as_ref().map_or(old.at, |(step, _)| *step));
        if timeline.difference.is_none() {
            self.game.say("Every turn plays the same under the new rules.");
        }
        self.timeline = Some(timeline.into());
        self.tell_of_timeline(true);
        Ok(())
    }

    fn tell_of_timeline(&mut self, is_new: bool) {
        let Some(Rewound { last_turn, input, difference, ends: [recorded, now], .. }) = self.rewound() else {
            return;
        };
        let mut lines =
            difference.filter(|_| is_new).map(|(_, difference)| difference.lines()).unwrap_or_default();
        if !lines.is_empty() {
            lines.push(format!("\nAs recorded, it ends: {recorded}. Now: {now}."));
        }
        lines.push(format!(
            "Rewound to turn {} of {last_turn}: {input}",
            self.shown().play.rules.tally().turn
        ));
        self.game.say(lines.join("\n"));
    }

    pub fn rewound(&self) -> Option<Rewound<'_>> {
        let Timeline { steps, at, difference, ends, problems, .. } = &**self.timeline.as_ref()?;
        let end = |Frame { turn, facts, .. }: &Frame| {
            format!("{} at turn {turn}, score {}", facts.value("outcome"), facts.value("score"))
        };
        Some(Rewound {
            at: *at,
            last: steps.len() - 1,
            last_turn: ends[1].turn,
            input: &steps[*at].0,
            difference: difference.as_ref(),
            problems: problems.as_ref(),
            ends: ends.each_ref().map(end),
        })
    }

    /// Resumes the live game from the step shown, as if every later step had been undone.
    pub(super) fn take_over(&mut self) {
        let Some(timeline) = self.timeline.take() else { return };
        let game = &mut self.game;
        let Timeline { session, steps, at, difference, .. } = *timeline;
        let (moment, mut recording) = (&steps[at].1, session.recorder.recording);
        recording.turns.truncate(moment.recorded);
        let is_the_present = difference.is_none() && recording.turns.len() == game.recording().turns.len();
        if game.mode().retries || !game.offers(Aid::Undo) || is_the_present {
            return;
        }
        game.cleared = game.cleared.saturating_sub(game.play.is_cleared().into());
        game.recorder = Recorder::new(recording);
        game.go_back(moment);
        game.record_any_change_of_rules();
        game.events = session.events;
        game.history.clear();
        for (_, earlier) in &steps[..at] {
            game.remember(earlier.clone());
        }
        game.marks.insert(Mark::Undo);
        game.say(format!("You take over from turn {}.", moment.checkpoint.tally.turn));
        // Do not advance to the next level until the next move, so that the won level can still be inspected.
        if game.play.is_cleared() {
            game.count_as_cleared();
        }
    }
}
