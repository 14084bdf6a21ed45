//! The screen of a game in play. What is common to every game is here; `Controls` picks the rest.

mod bindings;
mod desk;
mod keyed;
mod panels;
mod sidebar;
mod typed;
mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Position;

pub use self::desk::Desk;
use self::panels::Action;
pub use self::panels::level_list;
use self::typed::Prompt;
use super::canvas::Canvas;
use super::keys::Key;
use super::panel::{Panel, Reply};
use super::program::Workbench;
use super::settings::Settings;
use super::wake::is_staying;
use crate::level::Controls;
use crate::play::{Order, Played, Seeds};
use crate::seat::Seat;

/// A key that is held down must not skip the screen that ends a level.
const PANELS_HOLD: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Saved,
    /// The save failed, and the player chose to go all the same.
    Unsaved,
    /// By a signal or Ctrl-C. The game is still to be saved.
    Interrupted,
    ToOpening,
}

/// What a key or a typed word asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Order(Order),
    /// The next entity, or with -1 the one before.
    Inspect(isize),
    Levels,
}

/// What a key does that the open panel has no use for.
enum StrayKey {
    Ignored,
    Exits,
    Closes,
    /// The panel closes, and the key goes to the game.
    ClosesAndCounts,
}

enum Hands {
    Keys,
    Lines(Prompt),
    Program(Box<Workbench>),
}

pub struct GameScreen {
    desk: Desk,
    hands: Hands,
}

impl GameScreen {
    pub fn new(seat: Seat, settings: &Settings) -> Self {
        let mut desk = Desk::new(seat, settings);
        let hands = match desk.controls() {
            Controls::Keys => {
                bindings::tell_of_lost_keys(&mut desk);
                Hands::Keys
            }
            Controls::Lines => Hands::Lines(Prompt::default()),
            Controls::Program => Hands::Program(Box::new(Workbench::new(&desk))),
        };
        Self { desk, hands }
    }

    pub fn seat(&self) -> &Seat {
        &self.desk.seat
    }

    pub fn into_seat(self) -> Seat {
        self.desk.seat
    }

    pub fn draw(&mut self, screen: &mut Canvas<'_>) -> Option<Position> {
        self.desk.draw_title(screen);
        let mut body = screen.part(0, 1, screen.width, screen.height - 1);
        let mut cursor = None;
        match &mut self.hands {
            Hands::Keys => keyed::draw(&mut self.desk, &mut body),
            Hands::Lines(prompt) => cursor = prompt.draw(&mut self.desk, &mut body),
            Hands::Program(workbench) => workbench.draw(&self.desk, &mut body),
        }
        let Some(panel) = &mut self.desk.panel else { return cursor };
        panel.draw(screen);
        None
    }

    /// When the screen will change by itself. `None` while it is idle.
    pub fn next_tick(&self) -> Option<Duration> {
        match &self.hands {
            Hands::Program(workbench) => workbench.next_tick(),
            _ => self.desk.shouts_until.map(|until| until.saturating_duration_since(Instant::now())),
        }
    }

    pub fn tick(&mut self) {
        self.desk.shouts_until.take_if(|until| *until <= Instant::now());
        if let Hands::Program(workbench) = &mut self.hands {
            workbench.tick(&mut self.desk);
        }
    }

    pub fn reload(&mut self) {
        let desk = &mut self.desk;
        match desk.seat.session.refresh() {
            Ok(false) => {}
            Ok(true) => {
                (desk.panel, desk.cleared) = (None, None);
                desk.exchange += 1;
                desk.catch_up(true);
                desk.show_end();
                self.reset_hands();
            }
            Err(problems) => {
                let comfort =
                    "The last good version is still running. Save the file again when it is mended.";
                desk.open(Panel::problem("That file did not load", &problems, comfort));
            }
        }
    }

    fn reset_hands(&mut self) {
        if let Hands::Program(workbench) = &mut self.hands {
            workbench.reset(&self.desk);
        }
    }

