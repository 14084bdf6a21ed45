//! A game that is played by writing a program: the stage above, the slots and the controls below.

mod editor;
mod motion;
mod shortcuts;
mod stage;

use std::time::Duration;

use self::editor::{Button, Editor, Pressed};
use self::motion::Motion;
use self::shortcuts::{Shortcut, shortcut};
use super::canvas::{BOLD, Canvas, FAINT, width_of};
use super::game::{Desk, Wish};
use super::keys::Key;
use crate::play::{Order, Palette, Played, SlotIndex};
use crate::report::Problems;
use crate::report::words::printable;
use crate::view::Window;
use crate::world::Outcome;

pub const HELP: &str = "\
Arrows and Enter, or the mouse, do everything.
A command goes into the slot marked ^. To mark another, choose it.
R run or skip   S step   Esc stop   + - speed   Backspace erase
1 to 9 add a command   U undo   L levels   G hint   V save   O menu   X exit";

/// Each speed's name, and the time that one step takes.
const SPEEDS: [(&str, u64); 3] = [("slow", 900), ("normal", 450), ("fast", 130)];
/// A run that goes on for this many slots is most likely an endless loop, so it hurries, and then skips.
const HURRY_AFTER: usize = 40;
const SKIP_AFTER: usize = 150;
const FRAME: Duration = Duration::from_millis(40);

pub struct Workbench {
    editor: Editor,
    speed: usize,
    /// Whether one step follows another by itself.
    is_running: bool,
    /// Whether a run has begun and not ended.
    is_underway: bool,
    slots_run: usize,
    trail: Vec<SlotIndex>,
    /// The step being shown, and what comes of it once it has been.
    showing: Option<(Motion, Played)>,
}

impl Workbench {
    pub fn new(desk: &Desk) -> Self {
        let session = &desk.seat.session;
        let palette = Palette::of(&session.play.rules);
        let (program, _) = palette.read_leniently(&session.progress.of(&session.play.level.stem).program);
        let editor = Editor::new(palette, program);
        Self {
            editor,
            speed: 1,
            is_running: false,
            is_underway: false,
            slots_run: 0,
            trail: Vec::new(),
            showing: None,
        }
    }

    /// Starts on the level as it is now.
    pub fn reset(&mut self, desk: &Desk) {
        *self = Self { speed: self.speed, ..Self::new(desk) };
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.showing.as_ref().map(|_| FRAME)
    }

    pub fn tick(&mut self, desk: &mut Desk) {
        if self.showing.as_ref().is_some_and(|(motion, _)| motion.is_over()) {
            self.finish_step(desk);
            if self.is_running && self.slots_run > SKIP_AFTER {
                self.skip_to_end(desk);
            } else if self.is_running {
                self.step(desk);
            }
        }
    }

