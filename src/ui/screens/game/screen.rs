//! The layer of a game in play. What is common to every game is here, and its interface does the rest.

use std::path::Path;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::workshop::{HELP, Tools};
use super::{Interface, Model, dialogs};
use crate::level::Controls;
use crate::report::Problems;
use crate::report::words::{listed, shortened};
use crate::session::{Destination, Effect, ProgramRequest, Request, Response, Workshop};
use crate::ui::event::{Choice, Event};
use crate::ui::keys::Key;
use crate::ui::layers::{Context, Layer, Reply};
use crate::ui::prose;
use crate::ui::screens::dialog::Dialog;
use crate::ui::style::{ACCENT, BOLD, FAINT, PLAIN, ink};
use crate::ui::widgets::{Log, line, take_columns, take_rows, width_of};
use crate::view::{Color, View, bearings};

pub struct GameScreen {
    model: Model,
    interface: Box<dyn Interface>,
    tools: Tools,
    /// Whether leaving goes back to the screen below: the editor, or a replay.
    is_visit: bool,
    /// Whether it is a replay that has not been taken over.
    is_replay: bool,
}

impl GameScreen {
    pub fn new(model: Model, interface: Box<dyn Interface>) -> Self {
        Self {
            is_replay: model.session.rewound().is_some(),
            model,
            interface,
            tools: Tools::new(),
            is_visit: false,
        }
    }

