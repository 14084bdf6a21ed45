//! Rewords YAML parser errors for authors, and detects text that YAML would silently drop.

use std::sync::Arc;

use super::lines::{line_at, lines};
use super::syntax::{SyntaxError, too_deep};
use crate::report::{Problem, Problems, Source, Span};

const UNCLOSED: [&str; 3] = ["flow", "illegal placement", "node content"];

/// Each entry holds substrings of parser errors, our message, and the fix. The first match is used.
#[rustfmt::skip]
const COMPLAINTS: [(&[&str], &str, &str); 9] = [
    (&["more than one document", "document start"],
        "a file holds one level, and `---` starts another", "move the rest to a file of its own"),
    (&["circular"],
        "the aliases here repeat past the limit", "write the values out"),
    (&["alias", "anchor"],
        "text that starts with `*` or `&` needs quotes", "put it in quotes, as in \"*\", or set that anchor above"),
    (&["tag", "handle", "unexpected character", "directive", "scanning a block scalar"],
        "text that starts with this sign needs quotes", "put the text in \"quotes\""),
    (&["escape", "hexadecimal"],
        "a backslash has a special meaning inside double quotes", "use 'single quotes'"),
    (&["scanning a quoted scalar"],
        "this quote is never closed", "add the closing quote"),
    (&["flow"],
        "this bracket is not closed, or a comma is missing", "mend the list, and put any # or : in quotes"),
    (&["simple key"],
        "this line is not of the form `key: value`", "add a colon and a space after the key"),
    (&["plain word"],
        "a key must be a plain word", "put the key in \"quotes\""),
];

pub fn explain(source: &Arc<Source>, text: &str, error: &SyntaxError) -> Problem {
    // The parser reports an unclosed bracket or a missing colon too late, so point back at the cause.
    let (complaint, at) = match (error.complaint.as_str(), error.open_bracket) {
        (said, Some(bracket)) if UNCLOSED.iter().any(|words| said.contains(words)) => ("flow", bracket),
        (said, _) if said.contains("simple key") => {
            let mut unread =
                lines(text).filter(|line| line.start >= error.read_up_to && line.start <= error.at);
            let line = unread.find(|line| !line.is_blank() && !line.content().starts_with('#'));
            (said, line.map_or(error.at, |line| line.start))
        }
        (said, _) => (said, error.at),
    };
    let line = line_at(text, at);
    let known = COMPLAINTS.iter().find(|(words, ..)| words.iter().any(|words| complaint.contains(words)));
    let too_deep = too_deep();
    let (message, fix) = match known {
        _ if complaint.starts_with("recursion limit") => (&*too_deep, "write it out more simply"),
        // Errors from our own limits are already worded for authors.
        _ if complaint.starts_with("this ") => (complaint, "write it out more simply"),
        _ if line.indent().contains('\t') => {
            ("this line is indented with a tab", "indent with spaces, two for each level")
        }
        Some(&(_, message, fix)) => (message, fix),
        None if complaint.contains("mapping values") && line.text.matches(": ").count() > 1 => (
            "a second colon on this line would start a new key",
            "put the text after the first colon in \"quotes\"",
        ),
        None => (
            "this line does not fit with the lines above it",
            "line it up with the lines around it, give each key a colon and a space, and quote text that has signs in it",
        ),
    };
    Problem::new(message).at(&Span::whole_line(source, Span::new(source, at..at).line())).fix(fix)
}

pub fn find_hidden_losses(source: &Arc<Source>, text: &str, problems: &mut Problems) {
    for line in lines(text).filter(|line| !line.is_blank()) {
        let content = line.text.trim_start();
        let at = line.end() - content.len();
        let mut report = |bytes, message, fix| {
            problems.push(Problem::new(message).at(&Span::new(source, bytes)).fix(fix));
        };
        if at > line.start && content.strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with(':'))
        {
            report(
                at..at + 1,
                "`#` starts a comment, so this entry would be lost",
                "put it in quotes: \"#\"",
            );
        } else if !text[line.start..at].is_ascii() {
            report(
                line.start..at,
                "this line is indented with special spaces",
                "type ordinary spaces instead",
            );
        } else if content.contains(|c: char| c.is_control() && !c.is_whitespace()) {
            report(at..line.end(), "this line holds an invisible control character", "type the line again");
        }
    }
}
