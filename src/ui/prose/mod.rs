//! A game in sentences and plain lines, for `run`, for plain-text play and for the panels of the full screen.

mod bearings;
mod deeds;

use unicode_width::UnicodeWidthStr;

pub use self::bearings::{danger, look, look_from_the_side, others};
pub use self::deeds::{Account, accounts, trace};
use crate::analysis::Rerun;
use crate::level::Ranking;
use crate::play::{Cleared, Frame, Input, Recording, Session, Vocabulary};
use crate::report::words::{counted, printable, printable_lines};
use crate::storage::Entry;
use crate::view::{Command, Scene};
use crate::world::{Outcome, column_name};

/// Text cut or padded to a number of columns.
pub fn fitted(text: &str, columns: usize) -> String {
    let mut text = printable(text);
    while text.width() > columns {
        text.pop();
    }
    format!("{text}{}", " ".repeat(columns - text.width()))
}

pub fn score_line(Entry { name, rank, score }: &Entry, name_columns: usize) -> String {
    let progress = match score.ranking {
        Ranking::Most => format!("level {}", score.level),
        Ranking::Fewest => format!("{} won", score.cleared),
    };
    format!("{rank:>2}. {} {:>6}  {progress}", fitted(&name.to_string(), name_columns), score.score)
}

pub fn heading(session: &Session) -> String {
    let play = &session.play;
    printable(&format!("{}, level {}: {}", play.setup.target.game.title, play.number, play.level.name))
}

/// The turn, and what it is measured against.
pub fn turn_count(session: &Session) -> String {
    let (rules, turn) = (&session.play.rules, session.play.rules.tally().turn);
    let limit = rules.turns_left().map(|left| format!(" of {}", u64::from(turn) + left));
    let par =
        session.play.level.par().filter(|_| !session.play.is_program()).map(|par| format!(", par {par}"));
    format!("{turn}{}{}", limit.unwrap_or_default(), par.unwrap_or_default())
}

pub fn cleared(cleared: &Cleared, is_program: bool) -> String {
    let par = cleared.par.map(|par| format!(" (par {par})")).unwrap_or_default();
    let turns =
        if is_program { String::new() } else { format!(" in {}{par}", counted(cleared.turns, "turn")) };
    format!("Level {} cleared{turns}.", cleared.number)
}

/// Rows of tokens with their column letters and row numbers.
pub fn labelled(rows: &[String]) -> Vec<String> {
    let columns = rows.first().map_or(0, |row| row.chars().count());
    let width = if columns > 26 { 3 } else { 2 };
    let line = |label: &str, cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| fitted(cell, width)).collect();
        format!("{label:>3} {cells}").trim_end().to_owned()
    };
    let mut lines = vec![line("", (0..).take(columns).map(column_name).collect())];
    for (row, number) in rows.iter().zip(1_u32..) {
        lines.push(line(&number.to_string(), row.chars().map(String::from).collect()));
    }
    lines
}

/// The final board and status that `run` prints.
pub fn report(session: &Session, scene: &Scene) -> String {
    let mut lines: Vec<String> = session.messages.iter().chain(&scene.description).cloned().collect();
    lines.extend([String::new(), heading(session)]);
    lines.extend(labelled(&scene.rows()));
    let (outcome, seed) = (session.play.outcome().word(), session.play.seed());
    lines.push(format!(
        "Turn: {}. Score: {}. Outcome: {outcome}. Seed: {seed}.",
        turn_count(session),
        session.score()
    ));
    lines.extend(status(scene));
    lines.join("\n").trim_start().into()
}

/// The status lines as sentences, without the signs that only repeat a number.
pub fn status(scene: &Scene) -> Vec<String> {
    let spoken = |value: &str| {
        value.trim_end_matches(|c: char| !c.is_ascii() && !c.is_alphanumeric()).trim_end().to_owned()
    };
    scene.status.iter().map(|line| format!("{}: {}.", line.label, spoken(&line.value))).collect()
}

pub fn commands(vocabulary: &Vocabulary) -> Vec<String> {
    let line = |command: &Command| {
        let letter = command.letters().next().map(|letter| format!(" ({letter})")).unwrap_or_default();
        format!("{}{letter}: {}", command.name, command.help).trim_end_matches([':', ' ']).to_owned()
    };
    vocabulary.moves().map(line).collect()
}

pub fn frame_status(Frame { input, turn, facts, .. }: &Frame) -> String {
    let [level, score, outcome] = ["level", "score", "outcome"].map(|name| facts.value(name));
    let outcome = if outcome == Outcome::Playing.word() { String::new() } else { format!(", {outcome}") };
    let cause = match input {
        Input::Command(command) | Input::Step(command) => command,
        Input::Program(program) => program,
        Input::Level => "the level begins",
        Input::Restart => "the level starts again",
        Input::End => "the program stops",
    };
    printable(&format!("Level {level}, turn {turn}, score {score}{outcome}: {cause}"))
}

/// How a recording ends, or else where it first differs from the game as it plays now.
pub fn replay(recording: &Recording, rerun: Option<&Rerun>) -> String {
    let mut lines = rerun.map(|rerun| rerun.notes.clone()).unwrap_or_default();
    if let Some(difference) = rerun.and_then(|rerun| rerun.difference.as_ref()) {
        lines.push(difference.headline());
        lines.extend(difference.details.iter().take(12).map(|detail| format!("  {detail}")));
        for (label, frame) in [("As recorded", &difference.recorded), ("Now", &difference.now)] {
            lines.push(format!("\n{label}"));
            lines.extend(labelled(&frame.facts.rows()));
        }
    } else if let Some(last) = recording.frames().last() {
        lines.extend(labelled(&last.facts.rows()).into_iter().chain([frame_status(&last)]));
        lines.extend(rerun.map(|_| "Every turn plays the same under the present rules.".to_owned()));
    }
    printable_lines(&lines.join("\n"))
}
