//! The words and keys of a game, and the request that each stands for.

use std::rc::Rc;
use std::sync::Arc;

use super::request::Standard;
use super::{Request, STANDARD, Topic};
use crate::level::{Controls, Game};
use crate::report::words::listed;
use crate::script::Rules;
use crate::view::{Action, Command, Target};
use crate::world::{Cell, Direction, Question};

const MAX_PHRASE_WORDS: usize = 4;

pub struct Vocabulary {
    pub commands: Rc<[Command]>,
    /// The question that is waiting for an answer, if any.
    pub question: Option<Rc<Question>>,
    game: Arc<Game>,
}

impl Vocabulary {
    pub fn of(rules: &Rules) -> Self {
        Self { commands: rules.commands(), question: rules.question(), game: rules.book.game.clone() }
    }

    pub fn moves(&self) -> impl Iterator<Item = &Command> {
        self.commands.iter().filter(|command| command.is_move())
    }

    /// Each command, paired with its untargeted action.
    pub fn entries(&self) -> impl Iterator<Item = (Action, &Command)> {
        (0..).map(|command| Action::Command(command, None)).zip(self.commands.iter())
    }

    /// `None` for an answer.
    pub fn command(&self, action: Action) -> Option<&Command> {
        if let Action::Command(command, _) = action { self.commands.get(command) } else { None }
    }

    /// The action's canonical text, as used in recordings: `north`, `throw:F3` or `choose:hop`.
    pub fn spell(&self, action: Action) -> String {
        match (action, &self.question) {
            (Action::Command(command, None), _) => self.commands[command].name.clone(),
            (Action::Command(command, Some(target)), _) => {
                format!("{}:{target}", self.commands[command].name)
            }
            (Action::Answer(option), Some(question)) => {
                format!("{}:{}", Command::CHOOSE, question.spell(option))
            }
            (Action::Answer(option), None) => format!("{}:{}", Command::CHOOSE, option.saturating_add(1)),
        }
    }

    /// Parses the output of `spell`, and accepts a command's synonyms too. Does not check that the action is legal.
    pub fn read(&self, spelled: &str) -> Option<Action> {
        self.action(spelled).or_else(|| match spelled.split_once(':')? {
            (name, option) if name.eq_ignore_ascii_case(Command::CHOOSE) => Some(self.answer(option)),
            (name, target) => Some(
                self.action(name).or_else(|| self.command_on_key(name))?.aimed_at(&target.to_lowercase()),
            ),
        })
    }

    pub(super) fn answer(&self, option: &str) -> Action {
        Action::Answer(
            self.question.as_ref().and_then(|question| question.find(option)).unwrap_or(usize::MAX),
        )
    }

    fn find(&self, is_meant: impl Fn(&Command) -> bool) -> Option<Action> {
        self.entries().find(|(_, command)| is_meant(command)).map(|(action, _)| action)
    }

    pub fn action(&self, word: &str) -> Option<Action> {
        fn lowered(text: &str) -> impl Iterator<Item = char> {
            text.chars().flat_map(char::to_lowercase)
        }
        let by_name = self.find(|command| lowered(&command.name).eq(lowered(word)));
        by_name.or_else(|| {
            self.find(|command| command.words.iter().any(|known| known.chars().eq(lowered(word))))
        })
    }

    /// The command that has this key or, if none does, the same letter in the other case.
    pub fn command_on_key(&self, key: &str) -> Option<Action> {
        let in_any_case =
            |command: &Command| command.keys.iter().any(|known| known.to_lowercase() == key.to_lowercase());
        self.command_on_exact_key(key).or_else(|| self.find(in_any_case))
    }

    fn command_on_exact_key(&self, key: &str) -> Option<Action> {
        self.find(|command| command.keys.iter().any(|known| known == key))
    }

    /// The command that takes a step: the one on that arrow key, or for a diagonal, the one that is named after it.
    pub fn step(&self, direction: Direction) -> Option<Action> {
        let by_name = || self.action(direction.word()).or_else(|| self.action(direction.letter()));
        direction.arrow().map_or_else(by_name, |arrow| self.command_on_exact_key(arrow))
    }

    /// The reverse of `step`.
    pub fn direction(&self, action: Action) -> Option<Direction> {
        Direction::all(self.game.has_diagonals)
            .iter()
            .copied()
            .find(|&direction| self.step(direction) == Some(action))
    }

