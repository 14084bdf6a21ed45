//! What is on the screen of any game: the scene, the messages and the open panel.

use std::mem;
use std::time::{Duration, Instant};

use super::panels::{self, Action};
use crate::level::Controls;
use crate::play::{Cleared, Played};
use crate::report::Problems;
use crate::seat::Seat;
use crate::ui::canvas::Clickable;
use crate::ui::panel::Panel;
use crate::ui::settings::Settings;
use crate::view::{Scene, Window};
use crate::world::EntityId;

const SHOUTS_LAST: Duration = Duration::from_millis(1100);
const MAX_LOG_LINES: usize = 300;

pub struct LogLine {
    pub text: String,
    pub exchange: u32,
}

pub struct Desk {
    pub seat: Seat,
    pub settings: Settings,
    pub scene: Scene,
    pub log: Vec<LogLine>,
    /// Goes up with each thing that the player does, so that the answer to it can stand out.
    pub exchange: u32,
    pub(super) panel: Option<Panel<Action>>,
    pub(super) panel_opened: Instant,
    /// The board of a level that has been cleared, shown until its panel closes.
    pub(super) cleared: Option<Box<Cleared>>,
    pub(super) inspected: Option<EntityId>,
    pub(super) shows_danger: bool,
    pub(super) shouts_until: Option<Instant>,
    pub(super) clickable: Clickable<EntityId>,
}

impl Desk {
    pub(super) fn new(seat: Seat, settings: &Settings) -> Self {
        let mut desk = Self {
            scene: seat.session.play.rules.board(),
            seat,
            settings: settings.clone(),
            log: Vec::new(),
            exchange: 0,
            panel: None,
            panel_opened: Instant::now(),
            cleared: None,
            inspected: None,
            shows_danger: false,
            shouts_until: None,
            clickable: Clickable::default(),
        };
        desk.catch_up(true);
        desk
    }

    pub(super) fn open(&mut self, panel: Panel<Action>) {
        (self.panel, self.panel_opened) = (Some(panel), Instant::now());
    }

    /// Says something that is the screen's own news, and not the game's.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.exchange += 1;
        self.add_to_log(text.into());
    }

    /// The same answer to the same try is shown once, so that it does not push older news away.
    pub(super) fn add_to_log(&mut self, text: String) {
        self.log.pop_if(|last| last.text == text && last.exchange != self.exchange);
        self.log.push(LogLine { text, exchange: self.exchange });
        self.log.drain(..self.log.len().saturating_sub(MAX_LOG_LINES));
    }

    /// What has been said since the player last did something.
    pub fn news(&self) -> Vec<&str> {
        self.log.iter().filter(|line| line.exchange == self.exchange).map(|line| line.text.as_str()).collect()
    }

    pub fn controls(&self) -> Controls {
        self.seat.session.play.game().controls
    }

    pub(super) fn toggle_danger(&mut self) {
        self.shows_danger = !self.shows_danger;
        self.remark(if self.shows_danger {
            "Cells in danger are marked x."
        } else {
            "Danger is no longer marked."
        });
    }

    /// Shows what came of an order. `has_moved` says that the player is somewhere else though no turn was spent.
    pub fn show(&mut self, played: Result<Played, Problems>, has_moved: bool) {
        self.exchange += 1;
        match played {
            Err(problems) => {
                self.catch_up(false);
                self.open(Panel::problem(
                    "That did not work",
                    &problems,
                    "Nothing was lost. Mend the file and save it, and play on.",
                ));
                self.remark(problems.brief());
            }
            Ok(Played::Cleared(cleared)) => {
                // The panel shows these, and the rest belong to the next level.
                let messages = &mut self.seat.session.messages;
                messages.drain(..cleared.messages.len().min(messages.len()));
                self.open(panels::cleared(&self.seat, &cleared));
                (self.scene, self.inspected, self.shouts_until) = (cleared.scene.clone(), None, None);
                self.cleared = Some(cleared);
            }
            Ok(played) => {
                let is_turn = !matches!(played, Played::Nothing);
                self.shouts_until =
                    (is_turn && self.settings.is_animated).then(|| Instant::now() + SHOUTS_LAST);
                self.catch_up(has_moved || matches!(played, Played::Turn));
                self.show_end();
            }
        }
    }

    pub(super) fn show_end(&mut self) {
        if self.seat.session.is_over() {
            let panel = panels::game_over(&self.seat, &self.news());
            self.open(if self.controls() == Controls::Lines { panel.without_letters() } else { panel });
        }
    }

    /// Takes the scene and the messages from the session.
    pub fn catch_up(&mut self, describes: bool) {
        let (scene, problem) = self.seat.session.play.rules.scene(Window::WHOLE);
        let unsaved = self.seat.save_problem.take().map(|problem| format!("NOT SAVED: {}", problem.brief()));
        let description = scene.description.clone().filter(|_| describes);
        for text in mem::take(&mut self.seat.session.messages).into_iter().chain(description).chain(unsaved) {
            self.add_to_log(text);
        }
        self.scene = scene;
        if let Some(problem) = problem {
            self.open(Panel::problem(
                "The view could not be drawn in full",
                &problem.into(),
                "Mend the file and save it.",
            ));
        }
    }
}
