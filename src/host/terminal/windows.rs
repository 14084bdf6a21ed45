//! Reading a Windows console, which reports whole events, so that there are no escape sequences to decode.

use std::time::Instant;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::input::Input;
use crate::ui::Key;

/// Calls `forward` with each input, until the console closes or `forward` returns false.
pub fn read_terminal(mut forward: impl FnMut(Input) -> bool) {
    while event::read().is_ok_and(|event| input_of(event).is_none_or(&mut forward)) {}
}

fn input_of(event: Event) -> Option<Input> {
    let key = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => key_of(key)?,
        Event::Mouse(mouse) => {
            let position = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Key::Click(position),
                MouseEventKind::Drag(MouseButton::Left) => return Some(Input::Drag(position)),
                MouseEventKind::ScrollDown => Key::WHEEL_DOWN,
                MouseEventKind::ScrollUp => Key::WHEEL_UP,
                _ => return None,
            }
        }
        Event::Resize(..) => return Some(Input::Resize),
        _ => return None,
    };
    Some(Input::Key(key, Instant::now()))
}

fn key_of(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    let has_control = modifiers.contains(KeyModifiers::CONTROL);
    Some(match code {
        // AltGr arrives as Control and Alt together, and types an ordinary character.
        KeyCode::Char(c) if has_control && modifiers.contains(KeyModifiers::ALT) => Key::Char(c),
        _ if modifiers.contains(KeyModifiers::ALT) => return None,
        KeyCode::Char(c) if has_control => Key::with_control(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F(1) => Key::Help,
        KeyCode::PageDown => Key::PAGE_DOWN,
        KeyCode::PageUp => Key::PAGE_UP,
        _ => return None,
    })
}
