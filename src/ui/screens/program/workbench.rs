//! The stage above, the slots and the buttons below, and a run shown one step at a time.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::editor::{Button, Editor, Pressed};
use super::layout::Tracks;
use super::motion::Motion;
use super::pictures::PixelStage;
use super::shortcuts::{self, Shortcut};
use super::stage;
use crate::report::words::printable;
use crate::session::{Advice, Change, ProgramRequest, Request, Response, Session};
use crate::ui::choice::Choice;
use crate::ui::keys::Key;
use crate::ui::layers::Context;
use crate::ui::screens::dialog::{Dialog, OtherKeys};
use crate::ui::screens::game::{Interface, Model};
use crate::ui::style::{ACCENT, BOLD, FAINT};
use crate::ui::widgets::{
    Canvas, KeyHints, centered, inset, line, take_columns, take_last_rows, take_rows, width_of, wrapped,
    write,
};
use crate::view::Sprites;
use crate::world::Outcome;

/// Each speed's name, and the time that one step takes.
const SPEEDS: [(&str, u64); 3] = [("Slow", 900), ("Steady", 450), ("Fast", 130)];
/// A long run is most likely an endless loop, so it speeds up after `HURRY_AFTER` slots, and skips to the end after
/// `SKIP_AFTER`.
const HURRY_AFTER: usize = 40;
const SKIP_AFTER: usize = 150;
const FRAME: Duration = Duration::from_millis(40);

pub struct Workbench {
    editor: Editor,
    sprites: Sprites,
    speed: usize,
    /// Whether the run advances automatically, as opposed to single-stepping.
    is_running: bool,
    /// The number of slots executed in the current run. `None` if no run is in progress.
    slots_run: Option<usize>,
    /// The step being animated, and the response to show when the animation ends.
    showing: Option<(Motion, Response)>,
    tracks: Tracks,
}

impl Workbench {
    /// `None` unless the game is one of programs.
    pub fn new(session: &Session) -> Option<Self> {
        let palette = session.palette()?;
        let (program, _) = palette.read_leniently(&session.last_program());
        let (editor, sprites) =
            (Editor::new(palette, program), stage::lettered(Sprites::clone(&session.sprites())));
        let tracks = Tracks::default();
        Some(Self { editor, sprites, speed: 1, is_running: false, slots_run: None, showing: None, tracks })
    }

    fn keep(&self, model: &mut Model, context: &mut Context) {
        model.handle(ProgramRequest::Keep(self.editor.program.clone()), context);
    }

    fn push(&mut self, button: Button, model: &mut Model, context: &mut Context) {
        match button {
            Button::Run | Button::Step if self.editor.program.slots_used() == 0 => {
                model.log.remark("The slots are empty. Choose a command first, and press Enter.");
            }
            Button::Run if self.is_running || !model.settings.is_animated => self.skip_to_end(model, context),
            Button::Run | Button::Step => {
                if self.finish_step(model, context) {
                    self.is_running = button == Button::Run;
                    self.step(model, context);
                }
            }
            Button::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            _ if !self.stop(model, context) => {}
            Button::Stop => {}
            Button::Clear => {
                self.editor.clear();
                self.keep(model, context);
            }
            Button::Undo => {
                let pressed = self.editor.undo();
                self.follow(pressed, model, context);
            }
            Button::Hint => drop(model.handle(Request::Hint, context)),
            Button::Leave => model.open(leaving(), context),
            Button::Levels => model.list_levels(context),
        }
    }

    fn follow(&mut self, pressed: Pressed, model: &mut Model, context: &mut Context) {
        match pressed {
            Pressed::Nothing => {}
            Pressed::Refused(why) => model.log.remark(why),
            Pressed::Button(button) => self.push(button, model, context),
            // The run has already won and is only animating its last step, so discard the edit.
            Pressed::Edit if !self.stop(model, context) => drop(self.editor.undo()),
            Pressed::Edit => {
                // Clear any hint or refusal, which referred to the program before the edit.
                model.log.begin_exchange();
                self.keep(model, context);
            }
        }
    }

    fn show_result(&mut self, response: Response, model: &mut Model, context: &mut Context) {
        model.show(response, context);
        if model.view.outcome == Outcome::Lost {
            self.tracks.mishap = self.tracks.prints.last().copied();
            if model.workshop.game().should_offer_practice() {
                model.open(practice_offer(&model.log.news().join(" ")), context);
            }
        }
    }

