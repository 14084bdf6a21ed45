//! The execution state of a running program.

use super::{Instruction, Program};

/// A program that has executed this many slots is assumed to be in an infinite loop.
pub const MAX_SLOTS_RUN: usize = 1_000;

/// A routine's index, and the index of a slot in that routine.
pub type SlotIndex = (usize, usize);

#[derive(Clone, Debug)]
pub struct Runner {
    pub program: Program,
    /// The call stack, outermost first. Each frame is a routine and the number of its slots that have started.
    stack: Vec<(usize, usize)>,
    slots_run: usize,
}

impl Runner {
    pub fn new(program: Program) -> Self {
        Self { program, stack: vec![(0, 0)], slots_run: 0 }
    }

    /// Advances to the next slot. `Err` means the run is over, and holds the result word for `program.finish`.
    pub fn advance(&mut self) -> Result<Instruction, &'static str> {
        let depth =
            self.stack.iter().rposition(|&(routine, started)| started < self.program.0[routine].len());
        self.stack.truncate(depth.ok_or("ended")? + 1);
        if self.slots_run == MAX_SLOTS_RUN {
            return Err("endless");
        }
        self.slots_run += 1;
        let (routine, started) = self.stack.last_mut().ok_or("ended")?;
        *started += 1;
        Ok(self.program.0[*routine][*started - 1])
    }

    pub fn call(&mut self, routine: usize) {
        self.stack.push((routine, 0));
    }

    /// The slot of each active call, outermost first, ending with the slot that is running.
    pub fn trail(&self) -> Vec<SlotIndex> {
        self.stack.iter().filter_map(|&(routine, started)| Some((routine, started.checked_sub(1)?))).collect()
    }
}
