//! How the slot editor looks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Widget};

use super::editor::{BUTTONS, Button, Editor, Row, Tool};
use crate::session::{Operation, SlotIndex};
use crate::ui::style::{BOLD, CHOSEN, FAINT, PLAIN, ink};
use crate::ui::widgets::{line, scrolled, take_columns, take_rows, width_of};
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
                    format!("Enter: {}.", self.palette.commands[command.index()].help)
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
                let command = &self.palette.commands[command.index()];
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
    pub fn draw(&mut self, trail: &[SlotIndex], run: &str, speed: &str, mut area: Rect, buffer: &mut Buffer) {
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
            let (mut rest, focus) =
                (take_rows(&mut area, 1), (index == self.focus).then(|| self.focused().1));
            let label = line([(format!("{:>LABEL_WIDTH$}", label.0), label.1)]);
            label.render(take_columns(&mut rest, LABEL_WIDTH as u16), buffer);
            let column_of = |&(routine, column): &SlotIndex| (row == Row::Routine(routine)).then_some(column);
            let followed = trail.iter().rev().find_map(column_of).or(focus).or(column_of(&self.cursor));
            for (column, area) in
                draw_chips(&chips, focus, followed.unwrap_or(0), rest, buffer).into_iter().enumerate()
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
fn draw_chips(
    chips: &[Chip],
    focus: Option<usize>,
    followed: usize,
    row: Rect,
    buffer: &mut Buffer,
) -> Vec<Rect> {
    let length = |texts: &[String]| texts.iter().map(|text| 1 + i32::from(width_of(text))).sum::<i32>();
    let mut texts: Vec<String> = chips.iter().map(Chip::spacious).collect();
    if length(&texts) > row.width.into() {
        texts = chips.iter().map(Chip::tight).collect();
    }
    let scroll = scrolled(length(&texts[..followed.min(texts.len())]), length(&texts), row.width.into());
    let pieces = chips.iter().zip(&texts).enumerate().flat_map(|(index, (chip, text))| match focus {
        Some(focus) if focus == index => [("▸", BOLD), (&**text, chip.style.patch(CHOSEN))],
        _ => [(" ", BOLD), (&**text, chip.style)],
    });
    Paragraph::new(line(pieces)).scroll((0, scroll as u16)).render(row, buffer);
    let edge = |chips: usize| (length(&texts[..chips]) - scroll).clamp(0, row.width.into()) as u16;
    (0..chips.len())
        .map(|index| Rect { x: row.x + edge(index), width: edge(index + 1) - edge(index), ..row })
        .collect()
}
