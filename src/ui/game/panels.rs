//! The panels of a game: help, a cleared level, the end, and the list of levels.

use super::{Desk, Exit, keyed};
use crate::level::{Controls, Target};
use crate::play::{Cleared, Progress, Vocabulary};
use crate::report::Problems;
use crate::report::words::counted;
use crate::seat::Seat;
use crate::ui::canvas::{BOLD, FAINT};
use crate::ui::panel::Panel;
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
    let (play, mut panel) = (&desk.seat.session.play, Panel::new("Help"));
    let game = &play.setup.target.game;
    match game.controls {
        Controls::Keys => {
            let (own, engine): (Vec<_>, Vec<_>) =
                keyed::bindings(desk).into_iter().partition(|binding| binding.2.is_some());
            for (keys, word, help) in own {
                panel = panel.styled(
                    format!("{} {word:<7} {}", fitted(&keys.join(" "), 8), help.unwrap_or_default()),
                    BOLD,
                );
            }
            for row in engine.chunks(5) {
                panel = panel.styled(
                    row.iter()
                        .map(|(keys, word, _)| format!("{:<14}", format!("{} {word}", keys[0])))
                        .collect::<String>(),
                    BOLD,
                );
            }
        }
        Controls::Lines => {
            panel = panel.styled(prose::commands(&Vocabulary::of(&play.rules)).join("\n"), BOLD);
            panel = panel.styled("Also: look, undo, restart, hint, save, menu, quit. Tab inspects.", BOLD);
        }
        Controls::Program => panel = panel.styled(crate::ui::program::HELP, BOLD),
    }
    panel = panel.text(format!("\n{}", game.instructions));
    if play.level.intro.is_empty() || play.level.endless {
        panel
    } else {
        panel.text(format!("\n{}: {}", play.level.name, play.level.intro))
    }
}

pub fn look(desk: &Desk) -> Panel<Action> {
    let earlier: Vec<&str> = desk.log.iter().rev().take(30).map(|(line, _)| line.as_str()).collect();
    Panel::new("Look")
        .text(prose::look(&desk.scene).join("\n"))
        .styled("\nMessages, newest first", BOLD)
        .text(earlier.join("\n"))
}

pub fn cleared(seat: &Seat, cleared: &Cleared) -> Panel<Action> {
    let is_program = seat.session.play.is_program();
    let mut panel = Panel::new(format!("Level {} cleared", cleared.number));
    panel = cleared.messages.iter().fold(panel, |panel, message| panel.styled(message, BOLD));
    if !is_program {
        let par = cleared.par.map(|par| format!(" Par is {par}.")).unwrap_or_default();
        panel = panel.text(format!("\nIt took {}.{par}", counted(cleared.turns, "turn")));
    }
    panel = panel.text(format!("Score: {}.", seat.session.score()));
    panel = match &seat.save_problem {
        Some(problem) => panel.styled(format!("NOT SAVED: {}", problem.brief()), BOLD),
        None => panel.styled("Your game is saved.", FAINT),
    };
    panel = panel.choice(None, format!("On to level {}", seat.session.play.number), Action::Close);
    if is_program { panel.choice('a', "Try this one again", Action::Level(cleared.number)) } else { panel }
}

pub fn game_over(seat: &Seat, last_words: &[&str]) -> Panel<Action> {
    let (session, (table, place)) = (&seat.session, seat.standings());
    let (play, has_won) = (&session.play, session.play.outcome() == Outcome::Won);
    let mut panel = Panel::new(if has_won { "You have won!" } else { "Game over" });
    panel = last_words.iter().rev().take(3).rev().fold(panel, |panel, words| panel.styled(words, BOLD));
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
    if play.is_program() {
        panel = panel.choice('l', "Choose a level", Action::Levels).choice(
            'p',
            "Play this level again",
            Action::Retry,
        );
    } else {
        let is_partway = !has_won && !play.setup.target.is_endless() && play.number > session.recording.level;
        if is_partway {
            panel = panel.choice('r', "Restart this level", Action::Retry);
        }
        panel = panel.choice(
            'p',
            if is_partway { "Play again from the start" } else { "Play again" },
            Action::PlayAgain,
        );
        if !has_won {
            panel = panel.choice('u', "Undo the last turn", Action::Undo);
        }
    }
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
            _ => if done.cleared { "cleared" } else { "" }.into(),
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
