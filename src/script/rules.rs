//! Rust calls Lua: laying out a level, and playing a turn as a transaction.

use std::cell::Ref;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, IntoLuaMulti, Lua, Table, Value};

use super::Rulebook;
use super::declarations::Declarations;
use super::fault::{mistake_of, mistake_of_error};
use super::host::{Event, Host, Setting};
use crate::level::{Blueprint, Level};
use crate::report::words::{printable_lines, shortened, suggestion};
use crate::report::{Problem, Problems};
use crate::world::{Data, Dice, Outcome, State, World};

/// What one level hands on to the next.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Carry {
    pub score: i64,
    pub memory: Data,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    Taken,
    /// A free command has said what it had to say.
    Free,
    Refused(String),
}

pub struct Rules {
    pub book: Rulebook,
    pub(super) lua: Lua,
    pub(super) host: Rc<Host>,
    pub(super) entries: Table,
    pub(super) turn_entry: Function,
    /// Each command's name as Lua has it, to save making it anew every turn.
    pub(super) command_names: Vec<mlua::LuaString>,
    pub(super) max_turns: Option<i64>,
}

/// Why a call into Lua did not finish.
pub(super) enum Halt {
    Refused(String),
    Failed(Problem),
}

impl From<Halt> for Problem {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Refused(reason) => {
                Problem::new(format!("a script refused with no command to refuse: {reason}"))
            }
            Halt::Failed(problem) => problem,
        }
    }
}

impl From<mlua::Error> for Problem {
    fn from(error: mlua::Error) -> Self {
        error.downcast_ref::<Problems>().map_or_else(|| mistake_of_error(&error).into(), Problems::first)
    }
}

impl Rules {
    pub(super) fn enter_by_name(
        &self,
        entry: &str,
        arguments: impl IntoLuaMulti,
    ) -> Result<(Value, Value), Problem> {
        Ok(self.enter(&self.entries.get(entry)?, arguments)?)
    }

