//! The limits on a script's instructions, memory and time in one turn.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use mlua::debug::{Debug, DebugEvent};
use mlua::{HookTriggers, Lua, VmState};

use super::clock::Clock;
use super::meter;
use crate::world::Mistake;

const MEMORY: usize = 64 << 20;
const INSTRUCTIONS: i64 = 30_000_000;
/// Instructions do not bound time, so a clock backs them up. It can only stop a turn, never change one.
const BACKSTOP: Duration = Duration::from_millis(1500);
/// The limits on memory, instructions and time scale with the population, since every entity has a Lua handle and hooks
/// to run. A level gets one "share" of each limit per this many entities, rounded up.
const ENTITIES_A_SHARE: usize = 40_000;

/// The number of instructions between checks of the budget. The shorter stride applies when Lua uses enough memory to
/// hold huge strings, on which a single instruction can be slow.
const STRIDE: u32 = 200;
const WARY_STRIDE: u32 = 16;

/// Once a turn exceeds either of these, exact instruction counting takes over from the meters (see `meter.rs`).
const SHORT_TURN: i64 = 20_000;
const SMALL_MEMORY: usize = 4 << 20;

/// A turn that fits the budget in play must also fit in a search, where the first instructions are only estimated,
/// caches are cold and meters take time. So a search gets extra instructions, and a multiple of the time limit.
const SPARE_INSTRUCTIONS: i64 = 1_000_000;
const SPARE_TIME: u32 = 6;

#[derive(Clone, Copy, Debug)]
enum Limit {
    Instructions,
    Time,
}

#[derive(Debug, Default)]
pub struct Budget {
    used: Cell<i64>,
    clock: Clock,
    met: Cell<Option<Limit>>,
    shares: Cell<u32>,
    /// The peak number of shares. Memory uses the peak, since Lua's tables do not shrink when entities are removed.
    memory_shares: Cell<u32>,
    /// Bytes that the engine keeps in Lua for itself, which do not count against the scripts.
    engine_memory: Cell<usize>,
    is_for_search: bool,
    /// An instruction limit that overrides the usual one, so that optional work can be cut short.
    pub cap: Cell<Option<i64>>,
    /// `None` while instructions are not counted.
    stride: Cell<Option<u32>>,
    /// Whether every script has meters, so that a turn can start without counting.
    pub is_metered: Cell<bool>,
    follows_lines: Cell<bool>,
    /// While line tracking is on, the chunk and line of the script code that ran last.
    pub last_line: RefCell<Option<(String, usize)>>,
}

impl Budget {
    pub fn new(lua: &Lua, is_for_search: bool) -> Rc<Self> {
        let budget = Self { is_for_search, ..Self::default() };
        budget.provide_for(lua, 0);
        Rc::new(budget)
    }

    pub fn renew(self: &Rc<Self>, lua: &Lua, population: usize) {
        self.used.set(0);
        self.met.set(None);
        self.clock.reset();
        self.shares.set(1);
        self.provide_for(lua, population);
        let is_counted = !self.is_metered.get() || self.follows_lines.get();
        self.set_stride(lua, is_counted.then_some(STRIDE));
    }

    /// Grows the budget to suit a level with `population` entities.
    #[inline]
    pub fn provide_for(&self, lua: &Lua, population: usize) {
        if population > self.shares.get() as usize * ENTITIES_A_SHARE || self.shares.get() == 0 {
            self.shares.set(population.div_ceil(ENTITIES_A_SHARE).max(1) as u32);
            self.memory_shares.set(self.memory_shares.get().max(self.shares.get()));
            self.limit_memory(lua);
        }
    }

    /// The scripts' memory limit in bytes, not counting `engine_memory`.
    pub fn memory(&self) -> usize {
        MEMORY * self.memory_shares.get() as usize
    }

    /// Turns line tracking on or off. Lua reports no line when memory runs out or after a tail call, so the failed call
    /// is rerun with tracking on.
    pub fn follow_lines(self: &Rc<Self>, lua: &Lua, follows: bool) {
        self.follows_lines.set(follows);
        self.last_line.take();
        self.set_stride(lua, None);
    }

    pub fn follows_lines(&self) -> bool {
        self.follows_lines.get()
    }

    fn set_stride(self: &Rc<Self>, lua: &Lua, stride: Option<u32>) {
        if self.stride.replace(stride) == stride {
            return;
        }
        let Some(stride) = stride else { return lua.remove_global_hook() };
        let (budget, mut triggers) = (self.clone(), HookTriggers::new().every_nth_instruction(stride));
        if self.follows_lines.get() {
            triggers = triggers.every_line().on_returns();
        }
        let hooked = lua.set_global_hook(triggers, move |lua, debug| {
            match debug.event() {
                DebugEvent::Line => budget.note_line(debug),
                DebugEvent::Ret => _ = lua.inspect_stack(1, |caller| budget.note_line(caller)),
                _ => budget.charge_and_watch(lua, stride.into())?,
            }
            Ok(VmState::Continue)
        });
        hooked.expect("the main thread always takes a hook");
    }

