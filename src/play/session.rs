//! A playthrough as a person has it: with messages, undo, a recording, and the marks on its score.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::reload::Watchlist;
use super::runner::Runner;
use super::{Action, Facts, Input, Mark, Palette, Playthrough, Program, Progress, Recording, Setup};
use crate::files::Home;
use crate::report::Problems;
use crate::report::words::printable_lines;
use crate::script::{Carry, Event, Scene, Turn, Watch};
use crate::world::{Kinds, Outcome, Snapshot, State};

/// Undo keeps a list of entities for each turn, and forgets the oldest turns past this many entries in all.
const MOST_REMEMBERED: usize = 400_000;

/// What came of a command.
#[derive(Debug)]
pub enum Played {
    /// No turn was spent.
    Nothing,
    Turn,
    /// The level was won, and the next one has begun.
    Cleared(Box<Cleared>),
    /// The game, or one run of a program, is over.
    Ended,
}

/// A level as it stood when it was won.
#[derive(Debug)]
pub struct Cleared {
    pub number: u32,
    pub name: String,
    pub turns: u32,
    pub par: Option<u32>,
    pub scene: Scene,
    /// What was said on the winning turn.
    pub messages: Vec<String>,
    pub events: Vec<Event>,
    pub trail: Vec<(usize, usize)>,
    pub intro: String,
}

/// A state to go back to, with the kinds that describe it, since the rules may be reloaded meanwhile.
#[derive(Clone)]
pub(super) struct Moment {
    state: State,
    kinds: Rc<Kinds>,
    recorded: usize,
}

pub struct Session {
    pub play: Playthrough,
    pub marks: BTreeSet<Mark>,
    pub progress: Progress,
    pub recording: Recording,
    /// How many levels this game has cleared.
    pub cleared: u32,
    /// What has been said and not yet shown.
    pub messages: Vec<String>,
    /// What happened in the last turn.
    pub events: Vec<Event>,
    pub(super) facts: Facts,
    pub(super) history: VecDeque<Moment>,
    pub(super) runner: Option<Runner>,
    pub(super) watchlist: Watchlist,
    /// The world before the first of several reloads in a row. An editor may empty a file before it writes
    /// it, and what that passing version drops must come back.
    pub(super) before_reloads: Option<Moment>,
}

impl Session {
    pub fn start(setup: Setup, progress: Progress) -> Result<Self, Problems> {
        let mut session = Self::around(Playthrough::start(setup, Watch::Events)?, progress);
        session.mark_start();
        session.begin_level(&Input::Level);
        Ok(session)
    }

    pub(super) fn around(play: Playthrough, progress: Progress) -> Self {
        let mut session = Self {
            recording: Recording::begin(&play),
            watchlist: Watchlist::of(&play),
            play,
            progress,
            marks: BTreeSet::new(),
            cleared: 0,
            messages: Vec::new(),
            events: Vec::new(),
            facts: Facts::blank(),
            history: VecDeque::new(),
            runner: None,
            before_reloads: None,
        };
        session.mark_changed_rules();
        session
    }

    fn mark_start(&mut self) {
        let open = if self.play.is_program() { self.progress.unlocked(&self.play.setup.target) } else { 1 };
        if self.play.number > open {
            self.marks.insert(Mark::LaterStart);
        }
    }

    pub(super) fn mark_changed_rules(&mut self) {
        let files = [&self.play.level.source, &self.play.setup.target.game.source];
        let mut sources = self.play.rules.book.texts.iter().chain(files);
        if !self.play.setup.mods.is_empty() || sources.any(|source| Home::is_edited(source)) {
            self.marks.insert(Mark::ChangedRules);
        }
    }

    pub fn say(&mut self, message: impl AsRef<str>) {
        self.messages.push(printable_lines(message.as_ref()));
    }

    pub fn score(&self) -> i64 {
        if self.play.is_program() { self.progress.points() } else { self.play.rules.tally().score }
    }

    /// Whether there is nothing left to come back to. A program that has failed can be tried again.
    pub fn is_over(&self) -> bool {
        match self.play.outcome() {
            Outcome::Playing => false,
            Outcome::Won => !self.play.has_next(),
            Outcome::Lost => !self.play.is_program(),
        }
    }

