//! Rewinding: the level's moves are played again beside the game, and any step of that can be shown.

use std::rc::Rc;

use super::console::typed;
use super::replaying::{missing, refused};
use super::state::Timeline;
use super::{Effect, Session};
use crate::play::{Difference, Frame, Input, Mark, Playthrough, Progress, Recorder, Recording};
use crate::report::{Problem, Problems};
use crate::script::{Rules, Watch};
use crate::view::Event;
use crate::world::Outcome;

/// Where a rewound session is.
pub struct Rewound<'a> {
    pub at: usize,
    pub last: usize,
    pub last_turn: u32,
    /// What led to this step.
    pub input: &'a Input,
    /// With its step.
    pub difference: Option<&'a (usize, Difference)>,
    pub problems: Option<&'a Problems>,
    /// How the moves end, as recorded and now.
    pub ends: [String; 2],
}

impl Timeline {
    /// Plays the level that `game` is in, from the line of `recorded` at which it begins.
    fn new(game: &Playthrough, recorded: Rc<Recording>, start: usize) -> Result<Self, Problems> {
        let rules = Rules::load(game.rules.book.clone(), Watch::Hooks)?;
        rules.lay_out(&game.level, game.number, game.seed(), &game.carry)?;
        let (setup, level, carry) = (game.setup.clone(), game.level.clone(), game.carry.clone());
        let mut session =
            Session::around(Playthrough { setup, level, carry, rules, ..*game }, Progress::default());
        session.recorder =
            Recorder::new(Recording { turns: recorded.turns[..start].into(), ..Recording::clone(&recorded) });
        let before = session.recording().frame(usize::MAX);
        let (steps, ends) = (Vec::new(), [before.clone(), before]);
        let mut timeline = Self {
            session,
            recorded: recorded.clone(),
            start,
            steps,
            at: 0,
            difference: None,
            ends,
            problems: None,
        };
        let inputs = recorded.turns.iter().map(|line| (line, Input::of_line(line))).enumerate().skip(start);
        for (index, (line, input)) in
            inputs.take_while(|(index, (_, input))| *index == start || !input.is_start())
        {
            if input != Input::End {
                timeline.ends[0].step(line);
                timeline.add(index, input);
            }
        }
        timeline.show(usize::MAX);
        Ok(timeline)
    }

    fn add(&mut self, index: usize, input: Input) {
        let played = if self.problems.is_none() { self.session.play_again_bare(&input) } else { return };
        let refusal = played.unwrap_or_else(|problems| {
            let reason = problems.brief();
            self.problems = Some(problems);
            Some(reason)
        });
        self.session.messages.clear();
        if let Some(line) = self.session.recording().turns.last().filter(|_| refusal.is_none()) {
            self.ends[1].step(line);
            self.steps.push((input, self.session.moment()));
        }
        let [recorded, now] = &self.ends;
        if self.difference.is_none() {
            let details = refusal.map_or_else(|| self.session.compare(recorded, now), |reason| vec![reason]);
            let difference = (!details.is_empty()).then(|| Difference {
                index,
                recorded: recorded.clone(),
                now: now.clone(),
                details,
            });
            self.difference = difference.map(|difference| (self.steps.len() - 1, difference));
        }
    }

    /// The last of a turn.
    pub(super) fn step_of(&self, turn: u32) -> usize {
        self.steps.partition_point(|(_, moment)| moment.checkpoint.tally.turn <= turn).saturating_sub(1)
    }

    fn show(&mut self, step: usize) {
        self.at = step.min(self.steps.len() - 1);
        self.go_before(self.at);
        self.session.events = self.play(self.at).into();
    }

    pub(super) fn go_before(&self, step: usize) {
        self.steps[step.saturating_sub(1)].1.restore(&self.session.play);
    }

    /// Plays a step from the moment before it. Events are made anew and not kept, since they are many.
    pub(super) fn play(&self, step: usize) -> Vec<Event> {
        let (session, (input, moment)) = (&self.session, &self.steps[step]);
        match input {
            Input::Command(name) | Input::Step(name) => {
                drop(session.vocabulary().read(name).map(|action| session.play.rules.play(action)));
            }
            Input::Lua(statement) => drop(session.play.rules.execute(&typed(statement))),
            _ => {}
        }
        moment.restore(&session.play);
        session.play.rules.take_events()
    }
}

