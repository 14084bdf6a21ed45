//! Reading a line that a player has typed. It is more wary than `--moves`, since people type whole words.

use super::{Request, Vocabulary, Workshop};
use crate::level::Controls;
use crate::report::words::{listed, shortened};
use crate::view::{Action, Command};

impl Vocabulary {
    /// The error is a sentence for the player.
    pub fn read_line(&self, line: &str) -> Result<Vec<Request>, String> {
        if let Some(rest) =
            line.trim().strip_prefix(Workshop::SIGN).filter(|_| self.key(Workshop::SIGN).is_none())
        {
            return Ok(vec![Workshop::read(rest).into()]);
        }
        let line = line.trim().to_lowercase();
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
            self.read_sentence(&line)
        } else {
            self.read_keys(&line)
        };
        requests.ok_or_else(|| format!("I don't know \"{}\". Try {usable}, or help.", shortened(&line, 30)))
    }

    /// While a question is open, an option's word or number will do alone.
    fn typed_answer(&self, line: &str) -> Option<Action> {
        let option =
            line.strip_prefix(Command::CHOOSE).map_or(line, |rest| rest.trim_start_matches([' ', ':']));
        let question = self.question.as_ref()?;
        question.find(line).or_else(|| question.find(option)).map(Action::Answer)
    }

    /// Takes "r grab r" and "take it, then go left". Only the first request may be guessed from its first
    /// letter, and the line ends at a clause that is not understood.
    fn read_sentence(&self, line: &str) -> Option<Vec<Request>> {
        let spaced = line.replace([',', ';', '.'], " and ");
        let words: Vec<&str> = spaced.split_whitespace().map(without_punctuation).collect();
        let clauses = words.split(|word| matches!(*word, "and" | "then")).filter(|clause| !clause.is_empty());
        let mut requests = Vec::new();
        for clause in clauses {
            if let Some(moves) = clause.iter().map(|word| self.bare_move(word)).collect::<Option<Vec<_>>>() {
                requests.extend(moves);
                continue;
            }
            let Some((request, taken)) = self.phrase(clause) else { break };
            let is_move =
                matches!(request, Request::Act(action) if self.command(action).is_none_or(Command::is_move));
            requests.push(request);
            // In "look left and right", what follows is more to look at, and not a step.
            if taken < clause.len() && !is_move {
                break;
            }
        }
        if requests.is_empty() {
            requests.push(self.key(&line.chars().next()?.to_string())?);
        }
        Some(requests)
    }

    /// A move by its own name or key. Its other words do not count, or "pick up" would climb.
    fn bare_move(&self, word: &str) -> Option<Request> {
        let is_meant = |command: &Command| command.name == word || command.keys.iter().any(|key| key == word);
        self.entries()
            .find(|(_, command)| command.is_move() && !command.has_targets && is_meant(command))
            .map(|(action, _)| Request::Act(action))
    }

    /// Takes words, the names of keys, and runs of the game's own letters. With the engine's letters in a
    /// run, "use" would undo a turn.
    fn read_keys(&self, line: &str) -> Option<Vec<Request>> {
        let words: Vec<&str> = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        let (mut rest, mut requests) = (&words[..], Vec::new());
        while let Some(&word) = rest.first() {
            let mut taken = 1;
            if let Some((request, count)) = self.phrase(rest) {
                requests.push(request);
                taken = count;
            } else if let Some(request) = self.key(word) {
                requests.push(request);
            } else if word != "go" {
                for letter in word.chars() {
                    requests.push(Request::Act(self.command_on_key(&letter.to_string())?));
                }
            }
            rest = &rest[taken..];
        }
        (!requests.is_empty()).then_some(requests)
    }
}

/// A sign on its own, such as `?`, is a word.
fn without_punctuation(word: &str) -> &str {
    if word.len() > 1 { word.trim_end_matches(|c: char| c.is_ascii_punctuation()) } else { word }
}
