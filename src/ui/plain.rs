//! Plain-text play: a command a line and short sentences back, with nothing redrawn. It is made for screen
//! readers, and it is what a pipe gets.

use std::io::IsTerminal;

use super::wake::{Wake, Waker, is_staying};
use super::{Start, complain, is_heard, prose, tell};
use crate::files::Home;
use crate::level::{Controls, DEFAULT_GAME, Target, offers};
use crate::play::{Order, Palette, Played, Vocabulary};
use crate::report::Problems;
use crate::report::words::{counted, listed, printable, printable_lines};
use crate::script::Scene;
use crate::seat::{Seat, new_session, usual_session};
use crate::storage::{Access, Name, Profile, tables};
use crate::world::Outcome;

/// After a turn, only the nearest few things are named. `look` names them all.
const NEAREST: usize = 4;

/// Answers whether all went without a problem.
pub fn play(home: &Home, start: Start) -> Result<bool, Problems> {
    let waker = Waker::for_lines();
    let Some(seat) = sit_down(home, start, &waker)? else { return Ok(true) };
    let mut game = PlainGame { seat, status: Vec::new(), is_sound: true };
    game.introduce();
    while !game.seat.session.is_over() && is_heard() {
        let Wake::Line(line) = waker.wait(None) else { break };
        let refreshed = game.seat.session.refresh();
        game.report(refreshed);
        if !game.obey_line(&line) {
            break;
        }
    }
    game.seat.save()?;
    game.take_leave();
    Ok(game.is_sound)
}

fn ask(waker: &Waker, question: &str) -> Option<String> {
    tell(question);
    if let Wake::Line(answer) = waker.wait(None) { Some(answer.trim().into()) } else { None }
}

/// `None` if the player leaves before the game starts.
fn sit_down(home: &Home, start: Start, waker: &Waker) -> Result<Option<Seat>, Problems> {
    let (mut name, mut target) = (start.name, start.target);
    // In a pipe every line is a command, unless there is no game yet to give it to.
    if name.is_none() && (target.is_none() || std::io::stdin().is_terminal()) {
        tell("Welcome to straycat.");
        let best = tables(home)
            .0
            .remove(target.as_ref().map_or(DEFAULT_GAME, |target| &target.id))
            .unwrap_or_default();
        best.iter().take(5).for_each(|entry| {
            tell(format!("Number {}: {}, with {}.", entry.rank, entry.name, entry.score.score))
        });
        while name.is_none() {
            let Some(answer) = ask(waker, "What is your name?") else { return Ok(None) };
            name = Name::new(&answer).ok();
        }
    }
    while target.is_none() {
        let offers: Vec<_> = offers(home)
            .into_iter()
            .filter(|offer| !offer.is_in_game)
            .filter_map(|offer| offer.target.ok())
            .collect();
        offers
            .iter()
            .zip(1..)
            .for_each(|(target, number)| tell(printable(&format!("{number}: {}.", target.title))));
        let Some(answer) = ask(waker, "Which number will you play? Press Enter for the first.") else {
            return Ok(None);
        };
        let number = if answer.is_empty() { Some(1) } else { answer.parse::<usize>().ok() };
        target = number
            .and_then(|number| offers.get(number.wrapping_sub(1)).cloned())
            .or_else(|| Target::find(home, &answer).ok());
    }
    let Some(target) = target else { return Ok(None) };
    let Some(name) = name else {
        tell("This game will not be saved. Give --name to keep it.");
        return Ok(Some(Seat::new(new_session(home, &target, &start.request, None)?, None)));
    };
    let access = if start.recovers { Access::Recover } else { Access::Write };
    let mut profile = Profile::open(home, &name, access)?;
    Ok(Some(Seat::new(usual_session(home, &target, &start.request, &mut profile)?, Some(profile))))
}

struct PlainGame {
    seat: Seat,
    /// The status as it was last told, so that only changes are.
    status: Vec<String>,
    is_sound: bool,
}

impl PlainGame {
    fn controls(&self) -> Controls {
        self.seat.session.play.setup.target.game.controls
    }

