//! A program is a set of routines, each a list of slots. The palette is what a level allows in those slots.

use crate::script::Rules;
use crate::view::{Action, Command, Condition};
use crate::world::{Data, Key};

pub(super) const MAIN: &str = "main";
const DEFAULT_SLOTS: usize = 12;
const MAX_SLOTS: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Act(Action),
    Call(usize),
}

/// What one slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub condition: Option<usize>,
    pub operation: Operation,
}

/// One list of slots for each of the palette's routines. The first routine is the entry point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program(pub Vec<Vec<Instruction>>);

impl Program {
    pub fn slots_used(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// The first empty routine that the program calls.
    pub fn empty_routine(&self) -> Option<usize> {
        self.0.iter().flatten().find_map(|slot| match slot.operation {
            Operation::Call(routine) if self.0[routine].is_empty() => Some(routine),
            _ => None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub name: String,
    /// The routine's capacity. 0 hides the routine.
    pub slots: usize,
    pub is_callable: bool,
}

/// The commands, conditions and routines that a level offers to a program.
#[derive(Clone, Debug)]
pub struct Palette {
    pub commands: Vec<Command>,
    pub conditions: Vec<Condition>,
    pub routines: Vec<Routine>,
    /// The command that the level lists first.
    pub foremost: Option<Action>,
    actions: Vec<Action>,
}

impl Palette {
    pub fn of(rules: &Rules) -> Self {
        let params = rules.params();
        let listed: Vec<&str> = params.get("commands").texts().collect();
        let routine = |(name, slots): (&Key, &Data)| {
            let (name, slots) =
                (name.to_string().to_lowercase(), slots.as_int().unwrap_or(0).clamp(0, MAX_SLOTS));
            let is_callable =
                name != MAIN && slots > 0 && (listed.is_empty() || listed.contains(&name.as_str()));
            Routine { name, slots: slots as usize, is_callable }
        };
        let mut routines: Vec<Routine> = params.get("slots").entries().map(routine).collect();
        if !routines.iter().any(|routine| routine.name == MAIN) {
            routines.push(Routine { name: MAIN.into(), slots: DEFAULT_SLOTS, is_callable: false });
        }
        routines.sort_by_key(|routine| routine.name != MAIN);
        let declared = rules.declared();
        // This runs no script hook, since commands in a game of programs have no targets.
        let (actions, first) = (rules.actions().unwrap_or_default(), listed.first().copied());
        let foremost =
            actions.iter().copied().find(|action| first == Some(&declared.commands[action.index()].name));
        Self {
            commands: declared.commands.clone(),
            conditions: declared.conditions.clone(),
            routines,
            foremost,
            actions,
        }
    }

    pub fn empty_program(&self) -> Program {
        Program(vec![Vec::new(); self.routines.len()])
    }

    pub fn operations(&self) -> Vec<Operation> {
        let calls = self.routines.iter().enumerate().filter(|(_, routine)| routine.is_callable);
        self.actions
            .iter()
            .copied()
            .map(Operation::Act)
            .chain(calls.map(|(index, _)| Operation::Call(index)))
            .collect()
    }

    pub fn offered_conditions(&self) -> Vec<usize> {
        (0..self.conditions.len()).filter(|&index| self.conditions[index].is_offered).collect()
    }

    /// The routines that a program can use, by index.
    pub fn open_routines(&self) -> Vec<usize> {
        (0..self.routines.len()).filter(|&index| index == 0 || self.routines[index].is_callable).collect()
    }

    pub fn operation_name(&self, operation: Operation) -> &str {
        match operation {
            Operation::Act(action) => &self.commands[action.index()].name,
            Operation::Call(index) => &self.routines[index].name,
        }
    }

    /// The name of every command, callable routine and condition that the level offers.
    pub fn words(&self) -> Vec<String> {
        let questions =
            self.offered_conditions().into_iter().map(|index| format!("{}?", self.conditions[index].name));
        self.operations()
            .into_iter()
            .map(|operation| self.operation_name(operation).to_owned())
            .chain(questions)
            .collect()
    }
}
