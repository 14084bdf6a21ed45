//! What a session holds, and the small steps that its requests share.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::Effect;
use super::variables::ConsoleMemory;
use crate::files::Home;
use crate::play::{
    Difference, Frame, Input, Mark, Moment, Playthrough, Progress, Recorder, Recording, Runner, Setup,
    Watchlist,
};
use crate::report::words::printable_lines;
use crate::report::{Problems, Source};
use crate::script::Forecaster;
use crate::storage::Profile;
use crate::view::Event;
use crate::world::Size;

/// A level's number, seed and size.
type LevelKey = (u32, u64, Size);

pub struct Session {
    pub(super) play: Playthrough,
    pub(super) profile: Option<Profile>,
    pub(super) progress: Progress,
    pub(super) marks: BTreeSet<Mark>,
    /// How many levels this game has cleared.
    pub(super) cleared: u32,
    pub(super) recorder: Recorder,
    pub(super) history: VecDeque<Moment>,
    /// The program that is running, and the moment before it began.
    pub(super) run: Option<(Runner, Moment)>,
    pub(super) watchlist: Watchlist,
    pub(super) forecaster: RefCell<Option<(LevelKey, Forecaster)>>,
    /// For reloads with no turn between them: the world before the first, and what the player has been told
    /// of the differences. An editor may empty a file before it writes it, and what that drops must come back.
    pub(super) reloads: Option<(Moment, Vec<String>)>,
    /// What has been said and not yet returned.
    pub(super) messages: Vec<String>,
    pub(super) warned: BTreeSet<String>,
    /// What happened in the last turn.
    pub(super) events: Rc<[Event]>,
    /// With a person playing: whether they are still there to wait for a hint.
    pub(super) is_waiting: Option<fn() -> bool>,
    /// While the level is rewound, views are of this.
    pub(super) timeline: Option<Box<Timeline>>,
    pub(super) console: ConsoleMemory,
    /// The last typed line that was understood.
    pub(super) last_line: Option<String>,
}

/// The level's moves, played again under the rules as they are now. The game itself is left as it stands.
pub(super) struct Timeline {
    /// It is at the step that is shown.
    pub(super) session: Session,
    pub(super) recorded: Rc<Recording>,
    /// The line of that at which the level begins.
    pub(super) start: usize,
    /// The first is the level's start.
    pub(super) steps: Vec<(Input, Moment)>,
    pub(super) at: usize,
    /// With its step.
    pub(super) difference: Option<(usize, Difference)>,
    /// The frames at the end, as recorded and now.
    pub(super) ends: [Frame; 2],
    /// What has stopped the moves short.
    pub(super) problems: Option<Problems>,
}

impl Session {
    pub(super) fn around(play: Playthrough, progress: Progress) -> Self {
        let mut session = Self {
            recorder: Recorder::new(Recording::begin(&play)),
            watchlist: Watchlist::of(&play),
            play,
            profile: None,
            progress,
            marks: BTreeSet::new(),
            cleared: 0,
            history: VecDeque::new(),
            run: None,
            forecaster: RefCell::default(),
            reloads: None,
            messages: Vec::new(),
            warned: BTreeSet::new(),
            events: Rc::default(),
            is_waiting: None,
            timeline: None,
            console: ConsoleMemory::default(),
            last_line: None,
        };
        session.mark_changed_rules();
        session
    }

    /// The session whose moment is shown.
    pub(super) fn shown(&self) -> &Self {
        self.timeline.as_ref().map_or(self, |timeline| &timeline.session)
    }

    pub(super) fn mark_changed_rules(&mut self) {
        let Setup { mods, settings, target, .. } = &self.play.setup;
        let is_shipped = |source: &Source| Home::built_in(&source.name).is_some();
        let has_other_deal = target.is_dealt()
            && target.manifest.as_deref().is_some_and(is_shipped)
            && !target.every_level().all(|(_, level)| is_shipped(&level.source));
        if has_other_deal
            || !mods.is_empty()
            || !settings.is_empty()
            || self.play.sources().any(|source| Home::is_edited(source))
        {
            self.marks.insert(Mark::ChangedRules);
        }
    }

    pub(super) fn say(&mut self, message: impl AsRef<str>) {
        self.messages.push(printable_lines(message.as_ref()));
    }

    /// For a request that changes nothing.
    pub(super) fn answer(&mut self, message: &str) -> Effect {
        self.say(message);
        Effect::Nothing
    }

    /// Takes what the rules have done since this was last called, and keeps what they said.
    pub(super) fn gather_events(&mut self) -> Rc<[Event]> {
        let events = self.play.rules.take_events();
        for event in &events {
            if let Event::Message(text) = event {
                self.messages.push(text.clone());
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

    /// Puts the level back as it was before the program ran, if one has.
    pub(super) fn stop_program(&mut self) {
        if let Some((_, start)) = self.run.take() {
            self.go_back(&start);
        }
    }
}