    pub fn command(&mut self, command: usize) -> Result<Played, Problems> {
        match self.play.outcome() {
            Outcome::Playing => {}
            // The next level could not be laid out when this one was won. It may have been mended since.
            Outcome::Won if self.play.has_next() => return self.leave_level(),
            _ => return Ok(Played::Nothing),
        }
        let before = self.moment();
        let name = self.play.rules.declared().commands[command].name.clone();
        if !self.take_turn(command, &Input::Command(name))? {
            return Ok(Played::Nothing);
        }
        self.remember(before);
        self.conclude()
    }

    /// Answers whether a turn was spent.
    fn take_turn(&mut self, command: usize, input: &Input) -> Result<bool, Problems> {
        let turn = self.play.rules.play(command)?;
        let events = self.gather_events();
        match &turn {
            Turn::Refused(reason) => self.say(reason),
            Turn::Free => {}
            Turn::Taken => {
                (self.events, self.before_reloads) = (events, None);
                self.record(input);
            }
        }
        Ok(turn == Turn::Taken)
    }

    fn conclude(&mut self) -> Result<Played, Problems> {
        match self.play.outcome() {
            Outcome::Playing => Ok(Played::Turn),
            Outcome::Lost => Ok(Played::Ended),
            Outcome::Won => {
                self.cleared += 1;
                if !self.play.level.endless {
                    let points = self.play.rules.tally().score.saturating_sub(self.play.carry.score);
                    self.progress.clear(&self.play.level.stem, points, &self.marks);
                }
                if self.play.has_next() {
                    return self.leave_level();
                }
                let ending = self.play.setup.target.ending.clone();
                self.messages.extend((!ending.is_empty()).then(|| printable_lines(&ending)));
                Ok(Played::Ended)
            }
        }
    }

    fn leave_level(&mut self) -> Result<Played, Problems> {
        let (play, tally) = (&self.play, self.play.rules.tally());
        let cleared = Cleared {
            number: play.number,
            name: play.level.name.clone(),
            turns: tally.turn,
            par: play.level.par.as_ref().map(|(par, _)| *par),
            scene: play.rules.scene().0,
            messages: self.messages.clone(),
            events: self.events.clone(),
            trail: self.trail(),
            intro: play.level.intro.clone(),
        };
        self.play.advance()?;
        self.history.clear();
        if self.play.is_program() {
            self.marks.clear();
        }
        self.begin_level(&Input::Level);
        Ok(Played::Cleared(Box::new(cleared)))
    }

    pub(super) fn begin_level(&mut self, input: &Input) {
        (self.runner, self.before_reloads) = (None, None);
        self.watchlist.widen(&self.play);
        self.mark_changed_rules();
        let level = self.play.level.clone();
        if !level.intro.is_empty() && (!level.endless || self.recording.turns.is_empty()) {
            self.say(&level.intro);
        }
        self.events = self.gather_events();
        self.record(input);
    }

    /// Starts a new game at another level of the same target.
    pub fn choose_level(&mut self, number: u32) -> Result<(), Problems> {
        self.play.go_to(number, Carry::default())?;
        (self.recording, self.facts, self.cleared) = (Recording::begin(&self.play), Facts::blank(), 0);
        self.history.clear();
        self.marks.clear();
        self.mark_start();
        self.begin_level(&Input::Level);
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), Problems> {
        self.rewind();
        let (before, was_won) = (self.moment(), self.play.outcome() == Outcome::Won);
        self.play.go_to(self.play.number, self.play.carry.clone())?;
        self.cleared = self.cleared.saturating_sub(was_won.into());
        if !self.play.is_program() && before.state.tally.turn > 0 {
            self.marks.insert(Mark::Undo);
            self.remember(before);
        }
        self.begin_level(&Input::Restart);
        Ok(())
    }

    pub fn undo(&mut self) {
        let Some(moment) = self.history.pop_back().filter(|_| !self.play.is_program()) else {
            return self.say("There is nothing to undo in this level.");
        };
        self.cleared = self.cleared.saturating_sub((self.play.outcome() == Outcome::Won).into());
        self.go_back(&moment);
        self.marks.insert(Mark::Undo);
        self.say("Undone.");
    }

