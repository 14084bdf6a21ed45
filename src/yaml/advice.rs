//! Puts YAML's complaints in an author's words, and finds what YAML would drop without complaint.

use std::sync::Arc;

use super::lines::lines;
use crate::report::{Problem, Problems, Source, Span};

/// Words of the parser's complaints, each with what is wrong and the fix. The first that fits is used.
#[rustfmt::skip]
const COMPLAINTS: [(&[&str], &str, &str); 9] = [
    (&["more than one document"],
        "a file holds one level, and `---` starts another", "move the rest to a file of its own"),
    (&["control characters"],
        "this line holds an invisible control character", "type the line again"),
    (&["alias", "anchor"],
        "text that starts with `*` or `&` needs quotes", "put it in quotes, as in \"*\", or set that anchor above"),
    (&["tag", "cannot start any token", "directive", "block scalar"],
        "text that starts with this sign needs quotes", "put the text in \"quotes\""),
    (&["escape", "hexadecimal"],
        "a backslash has a special meaning inside double quotes", "use 'single quotes'"),
    (&["quoted scalar"],
        "this quote is never closed", "add the closing quote"),
    (&["flow"],
        "this bracket is not closed, or a comma is missing", "mend the list, and put any # or : in quotes"),
    (&["simple key"],
        "this line is not of the form `key: value`", "add a colon and a space after the key"),
    (&["plain word"],
        "a key must be a plain word", "put the key in \"quotes\""),
];

/// `complaint` is the parser's own message, and `line` where it gave up.
pub fn explain(source: &Arc<Source>, text: &str, complaint: &str, line: Option<usize>) -> Problem {
    let span = Span::whole_line(source, line_at_fault(text, complaint, line).unwrap_or(1));
    let (message, fix) = in_plain_words(complaint, span.line_text());
    Problem::new(message).at(&span).fix(fix)
}

fn line_at_fault(text: &str, complaint: &str, gave_up_at: Option<usize>) -> Option<usize> {
    let mut lines = text.lines().zip(1..);
    if complaint.contains("more than one document") {
        lines.find(|&(line, number)| number > 1 && line.starts_with("---")).map(|(_, number)| number)
    } else if complaint.contains("control characters") {
        lines.find(|(line, _)| line.contains(|c: char| c.is_control() && c != '\t')).map(|(_, number)| number)
    } else if ["flow", "quoted scalar", "simple key"].iter().any(|unclosed| complaint.contains(unclosed)) {
        // "... at line 9 column 1, while parsing a flow mapping at line 4 column 3": the opening is the mistake.
        let opening =
            complaint.rsplit_once("at line ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
        opening.or(gave_up_at)
    } else {
        gave_up_at
    }
}

/// What is wrong with a line, and the fix.
fn in_plain_words<'a>(complaint: &'a str, line: &str) -> (&'a str, &'a str) {
    let says = |words: &[&str]| words.iter().any(|words| complaint.contains(words));
    let indent = &line[..line.len() - line.trim_start().len()];
    // The reader's own limits are in plain words already.
    if let Some(at) = complaint.find("this is nested").or(complaint.find("this holds")) {
        (complaint[at..].split(" at line").next().unwrap_or(complaint), "write it out more simply")
    } else if says(&["repetition limit", "recursion limit"]) {
        ("the aliases here repeat past the limit", "write the values out")
    } else if indent.contains('\t') {
        ("this line is indented with a tab", "indent with spaces, two for each level")
    } else if let Some(&(_, message, fix)) = COMPLAINTS.iter().find(|(words, ..)| says(words)) {
        (message, fix)
    } else if says(&["mapping values"]) && line.matches(": ").count() > 1 {
        (
            "a second colon on this line would start a new key",
            "put the text after the first colon in \"quotes\"",
        )
    } else {
        (
            "this line does not fit with the lines above it",
            "line it up with the lines around it, give each key a colon and a space, and quote text that has signs in it",
        )
    }
}

pub fn find_hidden_losses(source: &Arc<Source>, text: &str, problems: &mut Problems) {
    for (start, line) in lines(text) {
        let content = line.trim_start();
        let (indent, at) = (&line[..line.len() - content.len()], start + line.len() - content.len());
        let after_hash =
            content.strip_prefix('#').map(str::trim_start).and_then(|rest| rest.strip_prefix(':'));
        if !indent.is_empty() && after_hash.is_some() {
            let problem = Problem::new("`#` starts a comment, so this entry would be lost");
            problems.push(problem.at(&Span::new(source, at..at + 1)).fix("put it in quotes: \"#\""));
        }
        if !content.is_empty() && !indent.is_ascii() {
            let problem = Problem::new("this line is indented with special spaces");
            problems.push(problem.at(&Span::new(source, start..at)).fix("type ordinary spaces instead"));
        }
    }
}
