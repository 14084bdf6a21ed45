//! Scores and recordings in sentences, for the full screen and for plain text alike.

use crate::analysis::Rerun;
use crate::level::Ranking;
use crate::report::words::{counted, printable, printable_lines};
use crate::session::{Frame, Input, Recording};
use crate::storage::{Entry, Score};
use crate::view::{fitted, labelled};
use crate::world::Outcome;

/// The notice for a line that was aborted with `count` requests left. `None` if `count` is zero.
pub fn unplayed(count: usize) -> Option<String> {
    (count > 0).then(|| format!("Stopped there, with {} not played.", counted(count, "move")))
}

pub fn score_line(Entry { name, rank, score, .. }: &Entry, name_columns: usize) -> String {
    format!("{rank:>2}. {} {}", fitted(&name.to_string(), name_columns), score_words(score))
}

pub fn score_words(score: &Score) -> String {
    match score.ranking {
        Ranking::Most => format!("{:>6}  level {}", score.score, score.level),
        Ranking::Fewest => format!("{:>6}  {} won", score.score, score.cleared),
    }
}

pub fn frame_status(Frame { input, turn, facts, .. }: &Frame) -> String {
    let [level, score, outcome] = ["level", "score", "outcome"].map(|name| facts.value(name));
    let outcome = if outcome == Outcome::Playing.word() { String::new() } else { format!(", {outcome}") };
    let cause = match input {
        Input::Command(command) | Input::Free(command) | Input::Step(command) => command,
        Input::Program(text) | Input::Lua(text) => text,
        Input::Level => "the level begins",
        Input::Restart => "the level starts again",
        Input::End => "the program stops",
        Input::Rules(_) => "it goes on with other mods or params",
    };
    printable(&format!("Level {level}, turn {turn}, score {score}{outcome}: {cause}"))
}

/// How a recording ends, or else where it first differs from the game as it plays now.
pub fn replay(recording: &Recording, rerun: Option<&Rerun>) -> String {
    let mut lines = rerun.map(|rerun| rerun.notes.clone()).unwrap_or_default();
    if let Some(difference) = rerun.and_then(|rerun| rerun.difference.as_ref()) {
        lines.extend(difference.lines());
    } else if let Some(last) = recording.frames().last() {
        lines.extend(labelled(&last.facts.rows()).into_iter().chain([frame_status(&last)]));
        lines.extend(rerun.map(|_| "Every turn plays the same under the present rules.".to_owned()));
    }
    printable_lines(&lines.join("\n"))
}
