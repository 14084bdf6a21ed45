//! Parses `--moves` and level solutions: command words, and strings of one-letter commands.

use std::collections::VecDeque;
use std::iter;

use super::{Request, Vocabulary};
use crate::level::Controls;
use crate::report::Problem;
use crate::report::words::{closest, listed, shortened};
use crate::view::{Action, Command};

/// Parses lazily, one request at a time, because a later level may add commands to the vocabulary.
pub struct Moves {
    pieces: VecDeque<String>,
    /// The unread remainder of a string of one-letter commands.
    letters: VecDeque<char>,
}

impl Moves {
    pub fn new(text: &str) -> Self {
        let pieces = text.split(|c: char| c.is_whitespace() || c == ',').filter(|piece| !piece.is_empty());
        Self { pieces: pieces.map(String::from).collect(), letters: VecDeque::new() }
    }

    pub fn next(&mut self, vocabulary: &Vocabulary) -> Option<Result<Request, Problem>> {
        if self.letters.is_empty() {
            if let Some((request, count)) = vocabulary.phrase(self.pieces.make_contiguous()) {
                self.pieces.drain(..count);
                return Some(Ok(request));
            }
            let piece = self.pieces.pop_front()?;
            if piece.chars().any(|letter| vocabulary.letter_in_run(letter).is_none()) {
                return Some(Err(vocabulary.unknown(&piece)));
            }
            self.letters.extend(piece.chars());
        }
        let letter = self.letters.pop_front()?;
        Some(vocabulary.letter_in_run(letter).ok_or_else(|| vocabulary.unknown(&letter.to_string())))
    }
}

impl Vocabulary {
    pub fn read_moves(&self, text: &str) -> Result<Vec<Request>, Problem> {
        let mut moves = Moves::new(text);
        iter::from_fn(|| moves.next(self)).collect()
    }

    /// Like `spell`, but uses the command's one-letter key if that is unambiguous.
    pub fn spell_briefly(&self, action: Action) -> String {
        let plain = self.command(action).filter(|command| !command.has_targets);
        let letter =
            plain.and_then(|command| command.letters().find(char::is_ascii_alphabetic)).map(String::from);
        let is_unambiguous =
            |letter: &String| self.word(letter).is_none_or(|request| request == Request::Act(action));
        match letter.filter(is_unambiguous) {
            Some(letter)
                if self.controls() == Controls::Keys
                    && self.command_on_key(&letter.to_uppercase()) == Some(action) =>
            {
                letter.to_uppercase()
            }
            Some(letter) => letter,
            None => self.spell(action),
        }
    }

    fn letter_in_run(&self, letter: char) -> Option<Request> {
        let request = self.key(&letter.to_string())?;
        matches!(request, Request::Act(_) | Request::Undo | Request::Save | Request::Exit).then_some(request)
    }

    fn unknown(&self, piece: &str) -> Problem {
        let piece = &piece.to_lowercase();
        let names = || self.commands.iter().map(|command| command.name.as_str());
        let letters: String =
            self.commands.iter().flat_map(Command::letters).flat_map(|letter| [' ', letter]).collect();
        let fix = match closest(piece.split(':').next().unwrap_or(piece), names()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use the words {}, or the letters{letters}", listed(names())),
        };
        let piece = shortened(piece, 40);
        Problem::new(format!("`{piece}` is neither a command nor a run of one-letter commands")).fix(fix)
    }
}
