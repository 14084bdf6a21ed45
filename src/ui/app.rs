//! The full-screen game: draw, wait, act, and again.

use super::game::{Exit, GameScreen};
use super::opening::Opening;
use super::settings::Settings;
use super::terminal::{Input, Terminal};
use super::{Start, print_line};
use crate::files::Home;
use crate::report::Problems;
use crate::seat::{Seat, usual_session};
use crate::storage::Profile;

enum Screen {
    Opening(Box<Opening>),
    Game(Box<Seat>),
}

pub fn play(home: &Home, start: Start) -> Result<(), Problems> {
    let settings = Settings::load(home)?;
    // What is wrong from the start is told before the screen is taken, where it stays to be read.
    let mut next = match straight_to_game(home, &start)? {
        Some(seat) => Screen::Game(Box::new(seat)),
        None => Screen::Opening(Box::new(Opening::new(home, start)?)),
    };
    let mut terminal = Terminal::open(settings)?;
    loop {
        let chosen = match next {
            Screen::Game(seat) => Some(*seat),
            Screen::Opening(opening) => choose(&mut terminal, *opening),
        };
        let Some(chosen) = chosen else { return Ok(()) };
        let (mut left, exit) = play_game(&mut terminal, chosen);
        if exit == Exit::ToOpening {
            next = Screen::Opening(Box::new(Opening::returning(home, left)));
            continue;
        }
        let saved = if exit == Exit::Interrupted { left.save() } else { Ok(()) };
        drop(terminal);
        saved?;
        if let Some(profile) = left.profile.filter(|_| exit != Exit::Unsaved && !left.session.is_over()) {
            print_line(format!("Saved. See you soon, {}.", profile.name));
        }
        return Ok(());
    }
}

/// `None` if there are questions to ask first.
fn straight_to_game(home: &Home, start: &Start) -> Result<Option<Seat>, Problems> {
    let Some((name, target)) = start.name.as_ref().zip(start.target.as_ref()) else { return Ok(None) };
    match Profile::open(home, name, start.access()) {
        Ok(mut profile) => {
            Ok(Some(Seat::new(usual_session(home, target, &start.request, &mut profile)?, Some(profile))))
        }
        Err(unopened) if unopened.remedy.is_some() => Ok(None),
        Err(unopened) => Err(unopened.into()),
    }
}

fn choose(terminal: &mut Terminal, mut opening: Opening) -> Option<Seat> {
    while !opening.is_left {
        terminal.draw(|canvas, settings| opening.draw(canvas, settings));
        match terminal.wait(None) {
            Input::Key(key) => {
                if let Some(seat) = opening.press(key) {
                    return Some(seat);
                }
            }
            Input::Leave => break,
            Input::FilesChanged | Input::Nothing => {}
        }
    }
    None
}

fn play_game(terminal: &mut Terminal, seat: Seat) -> (Seat, Exit) {
    let mut screen = GameScreen::new(seat, &terminal.settings);
    loop {
        terminal.waker.watch(screen.seat().session.watched_files());
        terminal.draw(|canvas, _| screen.draw(canvas));
        let exit = match terminal.wait(screen.next_tick()) {
            Input::Key(key) => screen.press(key),
            Input::Leave => Some(Exit::Interrupted),
            Input::FilesChanged => {
                screen.reload();
                None
            }
            Input::Nothing => None,
        };
        if let Some(exit) = exit {
            return (screen.into_seat(), exit);
        }
        screen.tick();
    }
}
