//! Writes a drawing into a level's text, changing as few lines as possible.

use std::sync::Arc;

use serde_json::Value;

use super::drawing::{Drawing, rows_of};
use crate::level::{Game, Level};
use crate::report::{Problem, Problems, Source};
use crate::yaml::{self, with_text, with_value};

/// Like `Level::parse`, but recovers the map even if the rest of the file cannot be parsed.
pub fn read_level(source: &Arc<Source>) -> Level {
    let mut level = Level::parse(source);
    if level.is_unreadable {
        level.layout.map = yaml::picture_of(source);
    }
    level
}

pub fn with_drawing(source: &Arc<Source>, game: &Game, new: &Drawing) -> Result<Arc<Source>, Problems> {
    let (mut source, level) = (source.clone(), read_level(source));
    let old = Drawing::of(&level, game);
    for (key, stated, side) in
        [("width", &level.layout.width, new.size.width), ("height", &level.layout.height, new.size.height)]
    {
        if stated.is_some() && old.as_ref().is_some_and(|old| old.size != new.size) {
            source = with_value(&source, &[key], &side.into())?;
        }
    }
    let comments = yaml::comments(&source);
    let reads_back = |edited: &Arc<Source>| {
        let read = read_level(edited);
        read.problems.iter().count() <= level.problems.iter().count()
            && (level.is_unreadable || yaml::comments(edited) == comments)
            && Drawing::of(&read, game).is_some_and(|read| read.is_alike(new))
    };
    if let Some(edited) = old.and_then(|old| in_place(&source, &old, new)).filter(reads_back) {
        return Ok(edited);
    }
    let rows = (0..new.size.height).map(|y| new.row(y).replace(' ', "."));
    // Try a block scalar first, then a list of quoted rows: without quotes, a row such as `#ab:c` is read as a comment.
    let styles = [rows.clone().map(|row| row + "\n").collect::<String>().into(), rows.collect::<Value>()];
    if let Some(edited) =
        styles.iter().filter_map(|map| with_value(&source, &["map"], map).ok()).find(reads_back)
    {
        return Ok(edited);
    }
    Err(Problem::new("the map cannot be changed from here")
        .in_file(&source.name)
        .fix("mend it in a text editor")
        .into())
}

/// Edits each row in place. `None` unless every row appears verbatim in the text.
fn in_place(source: &Arc<Source>, old: &Drawing, new: &Drawing) -> Option<Arc<Source>> {
    let (rows, mut text) = (rows_of(&read_level(source)), source.text.clone());
    let line_around = |at: usize| {
        source.text[..at].rfind('\n').unwrap_or(0)
            ..source.text[at..].find('\n').map_or(source.text.len(), |end| at + end)
    };
    let last = rows.last()?;
    if !rows.iter().all(|row| source.text[row.span.bytes.clone()].starts_with(&row.text)) {
        return None;
    }
    // Work from the end, so that the offsets of earlier rows stay valid. New rows copy the last row's indent, dash
    // and quotes, but not its comment.
    let (start, line) = (last.span.bytes.start, line_around(last.span.bytes.start));
    let (before, after) = (&source.text[line.start..start], &source.text[start + last.text.len()..line.end]);
    let after = after.split_once(" #").map_or(after, |(quote, _)| quote.trim_end());
    let is_changed =
        |y: u16| old.size.width != new.size.width || y >= old.size.height || old.row(y) != new.row(y);
    let added_end = (rows.len() as u16..new.size.height).rfind(|&y| is_changed(y)).map_or(0, |y| y + 1);
    text.insert_str(
        line.end,
        &(rows.len() as u16..added_end).map(|y| [before, &new.row(y), after].concat()).collect::<String>(),
    );
    for (y, row) in rows.iter().enumerate().rev() {
        let (y, start) = (y as u16, row.span.bytes.start);
        if y >= new.size.height && rows[usize::from(y) - 1].span.line() == row.span.line() {
            return None;
        } else if y >= new.size.height {
            // Keep a deleted row's comment, on a line of its own.
            let line = line_around(start);
            let comment = source.text[start + row.text.len()..line.end].split_once(" #");
            text.replace_range(line, &comment.map(|(_, words)| format!("\n#{words}")).unwrap_or_default());
        } else if is_changed(y) {
            text.replace_range(start..start + row.text.len(), &new.row(y));
        }
    }
    Some(with_text(source, text))
}
