//! A box over the screen, with some text and perhaps some choices.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Paragraph, Widget};

use crate::level::Controls;
use crate::report::Problems;
use crate::report::words::{printable, shortened};
use crate::session::Request;
use crate::ui::Event;
use crate::ui::choice::Choice;
use crate::ui::keys::{Key, cycled};
use crate::ui::layers::{Context, Layer, Reply};
use crate::ui::style::{BOLD, PLAIN, ink};
use crate::ui::widgets::{
    Bitmap, Canvas, Clickable, KeyHints, centered, clicked, frame, inset, menu, take_last_rows, take_rows,
    width_of, wrapped,
};
use crate::view::Color;

const MIN_WIDTH: u16 = 30;
const MAX_WIDTH: u16 = 76;
/// Wider than other dialogs, so that quoted script lines do not wrap.
const MAX_PROBLEM_WIDTH: u16 = 110;

/// What happens on a key that the dialog does not handle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OtherKeys {
    Ignored,
    Close,
    /// The dialog closes, and the key goes to the layer below.
    CloseAndPass,
}

#[derive(Default)]
pub struct Dialog {
    title: String,
    /// Drawn above the text, if there is room.
    picture: Option<Bitmap>,
    lines: Vec<(String, Style)>,
    items: Vec<Item>,
    /// If `None`, unhandled keys close a dialog that has no choices, and are otherwise ignored.
    other_keys: Option<OtherKeys>,
    /// The controls of the game below, if any. X then exits the game, and in a typed game any other character closes
    /// the dialog and starts the next line.
    game: Option<Controls>,
    /// Unhandled keys are ignored for this long after the dialog opens.
    hold: Duration,
    opened_at: Duration,
    problems: Option<Problems>,
    is_alone: bool,
    /// An area of the screen below that the dialog should not cover.
    spared: Rc<Cell<Rect>>,
    selected: usize,
    scroll: u16,
    clickable: Clickable<usize>,
}

struct Item {
    key: Option<char>,
    label: String,
    choice: Choice,
}

impl Dialog {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn problem(title: &str, problems: &Problems, comfort: &str) -> Self {
        let mut dialog = Self { problems: Some(problems.clone()), ..Self::new(title) };
        for line in problems.to_string().lines() {
            let style = if line.starts_with("error") { BOLD.patch(ink(Color::Red)) } else { PLAIN };
            dialog = dialog.styled(line, if line.contains("= help") { BOLD } else { style });
        }
        if comfort.is_empty() { dialog } else { dialog.text(format!("\n{comfort}")) }
    }

    pub fn picture(self, picture: &Bitmap) -> Self {
        Self { picture: Some(picture.clone()), ..self }
    }

    pub fn text(self, text: impl AsRef<str>) -> Self {
        self.styled(text, PLAIN)
    }

    pub fn styled(mut self, text: impl AsRef<str>, style: Style) -> Self {
        self.lines.extend(text.as_ref().split('\n').map(|line| (printable(line), style)));
        self
    }

    pub fn paragraphs(self, texts: impl IntoIterator<Item = impl AsRef<str>>, style: Style) -> Self {
        texts.into_iter().fold(self, |dialog, text| dialog.styled(text, style))
    }

    pub fn choice(
        mut self,
        key: impl Into<Option<char>>,
        label: impl Into<String>,
        choice: impl Into<Choice>,
    ) -> Self {
        self.items.push(Item { key: key.into(), label: label.into(), choice: choice.into() });
        self
    }

    /// Adds choices that have no keys of their own.
    pub fn choices(self, choices: impl IntoIterator<Item = (String, impl Into<Choice>)>) -> Self {
        choices.into_iter().fold(self, |dialog, (label, choice)| dialog.choice(None, label, choice))
    }

    pub fn choice_if(self, is_offered: bool, key: char, label: &str, choice: impl Into<Choice>) -> Self {
        if is_offered { self.choice(key, label, choice) } else { self }
    }

    pub fn selecting(self, selected: usize) -> Self {
        Self { selected: selected.min(self.items.len().saturating_sub(1)), ..self }
    }

