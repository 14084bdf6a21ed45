//! From scripts to rules: a fresh Lua state, each file's top level in order, and the checks that follow.

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use mlua::Function;

use super::engine::Engine;
use super::{Rulebook, Rules, Watch, api, startup};
use crate::files::Home;
use crate::level::{MANIFEST, Mod, is_package};
use crate::report::words::suggestion;
use crate::report::{Problem, Source};
use crate::world::{Blocks, Mistake};

impl Rules {
    pub fn load(book: Rulebook, watch: Watch) -> Result<Self, Problem> {
        let mods: Vec<_> = book.mods_in_order()?.into_iter().map(Rc::new).collect();
        let mut rules = Self::without_scripts(book.clone(), watch)?;
        let Err(mut problem) = rules.load_scripts(&mods) else {
            return rules.watch_variables(watch).map(|()| rules);
        };
        if rules.engine.lacks_line.get() {
            rules = Self::without_scripts(book.clone(), watch)?;
            rules.engine.budget.follow_lines(&rules.lua, true);
            problem = rules.load_scripts(&mods).err().unwrap_or(problem);
        }
        let loaded = rules.declared().sources.iter().map(|source| book.home.path_of(source)).collect();
        Err(problem.depending_on([loaded, rules.consulted_files()].concat()))
    }

    /// The files other than scripts on which these rules depend.
    pub fn consulted_files(&self) -> Vec<PathBuf> {
        self.engine.consulted.borrow().clone()
    }

    fn without_scripts(book: Rulebook, watch: Watch) -> Result<Self, Problem> {
        let lua = startup::new_lua();
        let engine = Rc::new(Engine::new(&lua, &book, watch)?);
        let native = api::install(&lua, &engine)?;
        let entries = startup::start_runtime(&lua, &native)?;
        let (turn_entry, ask_entry) = (entries.get("turn")?, entries.get("ask")?);
        Ok(Self {
            book,
            lua,
            engine,
            entries,
            turn_entry,
            ask_entry,
            command_names: Vec::new(),
            max_turns: None,
            has_free_moves: false,
            watched: None,
            work: Cell::new(0),
            sprites: OnceCell::new(),
            commands: Rc::default(),
        })
    }

    fn load_scripts(&mut self, mods: &[Rc<Mod>]) -> Result<(), Problem> {
        let is_levels =
            |each: &Rc<Mod>| self.book.level_mods.iter().any(|source| source.is_same_file(&each.source));
        let (of_level, chosen) = mods.split_at(mods.iter().rposition(is_levels).map_or(0, |last| last + 1));
        self.book.scripts.iter().try_for_each(|source| self.load_script(source))?;
        of_level.iter().try_for_each(|each| self.load_mod(each))?;
        let (commands, conditions) = (self.declared().commands.len(), self.declared().conditions.len());
        chosen.iter().try_for_each(|each| self.load_mod(each))?;
        self.offer_what_the_level_lists(commands, conditions);
        self.seal()
    }

    fn load_mod(&self, loading: &Rc<Mod>) -> Result<(), Problem> {
        if is_package(&loading.source) {
            let manifest = self.book.home.path_of(&loading.source).with_file_name(MANIFEST);
            self.engine.consulted.borrow_mut().push(manifest);
        }
        let first_script = self.declared().sources.len();
        self.engine.declared.borrow_mut().claims.begin(loading.clone(), first_script);
        self.load_script(&loading.source)
    }

    fn load_script(&self, source: &Arc<Source>) -> Result<(), Problem> {
        if self.declared().sources.iter().any(|known| known.is_same_file(source)) {
            return Ok(());
        }
        self.engine.declared.borrow_mut().loading = Some(source.clone());
        self.engine.renew_budget(&self.lua);
        let environment = self.entries.get::<Function>("newEnvironment")?.call(())?;
        let chunk = startup::compile(&self.lua, &self.engine, source, environment)?;
        self.enter_by_name("load", (chunk, source.name.as_str()))?;
        Ok(())
    }

    fn seal(&mut self) -> Result<(), Problem> {
        self.enter_by_name("seal", ())?;
        self.engine.is_loading.set(false);
        self.engine.has_enter_handler.set(self.has_handler("cell.enter"));
        self.engine
            .budget
            .is_metered
            .set(!self.engine.keeps_events && !self.engine.has_unmetered_script.get());
        self.check_kinds()?;

        let declared = &mut *self.engine.declared.borrow_mut();
        declared.claims.give_free_keys(&mut declared.commands);
        self.commands = declared.commands.as_slice().into();
        for command in &declared.commands {
            self.command_names.push(self.lua.create_string(&command.name)?);
        }
        self.book.texts.clone_from(&declared.sources);
        // The free commands of the shipped games only talk, as a test checks, so a search need not try them.
        self.has_free_moves = declared.commands.iter().any(|command| command.is_free)
            && !self.book.texts.iter().all(|source| Home::is_shipped(source));
        self.max_turns = self.engine.params.borrow().values.get("maxTurns").as_int();
        Ok(())
    }

    /// Applies the level's `commands` list to the first `commands` commands and `conditions` conditions. The rest come
    /// from the player's mods, which a level cannot know about, and stay available.
    fn offer_what_the_level_lists(&self, commands: usize, conditions: usize) {
        let params = self.params();
        let listed: Vec<&str> = params.get("commands").texts().collect();
        let is_listed =
            |name: &str| listed.is_empty() || listed.iter().any(|word| word.eq_ignore_ascii_case(name));
        let mut declared = self.engine.declared.borrow_mut();
        for command in &mut declared.commands[..commands] {
            command.is_offered = command.is_free || is_listed(&command.name);
        }
        for condition in &mut declared.conditions[..conditions] {
            condition.is_offered = is_listed(&format!("{}?", condition.name));
        }
    }

    /// The checks on kinds that must wait until every script has loaded.
    fn check_kinds(&self) -> Result<(), Problem> {
        let kinds = self.world().kinds.clone();
        for (id, kind) in kinds.iter().enumerate() {
            if let Some(Blocks::Only(names)) = &kind.spec.blocks {
                for name in names {
                    kinds.named(name).map_err(|unknown| self.engine.blame_word(unknown))?;
                }
            }
            if let Some(name) = kind.spec.help.keys().find(|name| kind.field_index(name).is_none()) {
                let message = format!("`{name}` has a line of help, but is not a field of a {}", kind.name);
                return Err(self
                    .engine
                    .blame_word(Mistake::new(message, suggestion(name, kind.field_names()))));
            }
            for name in kind.field_names() {
                if self.engine.methods.find(&kinds, id, name)?.is_some() {
                    let message = format!("`{name}` is both a field and a method of a {}", kind.name);
                    return Err(self.engine.blame_word(Mistake::new(message, "rename one of them")));
                }
            }
        }
        Ok(())
    }
}
