//! From words and letters to what the player wants.

use crate::level::Controls;
use crate::report::Problem;
use crate::report::words::{closest, listed, shortened};
use crate::script::{Command, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// One of the game's commands, by its index.
    Command(usize),
    Undo,
    Restart,
    Hint,
    Look,
    Map,
    Help,
    Save,
    Exit,
}

/// What every game understands, unless it has a command of the same word.
#[rustfmt::skip]
const ENGINE_WORDS: [(&str, Order); 11] = [
    ("undo", Order::Undo), ("restart", Order::Restart), ("hint", Order::Hint), ("look", Order::Look),
    ("map", Order::Map), ("help", Order::Help), ("?", Order::Help), ("instructions", Order::Help),
    ("save", Order::Save), ("exit", Order::Exit), ("quit", Order::Exit),
];
const ENGINE_LETTERS: [(char, Order); 3] = [('u', Order::Undo), ('v', Order::Save), ('x', Order::Exit)];
const LONGEST_PHRASE: usize = 4;

pub struct Vocabulary {
    pub commands: Vec<Command>,
    controls: Controls,
}

impl Vocabulary {
    pub fn of(rules: &Rules) -> Self {
        Self { commands: rules.declared().commands.clone(), controls: rules.book.game.controls }
    }

    /// The commands that take a turn and that the level allows.
    pub fn moves(&self) -> impl Iterator<Item = (usize, &Command)> {
        self.commands.iter().enumerate().filter(|(_, command)| command.is_offered && !command.is_free)
    }

    pub fn command(&self, word: &str) -> Option<usize> {
        let by_name =
            self.commands.iter().position(|command| command.name.to_lowercase() == word.to_lowercase());
        by_name.or_else(|| {
            self.commands.iter().position(|command| command.words.iter().any(|known| known == word))
        })
    }

    pub fn key(&self, key: &str) -> Option<usize> {
        self.commands.iter().position(|command| command.keys.iter().any(|known| known == key))
    }

    fn word(&self, word: &str) -> Option<Order> {
        let engine = || ENGINE_WORDS.iter().find(|(known, _)| *known == word).map(|(_, order)| *order);
        self.command(word).map(Order::Command).or_else(engine)
    }

    fn letter(&self, letter: char) -> Option<Order> {
        let engine =
            ENGINE_LETTERS.iter().find(|(known, _)| *known == letter && self.controls == Controls::Keys);
        self.key(&letter.to_string()).map(Order::Command).or(engine.map(|(_, order)| *order))
    }

    /// The longest phrase that the words start with, and how many of them it takes.
    fn phrase(&self, words: &[&str]) -> Option<(Order, usize)> {
        (1..=words.len().min(LONGEST_PHRASE))
            .rev()
            .find_map(|count| Some((self.word(&words[..count].join(" "))?, count)))
    }

    /// Splits `--moves`, which must be in lower case.
    pub fn pieces(text: &str) -> Vec<&str> {
        text.split(|c: char| c.is_whitespace() || c == ',').filter(|piece| !piece.is_empty()).collect()
    }

    /// Takes the next order off `pieces`. `letters` holds the rest of a run of one-letter commands.
    pub fn next_order(&self, pieces: &mut &[&str], letters: &mut String) -> Result<Order, Problem> {
        if letters.is_empty() {
            let (phrase, piece) = (self.phrase(pieces), pieces.first().copied().unwrap_or_default());
            *pieces = pieces.get(phrase.map_or(1, |(_, count)| count)..).unwrap_or_default();
            match phrase {
                Some((order, _)) => return Ok(order),
                None if piece.chars().all(|letter| self.letter(letter).is_some()) => {
                    letters.extend(piece.chars().rev())
                }
                None => return Err(self.unknown(piece)),
            }
        }
        let letter = letters.pop().unwrap_or_default();
        self.letter(letter).ok_or_else(|| self.unknown(&letter.to_string()))
    }

    /// Reads words, and runs of one-letter commands.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Order>, Problem> {
        let text = text.to_lowercase();
        let (mut pieces, mut letters) = (&Self::pieces(&text)[..], String::new());
        std::iter::from_fn(|| {
            (!pieces.is_empty() || !letters.is_empty()).then(|| self.next_order(&mut pieces, &mut letters))
        })
        .collect()
    }

    /// Reads a line that a player has typed. The error is a sentence for them.
    pub fn read_line(&self, line: &str) -> Result<Vec<Order>, String> {
        let line = line.trim().to_lowercase();
        let usable = || listed(self.moves().map(|(_, command)| &command.name));
        if line.is_empty() {
            return Err(format!("Type a command: {}, or help.", usable()));
        }
        let found = if self.controls == Controls::Lines {
            let words: Vec<&str> = line
                .split_whitespace()
                .map(|word| word.trim_end_matches(|c: char| c.is_ascii_punctuation() && word.len() > 1))
                .collect();
            let first_letter = || self.letter(line.chars().next()?);
            self.phrase(&words).map(|(order, _)| order).or_else(first_letter).map(|order| vec![order])
        } else {
            self.read_moves(&line).ok()
        };
        found.ok_or_else(|| format!("I don't know \"{}\". Try {}, or help.", shortened(&line, 30), usable()))
    }

    /// Writes commands as `read_moves` reads them.
    pub fn write_moves(&self, commands: &[usize]) -> String {
        let spell = |&index: &usize| {
            let command = &self.commands[index];
            let letter = command.letters().find(char::is_ascii_alphabetic).map(|letter| letter.to_string());
            let letter =
                letter.filter(|letter| self.word(letter).is_none_or(|order| order == Order::Command(index)));
            match letter {
                Some(letter) if self.controls == Controls::Keys => letter.to_uppercase(),
                letter => letter.unwrap_or_else(|| command.name.clone()),
            }
        };
        commands.iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    fn unknown(&self, piece: &str) -> Problem {
        let names = || self.commands.iter().map(|command| command.name.as_str());
        let letters: String =
            self.commands.iter().flat_map(Command::letters).flat_map(|letter| [' ', letter]).collect();
        let fix = match closest(piece, names()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use the words {}, or the letters{letters}", listed(names())),
        };
        Problem::new(format!(
            "`{}` is neither a command nor a run of one-letter commands",
            shortened(piece, 40)
        ))
        .fix(fix)
    }
}
