//! What the screen of any game keeps: the session, its latest view and the messages.

use std::cmp::Reverse;
use std::rc::Rc;
use std::{cell, mem};

use ratatui::layout::Rect;

use super::aiming::{Aimed, Aiming};
use super::dialogs;
use crate::level::Controls;
use crate::session::{Effect, ProgramRequest, Request, Response, Session};
use crate::ui::keys::{Key, cycled};
use crate::ui::layers::Context;
use crate::ui::screens::board::{Marks, Motion};
use crate::ui::screens::dialog::Dialog;
use crate::ui::screens::levels::level_list;
use crate::ui::settings::Settings;
use crate::ui::style::ACCENT;
use crate::ui::widgets::{Clickable, Log, Pictures};
use crate::view::{Action, Aim, Command, Sprites, Thing, View, Window};
use crate::world::{Cell, EntityId, Outcome, Size};

pub struct Model {
    pub session: Session,
    pub settings: Settings,
    pub view: View,
    /// What `view` was made for.
    window: Window,
    /// Whether `view` is of a level that has been cleared. It stays until the player goes on.
    pub is_frozen: bool,
    /// What the next level has to say once they do.
    pub next_messages: Option<Vec<String>>,
    pub log: Log,
    pub inspected: Option<EntityId>,
    pub aiming: Option<Aiming>,
    pub shows_threats: bool,
    /// While the game is rewound, these take the place of the threats.
    pub traces: Option<Marks>,
    pub motion: Motion,
    sprites: Rc<Sprites>,
    /// Made from the sprites.
    pub pictures: Pictures,
    /// Whether the board was last drawn with them.
    pub has_pictures: bool,
    pub clickable: Clickable<EntityId>,
    pub cells: Clickable<Cell>,
    /// Where the player was last drawn.
    pub player_area: Rc<cell::Cell<Rect>>,
}

impl Model {
    pub fn new(session: Session, settings: Settings) -> Self {
        Self {
            view: session.view(Window::NONE),
            window: Window::NONE,
            pictures: Pictures::new(&session.sprites()),
            sprites: session.sprites(),
            session,
            settings,
            is_frozen: false,
            next_messages: None,
            log: Log::default(),
            inspected: None,
            aiming: None,
            shows_threats: true,
            traces: None,
            motion: Motion::default(),
            has_pictures: false,
            clickable: Clickable::default(),
            cells: Clickable::default(),
            player_area: Rc::default(),
        }
    }

    /// Makes sure that the view has all the scenery that an area of the screen could show.
    pub fn fit_view(&mut self, area: Rect) {
        let window = Window { focus: self.inspected, room: Size { width: area.width, height: area.height } };
        if mem::replace(&mut self.window, window) != window && !self.is_frozen {
            self.view = self.session.view_with_forecast(window);
        }
    }

    /// Takes the view that goes with a response, and nothing else of it.
    pub fn update_view(&mut self, response: &Response) {
        (self.view, self.is_frozen) = match &response.effect {
            Effect::Cleared(cleared) => (cleared.view.clone(), true),
            _ => (self.session.view_with_forecast(self.window), false),
        };
    }

    /// Sends a request, and shows what comes of it. Returns whether that went as planned.
    pub fn send(&mut self, request: Request, context: &mut Context) -> bool {
        let response = self.session.handle(request);
        let went_as_planned = response.went_as_planned();
        self.show(response, context);
        went_as_planned
    }

