//! A session of a game that is played by programs: running one, a slot at a time.

use super::program::Runner;
use super::{Input, Instruction, Operation, Palette, Played, Program, Session, SlotIndex};
use crate::report::Problems;
use crate::world::Outcome;

impl Session {
    /// Puts the level back as it was before the program ran.
    pub fn rewind(&mut self) {
        if let Some(start) = self.runner.take().and_then(|_| self.history.pop_back()) {
            self.go_back(&start);
        }
    }

    pub fn begin_program(&mut self, program: Program) {
        self.rewind();
        let text = Palette::of(&self.play.rules).write(&program);
        self.progress.keep_program(&self.play.level.stem, text.clone());
        self.history = [self.moment()].into();
        self.runner = Some(Runner::new(program));
        self.record(&Input::Program(text));
    }

    /// Runs one slot of the program. After an error the level is as it was before the run.
    pub fn step(&mut self) -> Result<Played, Problems> {
        let stepped = self.try_step();
        if stepped.is_err() {
            self.rewind();
        }
        stepped
    }

    fn try_step(&mut self) -> Result<Played, Problems> {
        let (Some(runner), Outcome::Playing) = (&mut self.runner, self.play.outcome()) else {
            return Ok(Played::Ended);
        };
        self.events.clear();
        let (slots, empty_routine) = (runner.program.slots_used(), runner.program.empty_routine());
        let result = match runner.advance() {
            Ok(instruction) => match self.carry_out(instruction)? {
                Outcome::Playing => return Ok(Played::Turn),
                outcome => outcome.word(),
            },
            Err(ending) => ending,
        };
        if let Some(routine) = empty_routine
            && self.play.outcome() != Outcome::Won
        {
            let name = Palette::of(&self.play.rules).routines[routine].name.clone();
            self.say(format!("{name} is empty, so it did nothing."));
        }
        self.play.rules.finish_program(result, slots)?;
        self.gather_events();
        self.record(&Input::End);
        self.conclude()
    }

    fn carry_out(&mut self, Instruction { condition, operation }: Instruction) -> Result<Outcome, Problems> {
        if condition.map_or(Ok(true), |condition| self.play.rules.holds(condition))? {
            match (operation, &mut self.runner) {
                (Operation::Call(routine), Some(runner)) => runner.call(routine),
                (Operation::Call(_), None) => {}
                (Operation::Act(command), _) => {
                    let name = self.play.rules.declared().commands[command.command].name.clone();
                    self.take_turn(command, &Input::Step(name))?;
                }
            }
        }
        Ok(self.play.outcome())
    }

    pub fn run_program(&mut self, program: Program) -> Result<Played, Problems> {
        self.begin_program(program);
        loop {
            match self.step()? {
                Played::Turn => {}
                end => return Ok(end),
            }
        }
    }

    /// The running slot, last, and the calls that led to it.
    pub fn trail(&self) -> Vec<SlotIndex> {
        self.runner.as_ref().map(Runner::trail).unwrap_or_default()
    }
}
