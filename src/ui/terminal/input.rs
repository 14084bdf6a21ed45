//! From the terminal's events to keys, without what only looks like them.

use std::io;
use std::iter::{from_fn, once};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use itertools::Itertools;
use ratatui::layout::Position;

use crate::ui::keys::Key;

#[derive(Debug, PartialEq)]
pub enum Input {
    Key(Key, Instant),
    Paste(String),
    Drag(Position),
    Resize,
}

/// Waits for the terminal, and hands on all that it has sent at once, each part as soon as it is whole.
pub fn read_burst(forward: impl FnMut(Input)) -> io::Result<()> {
    const MAX_BURST: usize = 4_096;
    let (first, at) = (event::read()?, Instant::now());
    let next = || event::poll(Duration::from_micros(50)).and_then(|has| has.then(event::read).transpose());
    let events = once(Ok(first)).chain(from_fn(|| next().transpose())).take(MAX_BURST);
    events.process_results(|events| decode(events, at, forward))
}

/// crossterm hands an escape sequence that it does not know on in pieces, which would be commands.
fn decode(events: impl Iterator<Item = Event>, at: Instant, mut forward: impl FnMut(Input)) {
    let mut events = events.peekable();
    let character = |event: &Event| if let Some(Key::Char(c)) = Key::of(event) { Some(c) } else { None };
    while let Some(event) = events.next() {
        // To peek is to wait, so an ordinary key does not.
        let mut next = || events.peek().and_then(character);
        match (Key::of(&event), has_alt(&event)) {
            // Alt and an arrow, as ESC ESC [ C.
            (Some(Key::Escape), _) if matches!(next(), Some('[' | 'O')) => {
                events.next();
                events.find(|event| character(event).is_none_or(|c| ('@'..='~').contains(&c)));
            }
            // A terminal's answer, which runs to BEL or to ESC \.
            (Some(Key::Char(']' | 'P' | '_' | '^')), true) if next().is_some() => {
                events.find(|event| has_alt(event) || character(event).is_none());
            }
            // Alt and an arrow, as the terminals of macOS send it.
            (Some(Key::Char('b' | 'f')), true) => {}
            // Esc and then a key, so quickly that they came as one.
            (Some(key @ (Key::Char(_) | Key::Enter | Key::Tab)), true) => {
                forward(Input::Key(Key::Escape, at));
                forward(Input::Key(key, at));
            }
            (Some(_), true) => {}
            (Some(key), false) => forward(Input::Key(key, at)),
            (None, _) => match event {
                Event::Paste(text) => forward(Input::Paste(text)),
                Event::Mouse(mouse) if mouse.kind == MouseEventKind::Drag(MouseButton::Left) => {
                    forward(Input::Drag(Position::new(mouse.column, mouse.row)));
                }
                Event::Resize(..) => forward(Input::Resize),
                _ => {}
            },
        }
    }
}

/// AltGr arrives as Control and Alt together, and types an ordinary character.
fn has_alt(event: &Event) -> bool {
    let Event::Key(key) = event else { return false };
    let is_alt_gr = key.modifiers.contains(KeyModifiers::CONTROL) && matches!(key.code, KeyCode::Char(_));
    key.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr
}