impl Session {
    /// One input, with no step to the next level. Returns the reason if it is no longer taken.
    fn play_again_bare(&mut self, input: &Input) -> Result<Option<String>, Problems> {
        let is_over = self.play.outcome() != Outcome::Playing && self.play.rules.question().is_none();
        match input {
            _ if is_over && !input.is_start() => return Ok(Some("the level is already over".into())),
            Input::Lua(statement) => self.execute(statement.clone())?,
            Input::Command(name) | Input::Step(name) => {
                let Some(action) = self.vocabulary().read(name) else {
                    return Ok(Some(missing(name)));
                };
                if !matches!(self.take_turn(action, Input::Command)?, Effect::Turn) {
                    return Ok(Some(refused(&self.messages)));
                }
            }
            _ => {
                self.gather_events();
                self.record(input);
            }
        }
        Ok(None)
    }

    /// For a replay that has been fed the start of a level: rewinds through the rest of that, to a line.
    pub fn rewind_through(&mut self, recorded: &Recording, line: usize) -> Result<(), Problems> {
        let start = self.start_line()?;
        let mut timeline = Timeline::new(&self.play, recorded.clone().into(), start)?;
        timeline.show(line.saturating_sub(start));
        self.timeline = Some(timeline.into());
        Ok(())
    }

    fn start_line(&self) -> Result<usize, Problem> {
        let start = self.recording().turns.iter().rposition(|line| Input::of_line(line).is_start());
        start.ok_or_else(|| {
            Problem::new("the start of this level is not in its recording").fix("restart the level")
        })
    }

    fn open_timeline(&mut self) -> Result<&mut Timeline, Problems> {
        let timeline = match self.timeline.take() {
            Some(timeline) => timeline,
            None => Timeline::new(&self.play, self.recording().clone().into(), self.start_line()?)?.into(),
        };
        Ok(self.timeline.insert(timeline))
    }

    pub(super) fn rewind(&mut self, step: impl Fn(&Timeline) -> usize) -> Result<Effect, Problems> {
        let was_open = self.timeline.is_some();
        let timeline = self.open_timeline()?;
        timeline.show(step(timeline));
        self.tell_of_timeline(!was_open);
        Ok(Effect::Jumped)
    }

    /// For what needs the past, whether or not it is on show.
    pub(super) fn while_rewound(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<Effect, Problems>,
    ) -> Result<Effect, Problems> {
        let was_open = self.timeline.is_some();
        self.open_timeline()?;
        let effect = work(self);
        self.timeline.take_if(|_| !was_open);
        effect
    }

    /// After a reload: the same moves under the new rules, shown where they first come out otherwise.
    pub(super) fn replay_the_past(&mut self) -> Result<(), Problems> {
        let Some(old) = &self.timeline else { return Ok(()) };
        let mut timeline = Timeline::new(&self.play, old.recorded.clone(), old.start)?;
        timeline.show(timeline.difference.as_ref().map_or(old.at, |(step, _)| *step));
        if timeline.difference.is_none() {
            self.say("Every turn plays the same under the new rules.");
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
        self.say(lines.join("\n"));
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

    /// Makes the step that is shown the present, as if all after it had been undone.
    pub(super) fn take_over(&mut self) {
        let Some(timeline) = self.timeline.take() else { return };
        let Timeline { session, steps, at, difference, .. } = *timeline;
        let (moment, mut recording) = (&steps[at].1, session.recorder.recording);
        recording.turns.truncate(moment.recorded);
        let is_the_present = difference.is_none() && recording.turns.len() == self.recording().turns.len();
        if self.mode().retries || is_the_present {
            return;
        }
        self.cleared = self.cleared.saturating_sub(self.play.is_cleared().into());
        self.recorder = Recorder::new(recording);
        self.go_back(moment);
        self.record_any_change_of_rules();
        self.events = session.events;
        self.history.clear();
        for (_, earlier) in &steps[..at] {
            self.remember(earlier.clone());
        }
        self.marks.insert(Mark::Undo);
        self.say(format!("You take over from turn {}.", moment.checkpoint.tally.turn));
        // The next level is left to the next move, so that this one can still be looked at.
        if self.play.is_cleared() {
            self.count_as_cleared();
        }
    }
}
