//! The state shared by all game screens: the session, its latest view and the messages.

use std::cmp::Reverse;
use std::rc::Rc;
use std::{cell, mem};

use ratatui::layout::{self, Rect};

use super::aiming::{Aimed, Aiming};
use super::dialogs;
use crate::level::{Aid, Controls, Element};
use crate::session::{Change, Destination, Effect, ProgramRequest, Request, Response, Session, Workshop};
use crate::ui::keys::{Key, cycled};
use crate::ui::layers::Context;
use crate::ui::screens::board::{Marks, Motion};
use crate::ui::screens::dialog::Dialog;
use crate::ui::screens::lists::level_list;
use crate::ui::settings::Settings;
use crate::ui::style::ACCENT;
use crate::ui::widgets::{Clickable, KeyHints, Log, Pictures, clicked, key_hints};
use crate::ui::{self, Saved};
use crate::view::{Action, Sprites, Target, TargetOption, Thing, View, Window};
use crate::world::{Cell, EntityId, Outcome, Size};

pub struct Model {
    pub workshop: Workshop,
    pub settings: Settings,
    pub view: View,
    /// The vocabulary indices of the commands that have no valid target in `view`.
    pub useless: Vec<usize>,
    /// Likewise, the commands that the player has not learnt.
    pub unknown: Vec<usize>,
    /// The viewport that `view` was built for.
    window: Window,
    /// True while `view` still shows a cleared level, until the player continues.
    pub is_frozen: bool,
    /// The next level's opening messages, held back until the player continues.
    pub next_messages: Option<Vec<String>>,
    /// True while waiting for the host's result of a save.
    is_saving: bool,
    /// The result of the last save.
    pub saved: Saved,
    /// A change whose dialog reports the result of the save, and is deferred until that arrives.
    awaiting_save: Option<Change>,
    /// The player's destination on leaving. Set once the save has been attempted.
    pub departure: Option<Destination>,
    pub log: Log,
    pub inspected: Option<EntityId>,
    pub aiming: Option<Aiming>,
    pub shows_threats: bool,
    /// The marks shown instead of the threats while the game is rewound.
    pub traces: Option<Marks>,
    pub motion: Motion,
    sprites: Rc<Sprites>,
    /// Bitmaps built from `sprites`.
    pub pictures: Pictures,
    /// Whether the board was last drawn with pictures.
    pub has_pictures: bool,
    pub clickable: Clickable<EntityId>,
    pub cells: Clickable<Cell>,
    /// Where the player was last drawn.
    pub player_area: Rc<cell::Cell<Rect>>,
}

impl Model {
    pub fn new(workshop: Workshop, settings: Settings) -> Self {
        let session = workshop.shown();
        Self {
            view: session.view(Window::NONE),
            window: Window::NONE,
            pictures: Pictures::new(&session.sprites()),
            sprites: session.sprites(),
            workshop,
            useless: Vec::new(),
            unknown: Vec::new(),
            is_saving: false,
            saved: Saved::default(),
            awaiting_save: None,
            departure: None,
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
            clickable: Vec::new(),
            cells: Vec::new(),
            player_area: Rc::default(),
        }
    }

    /// The session at the displayed turn, which is in the past while rewinding.
    pub fn session(&self) -> &Session {
        self.workshop.shown()
    }

    /// Makes sure that the view has all the scenery that a screen of this size could show.
    pub fn fit_view(&mut self, layout::Size { width, height }: layout::Size) {
        let window = Window { focus: self.inspected, room: Size { width, height } };
        if mem::replace(&mut self.window, window) != window && !self.is_frozen {
            self.look_again();
        }
    }

    /// Rebuilds the view. Runs every script query that drawing needs.
    fn look_again(&mut self) {
        let session = self.workshop.shown();
        (self.view, self.is_frozen) = (session.view_with_forecast(self.window), false);
        self.unknown = session.unknown_commands();
        self.useless =
            (0..session.vocabulary().commands.len()).filter(|&index| !session.has_use_for(index)).collect();
    }

    /// Updates the view after a response, without showing the response's messages or dialogs.
    pub fn update_view(&mut self, response: &Response) {
        match &response.change {
            Change::Cleared(cleared) => (self.view, self.is_frozen) = (cleared.view.clone(), true),
            _ => self.look_again(),
        }
    }

    /// Sends a request, and passes its effect on to the host. Nothing is shown yet.
    pub fn handle(&mut self, request: impl Into<Request>, context: &mut Context) -> Response {
        let mut response = self.workshop.handle(request.into());
        if let Some(effect) = response.effect.take() {
            self.is_saving |= matches!(effect, Effect::Save(_));
            context.ask_host(ui::Effect::Session(effect));
        }
        response
    }

