//! Turns a Lua error into a problem that teaches: the file, the line, the hook and the fix.

use std::sync::Arc;

use mlua::{Lua, Value};

use super::budget::MOST_MEMORY;
use super::host::{Frame, Host};
use crate::report::words::shortened;
use crate::report::{Problem, Problems, Source, Spot};
use crate::world::Mistake;

/// Tables of functions, which are called with a dot. Everything else that has methods is an entity.
const MODULES: [&str; 6] = ["world", "level", "math", "string", "table", "utf8"];

/// For each of Lua's complaints, what usually causes it.
#[rustfmt::skip]
const RUNTIME_FIXES: [(&str, &str); 10] = [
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

/// For each habit from another language, what Lua has in its place.
#[rustfmt::skip]
const SYNTAX_FIXES: [(&str, &str); 11] = [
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

pub fn out_of_memory() -> Mistake {
    let message = format!("this script used more than the limit of {} MiB of memory", MOST_MEMORY >> 20);
    Mistake::new(
        message,
        "look for a table or a text that grows without end, or a function that keeps calling itself",
    )
}

/// What an error value says, without Lua's own prefix of chunk and line.
pub fn mistake_of(error: &Value) -> Mistake {
    match error {
        Value::Error(error) => mistake_of_error(error),
        Value::String(text) => mistake_of_text(&text.to_string_lossy()),
        other => {
            Mistake::new(format!("the script raised an error: {}", super::convert::described(other)), "")
        }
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
    let fix = RUNTIME_FIXES.iter().find(|(sign, _)| message.contains(sign)).map_or("", |(_, fix)| fix);
    Mistake::new(shortened(message, 500).replace("a entity", "an entity"), fix)
}

pub fn mistake_of_error(error: &mlua::Error) -> Mistake {
    match error {
        mlua::Error::CallbackError { cause, .. } | mlua::Error::BadArgument { cause, .. } => {
            mistake_of_error(cause)
        }
        mlua::Error::MemoryError(_) => out_of_memory(),
        mlua::Error::RuntimeError(text) => mistake_of_text(text),
        mlua::Error::FromLuaConversionError { from, to, .. } if to == "i64" => Mistake::new(
            format!("this needs a whole number, but got a {from}"),
            "divide with `//`, or round with math.floor",
        ),
        mlua::Error::FromLuaConversionError { from, to, .. } => {
            Mistake::new(format!("this needs a {}, but got {from}", to.to_lowercase()), "")
        }
        other => other.downcast_ref::<Mistake>().cloned().unwrap_or_else(|| {
            Mistake::new(
                other.to_string().lines().next().unwrap_or_default().replace("runtime error: ", ""),
                "",
            )
        }),
    }
}

/// `script 3:12: message`.
fn split_position(text: &str) -> Option<(&str, usize, &str)> {
    let (chunk, rest) =
        text.split_once(':').filter(|(chunk, _)| chunk.starts_with("script ") || *chunk == "runtime")?;
    let (line, message) = rest.split_once(": ")?;
    Some((chunk, line.parse().ok()?, message))
}

pub fn syntax_problem(source: &Arc<Source>, error: &mlua::Error) -> Problem {
    let mlua::Error::SyntaxError { message, .. } = error else {
        return Problem::from(mistake_of_error(error)).at(&Spot::whole_line(source, 1));
    };
    let (_, line, message) = split_position(message).unwrap_or(("", 1, message));
    let spot = Spot::whole_line(source, line);
    let (written, _) = spot.excerpt();
    let habit = SYNTAX_FIXES.iter().find(|(sign, _)| written.contains(sign));
    let fix = match habit {
        Some((_, fix)) => fix,
        None if message.starts_with("'then' expected near '='") => "compare with `==`; a single `=` assigns",
        None if message.starts_with("'then' expected") => "an `if` needs `then` after its condition",
        None if message.starts_with("'do' expected") => "a loop needs `do` before its body",
        None if message.starts_with("'end' expected") => {
            "every `function`, `if`, `for` and `while` needs its `end`"
        }
        None if message.starts_with("')' expected") => "close the bracket; a hook ends with `end)`",
        None if message.starts_with("'}' expected") => "add the missing `}`, or a comma between two entries",
        None if message.starts_with("<eof> expected") => {
            "there is one `end` too many, or code after a `return`"
        }
        None if message.starts_with("unfinished") => "close the text with the quote that opened it",
        None if message.starts_with("function arguments expected") => {
            "a field takes a dot, and only a call a colon"
        }
        None => "look at this line and the one above for a missing or stray sign",
    };
    let spot = habit.map_or(spot.clone(), |(sign, _)| spot.narrowed_to(sign.trim()));
    Problem::new(format!(
        "syntax error: {}",
        message.trim_start_matches("syntax error ").replace("<eof>", "the end of the file")
    ))
    .at(&spot)
    .fix(fix)
}

impl Host {
    /// Lua's message, with the file's name where Lua put the chunk's.
    pub fn with_file_name(&self, text: &str) -> String {
        let declared = self.declared.borrow();
        let named = split_position(text).map(|(chunk, line, message)| match declared.source_of(chunk) {
            Some(source) => format!("{}:{line}: {message}", source.name),
            None => message.into(),
        });
        named.unwrap_or_else(|| text.into())
    }

    /// Called while the failing stack still stands. `running` is the hook that the engine last called.
    pub fn locate(&self, lua: &Lua, error: &Value, running: Option<&str>, methods: &[String]) -> Problem {
        if let Some(problems) = error.as_error().and_then(|error| error.downcast_ref::<Problems>()) {
            return problems.first();
        }
        let mistake = mistake_of(error);
        let frames: Vec<Frame> = self.frames(lua).collect();
        let Some(innermost) = frames.first() else { return self.blame_hook(mistake, running) };
        let declared = self.declared.borrow();
        let handler_of =
            |frame: &Frame| declared.handlers.iter().find(|handler| handler.address == frame.address);
        let hook = frames.iter().find_map(handler_of).map(|handler| handler.hook.as_str()).or(running);

        let slip = frames.iter().take(2).find_map(|frame| wrong_call_sign(&frame.spot(), methods));
        let mut problem = match slip {
            // It is a guess from the text, so the error itself is kept.
            Some(problem) => problem.note(format!("that led to: {}", mistake.message)),
            None => {
                let spot = innermost.spot().narrowed_to(quoted_word(&mistake.message));
                Problem::from(mistake).at(&spot)
            }
        };
        if let Some(hook) = hook {
            problem = problem.note(format!("in the hook `{hook}`"));
        }
        // `return f()` leaves no frame behind, so the hook that the engine called may be missing from them.
        let entered = declared.handlers.iter().rfind(|handler| Some(handler.hook.as_str()) == running);
        if let Some((entered, (start, _))) =
            entered.and_then(|handler| Some((handler, handler.lines.as_ref()?)))
            && frames.iter().all(|frame| frame.source.name != start.source.name)
        {
            let word = quoted_word(&problem.message);
            if !innermost.spot().excerpt().0.contains(word) && start.source.text.contains(word) {
                return self.blame_hook(mistake_of(error), running);
            }
            problem = problem.note(format!(
                "reached from the hook `{}` at {}:{}",
                entered.hook,
                start.source.name,
                start.line()
            ));
        }
        let is_blamed = |frame: &&Frame| Some(&frame.source.name) == problem.file.as_ref();
        match frames.iter().skip_while(|frame| !is_blamed(frame)).find(|frame| !is_blamed(frame)) {
            Some(caller) => problem.note(format!("called from {}:{}", caller.source.name, caller.line)),
            None => problem,
        }
    }

    /// For an error that left no line: Lua keeps none when memory runs out, or after `return f()`.
    pub fn blame_hook(&self, mistake: Mistake, running: Option<&str>) -> Problem {
        let declared = self.declared.borrow();
        let handler = declared.handlers.iter().rfind(|handler| Some(handler.hook.as_str()) == running);
        let word = quoted_word(&mistake.message).to_owned();
        let problem = Problem::from(mistake);
        let Some((handler, (first, last))) =
            handler.and_then(|handler| Some((handler, handler.lines.as_ref()?)))
        else {
            let loading = declared.sources.last().filter(|_| self.is_loading.get());
            return loading.map_or(problem.clone(), |source| problem.in_file(&source.name));
        };
        let mut lines = first.source.text.lines().zip(1..).take(*last).skip(first.line() - 1);
        let line = lines.find(|(text, _)| text.contains(&word)).map_or(first.line(), |(_, line)| line);
        problem.at(&Spot::whole_line(&first.source, line)).note(format!("in the hook `{}`", handler.hook))
    }
}

/// The author's own word, as a message quotes it.
fn quoted_word(message: &str) -> &str {
    ['"', '`', '\''].iter().find_map(|&quote| message.split(quote).nth(1)).unwrap_or_default()
}

/// Finds `dog.move(` for `dog:move(`, and `world:first(` for `world.first(`.
fn wrong_call_sign(line: &Spot, methods: &[String]) -> Option<Problem> {
    let text = line.excerpt().0.split("--").next()?;
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(['.', ':']).find_map(|(at, sign)| {
        let owner = text[..at].rsplit(|c| !is_name(c)).next()?;
        let (name, arguments) = text[at + 1..].split_once('(')?;
        let passes_self =
            arguments.starts_with(&format!("{owner},")) || arguments.starts_with(&format!("{owner})"));
        let is_class = owner.starts_with(char::is_uppercase) || text[..at].ends_with('.');
        let (right, message) = match (sign, MODULES.contains(&owner)) {
            (":", true) => ('.', "a dot, not a colon"),
            (".", false)
                if methods.iter().any(|m| m == name) && (owner.is_empty() || !passes_self) && !is_class =>
            {
                (':', "a colon, not a dot")
            }
            _ => return None,
        };
        let problem = Problem::new(format!("`{name}` is called with {message}"));
        let spot = line.clone().narrowed_to(&format!("{owner}{sign}{name}"));
        Some(problem.at(&spot).fix(format!("write `{owner}{right}{name}(...)`")))
    })
}
