//! Searches for a program that wins, fewest slots first.
//!
//! The program is written while it runs: a slot is filled only when execution reaches it, its condition is
//! narrowed only when the candidates disagree, and its operation is picked only when it is first carried out.

use std::{iter, mem};

use super::position_map::{ALWAYS, Conditions, Next, PositionMap, condition_bits};
use super::{Effort, Limits, OnProgress, Progress, Report, Verdict};
use crate::play::{Instruction, MAX_SLOTS_RUN, Operation, Palette, Program};
use crate::report::Problem;
use crate::script::Rules;
use crate::view::Action;

pub fn search_program(
    rules: &Rules,
    limits: Limits,
    on_progress: OnProgress<'_>,
) -> Result<Report<Program>, Problem> {
    let palette = Palette::of(rules);
    let map = PositionMap::explore(rules, &palette, limits, on_progress)?;
    let verdict = write_program(&map, &palette, limits.effort, on_progress);
    Ok(Report::new(verdict, map.spent.turns, None, map.hidden_state))
}

fn write_program(
    map: &PositionMap,
    palette: &Palette,
    effort: Effort,
    on_progress: OnProgress<'_>,
) -> Verdict<Program> {
    let Some(commands) = &map.straight_win else {
        let reason = "no commands win, however many are used".to_owned();
        return if map.is_whole { Verdict::Unwinnable(reason) } else { Verdict::Undecided };
    };
    let straight = straight_program(palette, commands);
    let solved =
        |moves: Program, is_shortest| Verdict::Solved { length: moves.slots_used(), moves, is_shortest };

    let max_work = match effort {
        Effort::AnyWin if straight.is_some() => 0,
        Effort::Brief => 100_000_000,
        Effort::AnyWin | Effort::Thorough => 3_000_000_000,
    };
    let room = palette.open_routines().iter().map(|&routine| palette.routines[routine].slots).sum();
    let mut writer = Writer::new(map, palette, max_work, on_progress);
    for slots in 1..=straight.as_ref().map_or(room, |program| program.slots_used() - 1) {
        writer.spare = slots;
        if writer.run(0, Call { routine: 0, index: 0, entered_at: 0, caller: None }, 0) {
            return solved(writer.program(), map.is_whole);
        }
    }
    let is_complete = map.is_whole && !writer.is_stopped;
    match straight {
        Some(program) => solved(program, is_complete),
        None if is_complete => Verdict::Unwinnable("no program that fits the slots wins".into()),
        None => Verdict::Undecided,
    }
}

/// The commands one after another, if the first routine has room for them.
fn straight_program(palette: &Palette, commands: &[Action]) -> Option<Program> {
    let mut program = palette.empty_program();
    program.0[0] = commands
        .iter()
        .map(|&action| Instruction { condition: None, operation: Operation::Act(action) })
        .collect();
    (commands.len() <= palette.routines[0].slots).then_some(program)
}

/// A slot, as far as it has been decided.
#[derive(Clone, Copy)]
struct Draft {
    conditions: Conditions,
    operation: Option<Operation>,
}

/// A routine in progress.
#[derive(Clone, Copy)]
struct Call {
    routine: usize,
    index: usize,
    entered_at: u32,
    /// Its place in `Writer::callers`.
    caller: Option<usize>,
}

struct Writer<'a> {
    map: &'a PositionMap,
    palette: &'a Palette,
    operations: Vec<Operation>,
    any_condition: Conditions,
    routines: Vec<Vec<Draft>>,
    /// Whether each routine has been decided to end where it now does.
    is_closed: Vec<bool>,
    /// How many more slots may be filled.
    spare: usize,
    callers: Vec<Call>,
    work: u64,
    max_work: u64,
    is_stopped: bool,
    on_progress: OnProgress<'a>,
}

impl<'a> Writer<'a> {
    fn new(map: &'a PositionMap, palette: &'a Palette, max_work: u64, on_progress: OnProgress<'a>) -> Self {
        Self {
            map,
            palette,
            operations: palette.operations(),
            any_condition: condition_bits(palette).fold(ALWAYS, |set, (_, bit)| set | bit),
            routines: vec![Vec::new(); palette.routines.len()],
            is_closed: vec![false; palette.routines.len()],
            spare: 0,
            callers: Vec::new(),
            work: 0,
            max_work,
            is_stopped: max_work == 0,
            on_progress,
        }
    }