    pub fn show(&mut self, mut response: Response, context: &mut Context) {
        // If the level ended with a question, that dialog has already announced the win.
        let goes_straight_on = self.view.question.is_some() || !self.view.game.shows(Element::Cleared);
        if let (Change::Cleared(cleared), true) = (&mut response.change, goes_straight_on) {
            response.messages.splice(..0, cleared.messages.drain(..));
            (response.change, self.log, self.inspected) = (Change::Jumped, Log::default(), None);
        }
        self.log.begin_exchange();
        self.aiming = None;
        self.update_view(&response);
        response.warnings.iter().for_each(|warning| self.log.add(warning.clone()));
        match &response.change {
            Change::Cleared(_) => {
                self.next_messages = Some([response.warnings, mem::take(&mut response.messages)].concat());
                (self.inspected, self.motion) = (None, Motion::default());
            }
            Change::Turn | Change::Ended => {
                self.motion.begin(
                    &self.view.events,
                    response.has_lost_life,
                    self.settings.is_animated,
                    context.now,
                );
            }
            Change::Jumped | Change::Began | Change::Reloaded => {
                self.motion = Motion::default();
                let sprites = self.session().sprites();
                if !Rc::ptr_eq(&sprites, &self.sprites) {
                    (self.pictures, self.sprites) = (Pictures::new(&sprites), sprites);
                }
            }
            Change::NeedsTarget(command, targets) => return self.offer_targets(*command, targets, context),
            _ => self.motion.stop(),
        }
        let has_moved =
            matches!(response.change, Change::Turn | Change::Jumped | Change::Began | Change::Reloaded);
        let is_present = self.workshop.rewound().is_none();
        let description = self.view.scene.description.clone().filter(|_| has_moved && is_present);
        response.messages.into_iter().chain(description).for_each(|text| self.log.add(text));
        if let Some(problems) = response.problems {
            let comfort = "Nothing was lost. Mend the file and save it, and play on.";
            context.open(dialogs::problem("That did not work", &problems, comfort));
            self.log.remark(problems.brief());
        } else if self.is_saving {
            self.awaiting_save = Some(response.change);
        } else {
            self.follow_up(response.change, context);
        }
    }

    pub fn take_saved(&mut self, saved: Saved, context: &mut Context) {
        let unsaved = saved.problem.as_ref().map(|problem| format!("NOT SAVED: {}", problem.brief()));
        saved.warnings.iter().cloned().chain(unsaved).for_each(|text| self.log.add(text));
        (self.saved, self.is_saving) = (saved, false);
        if let Some(change) = self.awaiting_save.take() {
            self.follow_up(change, context);
        }
    }

    /// Opens the dialog that a change calls for, if any.
    fn follow_up(&mut self, change: Change, context: &mut Context) {
        match (change, self.view.problem.clone()) {
            (Change::Leaving(destination), _) => self.departure = Some(destination),
            (Change::Saving, _) if self.saved.problem.is_none() => self.log.add("Saved.".into()),
            (Change::Cleared(cleared), _) => {
                self.open(
                    dialogs::cleared(self.cheer(), self.session(), &cleared, self.saved.problem.as_ref()),
                    context,
                );
            }
            // While rewound, do not open dialogs for past endings and questions.
            _ if self.workshop.rewound().is_some() => {}
            _ if self.session().is_over() => self.show_ending(context),
            (_, Some(problem)) => {
                let title = "The view could not be drawn in full";
                context.open(dialogs::problem(title, &problem.into(), "Mend the file and save it."));
            }
            (Change::Nothing, None) => {}
            _ => self.ask(context),
        }
    }

    /// The title of the "level cleared" dialog, and the game's `cleared` sprite if it has one.
    fn cheer(&self) -> Dialog {
        let dialog = Dialog::new(format!("Level {} cleared", self.view.number));
        let drawn = self.sprites.get("cleared").into_iter().flatten().find(|size| size.colors.is_none());
        match self.pictures.frames("cleared", "stand", (0, 0)).filter(|_| self.settings.has_pictures()) {
            Some([picture, ..]) => dialog.picture(picture),
            _ => dialog.paragraphs(drawn.map(|size| size.poses["stand"][0].join("\n") + "\n"), ACCENT),
        }
    }

