//! A box over the screen, with some text and perhaps some choices.

use ratatui::style::Style;

use super::canvas::{
    ACCENT, BOLD, CHOSEN, Canvas, Clickable, FAINT, PLAIN, ink, scrolled, width_of, wrapped,
};
use super::keys::{Key, cycled};
use super::prose::score_line;
use crate::report::Problems;
use crate::report::words::printable;
use crate::storage::Table;
use crate::view::Color;

const MIN_WIDTH: i32 = 30;
const MAX_WIDTH: i32 = 76;
/// A line of a script should not be wrapped.
const MAX_PROBLEM_WIDTH: i32 = 110;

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
        Self {
            title: printable(title.as_ref()),
            lines: Vec::new(),
            choices: Vec::new(),
            selected: 0,
            scroll: 0,
            clickable: Clickable::default(),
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
            self = self
                .styled(format!("{pointer}{}{}", score_line(entry, 16), remarks.unwrap_or_default()), style);
        }
        self
    }

    pub fn choice(mut self, key: impl Into<Option<char>>, label: impl AsRef<str>, action: A) -> Self {
        self.choices.push(Choice { key: key.into(), label: printable(label.as_ref()), action });
        self
    }

    pub fn choice_if(self, is_offered: bool, key: char, label: &str, action: A) -> Self {
        if is_offered { self.choice(key, label, action) } else { self }
    }

    /// For a game that is typed, where a letter is the start of a word. No word starts with X.
    pub fn without_letters(mut self) -> Self {
        for choice in &mut self.choices {
            choice.key.take_if(|key| *key != 'x');
        }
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
                self.selected = cycled(self.selected, -1, self.choices.len());
            }
            (_, Key::Down | Key::Right | Key::Tab) if self.has_choices() => {
                self.selected = cycled(self.selected, 1, self.choices.len());
            }
            (_, Key::Up | Key::Down) if !self.is_problem => {
                self.scroll += if key == Key::Up { -1 } else { 1 }
            }
            _ => return Reply::Unused,
        }
        Reply::Used
    }

    pub fn draw(&mut self, screen: &mut Canvas<'_>) {
        let labels = self.labels();
        let columns = self.columns(&labels).min(screen.width - 4);
        let wrap = |&(ref line, style): &(String, Style)| {
            wrapped(line, columns).into_iter().map(move |line| (line, style))
        };
        let lines: Vec<(String, Style)> = self.lines.iter().flat_map(wrap).collect();
        let (line_count, choice_count) = (lines.len() as i32, labels.len() as i32);
        let gap = i32::from(line_count > 0 && choice_count > 0);
        let padding = i32::from(line_count + gap + choice_count + 4 <= screen.height);

        // Scraps of the screen around a large panel would only distract.
        if columns + 12 > screen.width && 2 * line_count > screen.height {
            screen.clear();
        }
        let mut frame = screen.centre(columns + 4, line_count + gap + choice_count + 2 + 2 * padding);
        let room = frame.height - 2 - 2 * padding;
        let choice_room = choice_count.min(room - gap - line_count.min(room / 2));
        let text_room = room - gap - choice_room;
        self.scroll = self.scroll.min(line_count - text_room).max(0);

        self.draw_frame(&mut frame, self.scroll + text_room < line_count);
        frame.part(2, 1 + padding, columns, text_room).put_lines(0, -self.scroll, lines);
        let items = labels.into_iter().map(|label| (label, PLAIN)).collect();
        let list = &mut frame.part(2, 1 + padding + text_room + gap, columns, choice_room);
        self.clickable = draw_list(list, items, Some(self.selected));
    }

    fn labels(&self) -> Vec<String> {
        let has_keys = self.choices.iter().any(|choice| choice.key.is_some());
        let label = |Choice { key, label, .. }: &Choice<A>| match key {
            Some(key) => format!("{}  {label}", key.to_ascii_uppercase()),
            None if has_keys => format!("   {label}"),
            None => label.clone(),
        };
        self.choices.iter().map(label).collect()
    }

    /// The width that the contents want.
    fn columns(&self, labels: &[String]) -> i32 {
        let lines = self.lines.iter().map(|(line, _)| width_of(line));
        let labels = labels.iter().map(|label| width_of(label) + 3);
        let widest = lines.chain(labels).fold(width_of(&self.title) + 2, i32::max);
        widest.clamp(MIN_WIDTH, if self.is_problem { MAX_PROBLEM_WIDTH } else { MAX_WIDTH })
    }

    fn draw_frame(&self, frame: &mut Canvas<'_>, has_more: bool) {
        frame.clear();
        frame.border(if self.is_problem { ink(Color::Red) } else { PLAIN });
        frame.put(2, 0, &format!(" {} ", self.title), ACCENT);
        let more = match (has_more, self.is_problem) {
            (false, _) => "",
            (true, true) => " PgDn more,",
            (true, false) => " ↓ more,",
        };
        let footer =
            format!("{more} {} ", if self.has_choices() { "arrows and Enter" } else { "Esc closes" });
        frame.put(frame.width - width_of(&footer) - 2, frame.height - 1, &footer, FAINT);
    }
}

/// A list to choose from, scrolled so that the chosen item shows. Returns the item that each click means.
pub fn draw_list(
    canvas: &mut Canvas<'_>,
    items: Vec<(String, Style)>,
    chosen: Option<usize>,
) -> Clickable<usize> {
    let mut clickable = Clickable::default();
    let top = scrolled(chosen.unwrap_or(0) as i32, items.len() as i32, canvas.height);
    for ((index, (text, style)), y) in items.into_iter().enumerate().zip(-top..) {
        let (pointer, style) = if chosen == Some(index) { ("▸", CHOSEN) } else { (" ", style) };
        canvas.put(0, y, pointer, ACCENT);
        canvas.put(1, y, &format!(" {text} "), style);
        clickable.add(canvas.on_screen(0, y, canvas.width, 1), index);
    }
    clickable
}