    fn note_line(&self, debug: &Debug<'_>) {
        if let Some(chunk) = debug.source().source.filter(|chunk| chunk.starts_with("=script"))
            && let Some(line) = debug.current_line()
        {
            self.last_line.replace(Some((chunk.into(), line)));
        }
    }

    fn instructions(&self) -> i64 {
        let spare = if self.is_for_search { SPARE_INSTRUCTIONS } else { 0 };
        self.cap.get().unwrap_or((INSTRUCTIONS + spare) * i64::from(self.shares.get()))
    }

    pub fn left(&self) -> u64 {
        self.instructions().saturating_sub(self.used.get()).max(0).unsigned_abs()
    }

    /// Whether a limit was exceeded. This stays true for the rest of the turn, so that `pcall` cannot swallow the
    /// error.
    pub fn is_spent(&self) -> bool {
        self.met.get().is_some()
    }

    /// Charges for Lua instructions, or for equivalent work done in Rust or C.
    pub fn charge(&self, instructions: i64) -> Result<(), Mistake> {
        self.used.set(self.used.get().saturating_add(instructions.max(0)));
        let is_slowed = self.is_for_search || self.follows_lines.get();
        let limit = match self.met.get() {
            Some(limit) => limit,
            None if self.used.get() > self.instructions() => Limit::Instructions,
            None if self.clock.is_past(self.time() * if is_slowed { SPARE_TIME } else { 1 }) => Limit::Time,
            None => return Ok(()),
        };
        self.met.set(Some(limit));
        Err(self.overrun(limit))
    }

    fn time(&self) -> Duration {
        BACKSTOP * self.shares.get()
    }

    #[cold]
    fn overrun(&self, limit: Limit) -> Mistake {
        let millions = INSTRUCTIONS * i64::from(self.shares.get()) / 1_000_000;
        let amount = match limit {
            Limit::Instructions => format!("{millions} million instructions"),
            Limit::Time => format!("{} seconds of processor time", self.time().as_secs_f32()),
        };
        let fix = "look for a loop that never ends, or do less in one turn";
        Mistake::new(format!("this script ran past its budget of {amount}"), fix)
    }

    /// Like `charge`, but also turns on instruction counting once the turn grows long or Lua's memory large.
    pub fn charge_and_watch(self: &Rc<Self>, lua: &Lua, instructions: i64) -> Result<(), Mistake> {
        self.charge(instructions)?;
        if lua.used_memory() > SMALL_MEMORY {
            self.set_stride(lua, Some(WARY_STRIDE));
        } else if self.used.get() > SHORT_TURN {
            self.set_stride(lua, Some(STRIDE));
        }
        Ok(())
    }

    /// Gives a metered script more fuel. If instructions are already being counted, refunds those that the meters ran;
    /// otherwise charges for the fuel used.
    pub fn refuel(self: &Rc<Self>, lua: &Lua, overdraft: i64) -> Result<i64, Mistake> {
        let reading = meter::Reading::of(overdraft);
        match self.stride.get() {
            None => self.charge_and_watch(lua, reading.words)?,
            Some(_) => self.used.set(self.used.get() - reading.own_instructions),
        }
        Ok(meter::FUEL)
    }

    /// Runs `work` with no instruction or memory limit. For the engine's own work, which grows with the scripts but
    /// should not be charged to them.
    pub fn lifted<T>(self: &Rc<Self>, lua: &Lua, work: impl FnOnce() -> T) -> T {
        self.set_stride(lua, None);
        lua.set_memory_limit(0).ok();
        let result = work();
        self.limit_memory(lua);
        result
    }

    /// Like `lifted`, for work that leaves permanent data in Lua. The memory limit grows by the size of that data.
    pub fn lifted_for_good<T>(self: &Rc<Self>, lua: &Lua, work: impl FnOnce() -> T) -> T {
        let live_memory = || lua.gc_collect().map_or(0, |()| lua.used_memory());
        self.lifted(lua, || {
            let (before, result) = (live_memory(), work());
            self.engine_memory.set(self.engine_memory.get() + live_memory().saturating_sub(before));
            result
        })
    }

    pub fn limit_memory(&self, lua: &Lua) {
        lua.set_memory_limit(self.memory() + self.engine_memory.get()).ok();
    }
}
