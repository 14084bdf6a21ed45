//! A game in sentences and plain lines, for `run`, for plain-text play and for the panels of the full screen.

use unicode_width::UnicodeWidthStr;

use crate::analysis::Rerun;
use crate::level::Ranking;
use crate::play::{Cleared, Frame, Played, Recording, Session, Vocabulary};
use crate::report::words::{counted, listed, printable, printable_lines};
use crate::script::{Deed, Event, Scene, Thing};
use crate::storage::Entry;
use crate::world::{Cell, Direction, EntityId, Outcome, column_name};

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
    let par = session
        .play
        .level
        .par
        .as_ref()
        .filter(|_| !session.play.is_program())
        .map(|(par, _)| format!(", par {par}"));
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
    let letters: String = (0..columns).map(|x| fitted(&column_name(x as u16), width)).collect();
    let row = |(y, row): (usize, &String)| {
        format!(
            "{:>3} {}",
            y + 1,
            row.chars().map(|token| fitted(&token.to_string(), width)).collect::<String>()
        )
    };
    [format!("    {letters}")]
        .into_iter()
        .chain(rows.iter().enumerate().map(row))
        .map(|line| line.trim_end().into())
        .collect()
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

/// As in "3 north and 1 east".
fn bearing(from: Cell, to: Cell) -> String {
    let part = |from: u16, to: u16, less: Direction, more: Direction| {
        (from != to).then(|| format!("{} {}", from.abs_diff(to), if to < from { less } else { more }.word()))
    };
    let parts = [
        part(from.y, to.y, Direction::North, Direction::South),
        part(from.x, to.x, Direction::West, Direction::East),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" and "))
        .filter(|way| !way.is_empty())
        .unwrap_or("here".into())
}

pub fn described(thing: &Thing) -> String {
    if thing.note.is_empty() { thing.name.clone() } else { format!("{}, {}", thing.name, thing.note) }
}

/// The others on the board, nearest first, as in "Dog 2, angry, 3 north and 1 east."
pub fn others(scene: &Scene) -> Vec<String> {
    let here = scene.player_cell();
    let mut things: Vec<(Cell, &Thing)> = scene
        .notable()
        .filter(|thing| Some(thing.id) != scene.player)
        .filter_map(|thing| Some((thing.cell?, thing)))
        .collect();
    things.sort_by_key(|(cell, _)| here.map(|here| here.distance(*cell)));
    let place = |cell| here.map_or(format!("at {cell}"), |here| bearing(here, cell));
    things.into_iter().map(|(cell, thing)| format!("{}, {}.", described(thing), place(cell))).collect()
}

/// How far the player could go each way before meeting something.
pub fn surroundings(scene: &Scene) -> Option<String> {
    let here = scene.player_cell()?;
    let way = |direction: Direction| {
        let line =
            std::iter::successors(scene.size.step(here, direction), |&cell| scene.size.step(cell, direction));
        let cells: Vec<Cell> = line.collect();
        let open =
            cells.iter().take_while(|&&cell| scene.is_visible(cell) && scene.top(cell).is_none()).count();
        let end = match cells.get(open) {
            None => "the edge".into(),
            Some(&cell) => scene
                .top(cell)
                .filter(|_| scene.is_visible(cell))
                .map_or("unseen".into(), |thing| thing.name.to_lowercase()),
        };
        let before = if open == 0 { String::new() } else { format!("{open} open, then ") };
        format!("{}: {before}{end}.", crate::report::words::capitalized(direction.word()))
    };
    Some(Direction::ALL.map(way).join(" "))
}

/// All that there is to know, in sentences.
pub fn look(scene: &Scene) -> Vec<String> {
    const MOST_THINGS: usize = 40;
    let player = scene.player.and_then(|id| scene.thing(id));
    let you = player.and_then(|you| {
        Some(format!(
            "You are at {}, on a board {} by {}: {}.",
            you.cell?,
            scene.size.width,
            scene.size.height,
            described(you)
        ))
    });
    let mut lines: Vec<String> = scene.description.iter().cloned().chain(you).chain(status(scene)).collect();
    lines.extend(others(scene).into_iter().take(MOST_THINGS).chain(surroundings(scene)));
    lines
}

