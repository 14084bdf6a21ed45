//! Calls from Rust into Lua. Each call is a transaction.

use std::cell::{Cell, OnceCell, Ref};
use std::rc::Rc;

use mlua::{Function, IntoLuaMulti, Lua, Table, Value};

use super::Rulebook;
use super::bridge::convert::Text;
use super::declarations::Declarations;
use super::engine::{Engine, Reads};
use super::errors::{mistake_of, mistake_of_error, out_of_memory};
use crate::report::words::paragraph;
use crate::report::{Problem, Problems};
use crate::view::{Command, Event, Sprites};
use crate::world::{Checkpoint, Data, Mistake, Outcome, Savepoint, State, Tally, World};

/// In the units of [`Rules::work`].
const WORK_PER_INSTRUCTION: u64 = 10;

pub struct Rules {
    pub book: Rulebook,
    pub(super) lua: Lua,
    pub(super) engine: Rc<Engine>,
    pub(super) entries: Table,
    pub(super) turn_entry: Function,
    pub(super) ask_entry: Function,
    /// Each command's name as a Lua string, cached to avoid creating it every turn.
    pub(super) command_names: Vec<mlua::LuaString>,
    pub(super) max_turns: Option<i64>,
    pub(super) has_free_moves: bool,
    pub(super) watched: Option<Watched>,
    pub(super) work: Cell<u64>,
    pub(super) sprites: OnceCell<Rc<Sprites>>,
    pub(super) commands: Rc<[Command]>,
}

/// The check for hidden state: the Lua function that compares the scripts' variables with their values after loading,
/// and the number of values that it compares.
pub(super) struct Watched {
    pub changed: Function,
    pub values: u64,
}

