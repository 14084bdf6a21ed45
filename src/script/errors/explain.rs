//! Rewords Lua's errors for script authors, and adds the usual fix for each.

use std::sync::Arc;

use mlua::{Error, Value};

use super::missing::use_of_missing;
use crate::report::words::shortened;
use crate::report::{Problem, Source, Span};
use crate::script::bridge::convert::described;
use crate::world::Mistake;

/// Pairs of a substring of a Lua runtime error and its usual fix.
#[rustfmt::skip]
const RUNTIME_FIXES: [(&str, &str); 12] = [
    ("for iterator", "wrap the list in ipairs, as in `for _, item in ipairs(list) do`"),
    ("index a number value", "in a loop the place comes first, as in `for _, item in ipairs(list) do`"),
    ("value (local 'previous')", "`previous` comes after all of the hook's own parameters"),
    ("index a nil value", "there is nothing here to look inside; test it first, as in `if thing then`"),
    ("arithmetic on a nil value", "give it a starting value, as in `(store.count or 0) + 1`"),
    ("concatenate", "`..` joins only text and numbers; wrap the value in tostring(...)"),
    ("attempt to add a 'string'", "join text with `..`, not `+`"),
    ("attempt to compare", "make sure that both sides are numbers, or both text"),
    ("call a nil value", "check the spelling, and that the function is defined above this line"),
    ("no integer representation", "divide with `//`, or round with math.floor"),
    ("stack overflow", "a function or hook keeps calling itself; to run the earlier handler, call previous()"),
    ("bad argument", "check the order and the types of the arguments"),
];

/// Pairs of syntax from another language and advice on the Lua equivalent.
#[rustfmt::skip]
const HABITS: [(&str, &str); 11] = [
    ("!=", "Lua writes \"not equal\" as `~=`"),
    ("+=", "Lua has no `+=`; write `n = n + 1`"),
    ("-=", "Lua has no `-=`; write `n = n - 1`"),
    ("++", "Lua has no `++`; write `n = n + 1`"),
    ("&&", "Lua writes `and`"),
    ("||", "Lua writes `or`"),
    ("elif ", "Lua writes `elseif`"),
    ("// ", "a comment starts with `--`"),
    ("# ", "a comment starts with `--`"),
    ("\u{201c}", "use straight quotes: \""),
    ("\u{2018}", "use straight quotes: \""),
];

/// Pairs of a prefix of a Lua syntax error and its usual fix. The last entry is the catch-all.
#[rustfmt::skip]
const SYNTAX_FIXES: [(&str, &str); 10] = [
    ("'then' expected near '='", "compare with `==`; a single `=` assigns"),
    ("'then' expected", "an `if` needs `then` after its condition"),
    ("'do' expected", "a loop needs `do` before its body"),
    ("'end' expected", "every `function`, `if`, `for` and `while` needs its `end`"),
    ("')' expected", "close the bracket; a hook ends with `end)`"),
    ("'}' expected", "add the missing `}`, or a comma between two entries"),
    ("<eof> expected", "there is one `end` too many, or code after a `return`"),
    ("unfinished", "close the text with the quote that opened it"),
    ("function arguments expected", "a field takes a dot, and only a call a colon"),
    ("", "look at this line and the one above for a missing or stray sign"),
];

/// The memory limit depends on the level, so the message gains the figure only when it is reported.
pub fn out_of_memory() -> Mistake {
    let fix = "look for a table or a text that grows without end, or a function that keeps calling itself";
    Mistake::new("this script ran out of memory", fix)
}

/// What an error value says, without Lua's own prefix of chunk and line.
pub fn mistake_of(error: &Value) -> Mistake {
    match error {
        Value::Error(error) => mistake_of_error(error),
        Value::String(text) => mistake_of_text(&text.to_string_lossy()),
        other => Mistake::new(format!("the script raised an error: {}", described(other)), ""),
    }
}

fn mistake_of_text(text: &str) -> Mistake {
    if text == "not enough memory" {
        return out_of_memory();
    }
    let mut message = text.split("\nstack traceback").next().unwrap_or(text);
    while let Some((_, _, rest)) = split_position(message) {
        message = rest;
    }
    if let Some(mistake) = use_of_missing(message) {
        return mistake;
    }
    let fix = RUNTIME_FIXES.iter().find(|(sign, _)| message.contains(sign)).map_or("", |(_, fix)| fix);
    Mistake::new(shortened(message, 500).replace("a entity", "an entity"), fix)
}

pub fn mistake_of_error(error: &Error) -> Mistake {
    match error {
        Error::CallbackError { cause, .. } | Error::BadArgument { cause, .. } => mistake_of_error(cause),
        Error::MemoryError(_) => out_of_memory(),
        Error::RuntimeError(text) => mistake_of_text(text),
        Error::FromLuaConversionError { from, to, .. } if to == "i64" => Mistake::new(
            format!("this needs a whole number, but got a {from}"),
            "divide with `//`, or round with math.floor",
        ),
        Error::FromLuaConversionError { from, to, .. } => {
            Mistake::new(format!("this needs a {}, but got {from}", to.to_lowercase()), "")
        }
        other => match other.downcast_ref::<Mistake>() {
            Some(mistake) => mistake.clone(),
            None => {
                let text = other.to_string().replace("runtime error: ", "");
                Mistake::new(text.lines().next().unwrap_or_default(), "")
            }
        },
    }
}

/// Splits `script 3:12: message` into chunk, line and message.
pub fn split_position(text: &str) -> Option<(&str, usize, &str)> {
    let (chunk, rest) =
        text.split_once(':').filter(|(chunk, _)| chunk.starts_with("script ") || *chunk == "runtime")?;
    let (line, message) = rest.split_once(": ")?;
    Some((chunk, line.parse().ok()?, message))
}

pub fn syntax_problem(source: &Arc<Source>, error: &Error) -> Problem {
    let Error::SyntaxError { message, .. } = error else {
        return Problem::from(mistake_of_error(error)).at(&Span::whole_line(source, 1));
    };
    let (_, line, message) = split_position(message).unwrap_or(("", 1, message));
    let span = Span::whole_line(source, line);
    let shown = message.trim_start_matches("syntax error ").replace("<eof>", "the end of the file");
    let problem = Problem::new(format!("syntax error: {shown}"));
    if let Some((sign, fix)) = HABITS.iter().find(|(sign, _)| span.line_text().contains(sign)) {
        return problem.at(&span.narrowed_to(sign.trim())).fix(*fix);
    }
    let fix = SYNTAX_FIXES.iter().find(|(start, _)| message.starts_with(start)).map_or("", |(_, fix)| fix);
    problem.at(&span).fix(fix)
}