/// For a board seen from the side: where the scenery is in each column.
pub fn skyline(scene: &Scene) -> Vec<String> {
    let column = |x: u16| {
        let rows = (0..scene.size.height)
            .filter(|&y| scene.top(Cell { x, y }).is_some_and(|thing| thing.is_scenery));
        let rows: Vec<String> = rows.map(|y| (y + 1).to_string()).collect();
        let filled = if rows.is_empty() { "open".into() } else { format!("solid in row {}", listed(rows)) };
        format!("Column {}: {filled}.", column_name(x))
    };
    (0..scene.size.width).map(column).collect()
}

pub fn commands(vocabulary: &Vocabulary) -> Vec<String> {
    let line = |(_, command): (usize, &crate::script::Command)| {
        let letter = command.letters().next().map(|letter| format!(" ({letter})")).unwrap_or_default();
        format!("{}{letter}: {}", command.name, command.help).trim_end_matches([':', ' ']).to_owned()
    };
    vocabulary.moves().map(line).collect()
}

/// What one entity did in the last turn: its deeds, the reason that the script gave, and the deciding line.
pub fn account(events: &[Event], entity: EntityId) -> Option<(String, Option<String>, Option<String>)> {
    let deeds =
        events.iter().filter_map(|event| if let Event::Deed(deed) = event { Some(deed) } else { None });
    let (reasons, deeds): (Vec<&Deed>, Vec<&Deed>) =
        deeds.filter(|deed| deed.entity == entity).partition(|deed| deed.is_reason);
    // The engine's own count of skipped turns has no line, and is no news.
    let deeds: Vec<&Deed> = deeds.into_iter().filter(|deed| deed.origin.is_some()).collect();
    let origin = reasons.last().or(deeds.first())?.origin.clone();
    let did = if deeds.is_empty() {
        "nothing".into()
    } else {
        printable(&listed(deeds.iter().take(12).map(|deed| &deed.text)))
    };
    Some((did, reasons.last().map(|reason| reason.text.clone()), origin))
}

/// The lines that `run --trace` prints for one command.
pub fn trace(session: &Session, played: &Played, command: &str) -> Vec<String> {
    let present;
    let (turn, scene, events) = match played {
        Played::Nothing => {
            return vec![format!(
                "{command}: no turn. {}",
                session.messages.last().map_or("", String::as_str)
            )];
        }
        Played::Cleared(cleared) => (cleared.turns, &cleared.scene, &cleared.events),
        _ if command.is_empty() && session.events.is_empty() => return Vec::new(),
        _ => {
            present = session.play.rules.board();
            (session.play.rules.tally().turn, &present, &session.events)
        }
    };
    let mut actors: Vec<EntityId> = Vec::new();
    for event in events {
        actors.extend(
            if let Event::Deed(deed) = event { Some(deed.entity) } else { None }
                .filter(|id| !actors.contains(id)),
        );
    }
    let line = |id: EntityId| {
        let (did, reason, origin) = account(events, id)?;
        let name = scene.thing(id).map_or(format!("Entity {id}"), |thing| thing.name.clone());
        let (reason, origin) =
            (reason.map(|why| format!(", because {why}")), origin.map(|origin| format!("  [{origin}]")));
        Some(printable(&format!(
            "  {name}: {did}{}{}",
            reason.unwrap_or_default(),
            origin.unwrap_or_default()
        )))
    };
    [format!("Turn {turn}: {command}").trim_end_matches([':', ' ']).to_owned()]
        .into_iter()
        .chain(actors.into_iter().filter_map(line))
        .collect()
}

pub fn frame_status(Frame { input, turn, facts, .. }: &Frame) -> String {
    let outcome = Some(facts.value("outcome"))
        .filter(|&outcome| outcome != Outcome::Playing.word())
        .map(|word| format!(", {word}"));
    printable(&format!(
        "Level {}, turn {turn}, score {}{}: {input}",
        facts.value("level"),
        facts.value("score"),
        outcome.unwrap_or_default()
    ))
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
