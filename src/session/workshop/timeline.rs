//! The moves of a level, played again in a second session under the rules as they are now.

use std::rc::Rc;

use crate::play::{Difference, Frame, Input, Moment, Playthrough, Progress, Recorder, Recording};
use crate::report::{Problems, Source};
use crate::script::{Rules, Watch};
use crate::session::replaying::{missing, refused};
use crate::session::{Change, Session};
use crate::view::Event;
use crate::world::Outcome;

pub struct Timeline {
    /// The replay session, positioned at the step shown.
    pub session: Session,
    pub recorded: Rc<Recording>,
    /// The line of the recording at which the level begins.
    pub start: usize,
    /// Each input, and the moment after it. The first is the start of the level.
    pub steps: Vec<(Input, Moment)>,
    pub at: usize,
    /// The first step whose result differs from the recording.
    pub difference: Option<(usize, Difference)>,
    /// The last frame: as recorded, and under the current rules.
    pub ends: [Frame; 2],
    /// The error that stopped the replay early.
    pub problems: Option<Problems>,
}

impl Timeline {
    /// Replays the current level of `game`. `start` is the line of `recorded` at which that level begins.
    pub fn new(game: &Session, recorded: Rc<Recording>, start: usize) -> Result<Self, Problems> {
        let (warned, game) = (game.outbox.warned.clone(), &game.play);
        let rules = Rules::load(game.rules.book.clone(), Watch::Hooks)?;
        rules.lay_out(&game.level, game.number, game.seed(), &game.carry)?;
        let (setup, level, carry) = (game.setup.clone(), game.level.clone(), game.carry.clone());
        let mut session =
            Session::around(Playthrough { setup, level, carry, rules, ..*game }, Progress::default());
        session.outbox.warned = warned;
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
        let played = if self.problems.is_none() { self.session.replay_within_level(&input) } else { return };
        let refusal = played.unwrap_or_else(|problems| {
            let reason = problems.brief();
            self.problems = Some(problems);
            Some(reason)
        });
        self.session.outbox.messages.clear();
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

    pub fn last_step_of(&self, turn: u32) -> usize {
        self.steps.partition_point(|(_, moment)| moment.checkpoint.tally.turn <= turn).saturating_sub(1)
    }

    pub fn show(&mut self, step: usize) {
        self.at = step.min(self.steps.len() - 1);
        self.go_before(self.at);
        self.session.events = self.play(self.at).into();
    }

    pub fn go_before(&self, step: usize) {
        self.steps[step.saturating_sub(1)].1.restore(&self.session.play);
    }

    /// Replays one step and returns its events. The world must be at the previous step (see `go_before`). Events are
    /// regenerated on demand because storing them all would take too much memory.
    pub fn play(&self, step: usize) -> Vec<Event> {
        let (session, (input, moment)) = (&self.session, &self.steps[step]);
        match input {
            Input::Command(name) | Input::Free(name) | Input::Step(name) => {
                drop(session.vocabulary().read(name).map(|action| session.play.rules.play(action)));
            }
            Input::Lua(statement) => drop(session.play.rules.execute(&Source::console(statement))),
            _ => {}
        }
        moment.restore(&session.play);
        session.play.rules.take_events()
    }
}

impl Session {
    /// Replays one input without advancing to the next level after a win. Returns the reason if the input is refused.
    fn replay_within_level(&mut self, input: &Input) -> Result<Option<String>, Problems> {
        let is_over = self.play.outcome() != Outcome::Playing && self.play.rules.question().is_none();
        match input {
            _ if is_over && !input.is_start() => return Ok(Some("the level is already over".into())),
            Input::Lua(statement) => self.execute(statement.clone())?,
            Input::Command(name) | Input::Free(name) | Input::Step(name) => {
                let Some(action) = self.vocabulary().read(name) else {
                    return Ok(Some(missing(name)));
                };
                if !matches!(self.take_turn(action, Input::Command)?, Change::Turn) {
                    return Ok(Some(refused(&self.outbox.messages)));
                }
            }
            _ => {
                self.gather_events();
                self.record(input);
            }
        }
        Ok(None)
    }
}
