//! The slot editor: a palette, the routines and the buttons, all within reach of the arrows and Enter.

use std::mem;

use ratatui::layout::Position;

use crate::session::{Instruction, Operation, Palette, Program, SlotIndex};
use crate::ui::keys::{Key, cycled};
use crate::ui::widgets::{Clickable, clicked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Run,
    Step,
    Stop,
    Speed,
    Clear,
    Undo,
    Hint,
    Levels,
    Leave,
}

pub const BUTTONS: [(Button, &str, &str); 9] = [
    (Button::Run, "Run", "R runs the program. ? is help."),
    (Button::Step, "Step", "S does just one slot."),
    (Button::Stop, "Stop", "Esc goes back to the start."),
    (Button::Speed, "Speed", "+ is faster, and - is slower."),
    (Button::Clear, "Clear", "Empties every slot. Undo brings them back."),
    (Button::Undo, "Undo", "U takes back a change."),
    (Button::Hint, "Hint", "G helps with one slot."),
    (Button::Levels, "Levels", "L chooses another level."),
    (Button::Leave, "Leave", "X saves and leaves."),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Operation(Operation),
    Condition(usize),
    Erase,
}

pub enum Pressed {
    Nothing,
    Edit,
    Refused(String),
    Button(Button),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Palette,
    Routine(usize),
    Buttons,
}

pub struct Editor {
    pub palette: Palette,
    pub program: Program,
    pub tools: Vec<Tool>,
    /// Each row, and its last focused column.
    pub rows: Vec<(Row, usize)>,
    pub focus: usize,
    /// The slot that the next command goes into.
    pub cursor: SlotIndex,
    /// A condition that has been chosen, and waits for its command.
    pub asking: Option<usize>,
    /// The undo stack: the program before each edit.
    earlier: Vec<Program>,
    /// Maps a click to a (row, column).
    pub clickable: Clickable<(usize, usize)>,
    grip: Option<Grip>,
}

/// A slot being dragged. Slots differ in width and shift during a drag, so it uses the layout from its start.
struct Grip {
    slot: SlotIndex,
    program: Program,
    places: Clickable<(usize, usize)>,
    edits: usize,
}

const KEYS: &str = "Use the arrows and Enter. R runs, X leaves, and ? is help.";

