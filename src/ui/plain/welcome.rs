//! The questions before a game in plain text: who is playing, and what.

use std::io::{self, IsTerminal};

use crate::files::Home;
use crate::level::{DEFAULT_GAME, Offer, Target, offers};
use crate::report::Problems;
use crate::report::words::printable;
use crate::session::{GameOptions, Session, Start};
use crate::storage::{Entry, Name, Profile, table};
use crate::ui::terminal::{Inbox, Wake, is_staying};
use crate::ui::{Launch, print_line};
use crate::world::Dice;

/// In a pipe every line is a command, unless there is no game yet to give it to.
pub fn asks_name(launch: &Launch) -> bool {
    launch.name.is_none() && (launch.target.is_none() || io::stdin().is_terminal())
}

/// Asks the name if it is wanted, and returns whether the player has stayed.
pub fn meet(home: &Home, launch: &mut Launch, inbox: &Inbox) -> bool {
    if !asks_name(launch) {
        return true;
    }
    greet(home, launch.target.as_ref());
    launch.name = ask_name(inbox);
    launch.name.is_some()
}

/// `None` if the player leaves before the game starts.
pub fn open_session(home: &Home, launch: &Launch, inbox: &Inbox) -> Result<Option<Session>, Problems> {
    let chosen = launch.target.clone().map(|target| (target, false)).or_else(|| ask_target(home, inbox));
    let Some((target, is_daily)) = chosen else { return Ok(None) };
    let options = GameOptions {
        seed: launch.options.seed.or_else(|| is_daily.then(Dice::daily_seed)),
        ..launch.options.clone()
    };
    let mut profile =
        launch.name.as_ref().map(|name| Profile::open(home, name, launch.access())).transpose()?;
    if profile.is_none() {
        print_line("This game will not be saved. Give --name to keep it.");
    }
    Ok(Some(Session::open(home, &target, &options, Start::Usual, &mut profile)?.attended(is_staying)))
}

fn greet(home: &Home, target: Option<&Target>) {
    print_line("Welcome to straycat.");
    for Entry { name, rank, score } in
        table(home, target.map_or(DEFAULT_GAME, |target| &target.id)).iter().take(5)
    {
        print_line(format!("Number {rank}: {name}, with {}.", score.score));
    }
}

fn ask_name(inbox: &Inbox) -> Option<Name> {
    loop {
        if let Ok(name) = Name::new(&ask(inbox, "What is your name?")?) {
            return Some(name);
        }
    }
}

/// Takes a number from the list, or any target by its name. Returns whether it is the daily run, too.
fn ask_target(home: &Home, inbox: &Inbox) -> Option<(Target, bool)> {
    let offers: Vec<Offer> =
        offers(home).into_iter().filter(|offer| !offer.is_in_game && offer.target.is_ok()).collect();
    loop {
        for (offer, number) in offers.iter().zip(1..) {
            print_line(printable(&format!("{number}: {}.", offer.title())));
        }
        let answer = ask(inbox, "Which number will you play? Press Enter for the first.")?;
        let number = if answer.is_empty() { Ok(1) } else { answer.parse::<usize>() };
        let listed = number.ok().and_then(|number| offers.get(number.checked_sub(1)?));
        if let Ok(target) = listed.map_or_else(|| Target::find(home, &answer), |offer| offer.target.clone()) {
            return Some((target, listed.is_some_and(|offer| offer.is_daily)));
        }
    }
}

fn ask(inbox: &Inbox, question: &str) -> Option<String> {
    print_line(question);
    if let Wake::Line(answer) = inbox.wait(None) { Some(answer.trim().into()) } else { None }
}
