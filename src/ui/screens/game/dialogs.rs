//! The dialogs of a game: a cleared level, the end, and what has gone wrong.

use std::time::Duration;

use crate::level::{Aid, Element};
use crate::report::words::{capitalized, counted, listed};
use crate::report::{Problem, Problems};
use crate::session::{Cleared, Destination, ProgramRequest, Request, Session};
use crate::storage::Table;
use crate::ui::choice::Choice;
use crate::ui::prose::{score_line, score_words};
use crate::ui::screens::dialog::{Dialog, OtherKeys};
use crate::ui::style::{ACCENT, BOLD, FAINT, PLAIN};
use crate::ui::widgets::{Bitmap, width_of};
use crate::view::{Action, TargetOption, View, fitted};
use crate::world::{Answer, Outcome, Question};

/// Keys that were typed ahead must not skip the dialog that ends a level.
const HOLD: Duration = Duration::from_millis(400);

/// An error dialog that does not interrupt play: the next key closes it and goes to the game.
pub fn problem(title: &str, problems: &Problems, comfort: &str) -> Dialog {
    Dialog::problem(title, problems, comfort).other_keys(OtherKeys::CloseAndPass)
}

pub fn unsaved(problems: &Problems, destination: &Destination) -> Dialog {
    let leave = match destination {
        Destination::Menu => Request::Menu,
        Destination::Exit => Request::Exit,
        Destination::Other(_) => ProgramRequest::Practice.into(),
    };
    Dialog::problem("The game could not be saved", problems, "")
        .choice('t', "Try again", leave)
        .choice('p', "Play on", Choice::Close)
        .choice('l', "Leave without saving", Choice::LeaveUnsaved)
}

/// The dialog for a game's question. Esc hides it to show the board. Any move reopens it, since moves are refused while
/// a question is open.
pub fn question(question: &Question, news: &[&str]) -> Dialog {
    let dialog = Dialog::new("Choose").paragraphs(news, PLAIN).styled(&question.text, BOLD);
    let options = question.options.iter().enumerate();
    let options = options.map(|(index, Answer { word, help })| (word.clone(), help, Action::Answer(index)));
    with_options(dialog, options.collect()).other_keys(OtherKeys::CloseAndPass).held_for(HOLD)
}

/// The dialog for a command whose targets are words. Esc closes it, and nothing has happened.
pub fn menu(command: usize, name: &str, targets: &[TargetOption]) -> Dialog {
    let options = targets.iter().map(|TargetOption { target, help }| {
        (target.argument(), help, Action::Command(command, Some(*target)))
    });
    with_options(Dialog::new(capitalized(name)), options.collect()).choice(
        None,
        "Cancel (Esc)",
        Choice::Close,
    )
}

/// Each option is a word, its help, and the action that choosing it plays.
fn with_options(dialog: Dialog, options: Vec<(String, &String, Action)>) -> Dialog {
    let width = options.iter().map(|(word, ..)| width_of(word)).max().unwrap_or(0);
    options.into_iter().zip(1..).fold(dialog, |dialog, ((word, help, action), number)| {
        let label = format!("{}  {help}", fitted(&word, width.into()));
        dialog.choice(char::from_digit(number, 10), label.trim_end(), Request::Act(action))
    })
}

pub fn cleared(
    heading: Dialog,
    session: &Session,
    Cleared { view, messages }: &Cleared,
    save_problem: Option<&Problem>,
) -> Dialog {
    let mut dialog = heading.other_keys(OtherKeys::Close).held_for(HOLD).paragraphs(messages, BOLD);
    if session.mode().counts_turns() && view.game.shows(Element::Turn) {
        let par = view.turn_par.map(|par| format!(" Par is {par}.")).unwrap_or_default();
        dialog = dialog.text(format!("\nIt took {}.{par}", counted(view.turn, "turn")));
    }
    dialog = dialog.paragraphs(view.score_sentence(), PLAIN);
    dialog = match save_problem {
        Some(problem) => dialog.styled(format!("NOT SAVED: {}", problem.brief()), BOLD),
        None => dialog.styled("Your game is saved.", FAINT),
    };
    dialog.choice(None, format!("On to level {}", view.number + 1), Choice::Close).choice_if(
        session.mode().retries,
        'a',
        "Try this one again",
        Request::Level(view.number),
    )
}

