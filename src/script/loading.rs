//! From scripts to rules: a fresh Lua state, each file's top level in order, and the checks that follow.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Table, Value};

use super::handles::Handles;
use super::host::Host;
use super::{Rules, api, sandbox};
use crate::files::Home;
use crate::level::{Game, Overrides, Params};
use crate::report::{Problem, Problems, Source, Spot};
use crate::world::{Blocks, Dice, Mistake, Size, State, World};

/// All that a set of rules is made from. It can go to another thread, where the rules cannot.
#[derive(Clone, Debug)]
pub struct Rulebook {
    pub home: Home,
    pub game: Arc<Game>,
    /// The game's own scripts. Those that they `require` are read as they load.
    pub scripts: Vec<Arc<Source>>,
    pub mods: Vec<Arc<Source>>,
    pub overrides: Overrides,
    /// Every script that was loaded last time. `require` prefers these to the files as they are now.
    pub texts: Vec<Arc<Source>>,
}

/// How closely play is watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Nothing,
    /// Messages, moves and who decided what.
    Events,
    /// Events, and the scripts' own variables.
    Variables,
}

impl Rulebook {
    pub fn new(
        home: &Home,
        game: &Arc<Game>,
        mods: Vec<Arc<Source>>,
        overrides: Overrides,
    ) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let read = |node: &crate::yaml::Node| {
            let name = format!("scripts/{}.lua", node.text("scripts")?.trim_end_matches(".lua"));
            let missing = || node.problem(format!("there is no script `{name}`"));
            if home.has(&name) { home.read(&name) } else { Err(missing()) }
        };
        let scripts = game.scripts.iter().filter_map(|node| problems.keep(read(node))).collect();
        problems.or(Self {
            home: home.clone(),
            game: game.clone(),
            scripts,
            mods,
            overrides,
            texts: Vec::new(),
        })
    }

    /// Takes each script that `other` has loaded as it was then.
    pub fn with_texts_of(mut self, other: &Rulebook) -> Self {
        for source in self.scripts.iter_mut().chain(&mut self.mods) {
            *source = other.texts.iter().find(|known| known.name == source.name).unwrap_or(source).clone();
        }
        Self { texts: other.texts.clone(), ..self }
    }
}

impl Rules {
    pub fn load(book: Rulebook, watch: Watch) -> Result<Self, Problem> {
        let lua = sandbox::new_lua(watch == Watch::Variables)?;
        let nowhere = State::new(Size { width: 1, height: 1 }, Dice::new(0, 0));
        let host = Rc::new(Host {
            home: book.home.clone(),
            texts: book.texts.clone(),
            world: RefCell::new(World::new(Rc::default(), nowhere)),
            params: RefCell::new(Params::new(&book.game, book.overrides.clone())),
            handles: Handles::new(&lua)?,
            keeps_events: watch != Watch::Nothing,
            is_loading: Cell::new(true),
            has_unmetered_script: Cell::default(),
            notices_steps: Cell::default(),
            declared: RefCell::default(),
            setting: RefCell::default(),
            budget: Default::default(),
            events: RefCell::default(),
            messages_said: Cell::default(),
            reads_tally: Cell::default(),
            trials: RefCell::default(),
            fault: RefCell::default(),
        });
        let native = api::install(&lua, &host)?;
        let entries = sandbox::start_runtime(&lua, &native, watch == Watch::Variables)?;
        let turn_entry = entries.get("turn")?;
        let mut rules =
            Self { book, lua, host, entries, turn_entry, command_names: Vec::new(), max_turns: None };
        for source in rules.book.scripts.iter().chain(&rules.book.mods) {
            rules.load_script(source)?;
        }
        rules.seal()?;
        Ok(rules)
    }

    fn load_script(&self, source: &Arc<Source>) -> Result<(), Problem> {
        let is_same = |known: &Arc<Source>| {
            known.name == source.name || (known.path.is_some() && known.path == source.path)
        };
        if self.declared().sources.iter().any(is_same) {
            return Ok(());
        }
        self.host.budget.renew(&self.lua);
        let environment = self.entries.get::<Function>("newEnvironment")?.call(())?;
        let chunk = sandbox::compile(&self.lua, &self.host, source, environment)?;
        self.enter_by_name("load", (chunk, source.name.as_str())).map(drop)
    }

    fn seal(&mut self) -> Result<(), Problem> {
        self.enter_by_name("seal", ())?;
        self.host.is_loading.set(false);
        self.host.notices_steps.set(self.has_handler("cell.enter"));
        self.host.budget.is_metered.set(!self.host.keeps_events && !self.host.has_unmetered_script.get());
        let kinds = self.world().kinds.clone();
        for kind in kinds.iter() {
            if let Some(Blocks::Only(names)) = &kind.spec.blocks {
                let unknown = names.iter().find_map(|name| kinds.named(name).err());
                unknown.map_or(Ok(()), |unknown| Err(self.blame_word(unknown)))?;
            }
        }
        if let Some(clash) = self.method_hidden_by_field()? {
            return Err(self.blame_word(clash));
        }
        let params = self.params();
        let offered = |name: &str| {
            let mut listed =
                params.get("commands").entries().filter_map(|(_, word)| word.as_text()).peekable();
            listed.peek().is_none() || listed.any(|word| word.eq_ignore_ascii_case(name))
        };
        let mut declared = self.host.declared.borrow_mut();
        declared
            .commands
            .iter_mut()
            .for_each(|command| command.is_offered = command.is_free || offered(&command.name));
        declared.conditions.iter_mut().for_each(|test| test.is_offered = offered(&format!("{}?", test.name)));
        let names = declared.commands.iter().map(|command| self.lua.create_string(&command.name));
        self.command_names = names.collect::<mlua::Result<_>>()?;
        self.book.texts = declared.sources.clone();
        self.max_turns = params.get("maxTurns").as_int();
        Ok(())
    }

    fn method_hidden_by_field(&self) -> mlua::Result<Option<Mistake>> {
        let (methods, kinds): (Table, _) = (self.entries.get("methods")?, self.world().kinds.clone());
        for kind in kinds.iter() {
            let own =
                kind.lineage.iter().map(|&ancestor| methods.raw_get::<Table>(kinds[ancestor].name.as_str()));
            let tables = own.chain([methods.raw_get(true)]).collect::<mlua::Result<Vec<_>>>()?;
            let is_method = |name: &&str| {
                tables.iter().any(|table| table.raw_get::<Value>(*name).is_ok_and(|found| !found.is_nil()))
            };
            if let Some(name) = kind.field_names().find(is_method) {
                return Ok(Some(Mistake::new(
                    format!("`{name}` is both a field and a method of a {}", kind.name),
                    "rename one of them",
                )));
            }
        }
        Ok(None)
    }

    /// For a mistake found after loading: points at the last script that sets or quotes its word.
    fn blame_word(&self, mistake: Mistake) -> Problem {
        let word = mistake.message.split('`').nth(1).unwrap_or_default().to_owned();
        let uses = [format!("\"{word}\""), format!("{word} ="), format!("{word}="), format!(":{word}(")];
        let declared = self.declared();
        let place = |source: &Arc<Source>| {
            uses.iter()
                .find_map(|used| source.text.find(used))
                .map(|at| Spot::new(source, at..at + word.len() + 1))
        };
        let problem = Problem::from(mistake);
        declared.sources.iter().rev().find_map(place).map_or(problem.clone(), |spot| problem.at(&spot))
    }
}
