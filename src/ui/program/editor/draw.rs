//! How the slot editor looks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{BUTTONS, Button, Editor, Row, Tool};
use crate::play::{Operation, SlotIndex};
use crate::ui::canvas::{BOLD, CHOSEN, Canvas, FAINT, PLAIN, ink, scrolled, width_of};
use crate::view::Color;

const LABEL_WIDTH: usize = 4;

/// One thing in a row: its text between two signs.
struct Chip {
    text: String,
    signs: [char; 2],
    style: Style,
}

impl Editor {
    /// What the thing under the arrows is for.
    pub fn explanation(&self) -> String {
        match self.focused() {
            (Row::Palette, _) if self.asking.is_some() => {
                "Now choose what to do if the answer is yes.".into()
            }
            (Row::Palette, column) => match self.tools[column] {
                Tool::Operation(Operation::Act(command)) => {
                    format!("Enter: {}.", self.palette.commands[command.command].help)
                }
                Tool::Operation(call) => {
                    format!("Enter: do all of {}, then carry on.", self.palette.operation_name(call))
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
            Tool::Operation(Operation::Act(command)) => {
                let command = &self.palette.commands[command.command];
                (format!("{} {}", command.icon, command.name).trim().to_owned(), Color::Cyan)
            }
            Tool::Operation(call) => (self.palette.operation_name(call).into(), Color::Magenta),
            Tool::Condition(condition) => {
                (format!("{}?", self.palette.conditions[condition].name), Color::Yellow)
            }
            Tool::Erase => ("erase".into(), Color::Plain),
        };
        Chip { text, signs: ['[', ']'], style: BOLD.patch(ink(color)) }
    }

    fn slot_chip(&self, place: SlotIndex, trail: &[SlotIndex]) -> Chip {
        let (filled, is_marked) =
            (self.program.0[place.0].get(place.1), place == self.cursor && trail.is_empty());
        let question = self
            .asking
            .filter(|_| is_marked)
            .map(|condition| format!("{}?^", self.palette.conditions[condition].name));
        let text = question.unwrap_or_else(|| match filled {
            Some(&slot) => format!("{}{}", if is_marked { "^" } else { "" }, self.palette.write_slot(slot)),
            None => if is_marked { " ^ " } else { "   " }.into(),
        });
        let color = filled.map_or(PLAIN, |slot| self.tool_chip(Tool::Operation(slot.operation)).style);
        let (signs, style) = match trail.iter().rposition(|&lit| lit == place) {
            Some(depth) if depth + 1 == trail.len() => (['>', '<'], CHOSEN.patch(ink(Color::Orange))),
            Some(_) => (['(', ')'], CHOSEN.patch(color)),
            None if filled.is_none() && !is_marked => (['[', ']'], FAINT),
            None => (['[', ']'], BOLD.patch(color)),
        };
        Chip { text, signs, style }
    }

    /// `trail` is the running slot, last, and the calls that led to it.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, trail: &[SlotIndex], run: &str, speed: &str) {
        self.clickable.clear();
        for (index, (row, _)) in self.rows.clone().into_iter().enumerate() {
            let (label, chips) = match row {
                Row::Palette => {
                    (("use", FAINT), self.tools.iter().map(|&tool| self.tool_chip(tool)).collect())
                }
                Row::Routine(routine) => {
                    let room = &self.palette.routines[routine];
                    let chips = (0..room.slots).map(|slot| self.slot_chip((routine, slot), trail));
                    ((room.name.as_str(), BOLD), chips.collect())
                }
                Row::Buttons => (("", FAINT), button_chips(run, speed)),
            };
            let (y, focus) = (index as i32, (index == self.focus).then(|| self.focused().1));
            canvas.put(0, y, &format!("{:>LABEL_WIDTH$}", label.0), label.1);
            let column_of = |&(routine, column): &SlotIndex| (row == Row::Routine(routine)).then_some(column);
            let followed = trail.iter().rev().find_map(column_of).or(focus).or(column_of(&self.cursor));
            let line = &mut canvas.part(LABEL_WIDTH as i32, y, canvas.width - LABEL_WIDTH as i32, 1);
            for (column, area) in
                draw_chips(line, &chips, focus, followed.unwrap_or(0)).into_iter().enumerate()
            {
                self.clickable.add(area, (index, column));
            }
        }
    }
}

fn button_chips(run: &str, speed: &str) -> Vec<Chip> {
    let chip = |(button, name, _): (Button, &str, &str)| {
        let (text, style) = match button {
            Button::Run => (run.into(), BOLD.patch(ink(Color::Green))),
            Button::Speed => (format!("{name}: {speed}"), PLAIN),
            _ => (name.into(), PLAIN),
        };
        Chip { text, signs: ['[', ']'], style }
    };
    BUTTONS.map(chip).into()
}

impl Chip {
    fn spacious(&self) -> String {
        format!("{}{}{}", self.signs[0], self.text, self.signs[1])
    }

    fn tight(&self) -> String {
        match (self.signs[0], self.text.trim()) {
            ('[', "") => "__".into(),
            ('[', text) => text.replace(' ', ""),
            (sign, text) => format!("{sign}{text}"),
        }
    }
}

/// Draws a row, tighter if it is too long, and scrolled to `followed` if it still is. The column before each
/// chip is for the pointer. Returns each chip's area.
fn draw_chips(canvas: &mut Canvas<'_>, chips: &[Chip], focus: Option<usize>, followed: usize) -> Vec<Rect> {
    let length = |texts: &[String]| texts.iter().map(|text| 1 + width_of(text)).sum::<i32>();
    let mut texts: Vec<String> = chips.iter().map(Chip::spacious).collect();
    if length(&texts) > canvas.width {
        texts = chips.iter().map(Chip::tight).collect();
    }
    let mut x = -scrolled(length(&texts[..followed.min(texts.len())]), length(&texts), canvas.width);
    let mut areas = Vec::new();
    for (index, (chip, text)) in chips.iter().zip(&texts).enumerate() {
        let (pointer, style) =
            if focus == Some(index) { ("▸", chip.style.patch(CHOSEN)) } else { (" ", chip.style) };
        areas.push(canvas.on_screen(x, 0, 1 + width_of(text), 1));
        x = canvas.put(x, 0, pointer, BOLD);
        x = canvas.put(x, 0, text, style);
    }
    areas
}