    /// Stops the run and resets the level. Returns false if the run has already won, and so cannot be reset.
    fn stop(&mut self, model: &mut Model, context: &mut Context) -> bool {
        let has_won = self.showing.is_some() && model.view.outcome == Outcome::Won;
        self.finish_step(model, context);
        (self.is_running, self.slots_run) = (false, None);
        if !has_won {
            // Clear the last run's messages, so that the level's intro shows again.
            if !model.view.trail.is_empty() || model.view.outcome == Outcome::Lost {
                model.log.begin_exchange();
            }
            let response = model.handle(ProgramRequest::Stop, context);
            model.update_view(&response);
        }
        !has_won
    }

    fn advance(&mut self, model: &mut Model, context: &mut Context) -> Response {
        if self.slots_run.is_none() {
            model.handle(ProgramRequest::Start(self.editor.program.clone()), context);
            model.log.begin_exchange();
            self.tracks =
                Tracks { prints: model.session().player_cell().into_iter().collect(), mishap: None };
        }
        let response = model.handle(ProgramRequest::Step, context);
        if !matches!(response.change, Change::Cleared(_)) {
            self.tracks.prints.extend(model.session().player_cell());
        }
        self.slots_run = matches!(response.change, Change::Turn).then(|| self.slots_run.unwrap_or(0) + 1);
        response
    }

    fn step(&mut self, model: &mut Model, context: &mut Context) {
        let is_hurried = self.is_running && self.slots_run >= Some(HURRY_AFTER);
        let (_, pace) = SPEEDS[if is_hurried { SPEEDS.len() - 1 } else { self.speed }];
        let response = self.advance(model, context);
        if response.problems.is_some() {
            self.is_running = false;
            return model.show(response, context);
        }
        model.update_view(&response);
        let pace = Duration::from_millis(if model.settings.is_animated { pace } else { 0 });
        self.showing = Some((Motion::new(&model.view.events, pace, context.now), response));
    }

    /// Ends the current step's animation and shows its result. Returns false if that step ended the run.
    fn finish_step(&mut self, model: &mut Model, context: &mut Context) -> bool {
        match self.showing.take() {
            Some((_, response)) if self.slots_run.is_none() => {
                self.is_running = false;
                self.show_result(response, model, context);
                return false;
            }
            Some((_, response)) => response.messages.into_iter().for_each(|text| model.log.add(text)),
            None => {}
        }
        true
    }

    fn skip_to_end(&mut self, model: &mut Model, context: &mut Context) {
        if self.finish_step(model, context) {
            let mut response = self.advance(model, context);
            while self.slots_run.is_some() {
                response = self.advance(model, context).after(response);
            }
            self.show_result(response, model, context);
        }
        self.is_running = false;
    }
}

