//! Plain-text play: a command a line and short sentences back, with nothing redrawn. It is made for screen
//! readers, and it is what a pipe gets.

mod programs;
mod welcome;

use std::io::{self, IsTerminal};

use super::settings::is_ascii_locale;
use super::signs::with_ascii_signs;
use super::wake::{Wake, Waker, is_staying};
use super::{Start, is_stdout_open, print_error, print_line, prose};
use crate::files::Home;
use crate::level::Controls;
use crate::play::{Order, Played, Session, Vocabulary};
use crate::report::Problems;
use crate::report::words::{printable, printable_lines};
use crate::seat::Seat;
use crate::view::{Scene, Window};
use crate::world::Outcome;

/// After a turn, only the nearest few things are named. `look` names them all.
const NEAREST: usize = 4;

/// Returns whether all went without a problem.
pub fn play(home: &Home, mut start: Start) -> Result<bool, Problems> {
    let (waker, mut is_sound) = (Waker::for_lines(), true);
    if !welcome::meet(home, &mut start, &waker) {
        return Ok(true);
    }
    while let Some(seat) = welcome::sit_down(home, start, &waker)? {
        let mut game = PlainGame { seat, status: Vec::new(), is_sound };
        let leaving = game.play(&waker);
        game.seat.save()?;
        is_sound = game.is_sound;
        if leaving == Leaving::ForGood {
            game.take_leave();
            break;
        }
        start = Start { name: game.seat.profile.map(|profile| profile.name), ..Start::default() };
    }
    Ok(is_sound)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaving {
    ForGood,
    ForTheMenu,
}

struct PlainGame {
    seat: Seat,
    /// The status as it was last told, so that only changes are.
    status: Vec<String>,
    is_sound: bool,
}

impl PlainGame {
    fn session(&self) -> &Session {
        &self.seat.session
    }

    fn controls(&self) -> Controls {
        self.session().play.game().controls
    }

    fn play(&mut self, waker: &Waker) -> Leaving {
        self.introduce();
        while is_stdout_open()
            && let Wake::Line(line) = waker.wait(None)
        {
            let refreshed = self.seat.session.refresh();
            self.report(refreshed);
            let was_over = self.session().is_over();
            if let Some(leaving) = self.obey_line(&line) {
                return leaving;
            }
            if self.session().is_over() {
                if !was_over {
                    self.tell_result();
                }
                // A program that feeds the game would wait for ever for it to end.
                if !io::stdin().is_terminal() {
                    break;
                }
                print_line("Type undo, restart, menu or exit.");
            }
        }
        Leaving::ForGood
    }

    fn obey_line(&mut self, line: &str) -> Option<Leaving> {
        let orders = Vocabulary::of(&self.session().play.rules).read_line(line);
        if self.controls() == Controls::Program && !is_one_engine_order(orders.as_deref().unwrap_or_default())
        {
            self.obey_program_line(line);
            return None;
        }
        let orders = orders.map_err(|why| print_line(printable(&why))).ok()?;
        for order in orders {
            match order {
                Order::Exit => return Some(Leaving::ForGood),
                Order::Menu => return Some(Leaving::ForTheMenu),
                Order::Help => self.help(),
                Order::Look => self.look(),
                Order::Map => prose::labelled(&self.scene().known_rows()).iter().for_each(print_line),
                Order::Danger => print_line(prose::danger(&self.scene())),
                Order::Inspect => self.inspect(),
                Order::Act(_) | Order::Undo | Order::Restart | Order::Hint | Order::Save => {
                    let goes_on = self.obey(order);
                    if !goes_on {
                        break;
                    }
                }
            }
        }
        None
    }

    /// Returns whether the rest of the line should be obeyed too.
    fn obey(&mut self, order: Order) -> bool {
        let played = self.seat.obey(order, &is_staying);
        let Some(played) = self.report(played) else { return false };
        let has_gone_back = matches!(order, Order::Undo | Order::Restart);
        self.tell_played(if has_gone_back { &Played::Turn } else { &played });
        self.controls() != Controls::Lines || self.session().went_as_planned(order, &played)
    }

    fn report<T>(&mut self, result: Result<T, Problems>) -> Option<T> {
        result.map_err(|problems| self.complain(problems)).ok()
    }

    fn complain(&mut self, problems: impl Into<Problems>) {
        self.is_sound = false;
        print_error(problems.into());
        print_line("Nothing was lost. Mend the problem, and carry on.");
    }

    fn scene(&mut self) -> Scene {
        let (scene, problem) = self.session().play.rules.scene(Window::WHOLE);
        if let Some(problem) = problem {
            self.complain(problem);
        }
        scene
    }

    fn pass_on_messages(&mut self) {
        self.seat.session.messages.drain(..).for_each(tell_message);
        if let Some(unsaved) = self.seat.save_problem.take() {
            self.complain(unsaved);
        }
    }

    fn introduce(&mut self) {
        let session = self.session();
        print_line(format!(
            "{}. Score {}. Seed {}.",
            prose::heading(session),
            session.score(),
            session.play.seed()
        ));
        self.pass_on_messages();
        self.look();
        let what = if self.controls() == Controls::Program { "program" } else { "command" };
        print_line(format!("Type a {what}, or help."));
    }

    fn look(&mut self) {
        let scene = self.scene();
        if self.controls() == Controls::Program {
            prose::look_from_the_side(&scene).iter().for_each(print_line);
            self.tell_palette();
        } else {
            prose::look(&scene).iter().for_each(print_line);
        }
        self.status = self.status_of(&scene);
    }

    fn inspect(&mut self) {
        let scene = self.scene();
        let accounts = prose::accounts(&self.session().events, &scene);
        if accounts.is_empty() {
            print_line("Nobody has done anything yet.");
        }
        accounts.iter().for_each(print_line);
    }

    fn help(&self) {
        let play = &self.session().play;
        print_line(printable_lines(&play.game().instructions));
        prose::commands(&Vocabulary::of(&play.rules)).iter().for_each(print_line);
        print_line(match self.controls() {
            Controls::Program => programs::HELP,
            _ => "Also: look, map, danger, inspect, undo, restart, hint, save, menu, exit.",
        });
    }

    fn status_of(&self, scene: &Scene) -> Vec<String> {
        let mut status = prose::status(scene);
        status.push(format!("Score: {}.", self.session().score()));
        status
    }

    fn tell_played(&mut self, played: &Played) {
        match played {
            Played::Cleared(cleared) => {
                self.seat.session.messages.drain(..cleared.messages.len()).for_each(tell_message);
                let session = self.session();
                print_line(format!(
                    "{} Score: {}.",
                    prose::cleared(cleared, session.play.is_program()),
                    session.score()
                ));
                self.introduce();
            }
            Played::Turn => {
                self.pass_on_messages();
                self.tell_turn();
            }
            Played::Nothing | Played::Ended => self.pass_on_messages(),
        }
    }

    /// What has changed, and then where things are, unless the game describes the place itself.
    fn tell_turn(&mut self) {
        let scene = self.scene();
        let status = self.status_of(&scene);
        let mut news: Vec<String> =
            status.iter().filter(|line| !self.status.contains(line)).cloned().collect();
        self.status = status;
        match (&scene.description, scene.player_cell()) {
            (Some(description), _) => print_line(description),
            (None, Some(cell)) => news.insert(0, format!("You are at {cell}.")),
            (None, None) => {}
        }
        if !news.is_empty() {
            print_line(news.join(" "));
        }
        if scene.description.is_none() {
            prose::others(&scene).iter().take(NEAREST).for_each(print_line);
        }
    }

    fn tell_result(&self) {
        let verdict =
            if self.session().play.outcome() == Outcome::Won { "You have won!" } else { "Game over." };
        print_line(format!("{verdict} Score: {}.", self.session().score()));
        if let (table, Some(place)) = self.seat.standings() {
            print_line(format!("Your best is number {} of {}.", table[place].rank, table.len()));
        }
    }

    fn take_leave(&self) {
        if !self.session().is_over() && self.seat.profile.is_some() {
            print_line("Saved. Goodbye.");
        }
    }
}

fn tell_message(message: String) {
    print_line(if is_ascii_locale() { with_ascii_signs(&message) } else { message });
}

fn is_one_engine_order(orders: &[Order]) -> bool {
    orders.len() == 1 && !matches!(orders[0], Order::Act(_))
}
