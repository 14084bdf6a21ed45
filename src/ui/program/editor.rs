//! The slot editor: a palette, the routines and the buttons, all within reach of the arrows and Enter.

use ratatui::style::Style;

use crate::play::{Action, Instruction, Palette, Program};
use crate::script::Color;
use crate::ui::canvas::{BOLD, CHOSEN, Canvas, Clickable, FAINT, PLAIN, ink, scrolled, width_of};
use crate::ui::keys::{Key, cycled};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Run,
    Step,
    Stop,
    Speed,
    Clear,
    Hint,
    Levels,
}

const BUTTONS: [(Button, &str, &str); 7] = [
    (Button::Run, "Run", "R runs the program. ? is help."),
    (Button::Step, "Step", "S does just one slot."),
    (Button::Stop, "Stop", "Esc goes back to the start."),
    (Button::Speed, "Speed", "+ is faster, and - is slower."),
    (Button::Clear, "Clear", "Empties every slot."),
    (Button::Hint, "Hint", "G helps with one slot."),
    (Button::Levels, "Levels", "L chooses another level."),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Action(Action),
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
enum Row {
    Palette,
    Routine(usize),
    Buttons,
}

pub struct Editor {
    pub palette: Palette,
    pub program: Program,
    tools: Vec<Tool>,
    /// Each row, and the column that the arrows last left it at.
    rows: Vec<(Row, usize)>,
    focus: usize,
    /// The routine and the slot that the next command goes into.
    mark: (usize, usize),
    /// A condition that has been chosen, and waits for its command.
    asking: Option<usize>,
    clickable: Clickable<(usize, usize)>,
}

/// One thing in a row: its text between two signs.
struct Chip {
    text: String,
    signs: [char; 2],
    style: Style,
}

impl Editor {
    pub fn new(palette: Palette, program: Program) -> Self {
        let actions = palette.actions().into_iter().map(Tool::Action);
        let tools: Vec<Tool> = actions
            .chain(palette.offered_conditions().into_iter().map(Tool::Condition))
            .chain([Tool::Erase])
            .collect();
        let foremost = palette.foremost.map(|command| Tool::Action(Action::Command(command)));
        let start = tools.iter().position(|&tool| Some(tool) == foremost).unwrap_or(0);
        let routines = palette.open_routines().into_iter().map(Row::Routine);
        let rows = [Row::Palette]
            .into_iter()
            .chain(routines)
            .chain([Row::Buttons])
            .map(|row| (row, if row == Row::Palette { start } else { 0 }))
            .collect();
        Self {
            mark: (0, program.0[0].len()),
            palette,
            program,
            tools,
            rows,
            focus: 0,
            asking: None,
            clickable: Clickable::default(),
        }
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn clear(&mut self) {
        (self.program, self.mark, self.asking) = (self.palette.empty_program(), (0, 0), None);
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

    fn focused(&self) -> (Row, usize) {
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
                (self.mark, self.focus) = ((routine, column), 0)
            }
            (Key::Enter | Key::Char(' '), Row::Buttons) => return Pressed::Button(BUTTONS[column].0),
            (Key::Backspace, _) => {
                self.mark = if let Row::Routine(routine) = row { (routine, column) } else { self.mark };
                return self.apply(Tool::Erase);
            }
            (Key::Click(position), _) => {
                if let Some((row, column)) = self.clickable.at(position) {
                    (self.focus, self.rows[row].1) = (row, column);
                    return self.press(Key::Enter);
                }
            }
            (Key::Char(digit @ '1'..='9'), _) => {
                return self
                    .tools
                    .get(digit as usize - '1' as usize)
                    .copied()
                    .map_or(Pressed::Nothing, |tool| self.apply(tool));
            }
            (Key::Char(_), _) => {
                return Pressed::Refused("Use the arrows and Enter. R runs, X leaves, and ? is help.".into());
            }
            _ => {}
        }
        Pressed::Nothing
    }

    fn apply(&mut self, tool: Tool) -> Pressed {
        let (routine, slot) = self.mark;
        let (slots, room) = (&mut self.program.0[routine], &self.palette.routines[routine]);
        match tool {
            Tool::Erase if self.asking.take().is_some() || slots.is_empty() => return Pressed::Nothing,
            Tool::Erase => _ = slots.remove(slot.min(slots.len() - 1)),
            _ if slot >= room.slots => {
                return Pressed::Refused(format!(
                    "{} is full. Choose a slot to change, or erase one.",
                    room.name
                ));
            }
            Tool::Condition(condition) => {
                self.asking = Some(condition).filter(|_| self.asking != Some(condition));
                return Pressed::Nothing;
            }
            Tool::Action(action) => {
                let instruction = Instruction { condition: self.asking.take(), action };
                slots.splice(slot..(slot + 1).min(slots.len()), [instruction]);
            }
        }
        self.mark = (routine, self.program.0[routine].len());
        Pressed::Edit
    }

    /// What the thing under the arrows is for.
    pub fn explanation(&self) -> String {
        match self.focused() {
            (Row::Palette, _) if self.asking.is_some() => {
                "Now choose what to do if the answer is yes.".into()
            }
            (Row::Palette, column) => match self.tools[column] {
                Tool::Action(Action::Command(command)) => {
                    format!("Enter: {}.", self.palette.commands[command].help)
                }
                Tool::Action(call) => {
                    format!("Enter: do all of {}, then carry on.", self.palette.action_name(call))
                }
                Tool::Condition(condition) => format!("Enter: {}.", self.palette.conditions[condition].help),
                Tool::Erase => "Enter: empty the marked slot, or the last.".into(),
            },
            (Row::Routine(_), _) => "Enter marks this slot. Backspace empties it.".into(),
            (Row::Buttons, column) => BUTTONS[column].2.into(),
        }
    }

    fn tool_chip(&self, tool: Tool) -> Chip {
        let (text, color) = match tool {
            Tool::Action(Action::Command(command)) => {
                let command = &self.palette.commands[command];
                (format!("{} {}", command.icon, command.name).trim().to_owned(), Color::Cyan)
            }
            Tool::Action(call) => (self.palette.action_name(call).into(), Color::Magenta),
            Tool::Condition(condition) => {
                (format!("{}?", self.palette.conditions[condition].name), Color::Yellow)
            }
            Tool::Erase => ("erase".into(), Color::Plain),
        };
        Chip { text, signs: ['[', ']'], style: BOLD.patch(ink(color)) }
    }

    fn slot_chip(&self, place: (usize, usize), trail: &[(usize, usize)]) -> Chip {
        let (filled, is_marked) =
            (self.program.0[place.0].get(place.1), place == self.mark && trail.is_empty());
        let question = self
            .asking
            .filter(|_| is_marked)
            .map(|condition| format!("{}?^", self.palette.conditions[condition].name));
        let text = question.unwrap_or_else(|| match filled {
            Some(&slot) => format!("{}{}", if is_marked { "^" } else { "" }, self.palette.write_slot(slot)),
            None => if is_marked { " ^ " } else { "   " }.into(),
        });
        let color = filled.map_or(PLAIN, |slot| self.tool_chip(Tool::Action(slot.action)).style);
        let (signs, style) = match trail.iter().rposition(|&lit| lit == place) {
            Some(depth) if depth + 1 == trail.len() => (['>', '<'], CHOSEN.patch(ink(Color::Orange))),
            Some(_) => (['(', ')'], CHOSEN.patch(color)),
            None if filled.is_none() && !is_marked => (['[', ']'], FAINT),
            None => (['[', ']'], BOLD.patch(color)),
        };
        Chip { text, signs, style }
    }

    /// `trail` is the running slot, last, and the calls that led to it.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, trail: &[(usize, usize)], run: &str, speed: &str) {
        self.clickable.clear();
        for (index, (row, _)) in self.rows.clone().into_iter().enumerate() {
            let button = |&(button, name, _): &(Button, &str, &str)| {
                let text = match button {
                    Button::Run => format!("▸ {run}"),
                    Button::Speed => format!("{name}: {speed}"),
                    _ => name.into(),
                };
                Chip {
                    text,
                    signs: ['[', ']'],
                    style: if button == Button::Run { BOLD.patch(ink(Color::Green)) } else { PLAIN },
                }
            };
            let (label, chips): (&str, Vec<Chip>) = match row {
                Row::Palette => ("use", self.tools.iter().map(|&tool| self.tool_chip(tool)).collect()),
                Row::Routine(routine) => {
                    let room = &self.palette.routines[routine];
                    (&room.name, (0..room.slots).map(|slot| self.slot_chip((routine, slot), trail)).collect())
                }
                Row::Buttons => ("", BUTTONS.iter().map(button).collect()),
            };
            let (y, focus) = (index as i32, (index == self.focus).then(|| self.focused().1));
            canvas.put(
                0,
                y,
                &format!("{label:>4}"),
                if matches!(row, Row::Routine(_)) { BOLD } else { FAINT },
            );
            canvas.put(4, y, if focus.is_some() { "▸" } else { " " }, BOLD);
            let lit = trail.iter().rfind(|lit| row == Row::Routine(lit.0)).map(|lit| lit.1);
            let followed =
                lit.or(focus).unwrap_or(if row == Row::Routine(self.mark.0) { self.mark.1 } else { 0 });
            for (area, column) in
                draw_chips(&mut canvas.part(5, y, canvas.width - 5, 1), &chips, focus, followed)
                    .into_iter()
                    .zip(0..)
            {
                self.clickable.add(area, (index, column));
            }
        }
    }
}