    pub fn show(&mut self, mut response: Response, context: &mut Context) {
        // The question at the end of a level was pause enough, and has told of the win.
        if let (Effect::Cleared(cleared), Some(_)) = (&mut response.effect, &self.view.question) {
            response.messages.splice(..0, cleared.messages.drain(..));
            (response.effect, self.log, self.inspected) = (Effect::Jumped, Log::default(), None);
        }
        self.log.begin_exchange();
        self.aiming = None;
        self.update_view(&response);
        response.warnings.iter().for_each(|warning| self.log.add(warning.clone()));
        if let Effect::Cleared(cleared) = &response.effect {
            self.open(
                dialogs::cleared(self.cheer(), &self.session, cleared, response.save_problem.as_ref()),
                context,
            );
            (self.next_messages, self.inspected, self.motion) =
                (Some([response.warnings, response.messages].concat()), None, Motion::default());
            return;
        }
        match response.effect {
            Effect::Turn | Effect::Ended => {
                self.motion.begin(&self.view.events, response.has_lost_life, self.settings.is_animated);
            }
            Effect::Jumped | Effect::Reloaded => {
                self.motion = Motion::default();
                let sprites = self.session.sprites();
                if !Rc::ptr_eq(&sprites, &self.sprites) {
                    (self.pictures, self.sprites) = (Pictures::new(&sprites), sprites);
                }
            }
            _ => self.motion.stop(),
        }
        let has_moved = matches!(response.effect, Effect::Turn | Effect::Jumped | Effect::Reloaded);
        let is_present = self.session.rewound().is_none();
        let description = self.view.scene.description.clone().filter(|_| has_moved && is_present);
        let unsaved = response.save_problem.map(|problem| format!("NOT SAVED: {}", problem.brief()));
        for text in response.messages.into_iter().chain(description).chain(unsaved) {
            self.log.add(text);
        }
        if let Some(problems) = response.problems {
            let comfort = "Nothing was lost. Mend the file and save it, and play on.";
            context.open(dialogs::problem("That did not work", &problems, comfort));
            self.log.remark(problems.brief());
        } else if !is_present {
            // The ending and the questions of the past are only looked at.
        } else if self.session.is_over() {
            self.show_ending(context);
        } else if let Some(problem) = self.view.problem.clone() {
            let title = "The view could not be drawn in full";
            context.open(dialogs::problem(title, &problem.into(), "Mend the file and save it."));
        } else if !matches!(response.effect, Effect::Nothing) {
            self.ask(context);
        }
    }

    /// The start of the dialog of a cleared level, with the game's picture for that if it has one.
    fn cheer(&self) -> Dialog {
        let dialog = Dialog::new(format!("Level {} cleared", self.view.number));
        let drawn = self.sprites.get("cleared").into_iter().flatten().find(|size| size.colors.is_none());
        match self.pictures.frames("cleared", "stand", (0, 0)).filter(|_| self.settings.has_pictures()) {
            Some([picture, ..]) => dialog.picture(picture),
            _ => drawn
                .into_iter()
                .fold(dialog, |dialog, size| dialog.styled(size.poses["stand"][0].join("\n") + "\n", ACCENT)),
        }
    }

    /// A win opens with its closing scene, if the game has drawn one.
    fn show_ending(&self, context: &mut Context) {
        let (mut news, ending) = (self.log.news(), &self.session.target().ending);
        let is_the_end = self.view.outcome == Outcome::Won && !ending.is_empty();
        let is_staged = is_the_end && self.settings.has_pictures();
        let scene = self.pictures.frames("ending", "stand", (64, 32)).filter(|_| is_staged);
        news.retain(|message| scene.is_none() || message != ending);
        // At the end of a story its last words matter more than the board, and are not squeezed aside.
        let dialog = dialogs::game_over(&self.session, &self.view, &news);
        self.open(if is_the_end { dialog } else { dialog.sparing(&self.player_area) }, context);
        if let Some([picture, ..]) = scene {
            context.open_another(dialogs::closing_scene(picture, ending));
        }
    }

    /// Shows the question that is open, if one is.
    pub fn ask(&self, context: &mut Context) {
        if let Some(question) = &self.view.question {
            let news = if self.view.outcome == Outcome::Won { self.log.news() } else { Vec::new() };
            self.open(dialogs::question(question, &news).sparing(&self.player_area), context);
        }
    }

    /// Lights the targets of a command. Returns `false` if there is nothing to aim at, or no need to.
    pub fn start_aiming(&mut self, action: Action) -> bool {
        let vocabulary = self.session.vocabulary();
        let is_aimed =
            |command: &&Command| command.has_targets && command.is_offered && vocabulary.question.is_none();
        let (Action::Command(index, None), Some(command)) =
            (action, vocabulary.command(action).filter(is_aimed))
        else {
            return false;
        };
        let Ok(Ok(aims)) = self.session.aims(index) else { return false };
        let (size, here) =
            (self.view.scene.size, self.view.scene.player_cell().unwrap_or(Cell { x: 0, y: 0 }));
        self.aiming = Some(Aiming::new(index, command.name.clone(), &aims, here, size));
        true
    }

