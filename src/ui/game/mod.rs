//! The screen of a game in play. What is common to every game is here; `Controls` picks the rest.

mod desk;
mod keyed;
mod panels;
mod sidebar;
mod typed;
mod view;

use std::time::{Duration, Instant};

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
    Inspect(isize),
    Danger,
    Levels,
    Opening,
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
        let desk = Desk::new(seat, settings);
        let hands = match desk.seat.session.play.setup.target.game.controls {
            Controls::Keys => Hands::Keys,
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

    pub fn draw(&mut self, screen: &mut Canvas<'_>) -> Option<ratatui::layout::Position> {
        self.desk.draw_title(screen);
        let mut body = screen.part(0, 1, screen.width, screen.height - 1);
        let mut cursor = None;
        match &mut self.hands {
            Hands::Keys => keyed::draw(&mut self.desk, &mut body),
            Hands::Lines(prompt) => cursor = prompt.draw(&mut self.desk, &mut body),
            Hands::Program(workbench) => workbench.draw(&self.desk, &mut body),
        }
        self.desk.panel.iter_mut().for_each(|panel| panel.draw(screen));
        cursor.filter(|_| self.desk.panel.is_none())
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
                (desk.panel, desk.cleared, desk.exchange) = (None, None, desk.exchange + 1);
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
        if had_panel && let Some(panel) = &mut self.desk.panel {
            let (is_problem, has_choices) = (panel.is_problem, panel.has_choices());
            match panel.press(key) {
                Reply::Chose(action) => return self.act(action),
                Reply::Closed => return self.act(Action::Close),
                Reply::Unused if key.is_letter('x') && !is_problem => {
                    return self.act(Action::Leave(Exit::Saved));
                }
                // An error stays out of the way: the next key plays on.
                Reply::Unused if is_problem && !has_choices => _ = self.act(Action::Close),
                Reply::Unused
                    if self.desk.cleared.is_some() && self.desk.panel_opened.elapsed() < PANELS_HOLD =>
                {
                    return None;
                }
                Reply::Unused if !has_choices || self.desk.cleared.is_some() => {
                    return self.act(Action::Close);
                }
                Reply::Used | Reply::Unused => return None,
            }
        }
        let desk = &mut self.desk;
        let wish = match (key, &mut self.hands) {
            (Key::Control('s'), _) => Some(Wish::Order(Order::Save)),
            (Key::Help, _) => Some(Wish::Order(Order::Help)),
            (_, Hands::Program(workbench)) => workbench.press(desk, key),
            (Key::Tab | Key::BackTab, _) => Some(Wish::Inspect(if key == Key::Tab { 1 } else { -1 })),
            (Key::Escape, _) if desk.inspected.take().is_some() => None,
            (Key::Click(position), _) => {
                desk.inspected = desk.clickable.at(position);
                None
            }
            (_, Hands::Keys) => keyed::wish(desk, key),
            (_, Hands::Lines(prompt)) => prompt.press(desk, key),
        };
        self.grant(wish?)
    }

    fn grant(&mut self, wish: Wish) -> Option<Exit> {
        let desk = &mut self.desk;
        match wish {
            Wish::Order(Order::Exit) => return self.act(Action::Leave(Exit::Saved)),
            Wish::Opening => return self.act(Action::Leave(Exit::ToOpening)),
            Wish::Order(Order::Help) => desk.open(panels::help(desk)),
            Wish::Order(Order::Look | Order::Map) => desk.open(panels::look(desk)),
            Wish::Levels => {
                let session = &desk.seat.session;
                desk.open(level_list(&session.play.setup.target, &session.progress, Action::Level));
            }
            Wish::Inspect(step) => desk.inspect_next(step),
            Wish::Danger => {
                desk.shows_danger ^= true;
                desk.remark(if desk.shows_danger {
                    "Cells in danger are marked x."
                } else {
                    "Danger is no longer marked."
                });
            }
            Wish::Order(order) => {
                let played = desk.seat.obey(order, &is_staying);
                desk.show(played, !matches!(order, Order::Command(_) | Order::Save | Order::Hint));
                if matches!(order, Order::Hint | Order::Restart) {
                    self.reset_hands();
                }
            }
        }
        None
    }

    fn act(&mut self, action: Action) -> Option<Exit> {
        let desk = &mut self.desk;
        let (_, cleared) = (desk.panel.take(), desk.cleared.take());
        let session = &mut desk.seat.session;
        let started = match action {
            Action::Leave(Exit::Unsaved) => return Some(Exit::Unsaved),
            Action::Leave(exit) => {
                let Err(problem) = desk.seat.save() else { return Some(exit) };
                desk.open(panels::unsaved(&problem.into(), exit));
                return None;
            }
            Action::Undo => return self.grant(Wish::Order(Order::Undo)),
            Action::Retry => return self.grant(Wish::Order(Order::Restart)),
            Action::Levels => return self.grant(Wish::Levels),
            Action::Close if cleared.is_none() => return None,
            Action::Close => Ok(()),
            Action::Level(number) => session.choose_level(number),
            Action::PlayAgain => {
                let Seeds { seed, given } = session.play.setup.seeds;
                session.play.setup.seeds = Seeds::new(given.then_some(seed));
                session.say("Here we go again.");
                session.choose_level(session.recording.level)
            }
        };
        desk.log.clear();
        desk.show(started.map(|()| Played::Nothing), true);
        self.reset_hands();
        None
    }
}
