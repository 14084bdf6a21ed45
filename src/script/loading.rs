//! From scripts to rules: a fresh Lua state, each file's top level in order, and the checks that follow.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use mlua::Function;

use super::host::Host;
use super::{Rulebook, Rules, Watch, api, startup};
use crate::report::{Problem, Source};
use crate::world::{Blocks, Mistake};

impl Rules {
    pub fn load(book: Rulebook, watch: Watch) -> Result<Self, Problem> {
        book.mods().try_for_each(|source| book.require_own_game(source))?;
        let mut rules = Self::without_scripts(book.clone(), watch)?;
        match rules.load_scripts() {
            Ok(()) => Ok(rules),
            Err(problem) if rules.host.lacks_line.get() => {
                rules = Self::without_scripts(book, watch)?;
                rules.host.budget.follow_lines(&rules.lua, true);
                Err(rules.load_scripts().err().unwrap_or(problem))
            }
            Err(problem) => {
                let loaded =
                    rules.declared().sources.iter().map(|source| book.home.path_of(source)).collect();
                Err(problem.depending_on([loaded, rules.missing_files()].concat()))
            }
        }
    }

    /// The files that `require` would have taken, had they been there.
    pub fn missing_files(&self) -> Vec<PathBuf> {
        self.host.missing.borrow().clone()
    }

    fn without_scripts(book: Rulebook, watch: Watch) -> Result<Self, Problem> {
        let lua = startup::new_lua(watch == Watch::Variables)?;
        let host = Rc::new(Host::new(&lua, &book, watch)?);
        let native = api::install(&lua, &host)?;
        let entries = startup::start_runtime(&lua, &native, watch == Watch::Variables)?;
        let turn_entry = entries.get("turn")?;
        Ok(Self { book, lua, host, entries, turn_entry, command_names: Vec::new(), max_turns: None })
    }

    fn load_scripts(&mut self) -> Result<(), Problem> {
        for source in self.book.scripts.iter().chain(&self.book.level_mods) {
            self.load_script(source)?;
        }
        let (commands, conditions) = (self.declared().commands.len(), self.declared().conditions.len());
        for source in &self.book.chosen_mods {
            self.load_script(source)?;
        }
        self.offer_what_the_level_lists(commands, conditions);
        self.seal()
    }

    fn load_script(&self, source: &Arc<Source>) -> Result<(), Problem> {
        let is_same = |known: &Arc<Source>| {
            known.name == source.name || (known.path.is_some() && known.path == source.path)
        };
        if self.declared().sources.iter().any(is_same) {
            return Ok(());
        }
        self.host.renew_budget(&self.lua);
        let environment = self.entries.get::<Function>("newEnvironment")?.call(())?;
        let chunk = startup::compile(&self.lua, &self.host, source, environment)?;
        self.enter_by_name("load", (chunk, source.name.as_str()))?;
        Ok(())
    }

    fn seal(&mut self) -> Result<(), Problem> {
        self.enter_by_name("seal", ())?;
        self.host.is_loading.set(false);
        self.host.has_enter_handler.set(self.has_handler("cell.enter"));
        self.host.budget.is_metered.set(!self.host.keeps_events && !self.host.has_unmetered_script.get());
        self.check_kinds()?;

        let declared = self.host.declared.borrow();
        for command in &declared.commands {
            self.command_names.push(self.lua.create_string(&command.name)?);
        }
        self.book.texts.clone_from(&declared.sources);
        self.max_turns = self.params().get("maxTurns").as_int();
        Ok(())
    }

    /// Only the first so many of each are subject to the list: a level cannot know of the player's mods.
    fn offer_what_the_level_lists(&self, commands: usize, conditions: usize) {
        let params = self.params();
        let listed: Vec<&str> = params.get("commands").texts().collect();
        let is_listed =
            |name: &str| listed.is_empty() || listed.iter().any(|word| word.eq_ignore_ascii_case(name));
        let mut declared = self.host.declared.borrow_mut();
        for command in &mut declared.commands[..commands] {
            command.is_offered = command.is_free || is_listed(&command.name);
        }
        for condition in &mut declared.conditions[..conditions] {
            condition.is_offered = is_listed(&format!("{}?", condition.name));
        }
    }

    /// What can be wrong with a kind only once every script has had its say.
    fn check_kinds(&self) -> Result<(), Problem> {
        let kinds = self.world().kinds.clone();
        for (id, kind) in kinds.iter().enumerate() {
            if let Some(Blocks::Only(names)) = &kind.spec.blocks {
                for name in names {
                    kinds.named(name).map_err(|unknown| self.host.blame_word(unknown))?;
                }
            }
            for name in kind.field_names() {
                if self.host.methods.find(&kinds, id, name)?.is_some() {
                    let message = format!("`{name}` is both a field and a method of a {}", kind.name);
                    return Err(self.host.blame_word(Mistake::new(message, "rename one of them")));
                }
            }
        }
        Ok(())
    }
}
