//! Searches for a program that wins, by iterative deepening on the number of slots.
//!
//! The program is built lazily as it runs, with backtracking: a slot is added only when execution reaches it, its set
//! of candidate conditions is split only when some hold and others do not, and its operation is chosen only when the
//! slot first executes.

use std::{iter, mem};

use super::job::pause;
use super::position_map::{ALWAYS, Conditions, Next, PositionMap, condition_bits};
use super::{Effort, Limits, OnProgress, Progress, Report, Verdict};
use crate::play::{Instruction, MAX_SLOTS_RUN, Operation, Palette, Program};
use crate::report::Problem;
use crate::script::Rules;
use crate::view::Action;

pub async fn search_program(
    rules: &Rules,
    limits: Limits,
    on_progress: OnProgress<'_>,
) -> Result<Report<Program>, Problem> {
    let palette = Palette::of(rules);
    let map = PositionMap::explore(rules, &palette, limits, on_progress).await?;
    let verdict = write_program(&map, &palette, limits.effort, on_progress).await;
    Ok(Report::new(verdict, map.spent.turns, None, map.hidden_state))
}

async fn write_program(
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
    let (mut writer, mut is_complete) = (Writer::new(map, palette), map.is_whole);
    'sizes: for slots in 1..=straight.as_ref().map_or(room, |program| program.slots_used() - 1) {
        writer.spare = slots;
        loop {
            if writer.work >= max_work {
                is_complete = false;
                break 'sizes;
            } else if writer.run_slice() {
                return solved(writer.program(), map.is_whole);
            } else if !writer.is_paused {
                break;
            }
            on_progress(Progress { tried: map.spent.turns, share: writer.work as f64 / max_work as f64 });
            pause().await;
        }
    }
    match straight {
        Some(program) => solved(program, is_complete),
        None if is_complete => Verdict::Unwinnable("no program that fits the slots wins".into()),
        None => Verdict::Undecided,
    }
}

/// A program that just lists the commands, if they fit in the first routine.
fn straight_program(palette: &Palette, commands: &[Action]) -> Option<Program> {
    let mut program = palette.empty_program();
    program.0[0] = commands
        .iter()
        .map(|&action| Instruction { condition: None, operation: Operation::Act(action) })
        .collect();
    (commands.len() <= palette.routines[0].slots).then_some(program)
}

/// A partly decided slot: the conditions that are still candidates, and the operation if one has been chosen.
#[derive(Clone, Copy)]
struct Draft {
    conditions: Conditions,
    operation: Option<Operation>,
}

/// A stack frame of the running program.
#[derive(Clone, Copy)]
struct Call {
    routine: usize,
    index: usize,
    entered_at: u32,
    /// The index of the calling frame in `Writer::callers`.
    caller: Option<usize>,
}

struct Writer<'a> {
    map: &'a PositionMap,
    palette: &'a Palette,
    operations: Vec<Operation>,
    any_condition: Conditions,
    routines: Vec<Vec<Draft>>,
    /// For each routine, whether its length is final, so that reaching its end returns to the caller.
    is_closed: Vec<bool>,
    /// How many more slots may be filled.
    spare: usize,
    callers: Vec<Call>,
    work: u64,
    /// The value of `work` at which the current slice ends.
    pause_at: u64,
    is_paused: bool,
    /// The stack of choices that leads to where the last slice paused, with the outermost choice on top.
    way_back: Vec<usize>,
}

impl<'a> Writer<'a> {
    fn new(map: &'a PositionMap, palette: &'a Palette) -> Self {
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
            pause_at: 0,
            is_paused: false,
            way_back: Vec::new(),
        }
    }

    fn program(&self) -> Program {
        let slot = |draft: &Draft| {
            let condition = (draft.conditions.trailing_zeros() as usize).checked_sub(1);
            Instruction { condition, operation: draft.operation.unwrap_or(self.operations[0]) }
        };
        Program(self.routines.iter().map(|drafts| drafts.iter().map(slot).collect()).collect())
    }

    /// Resumes the search where the last slice paused. Returns whether it found a winning program.
    fn run_slice(&mut self) -> bool {
        (self.pause_at, self.is_paused) = (self.work + (1 << 20), false);
        self.run(0, Call { routine: 0, index: 0, entered_at: 0, caller: None }, 0)
    }

    /// Tries choices `0..count` until one wins. A pause unwinds the whole recursion, so each level pushes its current
    /// choice onto `way_back`, and the next slice resumes from there.
    fn try_each(&mut self, count: usize, try_one: impl Fn(&mut Self, usize) -> bool) -> bool {
        for choice in self.way_back.pop().unwrap_or(0)..count {
            if try_one(self, choice) {
                return true;
            } else if self.is_paused {
                self.way_back.push(choice);
                break;
            }
        }
        false
    }

    /// Continues execution, backtracking over every undecided choice. On a win, the choices made stay in `routines`.
    fn run(&mut self, position: u32, call: Call, slots_run: usize) -> bool {
        let callers = self.callers.len();
        self.is_paused = self.work >= self.pause_at && self.way_back.is_empty();
        let has_won = !self.is_paused && self.run_until_decision(position, call, slots_run);
        self.callers.truncate(callers);
        has_won
    }

    fn run_until_decision(&mut self, mut position: u32, mut call: Call, mut slots_run: usize) -> bool {
        loop {
            self.work += 1;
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
                return self
                    .try_each(2, |writer, half| writer.attempt(halves[half], position, call, slots_run));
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
        self.try_each(self.operations.len(), |writer, index| {
            let operation = writer.operations[index];
            !writer.is_mirror_image(operation)
                && writer.attempt(Draft { operation: Some(operation), ..draft }, position, call, slots_run)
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
        self.try_each(2, |writer, choice| {
            [Self::extend, Self::close][choice](writer, position, call, slots_run)
        })
    }

    fn extend(&mut self, position: u32, call: Call, slots_run: usize) -> bool {
        let Call { routine, index, .. } = call;
        if self.spare == 0 || index == self.palette.routines[routine].slots {
            return false;
        }
        // The first routine runs only once, so a condition there would always hold or never.
        let conditions = if routine == 0 { ALWAYS } else { self.any_condition };
        self.routines[routine].push(Draft { conditions, operation: None });
        self.spare -= 1;
        let has_won = self.run(position, call, slots_run);
        if !has_won {
            self.spare += 1;
            self.routines[routine].pop();
        }
        has_won
    }

    fn close(&mut self, position: u32, call: Call, slots_run: usize) -> bool {
        let Call { routine, index, .. } = call;
        if routine == 0 || index == 0 {
            return false;
        }
        self.is_closed[routine] = true;
        self.is_closed[routine] = self.run(position, call, slots_run);
        self.is_closed[routine]
    }

    /// Symmetry pruning: of two unused routines of the same size, only a call to the first needs to be tried.
    fn is_mirror_image(&self, operation: Operation) -> bool {
        let Operation::Call(routine) = operation else { return false };
        let routines = &self.palette.routines;
        let is_twin =
            |&other: &usize| routines[other].is_callable && routines[other].slots == routines[routine].slots;
        self.routines[routine].is_empty()
            && (1..routine).filter(is_twin).any(|twin| self.routines[twin].is_empty())
    }
}
