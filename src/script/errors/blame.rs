//! Finds the file, the line and the hook that an error belongs to.

use std::sync::Arc;

use mlua::debug::Debug;
use mlua::{Lua, Result, Value};

use super::explain::split_position;
use super::mistake_of;
use crate::report::{Problem, Problems, Source, Span};
use crate::script::declarations::Handler;
use crate::script::engine::{Engine, MAX_DEPTH, StackFrame};
use crate::world::Mistake;

/// Tables of functions, which are called with a dot. Everything else that has methods is an entity.
const MODULES: [&str; 6] = ["world", "level", "math", "string", "table", "utf8"];

impl Engine {
    /// Replaces the chunk name in a Lua error message with the file name.
    pub fn with_file_name(&self, text: &str) -> String {
        let Some((chunk, line, message)) = split_position(text) else { return text.into() };
        match self.declared.borrow().source_of(chunk) {
            Some(source) => format!("{}:{line}: {message}", source.name),
            None => message.into(),
        }
    }

    /// Turns an error into a problem with a location. Must run before the stack unwinds. `running` is the hook that the
    /// engine last called.
    pub fn locate(&self, lua: &Lua, error: &Value, running: Option<&str>) -> Result<Problem> {
        if let Some(problems) = error.as_error().and_then(|error| error.downcast_ref::<Problems>()) {
            return Ok(problems.first());
        }
        let mistake = mistake_of(error);
        let frames = self.frames_of_error(lua);
        let Some(innermost) = frames.first() else { return Ok(self.blame_hook(mistake, running)) };

        let methods = self.method_names()?;
        let slip = frames.iter().take(2).find_map(|frame| wrong_call_sign(&frame.span(), &methods));
        let mut problem = match slip {
            // The dot or colon mix-up is only a guess from the source text, so keep the original error as a note.
            Some(slip) => slip.note(format!("that led to: {}", mistake.message)),
            None => Problem::from(mistake.clone())
                .at(&innermost.span().narrowed_to(quoted_word(&mistake.message))),
        };

        let declared = self.declared.borrow();
        let handler = frames.iter().find_map(|frame| declared.handler_at(frame.address));
        problem = in_hook(problem, handler.map(|handler| handler.hook.as_str()).or(running));

        // A tail call leaves no frame, so the hook that the engine called may be missing from the stack.
        if let Some(Handler { hook, lines: Some((start, _)), .. }) =
            running.and_then(|hook| declared.handler_of(hook))
            && frames.iter().all(|frame| frame.source.name != start.source.name)
        {
            let word = quoted_word(&problem.message);
            if !innermost.span().line_text().contains(word) && start.source.text.contains(word) {
                return Ok(self.blame_hook(mistake, running));
            }
            problem = problem.note(format!(
                "reached from the hook `{hook}` at {}:{}",
                start.source.name,
                start.line()
            ));
        }

        let is_blamed = |frame: &&StackFrame| Some(&frame.source.name) == problem.file.as_ref();
        let caller = frames.iter().skip_while(|frame| !is_blamed(frame)).find(|frame| !is_blamed(frame));
        Ok(match caller {
            Some(caller) => problem.note(format!("called from {caller}")),
            None => problem,
        })
    }