    pub fn other_keys(self, other_keys: OtherKeys) -> Self {
        Self { other_keys: Some(other_keys), ..self }
    }

    pub fn held_for(self, time: Duration) -> Self {
        Self { hold: time, ..self }
    }

    /// Makes the dialog hide the layers below it.
    pub fn alone(self) -> Self {
        Self { is_alone: true, ..self }
    }

    pub fn sparing(self, spared: &Rc<Cell<Rect>>) -> Self {
        Self { spared: spared.clone(), ..self }
    }

    pub fn over_game(mut self, controls: Controls) -> Self {
        // In a typed game a letter starts a word, so remove the letter shortcuts. X stays: no word starts with it.
        for item in self.items.iter_mut().filter(|_| controls == Controls::Lines) {
            item.key.take_if(|key| *key != 'x' && !key.is_ascii_digit());
        }
        Self { game: Some(controls), ..self }
    }

    fn press(&mut self, key: Key, now: Duration) -> Reply {
        let choose = |choice: Choice| Reply::Close(vec![Event::Chose(choice)]);
        let (count, is_enter) = (self.items.len(), matches!(key, Key::Enter | Key::Char(' ')));
        let chosen = match key {
            Key::Click(position) => clicked(&self.clickable, position),
            _ if is_enter => Some(self.selected),
            _ => self.items.iter().position(|item| item.key.is_some_and(|letter| key.is_letter(letter))),
        };
        if let Some(item) = chosen.and_then(|index| self.items.get(index)) {
            return choose(item.choice.clone());
        }
        let usual = if count == 0 { OtherKeys::Close } else { OtherKeys::Ignored };
        let pass = Reply::Close(vec![Event::Chose(Choice::Close), Event::Key(key)]);
        match key {
            Key::Escape | Key::Enter | Key::Char(' ') => return choose(Choice::Close),
            Key::Click(_) if count == 0 => return choose(Choice::Close),
            Key::Scroll(lines) => self.scroll = self.scroll.saturating_add_signed(lines as i16),
            Key::Up | Key::Left if count > 0 => self.selected = cycled(self.selected, -1, count),
            Key::Down | Key::Right | Key::Tab if count > 0 => self.selected = cycled(self.selected, 1, count),
            Key::Up if self.problems.is_none() => self.scroll = self.scroll.saturating_sub(1),
            Key::Down if self.problems.is_none() => self.scroll += 1,
            _ if self.game.is_some() && key.is_letter('x') => return choose(Request::Exit.into()),
            Key::Control('r' | 't') if self.game.is_some() => return pass,
            _ if now < self.opened_at + self.hold => {}
            Key::Char(_) if self.game == Some(Controls::Lines) => return pass,
            _ => match self.other_keys.unwrap_or(usual) {
                OtherKeys::Ignored => {}
                OtherKeys::Close => return choose(Choice::Close),
                OtherKeys::CloseAndPass => return pass,
            },
        }
        Reply::Take
    }

    fn labels(&self) -> Vec<String> {
        let has_keys = self.items.iter().any(|item| item.key.is_some());
        let label = |Item { key, label, .. }: &Item| match key {
            Some(key) => format!("{}  {label}", key.to_ascii_uppercase()),
            None if has_keys => format!("   {label}"),
            None => label.clone(),
        };
        self.items.iter().map(label).collect()
    }

    /// The preferred width of the contents.
    fn columns(&self, labels: &[String]) -> u16 {
        if let Some(picture) = &self.picture {
            return (picture.width as u16).max(MIN_WIDTH);
        }
        let lines = self.lines.iter().map(|(line, _)| width_of(line));
        let labels = labels.iter().map(|label| width_of(label) + 3);
        let widest = lines.chain(labels).fold(width_of(&self.title) + 2, u16::max);
        widest.clamp(MIN_WIDTH, if self.problems.is_some() { MAX_PROBLEM_WIDTH } else { MAX_WIDTH })
    }

