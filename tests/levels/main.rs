//! The level format: files as people write them, campaigns, and what `solve` and `check` make of them.

#[path = "../common/mod.rs"]
mod common;

mod campaigns;
mod claims;
mod generating;
mod keys;
mod legends;
mod limits;
mod maps;
mod problems;
mod properties;
mod spellings;
mod stages;
mod verdicts;
mod writers;
mod writing;

use common::{Home, Output, Played};

/// What the YAML parser and Rust say to each other, and an author should never be shown.
const JARGON: [&str; 16] = [
    "mapping",
    "scalar",
    "sequence",
    "while parsing",
    "while scanning",
    "did not find expected",
    "cannot start any token",
    "invalid type",
    "deserializ",
    "more than one document",
    "unknown anchor",
    "untagged",
    "os error",
    "valid utf-8",
    "traceback",
    "panicked",
];

#[track_caller]
fn assert_no_jargon(message: &str) {
    let lower = message.to_lowercase();
    assert!(!JARGON.iter().any(|word| lower.contains(word)), "jargon in:\n{message}");
}

/// Runs a subcommand on a file called `level.yaml`.
fn with_file(contents: impl AsRef<[u8]>, subcommand: &str, more: &[&str]) -> Output {
    Home::new().write("level.yaml", contents).straycat(&[&[subcommand, "level.yaml"], more].concat())
}

#[track_caller]
fn played(contents: impl AsRef<[u8]>, moves: &str) -> Played {
    Played(with_file(contents, "run", &["--json", "--seed", "0", "--moves", moves]).ok().json())
}

#[track_caller]
fn board(contents: &str) -> String {
    played(contents, "").board()
}

/// Asserts that a level is refused in plain words, by a problem on `line` that holds each of `parts`.
#[track_caller]
fn assert_refused(contents: &str, line: usize, parts: &[&str]) {
    let err = with_file(contents, "run", &[]).fails_with(&[]).err;
    assert_no_jargon(&err);
    let at = format!("level.yaml:{line}:");
    let fits = |problem: &str| problem.contains(&at) && parts.iter().all(|part| problem.contains(part));
    assert!(err.split("error: ").any(fits), "no problem at {at} with {parts:?} in:\n{err}");
}
