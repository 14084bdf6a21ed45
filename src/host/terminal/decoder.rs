//! Decodes a terminal's timestamped bytes into keys, clicks and pastes.
//!
//! The byte ESC is both the Esc key and the start of every escape sequence, and a sequence may arrive in pieces or
//! never end. Only timing tells these cases apart. The decoder reads no clock, so tests can supply any timing.

use std::mem;
use std::time::{Duration, Instant};

use super::input::Input;
use super::tokens::{Token, Tokenizer, mouse};
use crate::ui::Key;

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const CONTROL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";

/// An ESC with nothing after it for this long is the Esc key.
const ESCAPE_WAIT: Duration = Duration::from_millis(100);
/// Terminals send Alt as an ESC before the key. Nobody presses Esc and another key this close together.
const ALT_GAP: Duration = Duration::from_millis(40);
/// A sequence or a paste that has stalled for this long is abandoned, so that keys work again.
const STALL_WAIT: Duration = Duration::from_millis(500);

/// An incomplete input that is waiting for more bytes.
enum Pending {
    /// An ESC. `has_alt` means that another ESC came just before it.
    Escape {
        has_alt: bool,
    },
    /// A sequence that the tokenizer is reading. `introducer` is the byte after its ESC.
    Sequence {
        introducer: u8,
        has_alt: bool,
    },
    OldMouse(Vec<u8>),
    FunctionKey,
    Paste(Vec<u8>),
}

#[derive(Default)]
pub struct Decoder {
    tokenizer: Tokenizer,
    pending: Option<Pending>,
    /// What was pending at the last timeout, in case the next bytes turn out to be the rest of it.
    given_up: Option<Pending>,
    last_arrival: Option<Instant>,
    deadline: Option<Instant>,
    inputs: Vec<Input>,
}