    /// Calls one of the runtime's entries with a fresh budget, and gives its first two results.
    pub(super) fn enter(
        &self,
        entry: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<(Value, Value), Halt> {
        self.host.budget.renew(&self.lua);
        self.host.messages_said.set(0);
        let mistake = match entry.call::<(bool, Value, Value)>(arguments) {
            Ok((true, first, second)) => return Ok((first, second)),
            Ok((false, Value::Table(refusal), _)) => {
                let reason = refusal
                    .raw_get::<mlua::LuaString>(1)
                    .map(|text| text.to_string_lossy())
                    .unwrap_or_default();
                return Err(Halt::Refused(printable_lines(&shortened(&reason, 2_000))));
            }
            Ok((false, error, _)) => mistake_of(&error),
            Err(error) => mistake_of_error(&error),
        };
        // What a runaway left behind must not count against the next turn.
        self.host.budget.renew(&self.lua);
        self.lua.gc_collect().ok();
        self.host.trials.borrow_mut().clear();
        let running = || self.entries.get::<Function>("running").and_then(|ask| ask.call::<String>(())).ok();
        let located = self.host.fault.take();
        Err(Halt::Failed(located.unwrap_or_else(|| self.host.blame_hook(mistake, running().as_deref()))))
    }

    /// Runs `body`, and takes back all that it did unless it succeeds and `keep` is set.
    pub(super) fn transaction<T, E>(&self, keep: bool, body: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let (mark, events) = (self.world().mark(), self.host.events.borrow().len());
        let result = body();
        let mut world = self.host.world.borrow_mut();
        if keep && result.is_ok() {
            world.commit();
        } else {
            world.roll_back(mark);
            self.host.events.borrow_mut().truncate(events);
        }
        self.settle(&mut world);
        result
    }

    fn settle(&self, world: &mut World) {
        if world.stale.population || !world.stale.entities.is_empty() {
            // Caches must never be left stale, even when a script has used up its memory.
            self.lua.set_memory_limit(0).ok();
            self.host.handles.refresh(world).expect("emptying a table cannot fail without a memory limit");
            self.lua.set_memory_limit(super::budget::MOST_MEMORY).ok();
        }
        self.host.handles.sweep(world).ok();
    }

    /// Lays out a level afresh, and reports all that is wrong with its file.
    pub fn lay_out(&self, level: &Arc<Level>, number: u32, seed: u64, carry: &Carry) -> Result<(), Problems> {
        let mut problems = level.problems.clone();
        if level.is_unreadable {
            return Err(problems);
        }
        problems.absorb(self.param_problems());
        let kinds = self.world().kinds.clone();
        let blueprint = Blueprint::new(&self.book.game, level, &kinds, number);
        let is_doubtful = level.layout.map.as_ref().is_some_and(|map| map.is_doubtful);
        let Some(blueprint) = (!is_doubtful).then(|| problems.keep(blueprint)).flatten() else {
            return problems.or(());
        };

        // A level with a seed of its own plays the same alone and at any place in a campaign.
        let stream = if level.own_seed().is_some() && !level.endless { 1 } else { number };
        let mut state = State::new(blueprint.size, Dice::new(seed, stream.into()));
        state.tally.score = carry.score;
        state.remember(&carry.memory);
        let mut world = World::new(kinds, state);
        blueprint.draw(&mut world).map_err(|mistake| Problem::from(mistake).at(&blueprint.spot))?;
        self.replace_world(world, level, number, Some(blueprint));
        let laid_out = self.transaction(true, || self.enter_by_name("layOut", ()));
        // A script that trips over a value already reported would only add noise.
        problems
            .keep(laid_out.map(drop).or_else(|fault| if problems.is_empty() { Err(fault) } else { Ok(()) }));
        if let Some(setting) = self.host.setting.borrow_mut().as_mut() {
            setting.blueprint = None;
            problems.absorb(std::mem::take(&mut setting.problems));
        }
        self.host.events.borrow_mut().retain(|event| matches!(event, Event::Message(_)));
        problems.or(())
    }

    pub fn param_problems(&self) -> Problems {
        let (params, declared) = (self.host.params.borrow(), self.declared());
        let mut problems = params.problems();
        let routines = params.values.get("slots").entries().map(|(name, _)| name.to_string());
        let known: Vec<String> = (declared.commands.iter().map(|command| command.name.clone()))
            .chain(declared.conditions.iter().map(|condition| format!("{}?", condition.name)))
            .chain(routines)
            .collect();
        for word in params.values.get("commands").entries().filter_map(|(_, word)| word.as_text()) {
            if let Some(list) =
                params.written("commands").filter(|_| !known.iter().any(|k| k.eq_ignore_ascii_case(word)))
            {
                let item = list
                    .items()
                    .iter()
                    .find(|item| item.text("").is_ok_and(|text| text.eq_ignore_ascii_case(word)));
                problems.push(
                    item.unwrap_or(list)
                        .problem(format!("unknown command `{word}`"))
                        .fix(suggestion(word, &known)),
                );
            }
        }
        problems
    }

    /// Carries on with a level from a state that these rules' kinds describe.
    pub fn resume(&self, level: &Arc<Level>, number: u32, state: State) {
        let world = World::new(self.world().kinds.clone(), state);
        self.replace_world(world, level, number, None);
    }

    fn replace_world(&self, mut world: World, level: &Arc<Level>, number: u32, blueprint: Option<Blueprint>) {
        self.host.handles.outdate(&mut world);
        self.settle(&mut world);
        self.host.world.replace(world);
        self.host.setting.replace(Some(Setting {
            level: level.clone(),
            number,
            blueprint,
            problems: Problems::default(),
        }));
    }

    /// Goes to another state of the level in play.
    pub fn restore(&self, state: &State) {
        let mut world = self.host.world.borrow_mut();
        world.restore(state);
        self.settle(&mut world);
    }

    /// Plays the command with this index. A refusal or an error leaves the world as it was.
    pub fn play(&self, command: usize) -> Result<Turn, Problem> {
        let is_free = match &self.declared().commands[command] {
            command if !command.is_offered => {
                return Ok(Turn::Refused(format!("There is no {} in this level.", command.name)));
            }
            command => command.is_free,
        };
        let mut said = Vec::new();
        let played = self.transaction(!is_free, || {
            if is_free {
                let hook = format!("command.{}", self.declared().commands[command].name);
                self.enter(&self.entries.get("ask").map_err(|error| Halt::Failed(error.into()))?, hook)?;
                said = self.take_events();
                return Ok(Turn::Free);
            }
            self.enter(&self.turn_entry, &self.command_names[command])?;
            self.count_turn();
            Ok(Turn::Taken)
        });
        self.host.events.borrow_mut().append(&mut said);
        match played {
            Ok(turn) => Ok(turn),
            Err(Halt::Refused(reason)) => Ok(Turn::Refused(reason)),
            Err(Halt::Failed(problem)) => Err(problem),
        }
    }

    fn count_turn(&self) {
        let mut world = self.host.world.borrow_mut();
        let tally = world.tally();
        tally.turn = tally.turn.saturating_add(1);
        if tally.outcome == Outcome::Playing
            && self.max_turns.is_some_and(|most| i64::from(tally.turn) >= most)
        {
            tally.outcome = Outcome::Lost;
            self.host.say(|| Event::Message("You have run out of turns.".into())).ok();
        }
    }

    /// Ends the run of a program: one that has not won has lost. `result` and `slots` go to `program.finish`.
    pub fn finish_program(&self, result: &str, slots: usize) -> Result<(), Problem> {
        self.transaction(true, || {
            self.enter_by_name("afterword", ("program.finish", result, slots))?;
            let mut world = self.host.world.borrow_mut();
            if world.tally().outcome == Outcome::Playing {
                world.tally().outcome = Outcome::Lost;
            }
            Ok(())
        })
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.host.world.borrow()
    }

    pub fn state(&self) -> State {
        self.world().state().clone()
    }

    pub fn tally(&self) -> crate::world::Tally {
        self.world().state().tally.clone()
    }

    pub fn declared(&self) -> Ref<'_, Declarations> {
        self.host.declared.borrow()
    }

    pub fn params(&self) -> Data {
        self.host.params.borrow().values.clone()
    }

    /// Whether a script has asked for the turn count or the score since this was last called.
    pub fn has_read_tally(&self) -> bool {
        self.host.reads_tally.take()
    }

    pub fn has_turn_limit(&self) -> bool {
        self.max_turns.is_some()
    }

    pub fn turns_left(&self) -> Option<u64> {
        self.max_turns.map(|most| most.unsigned_abs().saturating_sub(self.tally().turn.into()))
    }

    /// What has happened since this was last called.
    pub fn take_events(&self) -> Vec<Event> {
        self.host.events.take()
    }
}