/// Whether a transaction is committed or rolled back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// Commit, unless the transaction fails.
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
    ) -> Result<(Value, Value), Halt> {
        self.enter(&self.entries.get(entry)?, arguments)
    }

    /// Calls one of the runtime's entries with a fresh budget, and returns its first two results.
    pub(super) fn enter(
        &self,
        entry: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<(Value, Value), Halt> {
        self.engine.renew_budget(&self.lua);
        let allowed = self.engine.budget.left();
        let result = entry.call::<(bool, Value, Value)>(arguments);
        self.add_work(WORK_PER_INSTRUCTION * allowed.saturating_sub(self.engine.budget.left()));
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

    /// Cleans up after a failed call, and returns its problem.
    #[cold]
    fn clear_up(&self, mistake: Mistake) -> Problem {
        // The garbage of a runaway script must not count against the next turn.
        self.engine.renew_budget(&self.lua);
        self.lua.gc_collect().ok();
        self.engine.trials.borrow_mut().clear();
        let fault = self.engine.fault.take();
        let mut problem =
            fault.unwrap_or_else(|| self.engine.blame_last_line(mistake, self.running_hook().as_deref()));
        if problem.message == out_of_memory().message {
            let limit = self.engine.budget.memory() >> 20;
            problem.message = format!("this script used more than the limit of {limit} MiB of memory");
        }
        problem
    }

    fn running_hook(&self) -> Option<String> {
        self.entries.get::<Function>("running").ok()?.call(()).ok()
    }

    pub(super) fn transaction<T, E>(&self, keep: Keep, body: impl Fn() -> Result<T, E>) -> Result<T, E> {
        self.engine.keeps_changes.set(keep == Keep::Changes);
        let result = self.attempt(keep, &body);
        if result.is_ok() || !self.engine.lacks_line.take() {
            return result;
        }
        self.engine.budget.follow_lines(&self.lua, true);
        let again = self.attempt(Keep::Nothing, &body);
        self.engine.budget.follow_lines(&self.lua, false);
        again.and(result)
    }

    fn attempt<T, E>(&self, keep: Keep, body: &impl Fn() -> Result<T, E>) -> Result<T, E> {
        let (savepoint, events) = (self.world().savepoint(), self.engine.events.borrow().len());
        let result = body();
        if keep == Keep::Changes && result.is_ok() {
            self.engine.world.borrow_mut().commit();
        } else {
            self.roll_back(savepoint);
            self.engine.events.borrow_mut().truncate(events);
        }
        self.settle(&mut self.engine.world.borrow_mut());
        result
    }

    pub(super) fn roll_back(&self, savepoint: Savepoint) {
        let mut world = self.engine.world.borrow_mut();
        // A roll that is rolled back may still have decided a refusal, a target or a condition.
        if world.has_rolled_since(&savepoint) {
            self.engine.note_luck(&world);
        }
        world.roll_back(savepoint);
    }

    pub(super) fn settle(&self, world: &mut World) {
        self.engine.fresh_looks.take();
        if self.engine.handles.is_stale(world) {
            // Caches must never be left stale, even when a script has used up its memory.
            self.lua.set_memory_limit(0).ok();
            self.engine.handles.refresh(world).expect("emptying a table cannot fail without a memory limit");
            self.engine.budget.limit_memory(&self.lua);
        }
        self.engine.handles.sweep(world).ok();
    }

    /// Switches to another state of the current level.
    pub fn restore(&self, state: &State) {
        let mut world = self.engine.world.borrow_mut();
        world.restore(state);
        self.settle(&mut world);
    }

    /// Ends the run of a program: one that has not won has lost. `result` and `slots` go to `program.finish`.
    pub fn finish_program(&self, result: &str, slots: usize) -> Result<(), Problem> {
        self.transaction(Keep::Changes, || {
            self.enter_by_name("callAfterEnd", ("program.finish", result, slots))?;
            let mut world = self.engine.world.borrow_mut();
            if world.tally().outcome == Outcome::Playing {
                world.tally().outcome = Outcome::Lost;
            }
            Ok(())
        })
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.engine.world.borrow()
    }

    pub fn state(&self) -> State {
        self.world().state().clone()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        self.engine.world.borrow_mut().checkpoint()
    }

    pub fn outcome(&self) -> Outcome {
        self.world().state().tally.outcome
    }

    pub fn tally(&self) -> Tally {
        self.world().state().tally.clone()
    }

    pub fn declared(&self) -> Ref<'_, Declarations> {
        self.engine.declared.borrow()
    }

    pub fn params(&self) -> Data {
        self.engine.params.borrow().values.clone()
    }

    /// What scripts have read so far, in both turns and queries.
    pub fn reads(&self) -> Reads {
        self.engine.reads.get()
    }

    pub fn set_reads(&self, reads: Reads) {
        self.engine.reads.set(reads);
    }

    /// Restores an earlier record of reads, except for ids. Scripts read ids through caches, so only the first read is
    /// reported, and it must not be forgotten.
    pub fn rewind_reads(&self, earlier: Reads) {
        self.set_reads(Reads { ids: self.reads().ids, ..earlier });
    }

    /// Clears the record of reads. Also empties the caches, since a read that hits a cache is not recorded.
    pub fn forget_reads(&self) {
        let mut world = self.engine.world.borrow_mut();
        self.engine.handles.outdate(&mut world);
        self.settle(&mut world);
        // Ids of the player's kind always matter, since the engine takes the lowest as the player.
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

    /// The approximate memory use of the Lua state and the world.
    pub fn bytes(&self) -> usize {
        self.lua.used_memory() + self.world().bytes()
    }

    /// Sets the instruction limit of all later calls.
    pub fn cap_instructions(&self, most: i64) {
        self.engine.budget.cap.set(Some(most));
    }

    pub fn has_turn_limit(&self) -> bool {
        self.max_turns.is_some()
    }

    pub fn turns_left(&self) -> Option<u64> {
        self.max_turns.map(|most| most.unsigned_abs().saturating_sub(self.tally().turn.into()))
    }

    /// Takes the events recorded since the last call of this method.
    pub fn take_events(&self) -> Vec<Event> {
        self.engine.events.take()
    }
}
