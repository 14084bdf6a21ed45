//! Rust calls Lua, and each call is a transaction.

use std::cell::{Cell, OnceCell, Ref};
use std::rc::Rc;

use mlua::{Function, IntoLuaMulti, Lua, Table, Value};

use super::Rulebook;
use super::bridge::convert::Text;
use super::declarations::Declarations;
use super::errors::{mistake_of, mistake_of_error, out_of_memory};
use super::hidden::Watched;
use super::host::{Host, Reads};
use crate::report::words::paragraph;
use crate::report::{Problem, Problems};
use crate::view::{Command, Event, Sprites};
use crate::world::{Checkpoint, Data, Mistake, Outcome, State, Tally, World};

/// In the units of [`Rules::work`].
const WORK_PER_INSTRUCTION: u64 = 10;

pub struct Rules {
    pub book: Rulebook,
    pub(super) lua: Lua,
    pub(super) host: Rc<Host>,
    pub(super) entries: Table,
    pub(super) turn_entry: Function,
    pub(super) ask_entry: Function,
    /// Each command's name as Lua has it, to save making it anew every turn.
    pub(super) command_names: Vec<mlua::LuaString>,
    pub(super) max_turns: Option<i64>,
    pub(super) watched: Option<Watched>,
    pub(super) work: Cell<u64>,
    pub(super) sprites: OnceCell<Rc<Sprites>>,
    pub(super) commands: OnceCell<Rc<[Command]>>,
}

/// What a transaction leaves behind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// Its changes, unless it fails.
    Changes,
    Nothing,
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

impl From<mlua::Error> for Halt {
    fn from(error: mlua::Error) -> Self {
        Self::Failed(error.into())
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

    /// Calls one of the runtime's entries with a fresh budget, and returns its first two results.
    pub(super) fn enter(
        &self,
        entry: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<(Value, Value), Halt> {
        self.host.renew_budget(&self.lua);
        let allowed = self.host.budget.left();
        let result = entry.call::<(bool, Value, Value)>(arguments);
        self.add_work(WORK_PER_INSTRUCTION * allowed.saturating_sub(self.host.budget.left()));
        let mistake = match result {
            Ok((true, first, second)) => return Ok((first, second)),
            Ok((false, Value::Table(refusal), _)) => {
                let reason = refusal.raw_get::<Text>(1).map(|Text(reason)| paragraph(&reason));
                return Err(Halt::Refused(reason.unwrap_or_default()));
            }
            Ok((false, error, _)) => mistake_of(&error),
            Err(error) => mistake_of_error(&error),
        };
        Err(Halt::Failed(self.clear_up(mistake)))
    }

    /// After a failed call. Returns its problem.
    #[cold]
    fn clear_up(&self, mistake: Mistake) -> Problem {
        // What a runaway left behind must not count against the next turn.
        self.host.renew_budget(&self.lua);
        self.lua.gc_collect().ok();
        self.host.trials.borrow_mut().clear();
        let fault = self.host.fault.take();
        let mut problem =
            fault.unwrap_or_else(|| self.host.blame_last_line(mistake, self.running_hook().as_deref()));
        if problem.message == out_of_memory().message {
            let limit = self.host.budget.memory() >> 20;
            problem.message = format!("this script used more than the limit of {limit} MiB of memory");
        }
        problem
    }

    fn running_hook(&self) -> Option<String> {
        self.entries.get::<Function>("running").ok()?.call(()).ok()
    }

    pub(super) fn transaction<T, E>(&self, keep: Keep, body: impl Fn() -> Result<T, E>) -> Result<T, E> {
        self.host.keeps_changes.set(keep == Keep::Changes);
        let result = self.attempt(keep, &body);
        if result.is_ok() || !self.host.lacks_line.take() {
            return result;
        }
        self.host.budget.follow_lines(&self.lua, true);
        let again = self.attempt(Keep::Nothing, &body);
        self.host.budget.follow_lines(&self.lua, false);
        again.and(result)
    }

    fn attempt<T, E>(&self, keep: Keep, body: &impl Fn() -> Result<T, E>) -> Result<T, E> {
        let (savepoint, events) = (self.world().savepoint(), self.host.events.borrow().len());
        let result = body();
        let mut world = self.host.world.borrow_mut();
        if keep == Keep::Changes && result.is_ok() {
            world.commit();
        } else {
            // A roll that is taken back may still have decided a refusal, a target or a condition.
            if world.has_rolled_since(&savepoint) {
                self.host.note_luck(&world);
            }
            world.roll_back(savepoint);
            self.host.events.borrow_mut().truncate(events);
        }
        self.settle(&mut world);
        result
    }

    pub(super) fn settle(&self, world: &mut World) {
        self.host.fresh_looks.take();
        if world.stale.population || !world.stale.entities.is_empty() {
            // Caches must never be left stale, even when a script has used up its memory.
            self.lua.set_memory_limit(0).ok();
            self.host.handles.refresh(world).expect("emptying a table cannot fail without a memory limit");
            self.lua.set_memory_limit(self.host.budget.memory()).ok();
        }
        self.host.handles.sweep(world).ok();
    }

    /// Goes to another state of the level in play.
    pub fn restore(&self, state: &State) {
        let mut world = self.host.world.borrow_mut();
        world.restore(state);
        self.settle(&mut world);
    }

    /// Ends the run of a program: one that has not won has lost. `result` and `slots` go to `program.finish`.
    pub fn finish_program(&self, result: &str, slots: usize) -> Result<(), Problem> {
        self.transaction(Keep::Changes, || {
            self.enter_by_name("callAfterEnd", ("program.finish", result, slots))?;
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

    pub fn checkpoint(&self) -> Checkpoint {
        self.host.world.borrow_mut().checkpoint()
    }

    pub fn tally(&self) -> Tally {
        self.world().state().tally.clone()
    }

    pub fn declared(&self) -> Ref<'_, Declarations> {
        self.host.declared.borrow()
    }

    pub fn params(&self) -> Data {
        self.host.params.borrow().values.clone()
    }

    /// What scripts have asked for, in turns and in questions alike.
    pub fn reads(&self) -> Reads {
        self.host.reads.get()
    }

    pub fn set_reads(&self, reads: Reads) {
        self.host.reads.set(reads);
    }

    /// Goes back to what had been read earlier. Ids stay: they are read through caches, so that only their first
    /// reading is heard of.
    pub fn rewind_reads(&self, earlier: Reads) {
        self.set_reads(Reads { ids: self.reads().ids, ..earlier });
    }

    /// Empties the caches too, through which a script would read unheard.
    pub fn forget_reads(&self) {
        let mut world = self.host.world.borrow_mut();
        self.host.handles.outdate(&mut world);
        self.settle(&mut world);
        // The engine itself takes the first of these for the player.
        let ids = world.kinds.find(&self.book.game.player).map(|player| world.kinds.family(player));
        self.set_reads(Reads { ids: ids.unwrap_or_default(), ..Reads::default() });
    }

    /// How much these rules have computed so far, in units of about a nanosecond. It is counted and not timed, so
    /// that a search gives up at the same point on any machine.
    pub fn work(&self) -> u64 {
        self.work.get() + self.world().work
    }

    pub(super) fn add_work(&self, work: u64) {
        self.work.set(self.work.get() + work);
    }

    /// Roughly what these rules take, with their world.
    pub fn bytes(&self) -> usize {
        self.lua.used_memory() + self.world().bytes()
    }

    /// From now on, a longer call fails.
    pub fn cap_instructions(&self, most: i64) {
        self.host.budget.cap.set(Some(most));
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