impl Interface for Workbench {
    fn press(&mut self, key: Key, model: &mut Model, context: &mut Context) -> Vec<Request> {
        let pressed = match shortcuts::shortcut(&model.settings, key) {
            None => self.editor.press(key),
            Some(Shortcut::Button(button)) => Pressed::Button(button),
            Some(Shortcut::Request(Request::Undo)) => Pressed::Button(Button::Undo),
            Some(Shortcut::Request(request)) => return vec![request],
            Some(Shortcut::Speed(step)) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
                Pressed::Nothing
            }
        };
        self.follow(pressed, model, context);
        Vec::new()
    }

    fn drag(&mut self, position: Position, model: &mut Model, context: &mut Context) {
        let pressed = self.editor.drag(position);
        self.follow(pressed, model, context);
    }

    fn draw(&mut self, model: &mut Model, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let (view, editor_height) = (&model.view, self.editor.height());
        let room = (area.width.into(), area.height.saturating_sub(editor_height + 3).into());
        let pixels = model
            .settings
            .has_pictures()
            .then(|| PixelStage::new(&view.scene, &model.pictures, room))
            .flatten();
        let rows = pixels
            .as_ref()
            .map_or_else(|| stage::cell_height(&view.scene, &self.sprites, room), |pixels| pixels.cell.1);
        let stage_height = (rows * i32::from(view.scene.size.height) + 1).min(room.1) as u16;
        let gap = u16::from(area.height >= stage_height + editor_height + 8);
        let mut page = centered(area, area.width, stage_height + editor_height + 3 + 3 * gap);
        let narrowed = |rows: Rect| centered(rows, area.width.saturating_sub(2).min(96), rows.height);

        let news = model.log.news();
        let news = if news.is_empty() { view.level.intro.clone() } else { news.join(" ") };
        let mut top = narrowed(take_rows(&mut page, 2));
        write(wrapped(&printable(&news), top.width, BOLD), &mut top, buffer);
        let stage = inset(take_rows(&mut page, gap + stage_height), 0, gap);
        let motion = self.showing.as_ref().map(|(motion, _)| motion);
        let mut canvas = Canvas::new(buffer, stage);
        match pixels {
            Some(pixels) => pixels.draw(&mut canvas, motion, &self.tracks),
            None => stage::draw(&mut canvas, &view.scene, &self.sprites, motion, &self.tracks),
        }

        let mut below = narrowed(inset(page, 0, gap));
        let mut last = take_last_rows(&mut below, 1);
        let run = if self.is_running { "Skip" } else { "Run" };
        self.editor.draw(&view.trail, run, SPEEDS[self.speed].0, below, buffer);
        let par = view.level.par().map(|par| format!(", goal {par}")).unwrap_or_default();
        let (slots, sign) =
            (self.editor.program.slots_used(), if view.game.stars > 0 { "★" } else { "Score" });
        let tally = format!("  Level {}  Slots {slots}{par}  {sign} {}", view.number, view.score);
        let left = last.width.saturating_sub(width_of(&tally));
        let is_beginner = view.number == 1
            && view.score == 0
            && self.editor.palette.open_routines().len() == 1
            && self.tracks.prints.is_empty();
        let advice =
            if is_beginner { (self.editor.first_step(), ACCENT) } else { (self.editor.explanation(), FAINT) };
        line([advice]).render(take_columns(&mut last, left), buffer);
        line([(tally, BOLD)]).render(last, buffer);
        None
    }

    fn keys(&self, _: &Model) -> KeyHints {
        let tools = self.editor.tools.iter().zip(1..=9);
        let tools = tools.map(|(&tool, digit)| (digit.to_string(), self.editor.tool_label(tool)));
        tools.chain(shortcuts::keys()).collect()
    }

    fn help(&self, _: &Model) -> String {
        shortcuts::help()
    }

    /// Moves the cursor to the hinted slot, so that the player need not count slots or know the routines' names.
    fn advise(&mut self, Advice { slot, wanted }: Advice) -> Option<String> {
        self.editor.point_at(slot, wanted);
        let deed =
            wanted.map_or("erase".into(), |wanted| format!("put {} in", self.editor.write_slot(wanted).0));
        Some(format!("Hint: {deed} the slot marked ^."))
    }

    fn reset(&mut self, model: &mut Model) {
        if let Some(fresh) = Self::new(model.workshop.game()) {
            *self = Self { speed: self.speed, ..fresh };
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.showing.as_ref().map(|(motion, _)| motion.now + FRAME)
    }

    fn tick(&mut self, model: &mut Model, context: &mut Context) {
        self.showing.iter_mut().for_each(|(motion, _)| motion.now = context.now);
        let is_due = self.showing.as_ref().is_some_and(|(motion, _)| motion.is_over());
        if is_due && self.finish_step(model, context) && self.is_running {
            if self.slots_run > Some(SKIP_AFTER) {
                self.skip_to_end(model, context);
            } else {
                self.step(model, context);
            }
        }
    }
}

fn leaving() -> Dialog {
    Dialog::new("Leave")
        .text("Your programs and stars are kept.")
        .choice('p', "Play on", Choice::Close)
        .choice('o', "Opening screen", Request::Menu)
        .choice('x', "Exit", Request::Exit)
}

fn practice_offer(news: &str) -> Dialog {
    Dialog::new("A tricky one!")
        .styled(news, BOLD)
        .text("\nWould you like some easier levels first? Levels brings you back.")
        .choice(None, "Keep trying", Choice::Close)
        .choice('p', "Practice", Request::from(ProgramRequest::Practice))
        .other_keys(OtherKeys::CloseAndPass)
}
