//! Declaring commands, and the conditions that a slot of a program can test.

use mlua::{Lua, Result, Table};

use super::ask::require_turns;
use super::module::Module;
use crate::report::words::listed;
use crate::script::bridge::convert::{Name, allow_options, help_in, label, mistake, texts};
use crate::script::declarations::Declarations;
use crate::script::engine::Engine;
use crate::view::{Command, Condition};

/// Save, exit and help must work under every mod.
const RESERVED_KEYS: [&str; 5] = ["v", "V", "x", "X", "?"];

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("waitCommand", |_, engine, ()| {
        let (declared, wait) = (engine.declared.borrow(), &engine.game.wait);
        Ok(declared
            .commands
            .iter()
            .any(|command| !command.is_free && command.name == *wait)
            .then(|| wait.clone()))
    })?;
    native.add("command", declare_command)?;
    native.add("condition", declare_condition)
}

fn declare_command(lua: &Lua, engine: &Engine, (Name(name), options): (Name, Table)) -> Result<()> {
    engine.require_loading("command")?;
    allow_options(&options, &["key", "words", "help", "icon", "free", "targets", "known"])?;
    let list = |option: &str, normalize: fn(&str) -> String| -> Result<Vec<String>> {
        Ok(texts(options.raw_get(option)?, lua)?.iter().map(|text| normalize(text)).collect())
    };
    let mut command = Command {
        keys: list("key", Command::key_name)?,
        words: list("words", str::to_lowercase)?,
        help: help_in(&options)?,
        icon: label(options.raw_get("icon")?).unwrap_or_default(),
        is_free: options.raw_get("free")?,
        is_offered: true,
        has_targets: options.raw_get("targets")?,
        is_learnable: options.raw_get("known")?,
        name: name.clone(),
    };
    if command.has_targets {
        require_turns(engine, "`targets`")?;
    }
    if command.has_targets && name.eq_ignore_ascii_case(Command::CHOOSE) {
        return mistake("`choose:` spells the answer to a question", "give this command another name");
    }
    let Declarations { commands, claims, .. } = &mut *engine.declared.borrow_mut();
    if commands.iter().any(|known| known.name.eq_ignore_ascii_case(&name)) {
        let fix = format!("to change it, write hook(\"command.{name}\", ...)");
        return mistake(format!("there is already a command called `{name}`"), fix);
    }
    command.keys.retain(|key| !claims.yields_key(key, commands.len()));
    for key in &command.keys {
        require_free_key(key, commands)?;
    }
    commands.push(command);
    Ok(())
}

fn require_free_key(key: &str, commands: &[Command]) -> Result<()> {
    let is_character = key.parse::<char>().is_ok_and(|c| !c.is_control() && !c.is_whitespace() && c != ',');
    if !is_character && !Command::SPECIAL_KEYS.contains(&key) {
        let fix = format!("use one character, or one of: {}", listed(Command::SPECIAL_KEYS));
        return mistake(format!("\"{key}\" is not a key"), fix);
    }
    let owner = match commands.iter().find(|command| command.keys.iter().any(|taken| taken == key)) {
        Some(command) => &command.name,
        None if RESERVED_KEYS.contains(&key) => "the engine",
        None => return Ok(()),
    };
    mistake(format!("the key \"{key}\" is taken by {owner}"), "choose another key")
}

fn declare_condition(_: &Lua, engine: &Engine, (Name(name), options): (Name, Table)) -> Result<()> {
    engine.require_loading("condition")?;
    allow_options(&options, &["help"])?;
    let help = help_in(&options)?;
    engine.declared.borrow_mut().conditions.push(Condition { name, help, is_offered: true });
    Ok(())
}