    pub fn press(&mut self, desk: &mut Desk, key: Key) -> Option<Wish> {
        let before = self.editor.program.clone();
        let pressed = match shortcut(&desk.settings, key) {
            None => self.editor.press(key),
            Some(Shortcut::Button(button)) => Pressed::Button(button),
            Some(Shortcut::Order(Order::Undo)) => self.editor.undo(),
            Some(Shortcut::Order(order)) => return Some(Wish::Order(order)),
            Some(Shortcut::Speed(step)) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
                Pressed::Nothing
            }
        };
        match pressed {
            Pressed::Nothing => {}
            Pressed::Refused(why) => desk.remark(why),
            Pressed::Button(button) => return self.push(desk, button),
            // The run has already won, and only its last step is still being shown.
            Pressed::Edit if !self.stop(desk) => self.editor.program = before,
            Pressed::Edit => self.keep(desk),
        }
        None
    }

    fn keep(&self, desk: &mut Desk) {
        let session = &mut desk.seat.session;
        session
            .progress
            .keep_program(&session.play.level.stem, self.editor.palette.write(&self.editor.program));
    }

    fn push(&mut self, desk: &mut Desk, button: Button) -> Option<Wish> {
        match button {
            Button::Run | Button::Step if self.editor.program.slots_used() == 0 => {
                desk.remark("The slots are empty. Choose a command first, and press Enter.");
            }
            Button::Run if self.is_running || !desk.settings.is_animated => self.skip_to_end(desk),
            Button::Run | Button::Step => {
                let was_showing = self.showing.is_some();
                self.finish_step(desk);
                if self.is_underway || !was_showing {
                    self.is_running = button == Button::Run;
                    self.step(desk);
                }
            }
            Button::Stop => {
                self.stop(desk);
            }
            Button::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Button::Clear => {
                if self.stop(desk) {
                    self.editor.clear();
                    self.keep(desk);
                }
            }
            Button::Hint => return self.stop(desk).then_some(Wish::Order(Order::Hint)),
            Button::Levels => return self.stop(desk).then_some(Wish::Levels),
        }
        None
    }

    /// Puts the level back as it was. Returns false if it is too late for that, because the run has won.
    fn stop(&mut self, desk: &mut Desk) -> bool {
        let is_won = |played: &Played| {
            matches!(played, Played::Cleared(_)) || desk.seat.session.play.outcome() == Outcome::Won
        };
        let has_won = self.showing.as_ref().is_some_and(|(_, played)| is_won(played));
        self.finish_step(desk);
        (self.is_running, self.is_underway) = (false, false);
        if !has_won {
            // What was said of the last run gives way to the level's own words.
            if !self.trail.is_empty() || desk.seat.session.play.outcome() == Outcome::Lost {
                desk.exchange += 1;
            }
            self.trail.clear();
            desk.seat.session.rewind();
            desk.catch_up(false);
        }
        !has_won
    }

    fn advance(&mut self, desk: &mut Desk) -> Result<Played, Problems> {
        if !self.is_underway {
            desk.seat.session.begin_program(self.editor.program.clone());
            desk.exchange += 1;
            self.slots_run = 0;
        }
        self.slots_run += 1;
        let played = desk.seat.session.step();
        if let Ok(played) = &played {
            desk.seat.after(played);
        }
        self.trail = match &played {
            Ok(Played::Cleared(cleared)) => cleared.trail.clone(),
            _ => desk.seat.session.trail(),
        };
        self.is_underway = matches!(played, Ok(Played::Turn));
        played
    }

    fn step(&mut self, desk: &mut Desk) {
        let played = match self.advance(desk) {
            Ok(played) => played,
            failure => {
                self.is_running = false;
                return desk.show(failure, false);
            }
        };
        let (events, scene) = match &played {
            Played::Cleared(cleared) => (&cleared.events, cleared.scene.clone()),
            _ => (&desk.seat.session.events, desk.seat.session.play.rules.scene(Window::WHOLE).0),
        };
        let speed =
            if self.is_running && self.slots_run > HURRY_AFTER { SPEEDS.len() - 1 } else { self.speed };
        let pace = Duration::from_millis(if desk.settings.is_animated { SPEEDS[speed].1 } else { 0 });
        let motion = Motion::new(events, pace);
        desk.scene = scene;
        self.showing = Some((motion, played));
    }

    fn finish_step(&mut self, desk: &mut Desk) {
        match self.showing.take() {
            Some((_, Played::Turn)) => desk.catch_up(false),
            Some((_, played)) => {
                self.is_running = false;
                desk.show(Ok(played), false);
            }
            None => {}
        }
    }

    fn skip_to_end(&mut self, desk: &mut Desk) {
        let was_showing = self.showing.is_some();
        self.finish_step(desk);
        if self.is_underway || !was_showing {
            let mut played = self.advance(desk);
            while self.is_underway {
                played = self.advance(desk);
            }
            desk.show(played, false);
        }
        self.is_running = false;
    }

    pub fn draw(&mut self, desk: &Desk, screen: &mut Canvas<'_>) {
        let (session, editor_height) = (&desk.seat.session, self.editor.height());
        let stage_height =
            stage::height(&desk.scene, session, screen.width, screen.height - editor_height - 3);
        let is_roomy = screen.height >= stage_height + editor_height + 8;
        let gap = i32::from(is_roomy);
        let mut page = screen.centre(screen.width, stage_height + editor_height + 3 + 3 * gap);
        let width = (page.width - 2).min(96);
        let left = (page.width - width) / 2;

        let news = desk.news();
        let news = if news.is_empty() { desk.intro() } else { news.join(" ") };
        page.part(left, 0, width, 2).paragraph(0, &printable(&news), BOLD);
        let motion = self.showing.as_ref().map(|(motion, _)| motion);
        stage::draw(&mut page.part(0, 2 + gap, page.width, stage_height), &desk.scene, session, motion);

        let run = if self.is_running { "Skip" } else { "Run" };
        let mut below = page.part(left, 2 + stage_height + 2 * gap, width, editor_height + 1 + gap);
        self.editor.draw(&mut below, &self.trail, run, SPEEDS[self.speed].0);
        let par = desk.par().map(|par| format!(", par {par}")).unwrap_or_default();
        let tally = format!(
            "  Level {}  Slots {}{par}  ★ {}",
            desk.level_number(),
            self.editor.program.slots_used(),
            session.score()
        );
        below.put(0, below.height - 1, &printable(&self.editor.explanation()), FAINT);
        below.put(below.width - width_of(&tally), below.height - 1, &tally, BOLD);
    }
}
