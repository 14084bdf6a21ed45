//! The envelope of every stored file: `format` on the first line and `end` on the last.
//!
//! YAML that has been cut short can still parse, so a file without its last line is damaged.

use std::fs;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::write_export;
use crate::level::is_recording;
use crate::play::Recording;
use crate::report::Problem;
use crate::report::words::shortened;
use crate::{files, yaml};

const FORMAT: u32 = 1;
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

/// `what` names the kind of file, and `verify` says what is wrong with contents that do parse.
pub fn read<T: DeserializeOwned>(
    path: &Path,
    what: &str,
    verify: impl Fn(&T) -> Result<(), String>,
) -> Result<T, ReadError> {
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
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => {
            let message =
                format!("this {what} is in format {newer}, and this straycat reads up to format {FORMAT}");
            return Err(ReadError::Unavailable(
                problem(message).fix("open it with a newer straycat; it has not been changed"),
            ));
        }
        _ => return Err(damaged("it does not state its format")),
    }
    if !text.lines().any(|line| line.trim_end() == END) {
        return Err(damaged("it has been cut short"));
    }
    let is_envelope = |line: &str| line.starts_with("format:") || line.trim_end() == END;
    let body: String =
        text.lines().flat_map(|line| [if is_envelope(line) { "" } else { line }, "\n"]).collect();
    let content = yaml::from_text(&body).map_err(|why| damaged(&why))?;
    verify(&content).map_err(|why| damaged(&why))?;
    Ok(content)
}

pub fn read_recording(path: &Path) -> Result<Recording, Problem> {
    Ok(read(path, "recording", Recording::verify)?)
}

pub fn write_recording(path: &Path, recording: &Recording) -> Result<(), Problem> {
    write_export(path, &seal(recording), "a recording", is_recording)
}
