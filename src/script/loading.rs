//! From scripts to rules: a fresh Lua state, each file's top level in order, and the checks that follow.

use std::rc::Rc;
use std::sync::Arc;

use mlua::Function;

use super::host::Host;
use super::{Rules, api, sandbox};
use crate::files::Home;
use crate::level::{Game, Overrides, games_of_mod};
use crate::report::words::listed;
use crate::report::{Problem, Problems, Source};
use crate::world::{Blocks, Mistake};
use crate::yaml::Node;

/// All that a set of rules is made from. It can go to another thread, where the rules cannot.
#[derive(Clone, Debug)]
pub struct Rulebook {
    pub home: Home,
    pub game: Arc<Game>,
    /// The game's own scripts. Those that they `require` are read as they load.
    pub scripts: Vec<Arc<Source>>,
    /// The mods that the level or its campaign asks for.
    pub level_mods: Vec<Arc<Source>>,
    /// The mods that the player chose. They load last.
    pub chosen_mods: Vec<Arc<Source>>,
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
    /// A game's rules with no mods, and its own params.
    pub fn new(home: &Home, game: &Arc<Game>) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let read = |node: &Node| {
            let name = format!("scripts/{}.lua", node.text("scripts")?.trim_end_matches(".lua"));
            let missing = || node.problem(format!("there is no script `{name}`"));
            if home.has(&name) { home.read(&name) } else { Err(missing()) }
        };
        let scripts = game.scripts.iter().filter_map(|node| problems.keep(read(node))).collect();
        problems.or(Self {
            home: home.clone(),
            game: game.clone(),
            scripts,
            level_mods: Vec::new(),
            chosen_mods: Vec::new(),
            overrides: Overrides::Level(None),
            texts: Vec::new(),
        })
    }

    pub fn mods(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.level_mods.iter().chain(&self.chosen_mods)
    }

    /// Takes each script that `other` has loaded as it was then.
    pub fn with_texts_of(mut self, other: &Rulebook) -> Self {
        for source in self.scripts.iter_mut().chain(&mut self.level_mods).chain(&mut self.chosen_mods) {
            if let Some(known) = other.texts.iter().find(|known| known.name == source.name) {
                *source = known.clone();
            }
        }
        Self { texts: other.texts.clone(), ..self }
    }

    fn require_own_game(&self, source: &Source) -> Result<(), Problem> {
        let (games, game) = (games_of_mod(&self.home, &source.text), &self.game.name);
        if games.is_empty() || games.contains(game) {
            return Ok(());
        }
        let problem = Problem::new(format!("this mod is for {}, and the game is {game}", listed(&games)));
        Err(problem
            .in_file(&source.name)
            .fix(format!("play {} instead, or add {game} to the mod's `-- Game:` line", games[0])))
    }
}

impl Rules {
    pub fn load(book: Rulebook, watch: Watch) -> Result<Self, Problem> {
        book.mods().try_for_each(|source| book.require_own_game(source))?;
        let lua = sandbox::new_lua(watch == Watch::Variables)?;
        let host = Rc::new(Host::new(&lua, &book, watch)?);
        let native = api::install(&lua, &host)?;
        let entries = sandbox::start_runtime(&lua, &native, watch == Watch::Variables)?;
        let turn_entry = entries.get("turn")?;
        let mut rules =
            Self { book, lua, host, entries, turn_entry, command_names: Vec::new(), max_turns: None };
        for source in rules.book.scripts.iter().chain(&rules.book.level_mods) {
            rules.load_script(source)?;
        }
        let (commands, conditions) = (rules.declared().commands.len(), rules.declared().conditions.len());
        for source in &rules.book.chosen_mods {
            rules.load_script(source)?;
        }
        rules.offer_what_the_level_lists(commands, conditions);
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
        self.enter_by_name("load", (chunk, source.name.as_str()))?;
        Ok(())
    }

    fn seal(&mut self) -> Result<(), Problem> {
        self.enter_by_name("seal", ())?;
        self.host.is_loading.set(false);
        self.host.notices_steps.set(self.has_handler("cell.enter"));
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
