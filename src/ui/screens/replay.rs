//! Watching a recording.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::frames::{draw_difference, draw_frame};
use super::game::draw_page;
use super::games::game_screen;
use super::reenactment::Reenactment;
use crate::analysis::Rerun;
use crate::report::Problems;
use crate::session::{Difference, Frame, Input, Recording, Session, Setup, Workshop};
use crate::ui::Event;
use crate::ui::keys::Key;
use crate::ui::layers::{Context, Layer, Reply};
use crate::ui::prose::frame_status;
use crate::ui::screens::dialog::Dialog;
use crate::ui::settings::Settings;
use crate::ui::style::{ACCENT, BOLD, FAINT};
use crate::ui::widgets::{KeyHints, key_bar, key_hints, line, write};

const TURNS_A_SECOND: [u32; 6] = [1, 2, 4, 8, 16, 32];
const DEFAULT_SPEED: usize = 2;

pub struct Viewer {
    recording: Recording,
    /// The re-simulated game, which is drawn for as long as the current rules reproduce the recording.
    stage: Option<Reenactment>,
    /// `None` if the rules do not load.
    setup: Option<Setup>,
    settings: Settings,
    difference: Option<Difference>,
    notes: String,
    index: usize,
    frame: Frame,
    speed: usize,
    /// When the next turn is due; `None` while paused.
    due: Option<Duration>,
}

impl Viewer {
    pub fn new(recording: Recording, rerun: Option<&Rerun>, settings: Settings) -> Self {
        let difference = rerun.and_then(|rerun| rerun.difference.clone());
        let notes = rerun.map(|rerun| rerun.notes.join(" ")).unwrap_or_default();
        let place =
            rerun.and_then(|rerun| rerun.stop).or(difference.as_ref().map(|difference| difference.index));
        let index = place.unwrap_or(0);
        let (frame, starts_playing) = (recording.frame(index), place.is_none() && settings.is_animated);
        let stage =
            rerun.and_then(|rerun| Reenactment::new(rerun.session.setup(), &recording, settings.clone()));
        Self {
            recording,
            stage,
            setup: rerun.map(|rerun| rerun.session.setup().clone()),
            settings,
            difference,
            notes,
            index,
            frame,
            speed: DEFAULT_SPEED,
            due: starts_playing.then_some(Duration::ZERO),
        }
    }

    fn last(&self) -> usize {
        self.recording.turns.len() - 1
    }

    /// The first difference from the recording, if it occurs at the current turn.
    fn parting(&self) -> Option<&Difference> {
        self.difference.as_ref().filter(|difference| difference.index == self.index)
    }

    fn set_playing(&mut self, is_playing: bool, now: Duration) {
        self.due = (is_playing && self.index < self.last())
            .then(|| now + Duration::from_secs(1) / TURNS_A_SECOND[self.speed]);
    }

    fn go_to(&mut self, index: usize) {
        self.index = index.min(self.last());
        (self.frame, self.due) = (self.recording.frame(self.index), None);
    }

    /// Builds a workshop rewound to the current turn, or to the first difference if that is earlier, since the inputs
    /// after a difference no longer apply.
    fn rewound(&self, setup: &Setup) -> Result<Workshop, Problems> {
        let index =
            self.difference.as_ref().map_or(self.index, |difference| self.index.min(difference.index));
        let inputs: Vec<_> = self.recording.frames().take(index + 1).map(|frame| frame.input).collect();
        let mut workshop = Workshop::new(Session::anonymous(setup.clone())?);
        let start = inputs.iter().rposition(Input::is_start).unwrap_or(0);
        for (line, input) in inputs[..=start].iter().enumerate() {
            workshop.feed(input, line, &mut |_, _, _| {})?;
        }
        workshop.rewind_through(&self.recording, index)?;
        Ok(workshop)
    }

    fn inspect(&mut self, context: &mut Context) {
        self.due = None;
        match self.setup.as_ref().map(|setup| self.rewound(setup)) {
            Some(Ok(workshop)) => context.open(game_screen(workshop, &self.settings)),
            Some(Err(problems)) => context.open(Dialog::problem("This cannot be inspected", &problems, "")),
            None => self.notes = "The rules do not load, so there is nothing to inspect.".into(),
        }
    }

    fn tick(&mut self, context: &Context) {
        if self.due.is_some_and(|due| due <= context.now) {
            self.go_to(self.index + 1);
            self.set_playing(self.parting().is_none(), context.now);
        }
        let index = self.index;
        self.stage().into_iter().for_each(|stage| stage.go_to(index, context));
    }

    /// The re-simulated game. `None` from the first difference on.
    fn stage(&mut self) -> Option<&mut Reenactment> {
        self.stage
            .as_mut()
            .filter(|_| self.difference.as_ref().is_none_or(|difference| self.index < difference.index))
    }

    fn press(&mut self, key: Key, now: Duration) {
        match key {
            Key::Char(' ' | 'p') | Key::Enter => {
                let was_paused = self.due.is_none();
                self.go_to(if self.index == self.last() { 0 } else { self.index });
                self.set_playing(was_paused, now);
            }
            Key::Right | Key::Char('.') => self.go_to(self.index + 1),
            Key::Left | Key::Char(',') => self.go_to(self.index.saturating_sub(1)),
            Key::Scroll(turns) => self.go_to(self.index.saturating_add_signed(turns as isize)),
            Key::Char('+' | '=') | Key::Up => self.speed = (self.speed + 1).min(TURNS_A_SECOND.len() - 1),
            Key::Char('-') | Key::Down => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }
}

impl Layer for Viewer {
    fn start(&mut self, context: &mut Context) {
        self.set_playing(self.due.is_some(), context.now);
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        match event {
            Event::Key(Key::Escape | Key::Char('x' | 'X' | 'q' | 'Q')) => return Reply::Close(Vec::new()),
            Event::Key(Key::Tab | Key::Control('r')) => self.inspect(context),
            Event::Key(key) => self.press(key, context.now),
            Event::Interrupt => return Reply::Pass(event),
            Event::Tick => self.tick(context),
            _ => {}
        }
        Reply::Take
    }

    fn keys(&self) -> KeyHints {
        let pace = if self.due.is_some() { "pause" } else { "play" };
        let speed = format!("speed {}", TURNS_A_SECOND[self.speed]);
        key_hints(&[
            ("Space", pace),
            ("←→", "step"),
            ("PgUp PgDn", "ten"),
            ("+-", &speed),
            ("Tab", "inspect"),
            ("X", "exit"),
        ])
    }

    fn draw(&mut self, mut area: Rect, buffer: &mut Buffer) -> Option<Position> {
        key_bar(&self.keys(), &mut area, buffer);
        if let Some(difference) = self.parting() {
            draw_difference(difference, area, buffer);
        } else {
            let (place, status) =
                (format!(" Replay {}/{}  ", self.index, self.last()), frame_status(&self.frame) + "  ");
            write([line([(&place, ACCENT), (&status, BOLD), (&self.notes, FAINT)])], &mut area, buffer);
            match self.stage() {
                Some(stage) => draw_page(&mut stage.model, area, buffer),
                None => draw_frame(&self.frame, None, area, buffer),
            }
        }
        None
    }

    fn deadline(&self) -> Option<Duration> {
        let is_staged = self.difference.as_ref().is_none_or(|difference| self.index < difference.index);
        let motion = self
            .stage
            .as_ref()
            .filter(|_| is_staged)
            .and_then(|stage| stage.model.motion.deadline(stage.model.has_pictures));
        self.due.into_iter().chain(motion).min()
    }
}
