//! The panels of a game: help, a cleared level, the end, and the list of levels.

use super::bindings::{self, Binding};
use super::{Desk, Exit};
use crate::level::{Controls, Target};
use crate::play::{Cleared, Progress, Vocabulary};
use crate::report::Problems;
use crate::report::words::counted;
use crate::seat::Seat;
use crate::ui::canvas::{BOLD, FAINT};
use crate::ui::panel::Panel;
use crate::ui::program;
use crate::ui::prose::{self, fitted};
use crate::world::Outcome;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Close,
    Undo,
    Retry,
    PlayAgain,
    Levels,
    Level(u32),
    Leave(Exit),
}

pub fn help(desk: &Desk) -> Panel<Action> {
    let play = &desk.seat.session.play;
    let commands = match desk.controls() {
        Controls::Keys => key_table(desk),
        Controls::Lines => {
            let own = prose::commands(&Vocabulary::of(&play.rules)).join("\n");
            format!("{own}\nAlso: look, undo, restart, hint, save, menu, quit. Tab inspects.")
        }
        Controls::Program => program::HELP.into(),
    };
    let panel = Panel::new("Help").styled(commands, BOLD).text(format!("\n{}", play.game().instructions));
    if play.level.intro.is_empty() || play.level.endless {
        return panel;
    }
    panel.text(format!("\n{}: {}", play.level.name, play.level.intro))
}

/// A line for each of the game's commands, and then the engine's, five to a line.
fn key_table(desk: &Desk) -> String {
    let (mut lines, mut engine) = (Vec::new(), Vec::new());
    for Binding { keys, word, help } in bindings::bound(desk) {
        match help {
            Some(help) => lines.push(format!("{} {word:<7} {help}", fitted(&keys.join(" "), 8))),
            None => engine.push(fitted(&format!("{} {word}", keys[0]), 14)),
        }
    }
    lines.extend(engine.chunks(5).map(<[String]>::concat));
    lines.join("\n")
}

pub fn look(desk: &Desk) -> Panel<Action> {
    let earlier: Vec<&str> = desk.log.iter().rev().take(30).map(|line| line.text.as_str()).collect();
    Panel::new("Look")
        .text(prose::look(&desk.scene).join("\n"))
        .styled("\nMessages, newest first", BOLD)
        .text(earlier.join("\n"))
}

pub fn cleared(seat: &Seat, cleared: &Cleared) -> Panel<Action> {
    let is_program = seat.session.play.is_program();
    let mut panel = Panel::new(format!("Level {} cleared", cleared.number));
    for message in &cleared.messages {
        panel = panel.styled(message, BOLD);
    }
    if !is_program {
        let par = cleared.par.map(|par| format!(" Par is {par}.")).unwrap_or_default();
        panel = panel.text(format!("\nIt took {}.{par}", counted(cleared.turns, "turn")));
    }
    panel = panel.text(format!("Score: {}.", seat.session.score()));
    panel = match &seat.save_problem {
        Some(problem) => panel.styled(format!("NOT SAVED: {}", problem.brief()), BOLD),
        None => panel.styled("Your game is saved.", FAINT),
    };
    panel.choice(None, format!("On to level {}", seat.session.play.number), Action::Close).choice_if(
        is_program,
        'a',
        "Try this one again",
        Action::Level(cleared.number),
    )
}

pub fn game_over(seat: &Seat, last_words: &[&str]) -> Panel<Action> {
    let (session, (table, place)) = (&seat.session, seat.standings());
    let (play, has_won) = (&session.play, session.play.outcome() == Outcome::Won);
    let mut panel = Panel::new(if has_won { "You have won!" } else { "Game over" });
    for words in &last_words[last_words.len().saturating_sub(3)..] {
        panel = panel.styled(words, BOLD);
    }
    let turns = if has_won && !play.is_program() {
        format!(", turn {}", prose::turn_count(session))
    } else {
        String::new()
    };
    panel = panel.text(format!("\nScore {}, at level {}{turns}.", session.score(), play.number));
    if let Some(entry) = place.map(|place| &table[place]) {
        let whose = if entry.score.score == session.score() { "You rank" } else { "Your best game ranks" };
        panel = panel
            .text(format!("{whose} number {} of {}.\n", entry.rank, table.len()))
            .standings(&table, place);
    }
    let is_partway =
        !has_won && !play.setup.target.is_endless() && play.number > session.recorder.recording.level;
    let again = if is_partway { "Play again from the start" } else { "Play again" };
    panel = if play.is_program() {
        panel.choice('l', "Choose a level", Action::Levels).choice(
            'p',
            "Play this level again",
            Action::Retry,
        )
    } else {
        panel
            .choice_if(is_partway, 'r', "Restart this level", Action::Retry)
            .choice('p', again, Action::PlayAgain)
            .choice_if(!has_won, 'u', "Undo the last turn", Action::Undo)
    };
    panel.choice('o', "Opening screen", Action::Leave(Exit::ToOpening)).choice(
        'x',
        "Exit",
        Action::Leave(Exit::Saved),
    )
}

pub fn unsaved(problems: &Problems, exit: Exit) -> Panel<Action> {
    Panel::problem("The game could not be saved", problems, "")
        .choice('t', "Try again", Action::Leave(exit))
        .choice('p', "Play on", Action::Close)
        .choice('l', "Leave without saving", Action::Leave(Exit::Unsaved))
}

pub fn level_list<A: Clone>(target: &Target, progress: &Progress, choose: impl Fn(u32) -> A) -> Panel<A> {
    let unlocked = progress.unlocked(target);
    let mut panel = Panel::new("Choose a level");
    for (level, number) in target.levels.iter().zip(1..=unlocked) {
        let done = progress.of(&level.stem);
        let badge = match done.points {
            stars @ 1..=5 if target.game.controls == Controls::Program => "★".repeat(stars as usize),
            _ if done.cleared => "cleared".into(),
            _ => String::new(),
        };
        panel = panel.choice(
            None,
            format!("{number:>2}. {} {badge:<7}", fitted(&level.name, 28)),
            choose(number),
        );
    }
    let locked = target.levels.len() - unlocked as usize;
    if locked > 0 {
        panel = panel.styled(format!("{} still to unlock.", counted(locked, "level")), FAINT);
    }
    panel.selecting(unlocked as usize - 1)
}