    /// Returns `None` unless a command is being aimed, and then what the key asks.
    pub fn press_aiming(&mut self, key: Key) -> Option<Vec<Request>> {
        let (aiming, vocabulary) = (self.aiming.as_mut()?, self.session.vocabulary());
        let clicked = if let Key::Click(position) = key { self.cells.at(position) } else { None };
        let name = key.name().filter(|_| self.view.game.controls == Controls::Keys);
        let meant = name.and_then(|name| self.settings.meaning(&name, &vocabulary));
        let action = if let Some(Request::Act(act @ Action::Command(..))) = meant { Some(act) } else { None };
        let is_own = action.is_some_and(|action| action.index() == aiming.action().index());
        let step = action.filter(|_| !is_own).and_then(|action| vocabulary.direction(action));
        let requests = match aiming.press(key, clicked, step, is_own) {
            Aimed::Still if key.is_letter('x') => vec![Request::Exit],
            Aimed::Still => return Some(Vec::new()),
            Aimed::Cancelled => Vec::new(),
            Aimed::At(action) => vec![Request::Act(action)],
        };
        self.aiming = None;
        Some(requests)
    }

    /// What the bottom line says while a command is being aimed.
    pub fn aiming_keys(&self) -> Option<Vec<(String, String)>> {
        let aiming = self.aiming.as_ref()?;
        let warning = if self.shows_threats && self.session.is_harmful(aiming.action()) {
            ", and lose a life"
        } else {
            ""
        };
        let confirm = format!("{} {}{warning}", aiming.name, aiming.chosen().0);
        let keys = [("↑↓←→", "aim"), ("Tab", "next"), ("Enter", &confirm), ("Esc", "cancel")];
        Some(keys.map(|(key, what)| (key.into(), what.into())).into())
    }

    pub fn open(&self, dialog: Dialog, context: &mut Context) {
        context.open(dialog.over_game(self.view.game.controls));
    }

    pub fn list_levels(&self, context: &mut Context) {
        let list = level_list(self.session.target(), self.session.progress(), self.view.number);
        let other = self.session.practice_target().map(|other| format!("Go to {}", other.title));
        let switch = Request::from(ProgramRequest::Practice);
        self.open(list.choice_if(other.is_some(), 'p', &other.unwrap_or_default(), switch), context);
    }

    /// Returns whether the key was one of the inspector's.
    pub fn press_inspector(&mut self, key: Key) -> bool {
        match key {
            Key::Tab => self.inspect_next(1),
            Key::BackTab => self.inspect_next(-1),
            Key::Escape if self.inspected.is_some() => self.inspected = None,
            Key::Click(position) => self.inspected = self.clickable.at(position),
            _ => return false,
        }
        true
    }

    /// A click on a cell where nobody stands walks there, in a game that has travel.
    pub fn travel_by_click(&self, key: Key) -> Option<Request> {
        let Key::Click(position) = key else { return None };
        let is_open =
            |&cell: &Cell| self.view.scene.stack(cell).all(|thing| !thing.is_actor && !thing.is_solid);
        let cell = self.cells.at(position).filter(is_open)?;
        (self.inspected.is_none() && !self.view.game.goal.is_empty())
            .then_some(Request::Travel(Some(Aim::Cell(cell))))
    }

    /// The cell that the view follows.
    pub fn focus(&self) -> Option<Cell> {
        let scene = &self.view.scene;
        let aimed_at = self.aiming.as_ref().map(|aiming| aiming.chosen().1);
        aimed_at.or_else(|| scene.thing(self.inspected?)?.cell).or(scene.player_cell())
    }

    /// Goes through those that act before those that lie about, and the player last.
    pub fn inspect_next(&mut self, step: isize) {
        let scene = &self.view.scene;
        let mut cast: Vec<&Thing> = scene.notable().collect();
        cast.sort_by_key(|thing| (Some(thing.id) == scene.player, Reverse(thing.layer), &thing.name));
        let place = cast.iter().position(|thing| Some(thing.id) == self.inspected);
        let next = place.map_or(cycled(0, step.min(0), cast.len()), |place| cycled(place, step, cast.len()));
        self.inspected = cast.get(next).map(|thing| thing.id);
    }
}