    /// The built-in requests that this game has.
    fn standard(&self) -> impl Iterator<Item = &'static Standard> {
        STANDARD.iter().filter(|known| known.request.aid().is_none_or(|aid| self.game.offers(aid)))
    }

    pub fn word(&self, word: &str) -> Option<Request> {
        let standard = || Some(self.standard().find(|known| known.words.contains(&word))?.request.clone());
        self.action(word).map(Request::Act).or_else(standard)
    }

    /// The request for a key that is written in a line or in `--moves`, where the game's keys work in either case.
    pub fn key(&self, key: &str) -> Option<Request> {
        self.command_on_key(key).map(Request::Act).or_else(|| self.standard_key(key))
    }

    /// The request for a key press. If the game has taken a letter of the engine's, the engine keeps its other case.
    pub fn pressed(&self, key: &str) -> Option<Request> {
        self.command_on_exact_key(key)
            .map(Request::Act)
            .or_else(|| self.standard_key(key))
            .or_else(|| self.key(key))
    }

    /// The built-in keys apply only in a game with key controls.
    fn standard_key(&self, key: &str) -> Option<Request> {
        let known = self.standard().find(|known| known.key.eq_ignore_ascii_case(key))?;
        (self.controls() == Controls::Keys).then(|| known.request.clone())
    }

    /// A sentence that lists the built-in requests that are useful in this game.
    pub fn standard_help(&self) -> String {
        let is_of_use = |known: &&Standard| {
            self.controls() != Controls::Program
                || !matches!(
                    known.request,
                    Request::Undo | Request::Restart | Request::Describe(Topic::Danger | Topic::Inspect)
                )
        };
        let entries =
            self.standard().filter(is_of_use).map(|known| format!("{} ({})", known.words[0], known.help));
        format!("Also: {}.", listed(entries))
    }

    /// A line for each of the game's moves.
    pub fn help(&self, left_out: &[usize]) -> String {
        let line = |command: &Command| {
            let letter = command.letters().next().map(|letter| format!(" ({letter})")).unwrap_or_default();
            let target = if command.has_targets { " TARGET" } else { "" };
            format!("{}{target}{letter}: {}", command.name, command.help)
                .trim_end_matches([':', ' '])
                .to_owned()
        };
        let listed = self
            .entries()
            .filter(|(action, command)| command.is_in_help() && !left_out.contains(&action.index()));
        listed.map(|(_, command)| line(command)).collect::<Vec<_>>().join("\n")
    }

    /// Matches the longest known phrase at the start of `words`. Returns its request and the number of words consumed.
    /// A command with targets also consumes the next word as its target.
    pub(super) fn phrase(&self, words: &[impl AsRef<str>]) -> Option<(Request, usize)> {
        let first = words.first()?.as_ref();
        let lowered: Vec<String> =
            words.iter().take(MAX_PHRASE_WORDS + 2).map(|word| word.as_ref().to_lowercase()).collect();
        let words: Vec<&str> = lowered.iter().map(String::as_str).collect();
        let longest = (1..=words.len().min(MAX_PHRASE_WORDS))
            .rev()
            .find_map(|count| Some((self.word(&words[..count].join(" "))?, count)));
        let is_aimed = |action: &Action| self.command(*action).is_some_and(|command| command.has_targets);
        let by_key = || Some((Request::Act(self.command_on_key(first).filter(is_aimed)?), 1));
        match (longest.or_else(by_key), &words[..]) {
            (Some((Request::Act(action), count)), _) if is_aimed(&action) && count < words.len() => {
                let filler = usize::from(matches!(words[count..], ["at" | "to", _, ..]));
                Some((Request::Act(action.aimed_at(words[count + filler])), count + filler + 1))
            }
            (Some((Request::Travel(None), 1)), [_, "to", cell, ..] | [_, cell, ..])
                if Cell::parse(cell).is_some() =>
            {
                Some((Request::Travel(Target::parse(cell)), if words[1] == "to" { 3 } else { 2 }))
            }
            (None, [word, ..])
                if word.starts_with("travel:") && self.word("travel") == Some(Request::Travel(None)) =>
            {
                Some((Request::Travel(Some(Target::read(word.split_once(':')?.1))), 1))
            }
            (None, [Command::CHOOSE, option, ..]) => Some((Request::Act(self.answer(option)), 2)),
            // Try the word as `name:target`, unless each of its characters is a key: if `:` is a key, the word may be a
            // string of one-letter commands.
            (None, [word, ..]) if word.chars().any(|letter| self.key(&letter.to_string()).is_none()) => {
                Some((Request::Act(self.read(first)?), 1))
            }
            (found, _) => found,
        }
    }

    pub fn controls(&self) -> Controls {
        self.game.controls
    }
}