    fn report<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        let problems = match result {
            Ok(value) => return Some(value),
            Err(problems) => problems.into(),
        };
        self.is_sound = false;
        complain(problems);
        tell("Nothing was lost. Mend the problem, and carry on.");
        None
    }

    fn scene(&mut self) -> Scene {
        let (scene, problem) = self.seat.session.play.rules.scene();
        self.report(problem.map_or(Ok(()), Err));
        scene
    }

    fn pass_on_messages(&mut self) {
        self.seat.session.messages.drain(..).for_each(tell);
        let unsaved = self.seat.save_problem.take();
        self.report(unsaved.map_or(Ok(()), Err));
    }

    fn introduce(&mut self) {
        let session = &self.seat.session;
        tell(format!(
            "{}. Score {}. Seed {}.",
            prose::heading(session),
            session.score(),
            session.play.seed()
        ));
        self.pass_on_messages();
        self.look();
        tell(if self.controls() == Controls::Program {
            "Type a program, or help."
        } else {
            "Type a command, or help."
        });
    }

    fn look(&mut self) {
        let scene = self.scene();
        prose::look(&scene).iter().for_each(tell);
        self.status = self.status_of(&scene);
        if self.controls() == Controls::Program {
            let (session, palette) = (&self.seat.session, Palette::of(&self.seat.session.play.rules));
            prose::skyline(&scene).iter().for_each(tell);
            let room = |index: usize| {
                format!(
                    "{} has {}",
                    palette.routines[index].name,
                    counted(palette.routines[index].slots, "slot")
                )
            };
            tell(format!(
                "You can use: {}. Routines: {}.",
                listed(palette.words()),
                listed(palette.open_routines().into_iter().map(room))
            ));
            let last = session.progress.of(&session.play.level.stem).program;
            if !last.is_empty() {
                tell(printable(&format!("Your last program: {last}")));
            }
        }
    }

    fn status_of(&self, scene: &Scene) -> Vec<String> {
        prose::status(scene).into_iter().chain([format!("Score: {}.", self.seat.session.score())]).collect()
    }

    fn tell_turn(&mut self) {
        let scene = self.scene();
        let status = self.status_of(&scene);
        let news = status.iter().filter(|line| !self.status.contains(line)).cloned();
        let place = scene
            .player_cell()
            .filter(|_| scene.description.is_none())
            .map(|cell| format!("You are at {cell}."));
        scene.description.iter().for_each(tell);
        if let Some(a) =
            Some(place.into_iter().chain(news).collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
        {
            tell(a)
        }
        if scene.description.is_none() {
            prose::others(&scene).iter().take(NEAREST).for_each(tell);
        }
        self.status = status;
    }

    fn help(&self, vocabulary: &Vocabulary) {
        tell(printable_lines(&self.seat.session.play.setup.target.game.instructions));
        prose::commands(vocabulary).iter().for_each(tell);
        if self.controls() == Controls::Program {
            tell(
                "Type a whole program on one line to run it. Routines look like this: main: p1 p1; p1: COMMAND COMMAND",
            );
            tell("Also: look, map, hint, level and a number, save, exit.");
        } else {
            tell("Also: look, map, undo, restart, hint, save, exit.");
        }
    }

    /// Answers whether to go on.
    fn obey_line(&mut self, line: &str) -> bool {
        let vocabulary = Vocabulary::of(&self.seat.session.play.rules);
        let orders = match vocabulary.read_line(line) {
            Ok(orders) if self.controls() != Controls::Program => orders,
            Ok(orders) if matches!(orders[..], [order] if !matches!(order, Order::Command(_))) => orders,
            _ if self.controls() == Controls::Program => {
                self.run_program(line);
                return true;
            }
            other => other.inspect_err(|why| tell(printable(why))).unwrap_or_default(),
        };
        for order in orders {
            match order {
                Order::Exit => return false,
                Order::Help => self.help(&vocabulary),
                Order::Look => self.look(),
                Order::Map => prose::labelled(&self.scene().known_rows()).iter().for_each(tell),
                order => {
                    let played = self.seat.obey(order, &is_staying);
                    let Some(played) = self.report(played) else { break };
                    self.tell_played(if matches!(order, Order::Undo | Order::Restart) {
                        &Played::Turn
                    } else {
                        &played
                    });
                }
            }
        }
        true
    }

    fn tell_played(&mut self, played: &Played) {
        match played {
            Played::Cleared(cleared) => {
                self.seat.session.messages.drain(..cleared.messages.len()).for_each(tell);
                tell(format!(
                    "{} Score: {}.",
                    prose::cleared(cleared, self.controls() == Controls::Program),
                    self.seat.session.score()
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

    fn run_program(&mut self, line: &str) {
        let session = &mut self.seat.session;
        if let Some(number) =
            line.trim().to_lowercase().strip_prefix("level").and_then(|number| number.trim().parse().ok())
        {
            let unlocked = session.progress.unlocked(&session.play.setup.target);
            if !(1..=unlocked).contains(&number) {
                return tell(format!("You can choose up to level {unlocked}."));
            }
            let chosen = session.choose_level(number);
            return self.report(chosen).into_iter().for_each(|()| self.introduce());
        }
        let palette = Palette::of(&session.play.rules);
        let program = match palette.read(line) {
            Ok(program) if program.slots_used() > 0 => program,
            Ok(_) => {
                return tell(format!("Type some commands to run. You can use: {}.", listed(palette.words())));
            }
            Err(why) => return tell(printable(&why)),
        };
        let played = session.run_program(program).inspect(|played| self.seat.after(played));
        self.report(played).inspect(|played| self.tell_played(played));
        if self.seat.session.play.outcome() == Outcome::Lost {
            self.scene()
                .player_cell()
                .inspect(|cell| tell(format!("The run stopped at {cell}. Try another program.")));
            self.seat.session.rewind();
        }
    }

    fn take_leave(&self) {
        let session = &self.seat.session;
        if session.is_over() {
            let verdict = if session.play.outcome() == Outcome::Won { "You have won!" } else { "Game over." };
            tell(format!("{verdict} Score: {}.", session.score()));
            let (table, place) = self.seat.standings();
            place.inspect(|&place| {
                tell(format!("Your best is number {} of {}.", table[place].rank, table.len()))
            });
        } else if self.seat.profile.is_some() {
            tell("Saved. Goodbye.");
        }
    }
}
