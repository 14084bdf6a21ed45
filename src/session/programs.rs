//! A session of a game of programs: running one a slot at a time, describing it, and hints.

use std::rc::Rc;

use super::{Advice, Effect, Session};
use crate::level::Controls;
use crate::play::{Input, Instruction, Operation, Palette, Program, ProgramRequest, Routine, Runner};
use crate::report::Problems;
use crate::report::words::{counted, listed};
use crate::search::{Effort, OnProgress, Verdict, search_program};
use crate::view::{View, bearings};
use crate::world::Outcome;

impl Session {
    /// What a program can be made of; `None` in a game of moves.
    pub fn palette(&self) -> Option<Palette> {
        (self.play.game().controls == Controls::Program).then(|| Palette::of(&self.play.rules))
    }

    /// The text of the player's last program for this level.
    pub fn last_program(&self) -> String {
        self.progress.of(&self.play.level.stem).program
    }

    pub(super) fn handle_program(&mut self, request: ProgramRequest) -> Result<Effect, Problems> {
        match request {
            ProgramRequest::Keep(program) => self.keep_program(&program),
            ProgramRequest::Start(program) => {
                self.stop_program();
                self.keep_program(&program);
                self.run = Some((Runner::new(program), self.moment()));
                self.record(&Input::Program(self.last_program()));
            }
            ProgramRequest::Step => return self.step().inspect_err(|_| self.stop_program()),
            ProgramRequest::Stop => self.stop_program(),
            ProgramRequest::Practice => return self.switch_practice(),
        }
        Ok(Effect::Nothing)
    }

    fn keep_program(&mut self, program: &Program) {
        self.progress.keep_program(&self.play.level.stem, Palette::of(&self.play.rules).write(program));
    }

    fn step(&mut self) -> Result<Effect, Problems> {
        let (Some((runner, _)), Outcome::Playing) = (&mut self.run, self.play.outcome()) else {
            return Ok(Effect::Ended);
        };
        self.events = Rc::default();
        let (slots, empty_routine) = (runner.program.slots_used(), runner.program.empty_routine());
        let result = match runner.advance() {
            Ok(instruction) => match self.carry_out(instruction)? {
                Outcome::Playing => return Ok(Effect::Turn),
                outcome => outcome.word(),
            },
            Err(ending) => ending,
        };
        if let Some(routine) = empty_routine.filter(|_| self.play.outcome() != Outcome::Won) {
            let name = &Palette::of(&self.play.rules).routines[routine].name;
            self.say(format!("{name} is empty, so it did nothing."));
        }
        self.play.rules.finish_program(result, slots)?;
        self.gather_events();
        self.record(&Input::End);
        self.progress.count_try(&self.play.level.stem);
        self.conclude()
    }

    fn carry_out(&mut self, Instruction { condition, operation }: Instruction) -> Result<Outcome, Problems> {
        if condition.map_or(Ok(true), |condition| self.play.rules.holds(condition))? {
            match (operation, &mut self.run) {
                (Operation::Call(routine), Some((runner, _))) => runner.call(routine),
                (Operation::Call(_), None) => {}
                (Operation::Act(action), _) => drop(self.take_turn(action, Input::Step)?),
            }
        }
        Ok(self.play.outcome())
    }

    /// The level from the side, and what can be used in it; `None` in a game of moves.
    pub(super) fn describe_program(&self, view: &View) -> Option<Vec<String>> {
        let (palette, last) = (self.palette()?, self.last_program());
        let rooms = palette.open_routines().into_iter().map(|index| {
            let Routine { name, slots, .. } = &palette.routines[index];
            format!("{name} has {}", counted(*slots, "slot"))
        });
        let mut lines = bearings::look_from_the_side(&view.scene);
        lines.push(format!("You can use: {}. Routines: {}.", listed(palette.words()), listed(rooms)));
        lines.extend((!last.is_empty()).then(|| format!("Your last program: {last}")));
        Some(lines)
    }

    /// Points at the first slot in which the player's program parts from one that wins.
    pub(super) fn program_hint(
        &self,
        scratch: &mut Self,
        on_progress: OnProgress<'_>,
    ) -> Result<(String, Option<Advice>), Problems> {
        let palette = Palette::of(&self.play.rules);
        // A mod or a param may have spoiled the level's solution.
        let solution = self.play.level.solution.as_ref().filter(|(text, _)| {
            scratch.play_text(text, &mut |_, _, _| {}).is_ok() && scratch.play.outcome() == Outcome::Won
        });
        scratch.stop_program();
        let winner = match solution.and_then(|(text, _)| palette.read(text).ok()) {
            Some(program) => program,
            None => match search_program(&scratch.play.rules, Effort::Brief.into(), on_progress)?.verdict {
                Verdict::Solved { moves, .. } => moves,
                _ => return Ok(("I cannot find a program for this level.".into(), None)),
            },
        };
        let (own, _) = palette.read_leniently(&self.last_program());
        for (routine, (own, winner)) in own.0.iter().zip(&winner.0).enumerate() {
            let parting = (0..own.len().max(winner.len())).find(|&index| own.get(index) != winner.get(index));
            let (Some(index), name) = (parting, &palette.routines[routine].name) else { continue };
            let words = match winner.get(index) {
                Some(&slot) => format!("try {} in slot {} of {name}.", palette.write_slot(slot), index + 1),
                None => format!("{name} needs only {}.", counted(index, "slot")),
            };
            return Ok((words, Some(Advice { slot: (routine, index), wanted: winner.get(index).copied() })));
        }
        Ok(("your program looks right. Run it!".into(), None))
    }
}
