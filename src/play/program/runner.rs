//! Where a running program has got to.

use super::{Instruction, Program};

/// A program that has run this many slots is taken to loop for ever.
pub const MAX_SLOTS_RUN: usize = 1_000;

/// A routine, and a place in it.
pub type SlotIndex = (usize, usize);

#[derive(Clone, Debug)]
pub struct Runner {
    pub program: Program,
    /// For each call in progress, outermost first: the routine, and how many of its slots have started.
    stack: Vec<(usize, usize)>,
    slots_run: usize,
}

impl Runner {
    pub fn new(program: Program) -> Self {
        Self { program, stack: vec![(0, 0)], slots_run: 0 }
    }

    /// Moves on to the next slot. The error is how the run has ended, in the word that `program.finish` gets.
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

    /// The running slot, last, and the calls that led to it.
    pub fn trail(&self) -> Vec<SlotIndex> {
        self.stack.iter().filter_map(|&(routine, started)| Some((routine, started.checked_sub(1)?))).collect()
    }
}
