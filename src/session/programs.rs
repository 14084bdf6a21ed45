//! Games played by writing a program: stepping a run, describing the level, and practice levels for a stuck player.

use std::iter;
use std::rc::Rc;

use super::{Change, Destination, Session};
use crate::level::{Controls, Playlist};
use crate::play::{
    Input, Instruction, LevelProgress, Operation, Palette, Program, ProgramRequest, Routine, Runner,
};
use crate::report::Problems;
use crate::report::words::{counted, listed};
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

    pub(super) fn handle_program(&mut self, request: ProgramRequest) -> Result<Change, Problems> {
        match request {
            ProgramRequest::Keep(program) => self.keep_program(&program),
            ProgramRequest::Start(program) => {
                self.stop_program();
                self.keep_program(&program);
                self.run = Some((Runner::new(program), self.moment()));
                self.record(&Input::Program(self.last_program()));
            }
            ProgramRequest::Run(program) => {
                self.handle_program(ProgramRequest::Start(program))?;
                let mut steps = iter::repeat_with(|| self.handle_program(ProgramRequest::Step));
                return steps.find(|step| !matches!(step, Ok(Change::Turn))).unwrap_or(Ok(Change::Ended));
            }
            ProgramRequest::Step => return self.step().inspect_err(|_| self.stop_program()),
            ProgramRequest::Stop => self.stop_program(),
            ProgramRequest::Practice => return Ok(self.switch_practice()),
        }
        Ok(Change::Nothing)
    }

    fn keep_program(&mut self, program: &Program) {
        self.progress.keep_program(&self.play.level.stem, Palette::of(&self.play.rules).write(program));
    }

    fn step(&mut self) -> Result<Change, Problems> {
        let (Some((runner, _)), Outcome::Playing) = (&mut self.run, self.play.outcome()) else {
            return Ok(Change::Ended);
        };
        self.events = Rc::default();
        let (slots, empty_routine) = (runner.program.slots_used(), runner.program.empty_routine());
        let result = match runner.advance() {
            Ok(instruction) => match self.carry_out(instruction)? {
                Outcome::Playing => return Ok(Change::Turn),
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

    /// Text that describes the level in side view and lists its palette. `None` in a game of moves.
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

    /// The playlist to switch to: the practice levels from the main levels, or the reverse. `None` without a named
    /// player, because an unsaved game would lose its place.
    pub fn practice_partner(&self) -> Option<&Playlist> {
        self.practice_partner.as_ref()
    }

    /// True after every `PATIENCE` failed runs of an uncleared level that has more than one routine.
    pub fn should_offer_practice(&self) -> bool {
        let level = self.progress.of(&self.play.level.stem);
        level.is_stuck()
            && level.tries.is_multiple_of(LevelProgress::PATIENCE)
            && Palette::of(&self.play.rules).open_routines().len() > 1
            && !self.target().is_practice()
            && self.practice_partner.is_some()
    }

    fn switch_practice(&mut self) -> Change {
        match (self.practice_partner.clone(), &self.player) {
            (Some(target), _) => Change::Leaving(Destination::Other(Box::new(target))),
            (None, Some(_)) => self.answer("There are no practice levels here."),
            (None, None) => {
                self.answer("Only a game with a player's name can go to practice and back. Give --name.")
            }
        }
    }
}