    /// Opens the game-over dialog. After a win, the game's `ending` picture, if any, is shown first.
    fn show_ending(&self, context: &mut Context) {
        let (mut news, ending) = (self.log.news(), &self.session().target().ending);
        let is_the_end = self.view.outcome == Outcome::Won && !ending.is_empty();
        let is_staged = is_the_end && self.settings.has_pictures();
        let scene = self.pictures.frames("ending", "stand", (64, 32)).filter(|_| is_staged);
        news.retain(|message| scene.is_none() || message != ending);
        // A story's ending text matters more than the board, so its dialog may cover the player.
        let dialog = dialogs::game_over(self.session(), &self.view, &news, &self.saved.table);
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

    fn offer_targets(&mut self, command: usize, targets: &[TargetOption], context: &mut Context) {
        let (scene, name) = (&self.view.scene, self.session().vocabulary().commands[command].name.clone());
        if targets.iter().all(TargetOption::is_in_menu) {
            return self.open(dialogs::menu(command, &name, targets).sparing(&self.player_area), context);
        }
        let here = scene.player_cell().unwrap_or(Cell { x: 0, y: 0 });
        self.aiming = Some(Aiming::new(command, name, targets, here, scene.size));
        self.preview_aim();
    }

    fn preview_aim(&mut self) {
        if let Some(aiming) = self.aiming.as_mut().filter(|_| self.shows_threats) {
            aiming.preview =
                self.workshop.shown().preview(aiming.action(), &self.view.scene).unwrap_or_default();
        }
    }

    /// Handles a key while a command is being aimed, and returns its requests. `None` if nothing is being aimed.
    pub fn press_aiming(&mut self, key: Key) -> Option<Vec<Request>> {
        let (aiming, vocabulary) = (self.aiming.as_mut()?, self.workshop.shown().vocabulary());
        let cell = if let Key::Click(position) = key { clicked(&self.cells, position) } else { None };
        let name = key.name().filter(|_| self.view.game.controls == Controls::Keys);
        let meant = name.and_then(|name| self.settings.meaning(&name, &vocabulary));
        let action = if let Some(Request::Act(act @ Action::Command(..))) = meant { Some(act) } else { None };
        let is_own = action.is_some_and(|action| action.index() == aiming.action().index());
        let step = action.filter(|_| !is_own).and_then(|action| vocabulary.direction(action));
        let requests = match aiming.press(key, cell, step, is_own) {
            Aimed::Still if key.is_letter('x') => vec![Request::Exit],
            Aimed::Still => {
                self.preview_aim();
                return Some(Vec::new());
            }
            Aimed::Cancelled => Vec::new(),
            Aimed::Confirmed => vec![Request::Act(aiming.action())],
        };
        self.aiming = None;
        Some(requests)
    }

    /// What the bottom line says while a command is being aimed.
    pub fn aiming_keys(&self) -> Option<KeyHints> {
        let aiming = self.aiming.as_ref()?;
        let warning = if aiming.preview.is_harmful { ", and lose a life" } else { "" };
        let confirm = format!("{} {}{warning}", aiming.name, aiming.chosen().0);
        Some(key_hints(&[("↑↓←→", "aim"), ("Tab", "next"), ("Enter", &confirm), ("Esc", "cancel")]))
    }

    pub fn open(&self, dialog: Dialog, context: &mut Context) {
        context.open(dialog.over_game(self.view.game.controls));
    }

    pub fn list_levels(&self, context: &mut Context) {
        let list = level_list(self.session().target(), self.session().progress(), self.view.number);
        let other = self.session().practice_partner().map(|other| format!("Go to {}", other.title));
        let switch = Request::from(ProgramRequest::Practice);
        self.open(list.choice_if(other.is_some(), 'p', &other.unwrap_or_default(), switch), context);
    }

    /// Returns whether the inspector handled the key.
    pub fn press_inspector(&mut self, key: Key) -> bool {
        match key {
            _ if !self.workshop.game().offers(Aid::Inspect) => return false,
            Key::Tab => self.inspect_next(1),
            Key::BackTab => self.inspect_next(-1),
            Key::Escape if self.inspected.is_some() => self.inspected = None,
            Key::Click(position) => self.inspected = clicked(&self.clickable, position),
            _ => return false,
        }
        true
    }

    /// The travel request for a click on an unoccupied cell, in a game that supports travel.
    pub fn travel_by_click(&self, key: Key) -> Option<Request> {
        let Key::Click(position) = key else { return None };
        let is_open =
            |&cell: &Cell| self.view.scene.stack(cell).all(|thing| !thing.is_actor && !thing.is_solid);
        let cell = clicked(&self.cells, position).filter(is_open)?;
        (self.inspected.is_none() && self.view.game.offers(Aid::Travel))
            .then_some(Request::Travel(Some(Target::Cell(cell))))
    }

    /// The cell that the view follows.
    pub fn focus(&self) -> Option<Cell> {
        let scene = &self.view.scene;
        let aimed_at = self.aiming.as_ref().map(|aiming| aiming.chosen().1);
        aimed_at.or_else(|| scene.thing(self.inspected?)?.cell).or(scene.focus)
    }

    /// Cycles the inspector through the entities, highest layer first (actors before items), and the player last.
    pub fn inspect_next(&mut self, step: isize) {
        let scene = &self.view.scene;
        let mut cast: Vec<&Thing> = scene.notable().collect();
        cast.sort_by_key(|thing| (Some(thing.id) == scene.player, Reverse(thing.layer), &thing.name));
        let place = cast.iter().position(|thing| Some(thing.id) == self.inspected);
        let next = place.map_or(cycled(0, step.min(0), cast.len()), |place| cycled(place, step, cast.len()));
        self.inspected = cast.get(next).map(|thing| thing.id);
    }
}