    pub fn press(&mut self, key: Key) -> Option<Exit> {
        let had_panel = self.desk.panel.is_some();
        // The watcher may be late or missing, and a change must count from the very next turn.
        self.reload();
        if had_panel && let Some(reply) = self.desk.panel.as_mut().map(|panel| panel.press(key)) {
            match reply {
                Reply::Chose(action) => return self.act(action),
                Reply::Closed => return self.act(Action::Close),
                Reply::Used => return None,
                Reply::Unused => match self.stray_key(key) {
                    StrayKey::Ignored => return None,
                    StrayKey::Exits => return self.act(Action::Leave(Exit::Saved)),
                    StrayKey::Closes => return self.act(Action::Close),
                    StrayKey::ClosesAndCounts => self.act(Action::Close),
                },
            };
        }
        let desk = &mut self.desk;
        let wish = match (key, &mut self.hands) {
            (Key::Control('s'), _) => Some(Wish::Order(Order::Save)),
            (Key::Help, _) => Some(Wish::Order(Order::Help)),
            (_, Hands::Program(workbench)) => workbench.press(desk, key),
            (Key::Tab, _) => Some(Wish::Inspect(1)),
            (Key::BackTab, _) => Some(Wish::Inspect(-1)),
            (Key::Escape, _) if desk.inspected.is_some() => {
                desk.inspected = None;
                None
            }
            (Key::Click(position), _) => {
                desk.inspected = desk.clickable.at(position);
                None
            }
            (_, Hands::Keys) => bindings::order(desk, key).map(Wish::Order),
            (_, Hands::Lines(prompt)) => {
                let orders = prompt.press(desk, key);
                return self.obey(orders);
            }
        };
        self.grant(wish?)
    }

    fn stray_key(&self, key: Key) -> StrayKey {
        let Some(panel) = &self.desk.panel else { return StrayKey::Ignored };
        let is_between_levels = self.desk.cleared.is_some();
        match (key, &self.hands) {
            _ if panel.is_problem && panel.has_choices() => StrayKey::Ignored,
            // An error stays out of the way: the next key plays on.
            _ if panel.is_problem => StrayKey::ClosesAndCounts,
            _ if key.is_letter('x') => StrayKey::Exits,
            _ if is_between_levels && self.desk.panel_opened.elapsed() < PANELS_HOLD => StrayKey::Ignored,
            (Key::Char(_), Hands::Lines(_)) => StrayKey::ClosesAndCounts,
            _ if is_between_levels || !panel.has_choices() => StrayKey::Closes,
            _ => StrayKey::Ignored,
        }
    }

    fn grant(&mut self, wish: Wish) -> Option<Exit> {
        let desk = &mut self.desk;
        match wish {
            Wish::Order(order) => return self.obey([order]),
            Wish::Inspect(step) => desk.inspect_next(step),
            Wish::Levels => {
                let session = &desk.seat.session;
                desk.open(level_list(&session.play.setup.target, &session.progress, Action::Level));
            }
        }
        None
    }

    /// Stops at the first order that does not go as planned.
    fn obey(&mut self, orders: impl IntoIterator<Item = Order>) -> Option<Exit> {
        for order in orders {
            let desk = &mut self.desk;
            match order {
                Order::Exit => return self.act(Action::Leave(Exit::Saved)),
                Order::Menu => return self.act(Action::Leave(Exit::ToOpening)),
                Order::Help => desk.open(panels::help(desk)),
                Order::Look | Order::Map => desk.open(panels::look(desk)),
                Order::Inspect => desk.inspect_next(1),
                Order::Danger => desk.toggle_danger(),
                Order::Act(_) | Order::Undo | Order::Restart | Order::Hint | Order::Save => {
                    let played = desk.seat.obey(order, &is_staying);
                    let goes_on =
                        played.as_ref().is_ok_and(|played| desk.seat.session.went_as_planned(order, played));
                    desk.show(played, matches!(order, Order::Undo | Order::Restart));
                    if order == Order::Restart {
                        self.reset_hands();
                    }
                    if !goes_on {
                        break;
                    }
                }
            }
        }
        None
    }

    fn act(&mut self, action: Action) -> Option<Exit> {
        let desk = &mut self.desk;
        desk.panel = None;
        let cleared = desk.cleared.take();
        let session = &mut desk.seat.session;
        let started = match action {
            Action::Leave(Exit::Unsaved) => return Some(Exit::Unsaved),
            Action::Leave(exit) => {
                let Err(problem) = desk.seat.save() else { return Some(exit) };
                desk.open(panels::unsaved(&problem.into(), exit));
                return None;
            }
            Action::Undo => return self.obey([Order::Undo]),
            Action::Retry => return self.obey([Order::Restart]),
            Action::Levels => return self.grant(Wish::Levels),
            Action::Close if cleared.is_none() => return None,
            Action::Close => Ok(()),
            Action::Level(number) => session.choose_level(number),
            Action::PlayAgain => {
                let Seeds { seed, given } = session.play.setup.seeds;
                session.play.setup.seeds = Seeds::new(given.then_some(seed));
                session.say("Here we go again.");
                session.choose_level(session.recorder.recording.level)
            }
        };
        desk.log.clear();
        desk.show(started.map(|()| Played::Nothing), true);
        self.reset_hands();
        None
    }
}
