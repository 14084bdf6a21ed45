//! The session's state, and helpers shared by its request handlers.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::response::Hint;
use super::{Background, Change, Effect};
use crate::files::Home;
use crate::level::Playlist;
use crate::play::{
    Input, Mark, Moment, Playthrough, Progress, Recorder, Recording, Runner, Setup, Watchlist,
};
use crate::report::words::printable_lines;
use crate::report::{Problems, Source};
use crate::script::{Rules, Watch};
use crate::storage::Name;
use crate::view::Event;
use crate::world::Kinds;

pub struct Session {
    pub(super) play: Playthrough,
    /// A game with no player is never saved.
    pub(super) player: Option<Name>,
    pub(super) progress: Progress,
    pub(super) practice_partner: Option<Playlist>,
    pub(super) marks: BTreeSet<Mark>,
    /// How many levels this game has cleared.
    pub(super) cleared: u32,
    /// The edition of the campaign in which this game was begun. Its score ranks among those of that edition.
    pub(super) edition: u32,
    pub(super) recorder: Recorder,
    pub(super) history: VecDeque<Moment>,
    /// The program that is running, and the moment before it began.
    pub(super) run: Option<(Runner, Moment)>,
    /// What happened in the last turn.
    pub(super) events: Rc<[Event]>,
    pub(super) watchlist: Watchlist,
    /// The world before a series of consecutive reloads, and the notes already shown about them. Each reload restores
    /// from this state, because a text editor may truncate a file before writing it, and the entities that the first
    /// reload then drops must come back.
    pub(super) reloads: Option<(Moment, Vec<String>)>,
    pub(super) forecaster: RefCell<Forecaster>,
    pub(super) hint: Option<Background<Result<Hint, Problems>>>,
    pub(super) outbox: Outbox,
}

/// A second copy of the rules for trying moves ahead. The live rules cannot be used, because a rollback does not undo
/// state that a script keeps outside the world.
#[derive(Default)]
pub(super) struct Forecaster {
    pub(super) rules: Option<Rules>,
    /// The live game's kinds when `rules` was loaded. A script reload creates new kinds, which invalidates this cache.
    pub(super) kinds: Option<Rc<Kinds>>,
    /// The number and seed of a level where a trial move failed or exceeded its budget. Forecasts are off for that
    /// level, to avoid a delay on every key. The player still sees the error if they make that move.
    pub(super) failed_in: Option<(u32, u64)>,
}

/// Output queued for the next response.
#[derive(Default)]
pub(super) struct Outbox {
    pub(super) messages: Vec<String>,
    pub(super) warnings: Vec<String>,
    pub(super) effect: Option<Effect>,
    /// The warnings already given, so that each appears only once.
    pub(super) warned: BTreeSet<String>,
}

impl Session {
    /// A new game with no player.
    pub fn anonymous(setup: Setup) -> Result<Self, Problems> {
        Self::begin(setup, Progress::default())
    }

    pub fn begin(setup: Setup, progress: Progress) -> Result<Self, Problems> {
        let mut session = Self::around(Playthrough::start(setup, Watch::Events)?, progress);
        session.begin_game();
        Ok(session)
    }

    /// Names the player, which enables saving. `greeting` is placed before all queued messages.
    pub fn played_by(mut self, player: &Name, greeting: Option<String>, warnings: Vec<String>) -> Self {
        self.outbox.warnings = warnings;
        self.outbox.messages.splice(..0, greeting);
        Self { player: Some(player.clone()), ..self }
    }

    pub fn with_practice_partner(self, practice_partner: Option<Playlist>) -> Self {
        Self { practice_partner, ..self }
    }

    pub(super) fn around(play: Playthrough, progress: Progress) -> Self {
        let mut session = Self {
            edition: play.setup.playlist.edition,
            recorder: Recorder::new(Recording::begin(&play)),
            play,
            player: None,
            progress,
            practice_partner: None,
            marks: BTreeSet::new(),
            cleared: 0,
            history: VecDeque::new(),
            run: None,
            events: Rc::default(),
            watchlist: Watchlist::default(),
            reloads: None,
            forecaster: RefCell::default(),
            hint: None,
            outbox: Outbox::default(),
        };
        session.watchlist.add_game(&session.play);
        session.mark_changed_rules();
        session
    }

    pub(super) fn mark_changed_rules(&mut self) {
        let Setup { mods, settings, playlist, .. } = &self.play.setup;
        let is_shipped = |source: &Source| Home::built_in(&source.name).is_some();
        let has_other_deal = playlist.is_dealt()
            && playlist.manifest.as_deref().is_some_and(is_shipped)
            && !playlist.every_level().all(|(_, level)| is_shipped(&level.source));
        if has_other_deal
            || !mods.is_empty()
            || !settings.is_empty()
            || self.play.sources().any(|source| Home::is_edited(source))
        {
            self.marks.insert(Mark::ChangedRules);
        }
    }

    /// Adds a message to the next response.
    pub fn say(&mut self, message: impl AsRef<str>) {
        self.outbox.messages.push(printable_lines(message.as_ref()));
    }

    /// Replies with a message to a request that changes nothing.
    pub(super) fn answer(&mut self, message: &str) -> Change {
        self.say(message);
        Change::Nothing
    }

    /// Drains the rules' pending events, and queues their messages for the next response.
    pub(super) fn gather_events(&mut self) -> Rc<[Event]> {
        let events = self.play.rules.take_events();
        for event in &events {
            if let Event::Message(text) = event {
                self.outbox.messages.push(text.clone());
            }
        }
        events.into()
    }

    pub(super) fn record(&mut self, input: &Input) {
        self.recorder.record(input, &self.play);
    }

    pub(super) fn moment(&self) -> Moment {
        Moment::of(&self.play, &self.recorder.recording)
    }

    pub(super) fn remember(&mut self, moment: Moment) {
        moment.push_onto(&mut self.history, self.play.rules.world().state().population());
    }

    pub(super) fn go_back(&mut self, moment: &Moment) {
        moment.restore(&self.play);
        self.recorder.truncate(moment.recorded);
        (self.events, self.reloads) = (Rc::default(), None);
    }

    /// If a program has been started, resets the level to its state before the run.
    pub(super) fn stop_program(&mut self) {
        if let Some((_, start)) = self.run.take() {
            self.go_back(&start);
        }
    }
}