    fn program(&self) -> Program {
        let slot = |draft: &Draft| {
            let condition = (draft.conditions.trailing_zeros() as usize).checked_sub(1);
            Instruction { condition, operation: draft.operation.unwrap_or(self.operations[0]) }
        };
        Program(self.routines.iter().map(|drafts| drafts.iter().map(slot).collect()).collect())
    }

    /// Runs on from here, trying every way to decide what is undecided. On a win the decisions stay.
    fn run(&mut self, position: u32, call: Call, slots_run: usize) -> bool {
        let callers = self.callers.len();
        let has_won = !self.is_stopped && self.run_until_decision(position, call, slots_run);
        self.callers.truncate(callers);
        has_won
    }

    fn run_until_decision(&mut self, mut position: u32, mut call: Call, mut slots_run: usize) -> bool {
        loop {
            self.work += 1;
            if self.work.is_multiple_of(1 << 20) {
                let progress =
                    Progress { tried: self.map.spent.turns, share: self.work as f64 / self.max_work as f64 };
                self.is_stopped |= self.work > self.max_work || !(self.on_progress)(progress);
            }
            let Some(&draft) = self.routines[call.routine].get(call.index) else {
                match call.caller {
                    Some(caller) if self.is_closed[call.routine] => call = self.callers[caller],
                    _ => return self.extend_or_close(position, call, slots_run),
                }
                continue;
            };
            let holding = draft.conditions & self.map.truths[position as usize];
            if slots_run == MAX_SLOTS_RUN {
                return false;
            } else if holding != 0 && holding != draft.conditions {
                let halves =
                    [holding, draft.conditions & !holding].map(|conditions| Draft { conditions, ..draft });
                return halves.into_iter().any(|half| self.attempt(half, position, call, slots_run));
            } else if holding != 0 && draft.operation.is_none() {
                return self.attempt_each_operation(draft, position, call, slots_run);
            }
            (call.index, slots_run) = (call.index + 1, slots_run + 1);
            match draft.operation.filter(|_| holding != 0) {
                None => {}
                Some(Operation::Act(action)) => match self.map.next[position as usize][action.index()] {
                    Next::Won => return true,
                    // A slot of the first routine runs only once, so one that changes nothing is wasted.
                    Next::Position(next) if next != position || call.routine != 0 => position = next,
                    _ => return false,
                },
                Some(Operation::Call(routine)) => {
                    let mut active =
                        iter::successors(Some(call), |call| call.caller.map(|at| self.callers[at]));
                    if active.any(|call| (call.routine, call.entered_at) == (routine, position)) {
                        return false;
                    }
                    self.callers.push(call);
                    call = Call {
                        routine,
                        index: 0,
                        entered_at: position,
                        caller: Some(self.callers.len() - 1),
                    };
                }
            }
        }
    }

    fn attempt_each_operation(&mut self, draft: Draft, position: u32, call: Call, slots_run: usize) -> bool {
        (0..self.operations.len()).any(|index| {
            let operation = self.operations[index];
            !self.is_mirror_image(operation)
                && self.attempt(Draft { operation: Some(operation), ..draft }, position, call, slots_run)
        })
    }

    fn attempt(&mut self, draft: Draft, position: u32, call: Call, slots_run: usize) -> bool {
        let before = mem::replace(&mut self.routines[call.routine][call.index], draft);
        let has_won = self.run(position, call, slots_run);
        if !has_won {
            self.routines[call.routine][call.index] = before;
        }
        has_won
    }

    fn extend_or_close(&mut self, position: u32, call: Call, slots_run: usize) -> bool {
        let Call { routine, index, .. } = call;
        if self.spare > 0 && index < self.palette.routines[routine].slots {
            // The first routine needs no conditions, for the same reason.
            let conditions = if routine == 0 { ALWAYS } else { self.any_condition };
            self.routines[routine].push(Draft { conditions, operation: None });
            self.spare -= 1;
            if self.run(position, call, slots_run) {
                return true;
            }
            self.spare += 1;
            self.routines[routine].pop();
        }
        if routine == 0 || index == 0 {
            return false;
        }
        self.is_closed[routine] = true;
        self.is_closed[routine] = self.run(position, call, slots_run);
        self.is_closed[routine]
    }

    /// Of two unused routines of the same size, only the first need be tried.
    fn is_mirror_image(&self, operation: Operation) -> bool {
        let Operation::Call(routine) = operation else { return false };
        let routines = &self.palette.routines;
        let is_twin =
            |&other: &usize| routines[other].is_callable && routines[other].slots == routines[routine].slots;
        self.routines[routine].is_empty()
            && (1..routine).filter(is_twin).any(|twin| self.routines[twin].is_empty())
    }
}