    pub fn on_a_visit(self) -> Self {
        Self { is_visit: true, ..self }
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Reply {
        // The watcher may be late or missing, and a change must count from the very next turn.
        self.reload(context);
        if let Some(request) = self.tools.press(key, &mut self.model) {
            return request.and_then(|request| self.send(request.into(), context)).unwrap_or(Reply::Take);
        }
        let requests = match key {
            Key::Control('s') => vec![Request::Save],
            Key::Control('p') if self.model.session.is_trial() => vec![Request::Exit],
            Key::Help => vec![Request::Help],
            Key::Enter
                if self.model.view.question.is_some() && self.model.view.game.controls == Controls::Keys =>
            {
                self.model.ask(context);
                Vec::new()
            }
            _ => self
                .model
                .press_aiming(key)
                .unwrap_or_else(|| self.interface.press(key, &mut self.model, context)),
        };
        let mut requests = requests.into_iter();
        let reply = requests.find_map(|request| self.send(request, context));
        if let Some(notice) = prose::unplayed(requests.len()) {
            self.model.log.remark(notice);
        }
        reply.unwrap_or(Reply::Take)
    }

    /// Returns `None` if a line may go on to its next request.
    fn send(&mut self, request: Request, context: &mut Context) -> Option<Reply> {
        let model = &mut self.model;
        match request {
            Request::Menu | Request::Exit => return Some(self.leave(request, context)),
            // A replay that has not been taken over has no present to go back to.
            Request::Workshop(Workshop::Now) if self.is_replay => return Some(Reply::Close(Vec::new())),
            Request::Workshop(request) => {
                self.tools.send(request, model, context);
                self.is_replay &= self.tools.is_rewound();
            }
            Request::Help => self.model.open(self.help(), context),
            Request::Look | Request::Map => {
                let mut seen = model.session.handle(Request::Look).messages.join("\n");
                if !model.view.scene.overlay.paints.is_empty() {
                    seen = [vec![seen], bearings::threats(&model.view.scene)].concat().join("\n");
                }
                let earlier = model.log.newest_first().take(30).collect::<Vec<_>>().join("\n");
                let dialog = Dialog::new("Look").text(seen).styled("\nMessages, newest first", BOLD);
                model.open(dialog.text(earlier), context);
            }
            Request::Act(action) if model.start_aiming(action) => return Some(Reply::Take),
            Request::Inspect => model.inspect_next(1),
            Request::Danger => {
                model.shows_threats = !model.shows_threats;
                model.log.remark(if model.shows_threats {
                    "Cells in danger are marked x."
                } else {
                    "Danger is no longer marked, nor what others see and do next."
                });
            }
            Request::Begin
            | Request::Level(_)
            | Request::PlayAgain
            | Request::Program(ProgramRequest::Practice) => {
                model.log = Log::default();
                let mut response = model.session.handle(request.clone());
                let held = model.next_messages.take().filter(|_| request == Request::Begin);
                response.messages.splice(..0, held.unwrap_or_default());
                model.show(response, context);
                self.interface.reset(model);
            }
            Request::Restart => {
                model.send(request, context);
                self.interface.reset(model);
            }
            _ => return (!model.send(request, context)).then_some(Reply::Take),
        }
        None
    }

    fn help(&self) -> Dialog {
        let level = &self.model.view.level;
        let dialog = Dialog::new("Help").styled(self.interface.help(&self.model), BOLD);
        let dialog = dialog.text(format!("\n{}", self.model.session.target().instructions));
        let intro =
            (!level.intro.is_empty() && !level.endless).then(|| format!("\n{}: {}", level.name, level.intro));
        intro.into_iter().fold(dialog, Dialog::text).styled(format!("\n{HELP}"), FAINT)
    }

    fn leave(&mut self, request: Request, context: &mut Context) -> Reply {
        let session = &mut self.model.session;
        if self.is_visit {
            return Reply::Close(Vec::new());
        }
        match session.handle(request.clone()) {
            Response { problems: Some(problems), .. } => context.open(dialogs::unsaved(&problems, request)),
            Response { effect: Effect::Left(Destination::Menu), .. } => {
                return Reply::Close(vec![Event::Return(Box::new((
                    session.setup().clone(),
                    session.take_profile(),
                )))]);
            }
            _ => context.exit(Ok(self.farewell())),
        }
        Reply::Take
    }

    /// An event that is no request.
    fn notice(&mut self, event: &Event, context: &mut Context) {
        let model = &mut self.model;
        match event {
            Event::FilesChanged => self.reload(context),
            Event::Paste(text) if !self.tools.paste(text) => self.interface.paste(text),
            Event::Drag(position) if !self.tools.is_rewound() => {
                self.interface.drag(*position, model, context);
            }
            Event::Tick => {
                model.motion.tick();
                if !self.tools.is_rewound() {
                    self.interface.tick(model, context);
                }
            }
            Event::Interrupt => {
                let saved = model.session.save().map_err(Problems::from);
                context.exit(saved.map(|()| self.farewell()));
            }
            Event::Chose(Choice::LeaveUnsaved) => context.exit(Ok(None)),
            Event::Chose(Choice::ListLevels) => model.list_levels(context),
            _ => {}
        }
    }

    fn farewell(&self) -> Option<String> {
        let session = &self.model.session;
        session.player().filter(|_| !session.is_over()).map(|name| format!("Saved. See you soon, {name}."))
    }

    fn reload(&mut self, context: &mut Context) {
        let response = self.model.session.handle(Request::Reload);
        if let Some(problems) = &response.problems {
            let comfort = "The last good version is still running. Save the file again when it is mended.";
            context.open(dialogs::problem("That file did not load", problems, comfort));
        } else if let Effect::Reloaded = response.effect {
            context.close_above();
            let messages =
                self.model.next_messages.take().into_iter().flatten().chain(response.messages).collect();
            self.tools.show(Response { messages, ..response }, &mut self.model, context);
            self.interface.reset(&mut self.model);
        }
    }

    fn draw_title(&self, mut row: Rect, buffer: &mut Buffer) {
        let View { game, level, mods, seed, .. } = &self.model.view;
        let name = self.model.session.player().map(|name| shortened(&name.to_string(), 12));
        let seed =
            if level.layout.map.is_none() || *seed != 0 { format!(", seed {seed}") } else { String::new() };
        let name = name.or_else(|| self.model.session.is_trial().then(|| "Ctrl-P edits".into()));
        let corner = format!("  {} ", (name.unwrap_or_default() + &seed).trim_start_matches(", "));
        let mods = if mods.is_empty() { String::new() } else { format!("+{}", listed(mods)) };
        let target = self.model.session.target();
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
        self.send(Request::Begin, context);
        if self.is_replay {
            self.send(Workshop::Step(0).into(), context);
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        let request = match event {
            Event::Key(key) => return self.press(key, context),
            Event::Interrupt if self.is_visit => return Reply::Pass(event),
            Event::Chose(Choice::Request(request)) => request,
            Event::Chose(Choice::Close) if self.model.next_messages.is_some() => Request::Begin,
            _ => {
                self.notice(&event, context);
                return Reply::Take;
            }
        };
        self.reload(context);
        self.send(request, context).unwrap_or(Reply::Take)
    }

    fn draw(&mut self, mut area: Rect, buffer: &mut Buffer) -> Option<Position> {
        self.model.fit_view(area);
        self.draw_title(take_rows(&mut area, 1), buffer);
        self.tools.draw(&mut self.model, area, buffer, |model, area, buffer| {
            self.interface.draw(model, area, buffer)
        })
    }

    fn deadline(&self) -> Option<Instant> {
        self.interface
            .deadline()
            .filter(|_| !self.tools.is_rewound())
            .or(self.model.motion.deadline(self.model.has_pictures))
    }

    fn watched_files(&self) -> Vec<&Path> {
        self.model.session.watched_files().collect()
    }
}
