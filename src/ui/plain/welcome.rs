//! The questions before a game in plain text: who is playing, and what.

use std::io::{self, IsTerminal};

use crate::files::Home;
use crate::level::{DEFAULT_GAME, Target, offers};
use crate::report::Problems;
use crate::report::words::printable;
use crate::session::{Session, Start};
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
    let mut profile =
        launch.name.as_ref().map(|name| Profile::open(home, name, launch.access())).transpose()?;
    let given = launch.target.clone().map(|target| Pick {
        label: String::new(),
        target,
        start: Start::Usual,
        is_daily: false,
    });
    let picked = if given.is_some() { given } else { ask_what_to_play(home, profile.as_mut(), inbox)? };
    let Some(Pick { target, start, is_daily, .. }) = picked else { return Ok(None) };
    let mut options = launch.options.clone();
    if is_daily {
        (options.seed, options.is_daily) = (Some(Dice::daily_seed()), true);
    }
    if profile.is_none() {
        print_line("This game will not be saved. Give --name to keep it.");
    }
    Ok(Some(Session::open(home, &target, &options, start, &mut profile)?.attended(is_staying)))
}

/// One line of the list of what can be played.
#[derive(Clone)]
struct Pick {
    label: String,
    target: Target,
    start: Start,
    is_daily: bool,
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

/// The games on offer, and after them the player's shelved games.
fn picks(home: &Home, profile: Option<&Profile>) -> Vec<Pick> {
    let (mut picks, mut shelved) = (Vec::new(), Vec::new());
    for offer in offers(home).into_iter().filter(|offer| !offer.is_in_game) {
        let Ok(target) = offer.target.clone() else { continue };
        let pick = Pick { label: offer.title(), target, start: Start::Usual, is_daily: offer.is_daily };
        let earlier =
            profile.filter(|_| !offer.is_daily).map_or(&[][..], |profile| profile.shelved(&pick.target.id));
        shelved.extend(earlier.iter().enumerate().map(|(index, game)| Pick {
            label: format!("{}, an earlier game: {}", pick.label, game.summary()),
            start: Start::Shelved(index),
            ..pick.clone()
        }));
        picks.push(pick);
    }
    [picks, shelved].concat()
}

/// Takes a number from the list, or any target by its name. `None` if the player leaves.
fn ask_what_to_play(
    home: &Home,
    mut profile: Option<&mut Profile>,
    inbox: &Inbox,
) -> Result<Option<Pick>, Problems> {
    loop {
        let picks = picks(home, profile.as_deref());
        for (Pick { label, .. }, number) in picks.iter().zip(1..) {
            print_line(printable(&format!("{number}: {label}.")));
        }
        if picks.iter().any(|pick| pick.start != Start::Usual) {
            print_line("To be rid of an earlier game, type delete and its number.");
        }
        let Some(answer) = ask(inbox, "Which number will you play? Press Enter for the first.") else {
            return Ok(None);
        };
        let numbered = |text: &str| picks.get(text.trim().parse::<usize>().ok()?.checked_sub(1)?);
        if let Some(Pick { target, start: Start::Shelved(index), .. }) =
            answer.strip_prefix("delete").and_then(numbered)
        {
            profile.iter_mut().try_for_each(|profile| profile.delete_shelved(&target.id, *index))?;
        } else if let Some(pick) = numbered(if answer.is_empty() { "1" } else { &answer }) {
            return Ok(Some(pick.clone()));
        } else if let Ok(target) = Target::find(home, &answer) {
            return Ok(Some(Pick { label: answer, target, start: Start::Usual, is_daily: false }));
        }
    }
}

fn ask(inbox: &Inbox, question: &str) -> Option<String> {
    print_line(question);
    if let Wake::Line(answer) = inbox.wait(None) { Some(answer.trim().into()) } else { None }
}
