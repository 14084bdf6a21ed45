//! Putting a question to the player.

use std::rc::Rc;

use mlua::{Lua, Result, Value};

use super::module::Module;
use crate::level::Controls;
use crate::report::words::{one_line, paragraph, same_name};
use crate::script::bridge::convert::{Text, mistake, wanted};
use crate::script::engine::Engine;
use crate::world::{Answer, Data, Key, Question};

const MAX_QUESTIONS: usize = 20;
const MAX_OPTIONS: usize = 100;
const MAX_WORD_LENGTH: usize = 60;
const MAX_HELP_LENGTH: usize = 200;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("ask", ask)
}

/// Fails in a game of programs, where the player cannot be prompted while the program runs.
pub fn require_turns(engine: &Engine, what: &str) -> Result<()> {
    if engine.game.controls == Controls::Program {
        return mistake(
            format!("a game of programs cannot use {what}"),
            "declare one command for each choice",
        );
    }
    Ok(())
}

fn ask(_: &Lua, engine: &Engine, (Text(text), options, Text(hook)): (Text, Value, Text)) -> Result<()> {
    engine.require_play()?;
    require_turns(engine, "`ask`")?;
    if !engine.keeps_changes.get() {
        return mistake(
            "`ask` changes the game, and this hook only looks at it",
            "ask in a command, or in a turn",
        );
    }
    if engine.declared.borrow().arity(&hook, &engine.world.borrow().kinds)? != 1 {
        let fix = format!("declare it as newHook(\"{hook}\", function(word) ... end)");
        return mistake(format!("`{hook}` must have one parameter, for the answer"), fix);
    }
    let question = Question { text: paragraph(&text), options: read_options(engine, &options)?, hook };
    let mut world = engine.world_mut()?;
    if world.tally().questions.len() == MAX_QUESTIONS {
        return mistake(
            format!("at most {MAX_QUESTIONS} questions may wait at once"),
            "ask the next when one is answered",
        );
    }
    world.tally().questions.push(Rc::new(question));
    Ok(())
}

fn read_options(engine: &Engine, list: &Value) -> Result<Vec<Answer>> {
    if !list.is_table() {
        return Err(wanted("a list of options", list).into());
    }
    let mut options: Vec<Answer> = Vec::new();
    for (key, option) in engine.to_data(list)?.entries() {
        let Some(option) = read_option(option).filter(|_| matches!(key, Key::Int(_))) else {
            let fix = format!(
                "give a list of words or of {{ word, help }}; a word is a line of at most {MAX_WORD_LENGTH} characters"
            );
            return mistake(format!("option {key} cannot be offered"), fix);
        };
        if options.iter().any(|known| same_name(&known.word, &option.word)) {
            return mistake(
                format!("\"{}\" is offered twice", option.word),
                "give each option a word of its own",
            );
        }
        options.push(option);
    }
    if !(1..=MAX_OPTIONS).contains(&options.len()) {
        return mistake(
            format!("a question needs from 1 to {MAX_OPTIONS} options"),
            "count them before you ask",
        );
    }
    Ok(options)
}

/// Reads a word, or a `{ word, help }` pair.
pub fn read_option(option: &Data) -> Option<Answer> {
    let part = |name: &str, place: i64| {
        let is_meant = |key: &Key| *key == Key::Int(place) || *key == Key::Text(name.into());
        option.entries().find(|(key, _)| is_meant(key)).and_then(|(_, text)| text.as_text())
    };
    let word = option.as_text().or_else(|| part("word", 1))?;
    let help = one_line(part("help", 2).unwrap_or_default(), MAX_HELP_LENGTH);
    (!word.trim().is_empty() && one_line(word, MAX_WORD_LENGTH) == word)
        .then(|| Answer { word: word.into(), help })
}
