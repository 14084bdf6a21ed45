//! Puts YAML's complaints in an author's words, and finds what YAML would drop without complaint.

use std::sync::Arc;

use super::lines;
use crate::report::{Problem, Problems, Source, Spot};

const QUOTE_IT: &str = "put the text in \"quotes\"";

/// `complaint` is the parser's own message, and `line` where it gave up.
pub fn explain(source: &Arc<Source>, text: &str, complaint: &str, line: Option<usize>) -> Problem {
    let says = |words: &str| complaint.contains(words);
    // "... at line 9 column 1, while parsing a flow mapping at line 4 column 3": the opening is the mistake.
    let opening =
        complaint.rsplit_once("at line ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    let is_unclosed = says("flow") || says("quoted scalar") || says("simple key");
    let line_where = |test: &dyn Fn(usize, &str) -> bool| {
        text.lines().enumerate().position(|(index, line)| test(index, line)).map(|index| index + 1)
    };
    let line = match line {
        _ if says("more than one document") => {
            line_where(&|index, line| index > 0 && line.starts_with("---"))
        }
        _ if says("control characters") => {
            line_where(&|_, line| line.contains(|c: char| c.is_control() && c != '\t'))
        }
        _ if is_unclosed => opening.or(line),
        line => line,
    };
    let spot = Spot::whole_line(source, line.unwrap_or(1));
    let (written, _) = spot.excerpt();

    let (message, fix): (&str, &str) = if let Some(at) =
        complaint.find("this is nested").or(complaint.find("this holds"))
    {
        (complaint[at..].split(" at line").next().unwrap_or(complaint), "write it out more simply")
    } else if says("repetition limit") || says("recursion limit") {
        ("the aliases here repeat past the limit", "write the values out")
    } else if written[..written.len() - written.trim_start().len()].contains('\t') {
        ("this line is indented with a tab", "indent with spaces, two for each level")
    } else if says("more than one document") {
        ("a file holds one level, and `---` starts another", "move the rest to a file of its own")
    } else if says("control characters") {
        ("this line holds an invisible control character", "type the line again")
    } else if says("alias") || says("anchor") {
        (
            "text that starts with `*` or `&` needs quotes",
            "put it in quotes, as in \"*\", or set that anchor above",
        )
    } else if says("tag") || says("cannot start any token") || says("directive") || says("block scalar") {
        ("text that starts with this sign needs quotes", QUOTE_IT)
    } else if says("escape") || says("hexadecimal") {
        ("a backslash has a special meaning inside double quotes", "use 'single quotes'")
    } else if says("quoted scalar") {
        ("this quote is never closed", "add the closing quote")
    } else if says("flow") {
        ("this bracket is not closed, or a comma is missing", "mend the list, and put any # or : in quotes")
    } else if says("mapping values") && written.matches(": ").count() > 1 {
        (
            "a second colon on this line would start a new key",
            "put the text after the first colon in \"quotes\"",
        )
    } else if says("simple key") {
        ("this line is not of the form `key: value`", "add a colon and a space after the key")
    } else if says("plain word") {
        ("a key must be a plain word", "put the key in \"quotes\"")
    } else {
        (
            "this line does not fit with the lines above it",
            "line it up with its neighbours, give each key a colon and a space, and quote text that has signs in it",
        )
    };
    Problem::new(message).at(&spot).fix(fix)
}

pub fn find_hidden_losses(source: &Arc<Source>, text: &str, problems: &mut Problems) {
    for (start, line) in lines(text) {
        let content = line.trim_start();
        let (indent, at) = (&line[..line.len() - content.len()], start + line.len() - content.len());
        let after_hash =
            content.strip_prefix('#').map(str::trim_start).and_then(|rest| rest.strip_prefix(':'));
        if !indent.is_empty() && after_hash.is_some() {
            let problem = Problem::new("`#` starts a comment, so this entry would be lost");
            problems.push(problem.at(&Spot::new(source, at..at + 1)).fix("put it in quotes: \"#\""));
        }
        let special = line.split_once(':').filter(|(_, value)| value.starts_with('\u{a0}'));
        if special.is_some_and(|(key, _)| !key.trim().contains(' ')) {
            let problem = Problem::new("the space after this colon is a special one, as web pages use");
            problems
                .push(problem.at(&Spot::new(source, at..start + line.len())).fix("type an ordinary space"));
        }
        if !content.is_empty() && !indent.is_ascii() {
            let problem = Problem::new("this line is indented with special spaces, as web pages use");
            problems.push(problem.at(&Spot::new(source, start..at)).fix("type ordinary spaces instead"));
        }
    }
}