    /// The area to centre the dialog in: the whole screen or, if that would cover the spared area, the side of that
    /// area where most of the dialog fits.
    fn room(&self, screen: Rect, width: u16) -> Rect {
        let (spared, height) =
            (self.spared.get(), (self.lines.len() + self.items.len() + 8).min(1 << 14) as u16);
        if spared.is_empty() || !centered(screen, width + 4, height).intersects(spared) {
            return screen;
        }
        let sides = [
            Rect { width: spared.x.saturating_sub(2), ..screen },
            inset(screen, spared.right() + 2, 0),
            Rect { height: spared.y, ..screen },
            inset(screen, 0, spared.bottom()),
        ];
        // Weight height over width: long lines can wrap, but rows that do not fit are hidden.
        let shown =
            |side: &Rect| u64::from(side.width.min(width)) * u64::from(side.height.min(height)).pow(2);
        sides.into_iter().max_by_key(shown).unwrap_or(screen)
    }

    fn draw_frame(&self, has_more: bool, area: Rect, buffer: &mut Buffer) {
        let more = match (has_more, self.problems.is_some()) {
            (false, _) => "",
            (true, true) => " PgDn more,",
            (true, false) => " ↓ more,",
        };
        let footer =
            format!("{more} {} ", if self.items.is_empty() { "Esc closes" } else { "arrows and Enter" });
        let border = if self.problems.is_some() { ink(Color::Red) } else { PLAIN };
        frame(&self.title, &footer, border, area, buffer);
    }
}

impl Layer for Dialog {
    fn start(&mut self, context: &mut Context) {
        self.opened_at = context.now;
    }

    fn is_opaque(&self) -> bool {
        self.is_alone
    }

    fn keys(&self) -> KeyHints {
        let hint = |item: &Item| Some((item.key?.to_ascii_uppercase().into(), shortened(&item.label, 24)));
        self.items.iter().filter_map(hint).collect()
    }

    fn problems(&self) -> Option<&Problems> {
        self.problems.as_ref()
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        match event {
            Event::Key(key) => self.press(key, context.now),
            Event::Paste(_) | Event::Drag(_) => Reply::Take,
            _ => Reply::Pass(event),
        }
    }

    fn draw(&mut self, screen: Rect, buffer: &mut Buffer) -> Option<Position> {
        let labels = self.labels();
        let area = self.room(screen, self.columns(&labels) + 4);
        let columns = self.columns(&labels).min(area.width.saturating_sub(4));
        let lines: Vec<_> =
            self.lines.iter().flat_map(|(text, style)| wrapped(text, columns, *style)).collect();
        let [line_count, item_count] = [lines.len(), labels.len()].map(|count| count.min(1 << 14) as u16);
        let gap = u16::from(line_count > 0 && item_count > 0);
        let padding = u16::from(line_count + gap + item_count + 4 <= area.height);

        // Clear the screen behind a large dialog, since fragments around its edges would only distract.
        if area == screen && columns + 12 > area.width && 2 * line_count > area.height {
            Clear.render(area, buffer);
        }
        let rows = line_count + gap + item_count + 2 + 2 * padding;
        let picture =
            self.picture.as_ref().filter(|picture| i32::from(rows) + picture.height / 2 < area.height.into());
        let picture_rows = picture.map_or(0, |picture| picture.height as u16 / 2 + 1);
        let frame = centered(area, columns + 4, rows + picture_rows);
        let mut text = frame.inner(Margin::new(2, 1 + padding));
        let stage = take_rows(&mut text, picture_rows);
        let item_room = item_count.min(text.height.saturating_sub(gap + line_count.min(text.height / 2)));
        let list = take_last_rows(&mut text, item_room);
        take_last_rows(&mut text, gap);
        self.scroll = self.scroll.min(line_count.saturating_sub(text.height));

        self.draw_frame(self.scroll + text.height < line_count, frame, buffer);
        picture.inspect(|picture| picture.draw(&mut Canvas::new(buffer, stage)));
        Paragraph::new(lines).scroll((self.scroll, 0)).render(text, buffer);
        let items = labels.into_iter().map(|label| (label, PLAIN)).collect();
        self.clickable = menu(items, Some(self.selected), list, buffer);
        None
    }
}