    /// The script frames of an error. A tail call such as `return world.all("dgo")` discards the script's frame and its
    /// line number. The call is then rerun with line tracking, and the last line that ran replaces the lost frame.
    fn frames_of_error(&self, lua: &Lua) -> Vec<StackFrame> {
        let mut frames: Vec<StackFrame> = self.frames(lua).collect();
        let declared = self.declared.borrow();
        let is_tail_call = |debug: &Debug<'_>| {
            let is_script = debug.source().source.is_some_and(|chunk| declared.source_of(&chunk).is_some());
            (!is_script).then(|| debug.is_tail_call())
        };
        if (0..MAX_DEPTH).map_while(|level| lua.inspect_stack(level, is_tail_call).flatten()).any(|is| is) {
            self.lacks_line.set(!self.budget.follows_lines());
            let is_known =
                |lost: &StackFrame| frames.first().is_some_and(|known| known.to_string() == lost.to_string());
            if let Some(lost) = self.last_frame().filter(|lost| !is_known(lost)) {
                frames.insert(0, lost);
            }
        }
        frames
    }

    /// While line tracking is on, a stand-in frame for the line of a script that ran last.
    fn last_frame(&self) -> Option<StackFrame> {
        let (chunk, line) = self.budget.last_line.take()?;
        let declared = self.declared.borrow();
        let source = declared.source_of(&chunk)?.clone();
        let address = declared.handler_around(&source, line).map_or(0, |handler| handler.address);
        Some(StackFrame { source, line, address })
    }

    /// Locates an error for which Lua ran no error handler, as when memory or the stack runs out.
    pub fn blame_last_line(&self, mistake: Mistake, running: Option<&str>) -> Problem {
        let Some(frame) = self.last_frame() else {
            self.lacks_line.set(!self.budget.follows_lines());
            return self.blame_hook(mistake, running);
        };
        in_hook(Problem::from(mistake).at(&frame.span()), running)
    }

    /// Locates an error that has no line, as after a tail call, by searching the hook's handler for the word that the
    /// message quotes.
    pub fn blame_hook(&self, mistake: Mistake, running: Option<&str>) -> Problem {
        let declared = self.declared.borrow();
        let handler = running.and_then(|hook| declared.handler_of(hook));
        let Some(Handler { hook, lines: Some((first, last)), .. }) = handler else {
            return match declared.sources.last() {
                Some(source) if self.is_loading.get() => Problem::from(mistake).in_file(&source.name),
                _ => mistake.into(),
            };
        };
        let word = quoted_word(&mistake.message);
        let mut body = first.source.text.lines().zip(1..=*last).skip(first.line() - 1);
        let line = body.find(|(text, _)| text.contains(word)).map_or(first.line(), |(_, line)| line);
        in_hook(Problem::from(mistake).at(&Span::whole_line(&first.source, line)), Some(hook))
    }

    /// For a mistake found after loading: points at the last script that sets or quotes its word.
    pub fn blame_word(&self, mistake: Mistake) -> Problem {
        let word = quoted_word(&mistake.message);
        let uses = [format!("\"{word}\""), format!("{word} ="), format!("{word}="), format!(":{word}(")];
        let first_use = |source: &Arc<Source>| {
            let at = uses.iter().find_map(|used| source.text.find(used))?;
            Some(Span::new(source, at..at + word.len() + 1))
        };
        match self.declared.borrow().sources.iter().rev().find_map(first_use) {
            Some(span) => Problem::from(mistake).at(&span),
            None => mistake.into(),
        }
    }

    fn method_names(&self) -> Result<Vec<String>> {
        let kinds = self.world.borrow().kinds.clone();
        let names = (0..kinds.len()).map(|kind| self.methods.names(&kinds, kind));
        Ok(names.collect::<Result<Vec<_>>>()?.concat())
    }
}

fn in_hook(problem: Problem, hook: Option<&str>) -> Problem {
    match hook {
        Some(hook) => problem.note(format!("in the hook `{hook}`")),
        None => problem,
    }
}

/// The first quoted word in a message, which is usually a name from the script.
fn quoted_word(message: &str) -> &str {
    ['"', '`', '\''].iter().find_map(|&quote| message.split(quote).nth(1)).unwrap_or_default()
}

/// Finds `dog.move(` for `dog:move(`, and `world:first(` for `world.first(`.
fn wrong_call_sign(line: &Span, methods: &[String]) -> Option<Problem> {
    let code = line.line_text().split("--").next()?;
    code.match_indices(['.', ':']).find_map(|(at, sign)| {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let owner = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        let (name, arguments) = after.split_once('(')?;

        let is_module = MODULES.contains(&owner);
        let is_class = owner.starts_with(char::is_uppercase);
        let is_joining_text = before.ends_with('.');
        let passes_self = !owner.is_empty() && arguments.split([',', ')']).next() == Some(owner);
        let is_method = methods.iter().any(|method| method == name);
        let (right_sign, message) = match sign {
            ":" if is_module => ('.', "a dot, not a colon"),
            "." if is_method && !(is_module || is_class || is_joining_text || passes_self) => {
                (':', "a colon, not a dot")
            }
            _ => return None,
        };
        let span = line.clone().narrowed_to(&format!("{owner}{sign}{name}"));
        let problem = Problem::new(format!("`{name}` is called with {message}")).at(&span);
        Some(problem.fix(format!("write `{owner}{right_sign}{name}(...)`")))
    })
}
