//! Parses a line that a player has typed. This is stricter than `--moves`, because an ordinary word must not be
//! mistaken for a string of one-letter commands.

use super::sentence::{AGAIN, Reader};
use super::{Request, Tool, Vocabulary};
use crate::level::Controls;
use crate::report::words::{listed, shortened};
use crate::view::{Action, Command};

/// Parses typed lines, and remembers the last valid line so that "again" can repeat it.
#[derive(Default)]
pub struct LineReader {
    last: Option<String>,
}

impl LineReader {
    /// `nouns` are the names of the game's entity kinds. The error is a message for the player.
    pub fn read(
        &mut self,
        line: &str,
        vocabulary: &Vocabulary,
        nouns: &[String],
    ) -> Result<Vec<Request>, String> {
        let line = if vocabulary.is_repeat(line) {
            self.last.clone().ok_or("There is nothing to do again yet.")?
        } else {
            line.into()
        };
        vocabulary.read_line(&line, nouns).inspect(|_| self.last = Some(line.clone()))
    }
}

impl Vocabulary {
    /// Whether the line asks to repeat the previous line.
    fn is_repeat(&self, line: &str) -> bool {
        line.trim().trim_end_matches(['.', '!']).eq_ignore_ascii_case(AGAIN)
            && self.controls() == Controls::Lines
            && self.word(AGAIN).is_none()
            && self.question.is_none()
    }

    fn read_line(&self, line: &str, nouns: &[String]) -> Result<Vec<Request>, String> {
        if let Some(rest) = line.trim().strip_prefix(Tool::SIGN).filter(|_| self.key(Tool::SIGN).is_none()) {
            return Ok(vec![Tool::read(rest).into()]);
        }
        let (as_typed, line) = (line, line.trim().to_lowercase());
        let usable = self.question.as_ref().map_or_else(
            || listed(self.moves().map(|command| &command.name)),
            |question| listed(question.words()),
        );
        if line.is_empty() {
            return Err(format!("Type a command: {usable}, or help."));
        }
        if let Some(answer) = self.typed_answer(&line) {
            return Ok(vec![Request::Act(answer)]);
        }
        let requests = if self.controls() == Controls::Lines {
            Reader { vocabulary: self, nouns }.read(&line)
        } else {
            self.read_keys(as_typed.trim()).ok_or_else(|| line.clone())
        };
        requests.map_err(|unknown| {
            let rest =
                if line.trim_end_matches(['.', '!', '?']) == unknown { "" } else { ", so I did nothing" };
            format!("I don't know \"{}\"{rest}. Try {usable}, or help.", shortened(&unknown, 30))
        })
    }

    /// While a question is open, accepts an option's word or number with or without `choose`.
    fn typed_answer(&self, line: &str) -> Option<Action> {
        let option =
            line.strip_prefix(Command::CHOOSE).map_or(line, |rest| rest.trim_start_matches([' ', ':']));
        let question = self.question.as_ref()?;
        question.find(line).or_else(|| question.find(option)).map(Action::Answer)
    }

    /// Accepts command words, key names, and strings of the game's one-letter keys. The engine's keys are not allowed
    /// in such a string, or typing "use" would trigger undo (`u`).
    fn read_keys(&self, line: &str) -> Option<Vec<Request>> {
        let words: Vec<&str> = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        let (mut rest, mut requests) = (&words[..], Vec::new());
        while let Some(&word) = rest.first() {
            let mut taken = 1;
            if let Some((request, count)) = self.typed_phrase(rest) {
                requests.push(request);
                taken = count;
            } else if let Some(request) = self.key(word) {
                requests.push(request);
            } else if !word.eq_ignore_ascii_case("go") {
                for letter in word.chars() {
                    requests.push(Request::Act(self.command_on_key(&letter.to_string())?));
                }
            }
            rest = &rest[taken..];
        }
        (!requests.is_empty()).then_some(requests)
    }
}
