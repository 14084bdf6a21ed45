//! The words and keys of a game, and the request that each stands for.

use super::request::Standard;
use super::{Request, STANDARD};
use crate::level::Controls;
use crate::report::words::listed;
use crate::script::Rules;
use crate::view::{Action, Command};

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

    pub fn word(&self, word: &str) -> Option<Request> {
        let standard = || Some(STANDARD.iter().find(|known| known.words.contains(&word))?.request.clone());
        self.action(word).map(Request::Act).or_else(standard)
    }

    /// The engine has keys only in a game that is played by keys.
    pub fn key(&self, key: &str) -> Option<Request> {
        let standard = STANDARD.iter().find(|known| known.key == key && self.controls == Controls::Keys);
        self.command_on_key(key).map(Request::Act).or(standard.map(|known| known.request.clone()))
    }

    /// The standard requests that are of use in this game, as a sentence.
    pub fn standard_help(&self) -> String {
        let is_of_use = |known: &&Standard| {
            self.controls != Controls::Program
                || !matches!(
                    known.request,
                    Request::Undo | Request::Restart | Request::Danger | Request::Inspect
                )
        };
        let entries =
            STANDARD.iter().filter(is_of_use).map(|known| format!("{} ({})", known.words[0], known.help));
        format!("Also: {}.", listed(entries))
    }

    /// A line for each of the game's moves.
    pub fn help(&self) -> String {
        let line = |command: &Command| {
            let letter = command.letters().next().map(|letter| format!(" ({letter})")).unwrap_or_default();
            format!("{}{letter}: {}", command.name, command.help).trim_end_matches([':', ' ']).to_owned()
        };
        self.moves().map(line).collect::<Vec<_>>().join("\n")
    }

    /// The longest phrase that the words start with, and how many of them it takes.
    pub(super) fn phrase(&self, words: &[impl AsRef<str>]) -> Option<(Request, usize)> {
        let words: Vec<&str> = words.iter().take(MAX_PHRASE_WORDS).map(AsRef::as_ref).collect();
        (1..=words.len()).rev().find_map(|count| Some((self.word(&words[..count].join(" "))?, count)))
    }

    pub fn controls(&self) -> Controls {
        self.controls
    }
}