impl Editor {
    pub fn new(palette: Palette, program: Program) -> Self {
        let operations = palette.operations().into_iter().map(Tool::Operation);
        let tools: Vec<Tool> = operations
            .chain(palette.offered_conditions().into_iter().map(Tool::Condition))
            .chain([Tool::Erase])
            .collect();
        let foremost = palette.foremost.map(|command| Tool::Operation(Operation::Act(command)));
        let start = tools.iter().position(|&tool| Some(tool) == foremost).unwrap_or(0);
        let routines = palette.open_routines().into_iter().map(Row::Routine);
        let rows = [Row::Palette]
            .into_iter()
            .chain(routines)
            .chain([Row::Buttons])
            .map(|row| (row, if row == Row::Palette { start } else { 0 }))
            .collect();
        Self {
            cursor: (0, program.0[0].len()),
            palette,
            program,
            tools,
            rows,
            focus: 0,
            asking: None,
            earlier: Vec::new(),
            clickable: Vec::new(),
            grip: None,
        }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    pub fn clear(&mut self) {
        self.earlier.push(mem::replace(&mut self.program, self.palette.empty_program()));
        (self.cursor, self.asking) = ((0, 0), None);
    }

    /// Moves the cursor to a slot and focuses the palette entry for `wanted`, so that Enter applies the hint.
    pub fn point_at(&mut self, slot: SlotIndex, wanted: Option<Instruction>) {
        let tool = wanted.map_or(Tool::Erase, |wanted| Tool::Operation(wanted.operation));
        (self.cursor, self.focus, self.asking) = (slot, 0, wanted.and_then(|wanted| wanted.condition));
        self.rows[0].1 = self.tools.iter().position(|&other| other == tool).unwrap_or(0);
    }

    pub fn undo(&mut self) -> Pressed {
        let Some(program) = self.earlier.pop() else {
            return Pressed::Refused("There is nothing to undo.".into());
        };
        self.program = program;
        self.asking = None;
        self.move_cursor_on(self.cursor.0);
        Pressed::Edit
    }

    /// Moves the cursor to the routine's first free slot or, if it is full, to a routine that is called but empty.
    fn move_cursor_on(&mut self, routine: usize) {
        let used = self.program.0[routine].len();
        self.cursor = match self.program.empty_routine() {
            Some(empty) if used == self.palette.routines[routine].slots => (empty, 0),
            _ => (routine, used),
        };
    }

    /// The slot to erase: the cursor's slot or, if the cursor has advanced into an empty routine, the call to it.
    fn slot_to_erase(&self) -> SlotIndex {
        let (marked, routines) = (self.cursor.0, &self.program.0);
        let ends_with_call = |slots: &Vec<Instruction>| {
            slots.last().is_some_and(|slot| slot.operation == Operation::Call(marked))
        };
        match routines.iter().position(ends_with_call) {
            Some(caller) if routines[marked].is_empty() => (caller, routines[caller].len()),
            _ => self.cursor,
        }
    }

    /// How many columns of a row the arrows can reach. In a routine, that is up to the first empty slot.
    fn reach(&self, row: Row) -> usize {
        match row {
            Row::Palette => self.tools.len(),
            Row::Routine(routine) => {
                (self.program.0[routine].len() + 1).min(self.palette.routines[routine].slots).max(1)
            }
            Row::Buttons => BUTTONS.len(),
        }
    }

    pub fn focused(&self) -> (Row, usize) {
        let (row, column) = self.rows[self.focus];
        (row, column.min(self.reach(row) - 1))
    }

    pub fn press(&mut self, key: Key) -> Pressed {
        let (row, column) = self.focused();
        match (key, row) {
            (Key::Up | Key::BackTab, _) => self.focus = cycled(self.focus, -1, self.rows.len()),
            (Key::Down | Key::Tab, _) => self.focus = cycled(self.focus, 1, self.rows.len()),
            (Key::Left, _) => self.rows[self.focus].1 = cycled(column, -1, self.reach(row)),
            (Key::Right, _) => self.rows[self.focus].1 = cycled(column, 1, self.reach(row)),
            (Key::Enter | Key::Char(' '), Row::Palette) => return self.apply(self.tools[column]),
            (Key::Enter | Key::Char(' '), Row::Routine(routine)) => {
                (self.cursor, self.focus) = ((routine, column), 0);
            }
            (Key::Enter | Key::Char(' '), Row::Buttons) => return Pressed::Button(BUTTONS[column].0),
            (Key::Backspace | Key::Delete, _) => {
                if let Row::Routine(routine) = row {
                    self.cursor = (routine, column);
                }
                return self.apply(Tool::Erase);
            }
            (Key::Click(position), _) => return self.click(position),
            (Key::Char(digit @ '1'..='9'), _) if digit as usize - ('1' as usize) < self.tools.len() => {
                return self.apply(self.tools[digit as usize - '1' as usize]);
            }
            (Key::Scroll(_), _) => {}
            _ => return Pressed::Refused(KEYS.into()),
        }
        Pressed::Nothing
    }

    fn click(&mut self, position: Position) -> Pressed {
        let Some((row, column)) = clicked(&self.clickable, position) else {
            self.grip = None;
            return Pressed::Refused("Click on a command to put it in a slot.".into());
        };
        (self.focus, self.rows[row].1) = (row, column);
        self.grip =
            self.slot_in(row, column).filter(|slot| slot.1 < self.program.0[slot.0].len()).map(|slot| Grip {
                slot,
                program: self.program.clone(),
                places: self.clickable.clone(),
                edits: self.earlier.len(),
            });
        self.press(Key::Enter)
    }

    fn slot_in(&self, row: usize, column: usize) -> Option<SlotIndex> {
        if let Row::Routine(routine) = self.rows[row].0 { Some((routine, column)) } else { None }
    }

    /// Moves the dragged slot to `position`, in any routine that has room. The whole drag is one undo step.
    pub fn drag(&mut self, position: Position) -> Pressed {
        let Some(Grip { slot, program, places, edits }) = &self.grip else { return Pressed::Nothing };
        let target = clicked(places, position).and_then(|(row, column)| self.slot_in(row, column));
        let Some((routine, column)) = target else { return Pressed::Nothing };
        let mut moved = program.clone();
        let instruction = moved.0[slot.0].remove(slot.1);
        let place = column.min(moved.0[routine].len());
        moved.0[routine].insert(place, instruction);
        if moved == self.program || moved.0[routine].len() > self.palette.routines[routine].slots {
            return Pressed::Nothing;
        }
        self.earlier.truncate(*edits);
        self.earlier.push(program.clone());
        self.program = moved;
        self.move_cursor_on(routine);
        Pressed::Edit
    }

    fn apply(&mut self, tool: Tool) -> Pressed {
        let (routine, slot) = if tool == Tool::Erase { self.slot_to_erase() } else { self.cursor };
        let before = self.program.clone();
        let (slots, room) = (&mut self.program.0[routine], &self.palette.routines[routine]);
        match tool {
            Tool::Erase if self.asking.take().is_some() => return Pressed::Nothing,
            Tool::Erase if slots.is_empty() => {
                return Pressed::Refused("This row is empty. Choose a slot to erase.".into());
            }
            Tool::Erase => {
                slots.remove(slot.min(slots.len() - 1));
            }
            _ if slot >= room.slots => {
                return Pressed::Refused("This row is full. Choose a slot to change, or erase one.".into());
            }
            Tool::Condition(condition) => {
                self.asking = Some(condition).filter(|_| self.asking != Some(condition));
                return Pressed::Nothing;
            }
            Tool::Operation(operation) => {
                let instruction = Instruction { condition: self.asking.take(), operation };
                slots.splice(slot..(slot + 1).min(slots.len()), [instruction]);
            }
        }
        self.earlier.push(before);
        self.move_cursor_on(routine);
        Pressed::Edit
    }
}
