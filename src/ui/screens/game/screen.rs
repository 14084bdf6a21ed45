//! The layer for a game in play. It holds what all games share, and delegates the rest to an `Interface`.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::workshop::{self, Tools};
use super::{Interface, Model, dialogs};
use crate::level::Controls;
use crate::report::words::{listed, shortened};
use crate::session::{Change, Destination, GameOptions, Request, Response, Session, Tool, Topic, Watchlist};
use crate::ui::choice::Choice;
use crate::ui::keys::Key;
use crate::ui::layers::{Context, Layer, Reply};
use crate::ui::screens::dialog::Dialog;
use crate::ui::style::{ACCENT, BOLD, FAINT, PLAIN, ink};
use crate::ui::widgets::{KeyHints, Log, line, take_columns, take_rows, width_of};
use crate::ui::{Effect, Event, Start, prose};
use crate::view::{Color, View, bearings};

pub struct GameScreen {
    model: Model,
    interface: Box<dyn Interface>,
    tools: Tools,
    /// True while inspecting a recording, until the player takes control.
    is_replay: bool,
    /// Set by an interrupt, after which the player cannot be asked what to do about a failed save.
    is_interrupted: bool,
}

impl GameScreen {
    pub fn new(model: Model, interface: Box<dyn Interface>) -> Self {
        let is_replay = model.workshop.rewound().is_some();
        Self { is_replay, model, interface, tools: Tools::new(), is_interrupted: false }
    }

    fn press(&mut self, key: Key, context: &mut Context) {
        if let Some(tool) = self.tools.press(key, &mut self.model) {
            tool.map(|tool| self.send(tool.into(), context));
            return;
        }
        let model = &mut self.model;
        let requests = match key {
            Key::Control('s') => vec![Request::Save],
            Key::Control('p') if model.session().is_trial() => vec![Request::Exit],
            Key::Help => vec![Request::Describe(Topic::Help)],
            Key::Enter if model.view.question.is_some() && model.view.game.controls == Controls::Keys => {
                return model.ask(context);
            }
            _ => model.press_aiming(key).unwrap_or_else(|| self.interface.press(key, model, context)),
        };
        let mut requests = requests.into_iter();
        requests.all(|request| self.send(request, context));
        if let Some(notice) = prose::unplayed(requests.len()) {
            self.model.log.remark(notice);
        }
    }

    /// Sends a request and shows the response. Returns whether the rest of the input line should run.
    fn send(&mut self, request: Request, context: &mut Context) -> bool {
        let (is_restart, is_going_on) = (request == Request::Restart, request == Request::Begin);
        let mut response = match request {
            // A replay has no live game to return to, so close the screen instead.
            Request::Tool(Tool::Now) if self.is_replay => self.model.handle(Request::Exit, context),
            Request::Tool(tool) => {
                self.tools.send(tool, &mut self.model, context);
                self.is_replay &= self.tools.is_rewound();
                return true;
            }
            request => self.model.handle(request, context),
        };
        let (went_as_planned, has_begun) =
            (response.went_as_planned(), matches!(response.change, Change::Began));
        match response.change {
            Change::Described(topic) => {
                self.describe(topic, &response.messages.join("\n"), context);
                return true;
            }
            Change::Advised(advice) => {
                response.messages =
                    self.interface.advise(advice).map_or(response.messages, |words| vec![words]);
            }
            Change::Began => {
                self.model.log = Log::default();
                response
                    .messages
                    .splice(..0, self.model.next_messages.take().filter(|_| is_going_on).unwrap_or_default());
            }
            _ => {}
        }
        self.model.show(response, context);
        if has_begun || is_restart {
            self.interface.reset(&mut self.model);
        }
        went_as_planned
    }

    /// Shows a topic on screen. `words` is the text for plain play, which most topics do not use here.
    fn describe(&mut self, topic: Topic, words: &str, context: &mut Context) {
        let model = &mut self.model;
        match topic {
            Topic::Help => self.model.open(self.help(), context),
            Topic::Map => _ = self.send(Request::Describe(Topic::Look), context),
            Topic::Look => {
                let has_paint = !model.view.scene.overlay.paints.is_empty();
                let threats = if has_paint { bearings::threats(&model.view.scene) } else { Vec::new() };
                let earlier = model.log.newest_first().take(30).collect::<Vec<_>>().join("\n");
                let dialog = Dialog::new("Look").text(words).paragraphs(threats, PLAIN);
                model.open(dialog.styled("\nMessages, newest first", BOLD).text(earlier), context);
            }
            Topic::Inspect => model.inspect_next(1),
            Topic::Danger => {
                model.shows_threats = !model.shows_threats;
                model.log.remark(if model.shows_threats {
                    "Cells in danger are marked x."
                } else {
                    "Danger is no longer marked, nor what others see and do next."
                });
            }
        }
    }

    fn help(&self) -> Dialog {
        let level = &self.model.view.level;
        // The first paragraph of the instructions states the goal, so it goes above the keys.
        let instructions = &self.model.session().target().instructions;
        let (goal, rest) = instructions.split_once("\n\n").unwrap_or((instructions, ""));
        let intro =
            (!level.intro.is_empty() && !level.endless).then(|| format!("\n{}: {}", level.name, level.intro));
        Dialog::new("Help")
            .text(format!("{goal}\n"))
            .styled(self.interface.help(&self.model), BOLD)
            .text(format!("\n{rest}"))
            .paragraphs(intro, PLAIN)
            .styled(format!("\n{}", workshop::help(self.model.workshop.game())), FAINT)
    }

