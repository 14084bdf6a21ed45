//! How the slot editor looks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Widget};

use super::editor::{BUTTONS, Button, Editor, Row, Tool};
use crate::session::{Instruction, Operation, SlotIndex};
use crate::ui::style::{BOLD, CHOSEN, FAINT, PLAIN, ink};
use crate::ui::widgets::{line, scrolled, take_columns, take_rows, width_of};
use crate::view::Color;

const LABEL_WIDTH: usize = 4;
/// Each routine's symbol and colour. The first routine shares the Run button's; the others cycle through the rest.
const BADGES: [(char, Color); 4] =
    [('►', Color::Green), ('◆', Color::Magenta), ('●', Color::Blue), ('■', Color::Brown)];

fn badge(routine: usize) -> (char, Color) {
    BADGES[if routine == 0 { 0 } else { 1 + (routine - 1) % (BADGES.len() - 1) }]
}

/// One item in a row: its text between two brackets.
struct Chip {
    text: String,
    /// A shorter text, for a row with no room for words.
    brief: Option<String>,
    signs: [char; 2],
    style: Style,
}

impl Editor {
    /// What a beginner should press now.
    pub fn first_step(&self) -> String {
        match (self.program.slots_used(), self.focused()) {
            (0, (Row::Palette, column)) => {
                format!("Press Enter, or click {}", self.tool_chip(self.tools[column]).text)
            }
            (0, _) => self.explanation(),
            _ => format!("Add more. Then press R, or click {} Run", badge(0).0),
        }
    }

    /// A slot's text in two forms: the icon with the name, and the icon alone.
    pub fn write_slot(&self, Instruction { condition, operation }: Instruction) -> (String, String) {
        let question = condition.map(|condition| self.tool_chip(Tool::Condition(condition)).text);
        let (question, chip) = (question.unwrap_or_default(), self.tool_chip(Tool::Operation(operation)));
        let icon = chip.text.split(' ').next().unwrap_or_default();
        (format!("{question}{}", chip.text), format!("{question}{icon}"))
    }

