//! A playthrough as a person has it: with messages, undo, a recording, and the marks on its score.

use std::collections::{BTreeSet, VecDeque};

use super::history::Moment;
use super::program::Runner;
use super::reload::{Reloads, Watchlist};
use super::{Input, Mark, Order, Playthrough, Progress, Recorder, Recording, Setup, SlotIndex};
use crate::files::Home;
use crate::report::Problems;
use crate::report::words::printable_lines;
use crate::script::{Carry, Turn, Watch};
use crate::view::{Action, Event, Scene, Window};
use crate::world::Outcome;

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
    pub trail: Vec<SlotIndex>,
    pub intro: String,
}

pub struct Session {
    pub play: Playthrough,
    pub marks: BTreeSet<Mark>,
    pub progress: Progress,
    pub recorder: Recorder,
    /// How many levels this game has cleared.
    pub cleared: u32,
    /// What has been said and not yet shown.
    pub messages: Vec<String>,
    /// What happened in the last turn.
    pub events: Vec<Event>,
    pub(super) history: VecDeque<Moment>,
    pub(super) runner: Option<Runner>,
    pub(super) watchlist: Watchlist,
    pub(super) reloads: Option<Reloads>,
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
            recorder: Recorder::new(Recording::begin(&play)),
            watchlist: Watchlist::of(&play),
            play,
            progress,
            marks: BTreeSet::new(),
            cleared: 0,
            messages: Vec::new(),
            events: Vec::new(),
            history: VecDeque::new(),
            runner: None,
            reloads: None,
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

    pub fn command(&mut self, command: Action) -> Result<Played, Problems> {
        match self.play.outcome() {
            Outcome::Playing => {}
            // The next level could not be laid out when this one was won. It may have been mended since.
            Outcome::Won if self.play.has_next() => return self.leave_level(),
            _ => return Ok(Played::Nothing),
        }
        let before = self.moment();
        let name = self.play.rules.declared().commands[command.command].name.clone();
        if !self.take_turn(command, &Input::Command(name))? {
            return Ok(Played::Nothing);
        }
        self.remember(before);
        self.conclude()
    }

    /// Whether it is safe to go on to the next order of a line: not after a refusal, or in another level.
    pub fn went_as_planned(&self, order: Order, played: &Played) -> bool {
        match (order, played) {
            (Order::Act(command), Played::Nothing) => {
                self.play.rules.declared().commands[command.command].is_free
            }
            (_, played) => matches!(played, Played::Nothing | Played::Turn),
        }
    }

    /// Returns whether a turn was spent.
    pub(super) fn take_turn(&mut self, command: Action, input: &Input) -> Result<bool, Problems> {
        let turn = self.play.rules.play(command)?;
        let events = self.gather_events();
        match &turn {
            Turn::Refused(reason) => self.say(reason),
            Turn::Free => {}
            Turn::Taken => {
                (self.events, self.reloads) = (events, None);
                self.record(input);
            }
        }
        Ok(turn == Turn::Taken)
    }

    pub(super) fn conclude(&mut self) -> Result<Played, Problems> {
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
                if !ending.is_empty() {
                    self.say(ending);
                }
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
            par: play.level.par(),
            scene: play.rules.scene(Window::WHOLE).0,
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
        (self.runner, self.reloads) = (None, None);
        self.watchlist.widen(&self.play);
        self.mark_changed_rules();
        let level = self.play.level.clone();
        if !level.intro.is_empty() && (!level.endless || self.recorder.recording.turns.is_empty()) {
            self.say(&level.intro);
        }
        self.events = self.gather_events();
        self.record(input);
    }

    /// Starts a new game at another level of the same target.
    pub fn choose_level(&mut self, number: u32) -> Result<(), Problems> {
        self.play.go_to(number, Carry::default())?;
        (self.recorder, self.cleared) = (Recorder::new(Recording::begin(&self.play)), 0);
        self.history.clear();
        self.marks.clear();
        self.mark_start();
        self.begin_level(&Input::Level);
        Ok(())
    }

    pub(super) fn gather_events(&mut self) -> Vec<Event> {
        let events = self.play.rules.take_events();
        for event in &events {
            if let Event::Message(text) = event {
                self.messages.push(text.clone());
            }
        }
        events
    }

    pub(super) fn record(&mut self, input: &Input) {
        self.recorder.record(input, &self.play);
    }
}
