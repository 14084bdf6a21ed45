//! How much a script may do in one turn.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use mlua::{HookTriggers, Lua, VmState};

use crate::world::Mistake;

pub const MAX_MEMORY: usize = 64 << 20;
const INSTRUCTIONS: i64 = 30_000_000;
/// The budget is checked after this many instructions, and sooner when there may be huge strings, on which
/// a single instruction can be slow.
const STRIDE: u32 = 200;
const WARY_STRIDE: u32 = 16;
/// Instructions do not bound time, so a clock backs them up. It can only stop a turn, never change one.
const BACKSTOP: Duration = Duration::from_millis(1200);

/// What a metered script gets at a time, in words of its text.
const FUEL: i64 = 1_500;
/// Past either of these, meters give way to counting.
const SHORT_TURN: i64 = 20_000;
const SMALL_MEMORY: usize = 4 << 20;

#[derive(Debug, Default)]
pub struct Budget {
    used: Cell<i64>,
    /// Set at the first check, so that a short turn never reads the clock.
    started: Cell<Option<Instant>>,
    /// `None` while instructions are not counted.
    stride: Cell<Option<u32>>,
    /// Whether every script has meters, so that a turn can start without counting.
    pub is_metered: Cell<bool>,
}

impl Budget {
    pub fn renew(self: &Rc<Self>, lua: &Lua) {
        self.used.set(0);
        self.started.set(None);
        self.set_stride(lua, if self.is_metered.get() { None } else { Some(STRIDE) });
    }

    fn set_stride(self: &Rc<Self>, lua: &Lua, stride: Option<u32>) {
        if self.stride.replace(stride) == stride {
            return;
        }
        let Some(stride) = stride else { return lua.remove_global_hook() };
        let budget = self.clone();
        let hooked = lua.set_global_hook(HookTriggers::new().every_nth_instruction(stride), move |lua, _| {
            budget.charge_and_watch(lua, stride.into())?;
            Ok(VmState::Continue)
        });
        hooked.expect("the main thread always takes a hook");
    }

    pub fn left(&self) -> u64 {
        INSTRUCTIONS.saturating_sub(self.used.get()).max(0).unsigned_abs()
    }

    /// Once spent, it stays spent for the turn, so that `pcall` cannot swallow the error.
    pub fn is_spent(&self) -> bool {
        self.used.get() > INSTRUCTIONS
    }

    /// Pays for instructions, or for work of the same size that is done outside Lua.
    pub fn charge(&self, instructions: i64) -> Result<(), Mistake> {
        self.used.set(self.used.get().saturating_add(instructions.max(0)));
        match self.started.get() {
            None => self.started.set(Some(Instant::now())),
            Some(started) if started.elapsed() > BACKSTOP => self.used.set(i64::MAX),
            Some(_) => {}
        }
        if self.is_spent() {
            let millions = INSTRUCTIONS / 1_000_000;
            let message = format!("this script ran past its budget of {millions} million instructions");
            return Err(Mistake::new(message, "look for a loop that never ends, or do less in one turn"));
        }
        Ok(())
    }

    /// As `charge`, where no meter may be watching: it starts the counting once the turn is no short one.
    pub fn charge_and_watch(self: &Rc<Self>, lua: &Lua, instructions: i64) -> Result<(), Mistake> {
        self.charge(instructions)?;
        if lua.used_memory() > SMALL_MEMORY {
            self.set_stride(lua, Some(WARY_STRIDE));
        } else if self.used.get() > SHORT_TURN {
            self.set_stride(lua, Some(STRIDE));
        }
        Ok(())
    }

    /// Returns a metered script more fuel. Once instructions are counted, fuel costs nothing.
    pub fn refuel(self: &Rc<Self>, lua: &Lua, overdraft: i64) -> Result<i64, Mistake> {
        if self.stride.get().is_none() {
            self.charge_and_watch(lua, FUEL - overdraft)?;
        }
        Ok(FUEL)
    }
}