pub fn closing_scene(picture: &Bitmap, words: &str) -> Dialog {
    let dialog = Dialog::new("The end").picture(picture).styled(words, BOLD);
    dialog.alone().held_for(HOLD).choice(None, "Go on", Choice::Close)
}

pub fn game_over(session: &Session, view: &View, last_words: &[&str], table: &Table) -> Dialog {
    let (mode, has_won) = (session.mode(), view.outcome == Outcome::Won);
    let mut dialog = Dialog::new(if has_won { "You have won!" } else { "Game over" })
        .paragraphs(&last_words[last_words.len().saturating_sub(3)..], BOLD);
    let facts = [
        view.game.shows(Element::Score).then(|| format!("score {}", view.score)),
        view.game.shows(Element::Level).then(|| format!("at level {}", view.number)),
        (view.game.shows(Element::Turn) && has_won && mode.counts_turns())
            .then(|| format!("turn {}", view.turn_count())),
    ];
    let facts = listed(facts.iter().flatten());
    if !facts.is_empty() {
        dialog = dialog.text(format!("\n{}.", capitalized(&facts)));
    }
    if view.game.shows(Element::Score) {
        dialog = with_standings(dialog, session, table);
    }
    let is_partway = !has_won && !session.target().is_endless() && view.number > session.recording().level;
    let again = if is_partway { "Play again from the start" } else { "Play again" };
    dialog
        .choice_if(
            session.target().is_practice(),
            'b',
            "Back to the big levels",
            Request::from(ProgramRequest::Practice),
        )
        .choice_if(mode.unlocks_levels && !session.is_trial(), 'l', "Choose a level", Choice::ListLevels)
        .choice_if(mode.retries, 'p', "Play this level again", Request::Restart)
        .choice_if(is_partway && view.game.offers(Aid::Restart), 'r', "Restart this level", Request::Restart)
        .choice_if(!mode.retries, 'p', again, Request::PlayAgain)
        .choice_if(!has_won && view.game.offers(Aid::Undo), 'u', "Undo the last turn", Request::Undo)
        .choice_if(!session.is_trial(), 'o', "Opening screen", Request::Menu)
        .choice('x', if session.is_trial() { "Back to the editor" } else { "Exit" }, Request::Exit)
        .selecting(if session.is_trial() { usize::MAX } else { 0 })
}

/// Appends the score table: the top five, the player's entries further down, and this game if it is not listed.
fn with_standings(mut dialog: Dialog, session: &Session, table: &Table) -> Dialog {
    let Some(best) = table.iter().position(|entry| Some(&entry.name) == session.player()) else {
        return dialog;
    };
    let (name, this_game) = (&table[best].name, session.standing());
    let place = table.iter().position(|entry| entry.name == *name && entry.score == this_game);
    let whose = if place.is_some() { "You rank" } else { "Your best game ranks" };
    dialog =
        dialog.text(format!("{whose} number {} of {}.\n", table[place.unwrap_or(best)].rank, table.len()));
    let aside = |remarks: String| if remarks.is_empty() { remarks } else { format!(" ({remarks})") };
    for (index, entry) in table.iter().enumerate().filter(|&(index, entry)| index < 5 || entry.name == *name)
    {
        let (pointer, style) = if place == Some(index) { ('▸', ACCENT) } else { (' ', PLAIN) };
        dialog =
            dialog.styled(format!("{pointer}{}{}", score_line(entry, 16), aside(entry.remarks())), style);
    }
    if place.is_some() {
        return dialog;
    }
    dialog.styled(
        format!("▸    {:16} {}{}", "This game", score_words(&this_game), aside(this_game.remarks())),
        ACCENT,
    )
}
