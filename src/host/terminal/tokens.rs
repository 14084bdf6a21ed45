//! Maps characters and complete escape sequences from a terminal to tokens. The vte crate does the parsing.

use ratatui::layout::Position;

use crate::ui::Key;

pub enum Token {
    Key(Key),
    Drag(Position),
    PasteStart,
    /// `ESC [ M`. A terminal without the newer form of mouse report follows it with three raw bytes.
    OldMouseStart,
    /// `ESC [ [`. The Linux console follows it with a letter, from A for F1 to E for F5.
    FunctionKeyStart,
    /// Complete, but of no use to the game.
    Unknown,
}

#[derive(Default)]
pub struct Tokenizer(Box<vte::Parser>);

impl Tokenizer {
    /// Returns the token that these bytes complete, if any. They must not hold more than one.
    pub fn feed(&mut self, bytes: &[u8]) -> Option<Token> {
        let mut found = Found(None);
        self.0.advance(&mut found, bytes);
        found.0
    }
}

struct Found(Option<Token>);

impl vte::Perform for Found {
    fn print(&mut self, c: char) {
        self.0 = Some(character(c));
    }

    fn execute(&mut self, byte: u8) {
        self.0 = Some(character(byte.into()));
    }

    fn osc_dispatch(&mut self, _: &[&[u8]], _: bool) {
        self.0 = Some(Token::Unknown);
    }

    fn csi_dispatch(&mut self, numbers: &vte::Params, signs: &[u8], _: bool, last: char) {
        let numbers: Vec<u16> = numbers.iter().map(|parts| parts[0]).collect();
        self.0 = Some(match (signs, &numbers[..], last) {
            (b"<", &[button, column, row], 'M') => mouse(button, column, row),
            (b"", [0], 'M') => Token::OldMouseStart,
            (b"", [0], '[') => Token::FunctionKeyStart,
            (b"", [200], '~') => Token::PasteStart,
            (b"", &[number], _) => special_key(number, 1, last),
            (b"", &[number, modifiers], _) => special_key(number, modifiers, last),
            _ => Token::Unknown,
        });
    }
}

fn character(c: char) -> Token {
    Token::Key(match c {
        '\r' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Escape,
        '\x7f' => Key::Backspace,
        '\x01'..='\x1a' => Key::with_control((c as u8 - 1 + b'a').into()),
        _ if c.is_control() || c == char::REPLACEMENT_CHARACTER => return Token::Unknown,
        _ => Key::Char(c),
    })
}

/// Decodes `ESC [ number ; modifiers last`, where `modifiers` is a bit mask plus one.
fn special_key(number: u16, modifiers: u16, last: char) -> Token {
    const ALT: u16 = 2;
    const CONTROL: u16 = 4;
    let has = |modifier| modifiers.saturating_sub(1) & modifier != 0;
    Token::Key(match (number, last) {
        _ if has(ALT) => return Token::Unknown,
        (0 | 1, 'A') => Key::Up,
        (0 | 1, 'B') => Key::Down,
        (0 | 1, 'C') => Key::Right,
        (0 | 1, 'D') => Key::Left,
        (0 | 1, 'H') | (1 | 7, '~') => Key::Home,
        (0 | 1, 'F') | (4 | 8, '~') => Key::End,
        (0 | 1, 'P') | (11, '~') => Key::Help,
        (0 | 1, 'Z') => Key::BackTab,
        (3, '~') => Key::Delete,
        (5, '~') => Key::PAGE_UP,
        (6, '~') => Key::PAGE_DOWN,
        // Some terminals can be configured to send any key as its code point (CSI u), including Ctrl-C.
        (97..=122, 'u') if has(CONTROL) => Key::with_control((number as u8).into()),
        (..=127, 'u') if !has(CONTROL) => return character((number as u8).into()),
        _ => return Token::Unknown,
    })
}

/// A report of a press, a drag or the wheel. Columns and rows count from 1.
pub fn mouse(button: u16, column: u16, row: u16) -> Token {
    const SHIFT_ALT_AND_CONTROL: u16 = 0b1_1100;
    let position = Position::new(column.saturating_sub(1), row.saturating_sub(1));
    match button & !SHIFT_ALT_AND_CONTROL {
        0 => Token::Key(Key::Click(position)),
        32 => Token::Drag(position),
        64 => Token::Key(Key::WHEEL_UP),
        65 => Token::Key(Key::WHEEL_DOWN),
        _ => Token::Unknown,
    }
}
