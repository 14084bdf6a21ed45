//! From words and letters to what the player wants.

use std::collections::VecDeque;
use std::iter;

use crate::level::Controls;
use crate::report::Problem;
use crate::report::words::{closest, listed, shortened};
use crate::script::Rules;
use crate::view::{Action, Command};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Act(Action),
    Undo,
    Restart,
    Hint,
    Look,
    Map,
    Inspect,
    Danger,
    Help,
    Save,
    Menu,
    Exit,
}

/// What every game understands, each with its key and its word, unless the game takes them for itself.
#[rustfmt::skip]
pub const ENGINE_ORDERS: [(&str, &str, Order); 10] = [
    ("v", "save", Order::Save), ("u", "undo", Order::Undo), ("d", "danger", Order::Danger),
    ("g", "hint", Order::Hint), ("r", "restart", Order::Restart), ("l", "look", Order::Look),
    ("tab", "inspect", Order::Inspect), ("o", "menu", Order::Menu), ("?", "help", Order::Help),
    ("x", "exit", Order::Exit),
];
const MORE_WORDS: [(&str, Order); 4] =
    [("map", Order::Map), ("?", Order::Help), ("instructions", Order::Help), ("quit", Order::Exit)];
/// The engine's orders that may stand in a run of letters in `--moves`.
const ORDERS_IN_RUNS: [Order; 3] = [Order::Undo, Order::Save, Order::Exit];
const MAX_PHRASE_WORDS: usize = 4;

pub struct Vocabulary {
    pub commands: Vec<Command>,
    controls: Controls,
}

impl Vocabulary {
    pub fn of(rules: &Rules) -> Self {
        Self { commands: rules.declared().commands.clone(), controls: rules.book.game.controls }
    }

    pub fn moves(&self) -> impl Iterator<Item = &Command> {
        self.commands.iter().filter(|command| command.is_move())
    }

    /// Each command, with the action that it is.
    pub fn entries(&self) -> impl Iterator<Item = (Action, &Command)> {
        (0..).map(|command| Action { command }).zip(&self.commands)
    }

    pub fn command(&self, action: Action) -> &Command {
        &self.commands[action.command]
    }

    fn find(&self, is_meant: impl Fn(&Command) -> bool) -> Option<Action> {
        self.entries().find(|(_, command)| is_meant(command)).map(|(action, _)| action)
    }

    pub fn action(&self, word: &str) -> Option<Action> {
        let by_name = self.find(|command| command.name.to_lowercase() == word.to_lowercase());
        by_name.or_else(|| self.find(|command| command.words.iter().any(|known| known == word)))
    }

    pub fn command_on_key(&self, key: &str) -> Option<Action> {
        self.find(|command| command.keys.iter().any(|known| known == key))
    }

    pub fn word(&self, word: &str) -> Option<Order> {
        let mut engine = ENGINE_ORDERS.iter().map(|&(_, word, order)| (word, order)).chain(MORE_WORDS);
        let own = self.action(word).map(Order::Act);
        own.or_else(|| engine.find(|&(known, _)| known == word).map(|(_, order)| order))
    }

    /// The engine has keys only in a game that is played by keys.
    pub fn key(&self, key: &str) -> Option<Order> {
        let engine =
            ENGINE_ORDERS.iter().find(|&&(known, ..)| known == key && self.controls == Controls::Keys);
        self.command_on_key(key).map(Order::Act).or(engine.map(|&(.., order)| order))
    }

    fn letter_in_run(&self, letter: char) -> Option<Order> {
        let order = self.key(&letter.to_string())?;
        (matches!(order, Order::Act(_)) || ORDERS_IN_RUNS.contains(&order)).then_some(order)
    }

    /// The longest phrase that the words start with, and how many of them it takes.
    pub(super) fn phrase(&self, words: &[impl AsRef<str>]) -> Option<(Order, usize)> {
        let words: Vec<&str> = words.iter().take(MAX_PHRASE_WORDS).map(AsRef::as_ref).collect();
        (1..=words.len()).rev().find_map(|count| Some((self.word(&words[..count].join(" "))?, count)))
    }

    pub fn controls(&self) -> Controls {
        self.controls
    }

    /// Reads words, and runs of one-letter commands.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Order>, Problem> {
        let mut moves = Moves::new(text);
        iter::from_fn(|| moves.next(self)).collect()
    }

    /// Writes commands as `read_moves` reads them.
    pub fn write_moves(&self, actions: &[Action]) -> String {
        let spell = |&action: &Action| {
            let command = self.command(action);
            let letter = command.letters().find(char::is_ascii_alphabetic).map(String::from);
            let is_unambiguous =
                |letter: &String| self.word(letter).is_none_or(|order| order == Order::Act(action));
            match letter.filter(is_unambiguous) {
                Some(letter) if self.controls == Controls::Keys => letter.to_uppercase(),
                Some(letter) => letter,
                None => command.name.clone(),
            }
        };
        actions.iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    fn unknown(&self, piece: &str) -> Problem {
        let names = || self.commands.iter().map(|command| command.name.as_str());
        let letters: String =
            self.commands.iter().flat_map(Command::letters).flat_map(|letter| [' ', letter]).collect();
        let fix = match closest(piece, names()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use the words {}, or the letters{letters}", listed(names())),
        };
        let piece = shortened(piece, 40);
        Problem::new(format!("`{piece}` is neither a command nor a run of one-letter commands")).fix(fix)
    }
}

/// The text of `--moves`. It is read an order at a time, since a later level may bring commands of its own.
pub struct Moves {
    pieces: VecDeque<String>,
    /// The rest of a run of one-letter commands.
    letters: VecDeque<char>,
}

impl Moves {
    pub fn new(text: &str) -> Self {
        let pieces = text.split(|c: char| c.is_whitespace() || c == ',').filter(|piece| !piece.is_empty());
        Self { pieces: pieces.map(str::to_lowercase).collect(), letters: VecDeque::new() }
    }

    pub fn next(&mut self, vocabulary: &Vocabulary) -> Option<Result<Order, Problem>> {
        if self.letters.is_empty() {
            if let Some((order, count)) = vocabulary.phrase(self.pieces.make_contiguous()) {
                self.pieces.drain(..count);
                return Some(Ok(order));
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
