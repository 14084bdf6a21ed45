//! A box over the screen, with some text and perhaps some choices.

use ratatui::style::Style;

use super::canvas::{
    ACCENT, BOLD, CHOSEN, Canvas, Clickable, FAINT, PLAIN, ink, scrolled, width_of, wrapped,
};
use super::keys::{Key, cycled};
use crate::report::Problems;
use crate::report::words::printable;
use crate::script::Color;
use crate::storage::Table;

pub struct Panel<A> {
    title: String,
    lines: Vec<(String, Style)>,
    choices: Vec<Choice<A>>,
    selected: usize,
    scroll: i32,
    clickable: Clickable<usize>,
    pub is_problem: bool,
}

struct Choice<A> {
    key: Option<char>,
    label: String,
    action: A,
}

pub enum Reply<A> {
    /// The panel used the key itself.
    Used,
    Chose(A),
    Closed,
    Unused,
}

impl<A: Clone> Panel<A> {
    pub fn new(title: impl AsRef<str>) -> Self {
        let (lines, choices, clickable) = (Vec::new(), Vec::new(), Clickable::default());
        Self {
            title: printable(title.as_ref()),
            lines,
            choices,
            selected: 0,
            scroll: 0,
            clickable,
            is_problem: false,
        }
    }

    pub fn problem(title: &str, problems: &Problems, comfort: &str) -> Self {
        let mut panel = Self { is_problem: true, ..Self::new(title) };
        for line in problems.to_string().lines() {
            let style = if line.starts_with("error") { BOLD.patch(ink(Color::Red)) } else { PLAIN };
            panel = panel.styled(line, if line.contains("= help") { BOLD } else { style });
        }
        if comfort.is_empty() { panel } else { panel.text(format!("\n{comfort}")) }
    }

    pub fn text(self, text: impl AsRef<str>) -> Self {
        self.styled(text, PLAIN)
    }

    pub fn styled(mut self, text: impl AsRef<str>, style: Style) -> Self {
        self.lines.extend(text.as_ref().split('\n').map(|line| (printable(line), style)));
        self
    }

    /// The top five, and the player's own line if it is further down.
    pub fn standings(mut self, table: &Table, place: Option<usize>) -> Self {
        for (index, entry) in table.iter().enumerate().filter(|&(index, _)| index < 5 || place == Some(index))
        {
            let (pointer, style) = if place == Some(index) { ('▸', ACCENT) } else { (' ', PLAIN) };
            let remarks = Some(entry.score.remarks())
                .filter(|words| !words.is_empty())
                .map(|words| format!(" ({words})"));
            self = self.styled(
                format!("{pointer}{}{}", super::prose::score_line(entry, 16), remarks.unwrap_or_default()),
                style,
            );
        }
        self
    }

    pub fn choice(mut self, key: impl Into<Option<char>>, label: impl AsRef<str>, action: A) -> Self {
        self.choices.push(Choice { key: key.into(), label: printable(label.as_ref()), action });
        self
    }

    pub fn selecting(self, selected: usize) -> Self {
        Self { selected: selected.min(self.choices.len().saturating_sub(1)), ..self }
    }

    pub fn has_choices(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn press(&mut self, key: Key) -> Reply<A> {
        let chosen = match key {
            Key::Escape => return Reply::Closed,
            Key::Enter | Key::Char(' ') | Key::Click(_) if !self.has_choices() => return Reply::Closed,
            Key::Enter | Key::Char(' ') => Some(self.selected),
            Key::Click(position) => self.clickable.at(position),
            _ => {
                self.choices.iter().position(|choice| choice.key.is_some_and(|letter| key.is_letter(letter)))
            }
        };
        match (chosen, key) {
            (Some(index), _) => return Reply::Chose(self.choices[index].action.clone()),
            (_, Key::Scroll(lines)) => self.scroll += lines,
            (_, Key::Up | Key::Left) if self.has_choices() => {
                self.selected = cycled(self.selected, -1, self.choices.len())
            }
            (_, Key::Down | Key::Right | Key::Tab) if self.has_choices() => {
                self.selected = cycled(self.selected, 1, self.choices.len())
            }
            (_, Key::Up | Key::Down) if !self.is_problem => {
                self.scroll += if key == Key::Up { -1 } else { 1 }
            }
            _ => return Reply::Unused,
        }
        Reply::Used
    }

    pub fn draw(&mut self, screen: &mut Canvas<'_>) {
        let has_keys = self.choices.iter().any(|choice| choice.key.is_some());
        let label = |choice: &Choice<A>| match choice.key {
            Some(key) => format!(" {}  {} ", key.to_ascii_uppercase(), choice.label),
            None if has_keys => format!("    {} ", choice.label),
            None => format!(" {} ", choice.label),
        };
        let widths = self
            .lines
            .iter()
            .map(|(line, _)| width_of(line))
            .chain(self.choices.iter().map(|c| width_of(&label(c)) + 1));
        let widest = if self.is_problem { 110 } else { 76 };
        let columns = widths
            .chain([width_of(&self.title) + 2, 30])
            .max()
            .unwrap_or(0)
            .min(widest)
            .min(screen.width - 4);
        let wrap = |(line, style): &(String, Style)| {
            wrapped(line, columns).into_iter().map(|line| (line, *style)).collect::<Vec<_>>()
        };
        let lines: Vec<(String, Style)> = self.lines.iter().flat_map(wrap).collect();
        let (line_count, choice_count) = (lines.len() as i32, self.choices.len() as i32);
        let gap = i32::from(line_count > 0 && choice_count > 0);
        let padding = i32::from(line_count + gap + choice_count + 4 <= screen.height);

        // Scraps of the screen around a large panel would only distract.
        if columns + 12 > screen.width && 2 * line_count > screen.height {
            screen.clear();
        }
        let mut frame = screen.centre(columns + 4, line_count + gap + choice_count + 2 + 2 * padding);
        frame.clear();
        frame.border(if self.is_problem { ink(Color::Red) } else { PLAIN });
        frame.put(2, 0, &format!(" {} ", self.title), ACCENT);
        let room = frame.height - 2 - 2 * padding;
        let choice_room = choice_count.min(room - gap - line_count.min(room / 2));
        let text_room = room - gap - choice_room;
        self.scroll = self.scroll.min(line_count - text_room).max(0);
        let more = if self.scroll + text_room >= line_count {
            ""
        } else if self.is_problem {
            " PgDn more,"
        } else {
            " ↓ more,"
        };
        let footer =
            format!("{more} {} ", if self.has_choices() { "arrows and Enter" } else { "Esc closes" });
        frame.put(frame.width - width_of(&footer) - 2, frame.height - 1, &footer, FAINT);

        let mut text = frame.part(2, 1 + padding, columns, text_room);
        lines.iter().zip(-self.scroll..).for_each(|((line, style), y)| _ = text.put(0, y, line, *style));
        let mut list = frame.part(2, 1 + padding + text_room + gap, columns, choice_room);
        self.clickable.clear();
        let top = scrolled(self.selected as i32, choice_count, choice_room);
        for ((index, choice), y) in self.choices.iter().enumerate().zip(-top..) {
            let is_selected = index == self.selected;
            list.put(0, y, if is_selected { "▸" } else { " " }, ACCENT);
            list.put(1, y, &label(choice), if is_selected { CHOSEN } else { PLAIN });
            self.clickable.add(list.on_screen(0, y, columns, 1), index);
        }
    }
}