    /// Puts the level back as it was before the program ran.
    pub fn rewind(&mut self) {
        if let Some(start) = self.runner.take().and_then(|_| self.history.pop_back()) {
            self.go_back(&start);
        }
    }

    pub fn begin_program(&mut self, program: Program) {
        self.rewind();
        let text = Palette::of(&self.play.rules).write(&program);
        self.progress.keep_program(&self.play.level.stem, text.clone());
        self.history = [self.moment()].into();
        self.runner = Some(Runner::new(program));
        self.record(&Input::Program(text));
    }

    /// Runs one slot of the program. After an error the level is as it was before the run.
    pub fn step(&mut self) -> Result<Played, Problems> {
        let stepped = self.try_step();
        stepped.inspect_err(|_| self.rewind())
    }

    fn try_step(&mut self) -> Result<Played, Problems> {
        let is_running = self.play.outcome() == Outcome::Playing;
        let Some(runner) = self.runner.as_mut().filter(|_| is_running) else { return Ok(Played::Ended) };
        self.events.clear();
        let (slots, mut result) = (runner.program.slots_used(), None);
        match runner.advance() {
            Err(ending) => result = Some(ending),
            Ok(slot) if !slot.condition.map_or(Ok(true), |condition| self.play.rules.holds(condition))? => {}
            Ok(slot) => match slot.action {
                Action::Call(routine) => runner.call(routine),
                Action::Command(command) => {
                    let name = self.play.rules.declared().commands[command].name.clone();
                    self.take_turn(command, &Input::Step(name))?;
                }
            },
        }
        let outcome = self.play.outcome();
        let Some(result) = result.or((outcome != Outcome::Playing).then(|| outcome.word())) else {
            return Ok(Played::Turn);
        };
        self.play.rules.finish_program(result, slots)?;
        self.gather_events();
        self.record(&Input::End);
        self.conclude()
    }

    pub fn run_program(&mut self, program: Program) -> Result<Played, Problems> {
        self.begin_program(program);
        loop {
            match self.step()? {
                Played::Turn => {}
                end => return Ok(end),
            }
        }
    }

    /// The running slot, last, and the calls that led to it.
    pub fn trail(&self) -> Vec<(usize, usize)> {
        self.runner.as_ref().map(Runner::trail).unwrap_or_default()
    }

    fn gather_events(&mut self) -> Vec<Event> {
        let events = self.play.rules.take_events();
        let said = events
            .iter()
            .filter_map(|event| if let Event::Message(text) = event { Some(text.clone()) } else { None });
        self.messages.extend(said);
        events
    }

    fn record(&mut self, input: &Input) {
        let facts = Facts::of(&self.play);
        self.recording.add(input, &self.facts, &facts);
        self.facts = facts;
    }

    pub(super) fn moment(&self) -> Moment {
        let world = self.play.rules.world();
        Moment {
            state: world.state().clone(),
            kinds: world.kinds.clone(),
            recorded: self.recording.turns.len(),
        }
    }

    /// The moment before the running program began, or else the present one.
    pub(super) fn resting_moment(&self) -> Moment {
        self.runner.as_ref().and(self.history.back().cloned()).unwrap_or_else(|| self.moment())
    }

    pub(super) fn remember(&mut self, moment: Moment) {
        if self.history.len() >= (MOST_REMEMBERED / moment.state.population().max(100)).max(8) {
            self.history.pop_front();
        }
        self.history.push_back(moment);
    }

    fn go_back(&mut self, moment: &Moment) {
        self.put_in_place(moment);
        self.recording.turns.truncate(moment.recorded);
        self.facts = self.recording.last_facts();
        (self.events, self.before_reloads) = (Vec::new(), None);
    }

    /// Makes the world as it was at a moment, and says what the present rules could not take over.
    pub(super) fn put_in_place(&self, moment: &Moment) -> Vec<String> {
        let kinds = self.play.rules.world().kinds.clone();
        let (state, notes) = if Rc::ptr_eq(&kinds, &moment.kinds) {
            (moment.state.clone(), vec![])
        } else {
            moment.snapshot().revive(&kinds)
        };
        self.play.rules.resume(&self.play.level, self.play.number, state);
        notes
    }
}

impl Moment {
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state, &self.kinds)
    }

    pub(super) fn recorded(&self) -> usize {
        self.recorded
    }
}