impl Decoder {
    /// When to call [`Self::time_out`], unless more bytes have arrived by then.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Takes bytes that have arrived together, and returns the inputs that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        if let Some(given_up) = self.given_up.take() {
            self.pending = given_up.is_continued_by(bytes).then_some(given_up);
            if self.pending.is_none() {
                self.tokenizer = Tokenizer::default();
            }
        }
        for &byte in bytes {
            let gap = self.last_arrival.replace(now).map_or(Duration::MAX, |last| now - last);
            self.pending = self.advance(byte, gap, now);
        }
        // Bytes that may be a keystroke extend the deadline only slightly. Otherwise a player who keeps pressing keys
        // would keep an unfinished sequence from ever timing out.
        let may_be_one_key = bytes.len() == 1 || bytes.starts_with(&[ESC]);
        self.deadline = self.pending.as_ref().map(|pending| match (pending, self.deadline) {
            (Pending::Escape { .. }, _) => now + ESCAPE_WAIT,
            (_, Some(deadline)) if may_be_one_key => deadline.max(now + ESCAPE_WAIT),
            _ => now + STALL_WAIT,
        });
        mem::take(&mut self.inputs)
    }

    /// Stops waiting: emits a lone ESC as the Esc key, emits a partial paste, and drops a partial sequence.
    pub fn time_out(&mut self) -> Vec<Input> {
        (self.given_up, self.deadline) = (self.pending.take(), None);
        match (&mut self.given_up, self.last_arrival) {
            (Some(Pending::Escape { has_alt }), Some(at)) => {
                (0..=u8::from(mem::take(has_alt))).map(|_| Input::Key(Key::Escape, at)).collect()
            }
            (Some(Pending::Paste(text)), _) => vec![paste(&mem::take(text))],
            _ => Vec::new(),
        }
    }

    /// Consumes one byte, which arrived `gap` after the previous byte. Returns the new pending state.
    fn advance(&mut self, byte: u8, gap: Duration, now: Instant) -> Option<Pending> {
        match (self.pending.take(), byte) {
            (_, CONTROL_C) => {
                self.tokenizer = Tokenizer::default();
                self.accept(Token::Key(Key::Control('c')), now)
            }
            (Some(Pending::Paste(mut text)), _) => {
                text.push(byte);
                let Some(whole) = text.strip_suffix(PASTE_END) else { return Some(Pending::Paste(text)) };
                self.inputs.push(paste(whole));
                None
            }
            (Some(Pending::Escape { has_alt }), _) => self.after_escape(byte, has_alt, gap, now),
            (_, ESC) => {
                self.tokenizer = Tokenizer::default();
                Some(Pending::Escape { has_alt: false })
            }
            (Some(Pending::OldMouse(mut report)), _) => {
                report.push(byte.saturating_sub(b' '));
                let [button, column, row] = report[..] else { return Some(Pending::OldMouse(report)) };
                self.accept(mouse(button.into(), column.into(), row.into()), now)
            }
            (Some(Pending::FunctionKey), b'A') => self.accept(Token::Key(Key::Help), now),
            (Some(Pending::FunctionKey), _) => None,
            (Some(sequence @ Pending::Sequence { introducer, has_alt }), _) => {
                match self.tokenizer.feed(&[byte]) {
                    None => Some(sequence),
                    Some(token) => self.end_sequence(token, introducer, has_alt, now),
                }
            }
            (None, _) => self.tokenizer.feed(&[byte]).and_then(|token| self.accept(token, now)),
        }
    }

    fn after_escape(&mut self, byte: u8, has_alt: bool, gap: Duration, now: Instant) -> Option<Pending> {
        match byte {
            b'[' | b'O' | b']' | b'P' | b'^' | b'_' => {
                // `ESC O` starts a key just as `ESC [` does, but vte knows only the latter.
                self.tokenizer.feed(&[ESC, if byte == b'O' { b'[' } else { byte }]);
                self.deadline = None;
                Some(Pending::Sequence { introducer: byte, has_alt })
            }
            ESC if gap < ALT_GAP && !has_alt => Some(Pending::Escape { has_alt: true }),
            // `ESC \` terminates a reply from the terminal.
            b'\\' => None,
            // Ignore Alt-Left and Alt-Right as macOS terminals send them, and Alt-Backspace.
            b'b' | b'f' | 0x7f if gap < ALT_GAP => None,
            // The player has pressed Esc, and another key soon after.
            _ => {
                self.inputs.extend((0..=u8::from(has_alt)).map(|_| Input::Key(Key::Escape, now - gap)));
                self.advance(byte, gap, now)
            }
        }
    }

    fn end_sequence(&mut self, token: Token, introducer: u8, has_alt: bool, now: Instant) -> Option<Pending> {
        // A control key in the middle of a sequence would leave the tokenizer waiting for the rest.
        self.tokenizer = Tokenizer::default();
        match token {
            // Clicks, drags and pastes never have an Alt prefix, so the first ESC was the Esc key.
            Token::Key(Key::Click(_)) | Token::Drag(_) | Token::PasteStart if has_alt => {
                self.inputs.push(Input::Key(Key::Escape, now));
                self.accept(token, now)
            }
            Token::Key(_) if has_alt => None,
            // `ESC O M` is the Enter of the numeric keypad.
            Token::OldMouseStart if introducer == b'O' => self.accept(Token::Key(Key::Enter), now),
            _ => self.accept(token, now),
        }
    }

    /// Emits a complete token as an input, or returns the pending state that the token starts.
    fn accept(&mut self, token: Token, now: Instant) -> Option<Pending> {
        self.deadline = None;
        match token {
            Token::Key(key) => self.inputs.push(Input::Key(key, now)),
            Token::Drag(position) => self.inputs.push(Input::Drag(position)),
            Token::PasteStart => return Some(Pending::Paste(Vec::new())),
            Token::OldMouseStart => return Some(Pending::OldMouse(Vec::new())),
            Token::FunctionKeyStart => return Some(Pending::FunctionKey),
            Token::Unknown => {}
        }
        None
    }
}

impl Pending {
    /// Whether bytes that arrive together after a timeout look like the rest of this input rather than typing.
    fn is_continued_by(&self, bytes: &[u8]) -> bool {
        const MORE_THAN_IS_TYPED_AT_ONCE: usize = 8;
        let ends_a_reply = bytes.contains(&BEL) || bytes.windows(2).any(|pair| pair == b"\x1b\\");
        match (self, bytes) {
            (Self::Escape { .. }, [b'[', _, ..] | [b'O', b'A'..=b'S', ..]) => true,
            (Self::Escape { .. }, [b']' | b'P' | b'^' | b'_', ..]) => ends_a_reply,
            (Self::Sequence { introducer: b'[' | b'O', .. }, [b'0'..=b'?', _, ..]) => true,
            (Self::Sequence { introducer: b']' | b'P' | b'^' | b'_', .. }, _) => ends_a_reply,
            (Self::Paste(_), _) => {
                bytes.windows(PASTE_END.len()).any(|window| window == PASTE_END)
                    || (bytes.len() > MORE_THAN_IS_TYPED_AT_ONCE && bytes[0] != ESC)
            }
            _ => false,
        }
    }
}

fn paste(text: &[u8]) -> Input {
    Input::Paste(String::from_utf8_lossy(text).into())
}
