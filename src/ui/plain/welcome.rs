//! The questions before a game in plain text: who is playing, and what.

use std::io::{self, IsTerminal};

use crate::files::Home;
use crate::level::{DEFAULT_GAME, Target, offers};
use crate::report::Problems;
use crate::report::words::printable;
use crate::seat::{Seat, new_session, usual_session};
use crate::storage::{Entry, Name, Profile, table};
use crate::ui::wake::{Wake, Waker};
use crate::ui::{Start, print_line};

/// Asks the name if it is wanted, and returns whether the player has stayed.
pub fn meet(home: &Home, start: &mut Start, waker: &Waker) -> bool {
    // In a pipe every line is a command, unless there is no game yet to give it to.
    if start.name.is_some() || (start.target.is_some() && !io::stdin().is_terminal()) {
        return true;
    }
    greet(home, start.target.as_ref());
    start.name = ask_name(waker);
    start.name.is_some()
}

/// `None` if the player leaves before the game starts.
pub fn sit_down(home: &Home, start: Start, waker: &Waker) -> Result<Option<Seat>, Problems> {
    let access = start.access();
    let Start { name, target, request, .. } = start;
    let Some(target) = target.or_else(|| ask_target(home, waker)) else { return Ok(None) };
    let Some(name) = name else {
        print_line("This game will not be saved. Give --name to keep it.");
        return Ok(Some(Seat::new(new_session(home, &target, &request, None)?, None)));
    };
    let mut profile = Profile::open(home, &name, access)?;
    Ok(Some(Seat::new(usual_session(home, &target, &request, &mut profile)?, Some(profile))))
}

fn greet(home: &Home, target: Option<&Target>) {
    print_line("Welcome to straycat.");
    for Entry { name, rank, score } in
        table(home, target.map_or(DEFAULT_GAME, |target| &target.id)).iter().take(5)
    {
        print_line(format!("Number {rank}: {name}, with {}.", score.score));
    }
}

fn ask_name(waker: &Waker) -> Option<Name> {
    loop {
        if let Ok(name) = Name::new(&ask(waker, "What is your name?")?) {
            return Some(name);
        }
    }
}

/// Takes a number from the list, or any target by its name.
fn ask_target(home: &Home, waker: &Waker) -> Option<Target> {
    let offers = offers(home).into_iter().filter(|offer| !offer.is_in_game);
    let targets: Vec<Target> = offers.filter_map(|offer| offer.target.ok()).collect();
    loop {
        for (target, number) in targets.iter().zip(1..) {
            print_line(printable(&format!("{number}: {}.", target.title)));
        }
        let answer = ask(waker, "Which number will you play? Press Enter for the first.")?;
        let number = if answer.is_empty() { Ok(1) } else { answer.parse::<usize>() };
        let listed = number.ok().and_then(|number| targets.get(number.checked_sub(1)?));
        if let Some(target) = listed.cloned().or_else(|| Target::find(home, &answer).ok()) {
            return Some(target);
        }
    }
}

fn ask(waker: &Waker, question: &str) -> Option<String> {
    print_line(question);
    if let Wake::Line(answer) = waker.wait(None) { Some(answer.trim().into()) } else { None }
}