/// Draws a row, tighter if it is too long, and scrolled to `followed` if it still is. Gives each chip's area.
fn draw_chips(
    canvas: &mut Canvas<'_>,
    chips: &[Chip],
    focus: Option<usize>,
    followed: usize,
) -> Vec<ratatui::layout::Rect> {
    let spacious = |chip: &Chip| format!("{}{}{} ", chip.signs[0], chip.text, chip.signs[1]);
    let tight = |chip: &Chip| match (chip.signs[0], chip.text.trim()) {
        ('[', "") => "__ ".to_owned(),
        ('[', text) => format!("{} ", text.replace(' ', "")),
        (sign, text) => format!("{sign}{text} "),
    };
    let mut texts: Vec<String> = chips.iter().map(spacious).collect();
    if width_of(texts.concat().trim_end()) > canvas.width {
        texts = chips.iter().map(tight).collect();
    }
    let before: i32 = texts.iter().take(followed).map(|text| width_of(text)).sum();
    let mut x = -scrolled(before, width_of(texts.concat().trim_end()), canvas.width);
    let mut areas = Vec::new();
    for (index, (chip, text)) in chips.iter().zip(&texts).enumerate() {
        canvas.put(
            x,
            0,
            text.trim_end(),
            if focus == Some(index) { chip.style.patch(CHOSEN) } else { chip.style },
        );
        areas.push(canvas.on_screen(x, 0, width_of(text), 1));
        x += width_of(text);
    }
    areas
}