    /// A line of help for the focused item.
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
            (Row::Routine(_), _) => "Enter marks it. Backspace erases. Drag to move.".into(),
            (Row::Buttons, column) => BUTTONS[column].2.into(),
        }
    }

    pub fn tool_label(&self, tool: Tool) -> String {
        self.tool_chip(tool).text
    }

    fn tool_chip(&self, tool: Tool) -> Chip {
        let (text, color) = match tool {
            Tool::Operation(Operation::Act(command)) => {
                let command = &self.palette.commands[command.index()];
                (format!("{} {}", command.icon, command.name).trim().to_owned(), Color::Cyan)
            }
            Tool::Operation(Operation::Call(routine)) => {
                (format!("{} {}", badge(routine).0, self.palette.routines[routine].name), badge(routine).1)
            }
            Tool::Condition(condition) => {
                (format!("{}?", self.palette.conditions[condition].name), Color::Yellow)
            }
            Tool::Erase => ("erase".into(), Color::Plain),
        };
        Chip { text, brief: None, signs: ['[', ']'], style: BOLD.patch(ink(color)) }
    }

    fn slot_chip(&self, place: SlotIndex, trail: &[SlotIndex]) -> Chip {
        let (filled, is_marked) =
            (self.program.0[place.0].get(place.1), place == self.cursor && trail.is_empty());
        let question = self
            .asking
            .filter(|_| is_marked)
            .map(|condition| format!("{}?^", self.palette.conditions[condition].name));
        let (mark, written) = (if is_marked { "^" } else { "" }, filled.map(|&slot| self.write_slot(slot)));
        let brief = written.as_ref().filter(|_| question.is_none()).map(|(_, icon)| format!("{mark}{icon}"));
        let text = question.or(written.map(|(text, _)| format!("{mark}{text}")));
        let text = text.unwrap_or_else(|| format!("{mark:^3}"));
        let color = filled.map_or(PLAIN, |slot| self.tool_chip(Tool::Operation(slot.operation)).style);
        let (signs, style) = match trail.iter().rposition(|&lit| lit == place) {
            Some(depth) if depth + 1 == trail.len() => (['>', '<'], CHOSEN.patch(ink(Color::Orange))),
            Some(_) => (['(', ')'], CHOSEN.patch(color)),
            None if filled.is_none() && !is_marked => (['[', ']'], FAINT),
            None => (['[', ']'], BOLD.patch(color)),
        };
        Chip { text, brief, signs, style }
    }

    /// `trail` is the program's call stack, with the running slot last.
    pub fn draw(&mut self, trail: &[SlotIndex], run: &str, speed: &str, mut area: Rect, buffer: &mut Buffer) {
        self.clickable.clear();
        for (index, (row, _)) in self.rows.clone().into_iter().enumerate() {
            let (label, chips) = match row {
                Row::Palette => {
                    ((String::new(), FAINT), self.tools.iter().map(|&tool| self.tool_chip(tool)).collect())
                }
                Row::Routine(routine) => {
                    let room = &self.palette.routines[routine];
                    let chips = (0..room.slots).map(|slot| self.slot_chip((routine, slot), trail));
                    let ((sign, color), name) = (badge(routine), if routine == 0 { "" } else { &room.name });
                    ((format!("{sign} {name}").trim_end().into(), BOLD.patch(ink(color))), chips.collect())
                }
                Row::Buttons => ((String::new(), FAINT), button_chips(run, speed)),
            };
            let (mut rest, focus) =
                (take_rows(&mut area, 1), (index == self.focus).then(|| self.focused().1));
            let label = line([(format!("{:>LABEL_WIDTH$}", label.0), label.1)]);
            label.render(take_columns(&mut rest, LABEL_WIDTH as u16), buffer);
            let column_of = |&(routine, column): &SlotIndex| (row == Row::Routine(routine)).then_some(column);
            let followed = trail.iter().rev().find_map(column_of).or(focus).or(column_of(&self.cursor));
            let areas = draw_chips(&chips, focus, followed.unwrap_or(0), rest, buffer);
            self.clickable.extend(areas.into_iter().zip(0..).map(|(area, column)| (area, (index, column))));
        }
    }
}

fn button_chips(run: &str, speed: &str) -> Vec<Chip> {
    let chip = |(button, name, _): (Button, &str, &str)| {
        let (text, style) = match button {
            Button::Run => (format!("{} {run}", badge(0).0), BOLD.patch(ink(Color::Green))),
            Button::Speed => (speed.into(), PLAIN),
            _ => (name.into(), PLAIN),
        };
        Chip { text, brief: None, signs: ['[', ']'], style }
    };
    BUTTONS.map(chip).into()
}

impl Chip {
    fn spacious(&self) -> String {
        format!("{}{}{}", self.signs[0], self.text, self.signs[1])
    }

    fn briefest(&self) -> String {
        let framed = |brief: &String| format!("{}{brief}{}", self.signs[0], self.signs[1]);
        self.brief.as_ref().map_or_else(|| self.tight(), framed)
    }

    fn tight(&self) -> String {
        match (self.signs[0], self.text.trim()) {
            ('[', "") => "__".into(),
            ('[', text) => text.replace(' ', ""),
            (sign, text) => format!("{sign}{text}"),
        }
    }
}

/// Draws a row of chips, abbreviated if it is too long, and scrolled to `followed` if it still is. The column before
/// each chip is reserved for the focus pointer. Returns each chip's area.
fn draw_chips(
    chips: &[Chip],
    focus: Option<usize>,
    followed: usize,
    row: Rect,
    buffer: &mut Buffer,
) -> Vec<Rect> {
    let length = |texts: &[String]| texts.iter().map(|text| 1 + i32::from(width_of(text))).sum::<i32>();
    let mut texts: Vec<String> = chips.iter().map(Chip::spacious).collect();
    for shorter in [Chip::tight, Chip::briefest] {
        if length(&texts) > row.width.into() {
            texts = chips.iter().map(shorter).collect();
        }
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