    fn leave(&mut self, destination: Destination, context: &mut Context) -> Reply {
        let session = self.model.workshop.game();
        // A game with no player was opened from the editor or a replay, so just return there.
        let Some(name) = session.player() else { return Reply::Close(Vec::new()) };
        match (destination, self.model.saved.problem.take()) {
            (_, Some(problem)) if self.is_interrupted => context.ask_host(Effect::Exit(Err(problem.into()))),
            (destination, Some(problem)) => context.open(dialogs::unsaved(&problem.into(), &destination)),
            (Destination::Menu, None) => {
                return Reply::Close(vec![Event::Chose(Choice::Left(Box::new(session.setup().clone())))]);
            }
            (Destination::Other(playlist), None) => {
                let (options, start) = (GameOptions::default(), Start::Usual);
                context.ask_host(Effect::OpenGame { playlist, is_stale: true, options, start });
            }
            (Destination::Exit, None) => {
                if !session.is_over() {
                    context.ask_host(Effect::Print(format!("Saved. See you soon, {name}.")));
                }
                context.ask_host(Effect::Exit(Ok(true)));
            }
        }
        Reply::Take
    }

    fn tick(&mut self, context: &mut Context) {
        self.model.motion.tick(context.now);
        if !self.tools.is_rewound() {
            self.interface.tick(&mut self.model, context);
        }
        if self.model.workshop.game().has_found_hint() {
            self.send(Request::CollectHint, context);
        }
        self.model.fit_view(context.size);
    }

    fn reload(&mut self, changed: &[PathBuf], context: &mut Context) {
        let response = self.model.handle(Request::Reload(changed.into()), context);
        if let Some(problems) = &response.problems {
            let comfort = "The last good version is still running. Save the file again when it is mended.";
            context.open(dialogs::problem("That file did not load", problems, comfort));
        } else if let Change::Reloaded = response.change {
            context.close_above();
            let messages =
                self.model.next_messages.take().into_iter().flatten().chain(response.messages).collect();
            self.tools.show(Response { messages, ..response }, &mut self.model, context);
            self.interface.reset(&mut self.model);
        }
    }

    fn draw_title(&self, mut row: Rect, buffer: &mut Buffer) {
        let View { game, level, mods, seed, .. } = &self.model.view;
        let name = self.model.workshop.game().player().map(|name| shortened(&name.to_string(), 12));
        let seed =
            if level.layout.map.is_none() || *seed != 0 { format!(", seed {seed}") } else { String::new() };
        let name = name.or_else(|| self.model.session().is_trial().then(|| "Ctrl-P edits".into()));
        let corner = format!("  {} ", (name.unwrap_or_default() + &seed).trim_start_matches(", "));
        let mods = if mods.is_empty() { String::new() } else { format!("+{}", listed(mods)) };
        let target = self.model.session().target();
        let title = [
            (" ", PLAIN),
            (if target.is_dealt() { &target.title } else { &game.title }, ACCENT),
            ("  ", PLAIN),
            (&level.name, BOLD),
            ("  ", PLAIN),
            (&mods, ink(Color::Magenta)),
        ];
        let left = row.width.saturating_sub(width_of(&corner)).max(row.width / 3);
        line(title).render(take_columns(&mut row, left), buffer);
        line([(corner, FAINT)]).render(row, buffer);
    }
}

impl Layer for GameScreen {
    fn start(&mut self, context: &mut Context) {
        self.model.fit_view(context.size);
        self.send(Request::Begin, context);
        if self.is_replay {
            self.send(Tool::Step(0).into(), context);
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        let model = &mut self.model;
        match event {
            Event::Key(key) => self.press(key, context),
            Event::Paste(text) if !self.tools.paste(&text) => self.interface.paste(&text),
            Event::Drag(position) if !self.tools.is_rewound() => {
                self.interface.drag(position, model, context);
            }
            Event::Tick => self.tick(context),
            Event::Interrupt if model.workshop.game().player().is_some() => {
                self.is_interrupted = true;
                self.send(Request::Exit, context);
            }
            Event::FilesChanged(ref changed) => {
                self.reload(changed, context);
                return Reply::Pass(event);
            }
            Event::Chose(Choice::Request(request)) => _ = self.send(request, context),
            Event::Chose(Choice::Close) if model.next_messages.is_some() => {
                _ = self.send(Request::Begin, context);
            }
            Event::Chose(Choice::LeaveUnsaved) => context.ask_host(Effect::Exit(Ok(true))),
            Event::Chose(Choice::ListLevels) => model.list_levels(context),
            Event::Saved(saved) => model.take_saved(saved, context),
            Event::Done(words) => self.tools.answer(Response::notice(Ok(words)), model, context),
            Event::Failed(problems) => self.tools.answer(Response::notice(Err(problems)), model, context),
            Event::Interrupt | Event::GameOpened(_) | Event::Level(_) | Event::SaveLevel => {
                return Reply::Pass(event);
            }
            _ => {}
        }
        self.model.departure.take().map_or(Reply::Take, |destination| self.leave(destination, context))
    }

    fn draw(&mut self, mut area: Rect, buffer: &mut Buffer) -> Option<Position> {
        self.draw_title(take_rows(&mut area, 1), buffer);
        self.tools.draw(&mut *self.interface, &mut self.model, area, buffer)
    }

    fn deadline(&self) -> Option<Duration> {
        self.interface
            .deadline()
            .filter(|_| !self.tools.is_rewound())
            .or(self.model.motion.deadline(self.model.has_pictures))
    }

    fn watchlist(&self) -> Option<&Watchlist> {
        Some(self.model.workshop.game().watchlist())
    }

    fn keys(&self) -> KeyHints {
        self.tools.keys(&self.model).unwrap_or_else(|| self.interface.keys(&self.model))
    }

    fn session(&self) -> Option<&Session> {
        Some(self.model.workshop.game())
    }
}
