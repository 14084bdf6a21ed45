//! The envelope of every stored file: `format` on the first line and `end` on the last.
//!
//! Truncated YAML can still parse, so the `end` line is how truncation is detected.

use std::fs;
use std::path::Path;

use serde::Serialize;

use super::write_export;
use crate::level::is_recording;
use crate::play::Recording;
use crate::report::Problem;
use crate::report::words::shortened;
use crate::{files, yaml};

/// The format that is written. Older ones are read too.
const FORMAT: u32 = 3;
const END: &str = "end: true";

pub enum ReadError {
    Damaged(Problem),
    /// The file may be perfectly good: it is from a newer release, or cannot be opened.
    Unavailable(Problem),
}

impl From<ReadError> for Problem {
    fn from(unreadable: ReadError) -> Self {
        let (ReadError::Damaged(problem) | ReadError::Unavailable(problem)) = unreadable;
        problem
    }
}

pub fn seal(content: &impl Serialize) -> String {
    format!("format: {FORMAT}\n{}{END}\n", yaml::to_text(content))
}

/// `what` names the kind of file in messages. `parse` gets the text without the envelope, with line numbers preserved.
pub fn read<T>(path: &Path, what: &str, parse: fn(&str) -> Result<T, String>) -> Result<T, ReadError> {
    let problem = |message: String| Problem::new(message).in_file(path.display());
    let damaged =
        |why: &str| ReadError::Damaged(problem(format!("this {what} is damaged: {}", shortened(why, 200))));
    let cannot = |error| {
        ReadError::Unavailable(problem(format!("cannot read this {what}: {}", files::reason(&error))))
    };
    let text = files::decode_exactly(&fs::read(path).map_err(cannot)?);
    let text = text.ok_or_else(|| damaged("it is not UTF-8 text"))?;

    let stated = text.lines().find_map(|line| line.strip_prefix("format:"));
    match stated.and_then(|format| format.trim().parse::<u32>().ok()) {
        Some(1..=FORMAT) => {}
        Some(newer) if newer > FORMAT => {
            let message =
                format!("this {what} is in format {newer}, and this straycat reads up to format {FORMAT}");
            return Err(ReadError::Unavailable(
                problem(message).fix("open it with a newer straycat; it has not been changed"),
            ));
        }
        _ => return Err(damaged("it does not state its format")),
    }
    // The YAML serializer may start a key after any of these line breaks.
    let lines = || text.split_inclusive(['\n', '\u{2028}', '\u{2029}']);
    if !lines().any(|line| line.trim_end() == END) {
        return Err(damaged("it has been cut short"));
    }
    // Remove the `end` line rather than blank it: a blank line would become part of a final block scalar.
    let inside = lines().filter(|line| line.trim_end() != END);
    let body: String = inside.map(|line| if line.starts_with("format:") { "\n" } else { line }).collect();
    parse(&body).map_err(|why| damaged(&why))
}

pub fn read_recording(path: &Path) -> Result<Recording, Problem> {
    Ok(read(path, "recording", |text| {
        let recording: Recording = yaml::from_text(text)?;
        recording.verify().map(|()| recording)
    })?)
}

pub fn write_recording(path: &Path, recording: &Recording) -> Result<(), Problem> {
    write_export(path, &seal(recording), "a recording", is_recording)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// A string at the end of the content is adjacent to the `end` line, which makes it the riskiest case.
    #[test]
    fn any_three_awkward_pieces_survive_as_a_key_and_as_the_last_value() {
        #[rustfmt::skip]
        let pieces = [
            "", "\n", "\r", " ", "\t", "\0", "\x1a", "\u{85}", "\u{2028}", "\u{2029}", "\u{feff}", "end: true",
            "format: 2", "...", "#", "'",
        ];
        for text in
            pieces.iter().flat_map(|a| pieces.iter().flat_map(move |b| pieces.map(|c| [*a, b, c].concat())))
        {
            let content = BTreeMap::from([("all".to_owned(), BTreeMap::from([(text.clone(), text)]))]);
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, seal(&content)).unwrap();
            let read =
                read(file.path(), "save", yaml::from_text).map_err(|error| Problem::from(error).message);
            assert_eq!(read, Ok(content));
        }
    }
}
