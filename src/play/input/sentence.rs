//! Parses English such as "take the sword, then go right twice". If any clause fails, the whole line is rejected.

use std::iter::repeat_n;

use itertools::Itertools;

use super::{Request, STANDARD, Topic, Vocabulary};
use crate::view::{Action, Command, Target};

pub const AGAIN: &str = "again";
const OPENERS: [&str; 7] = ["please", "now", "i", "want", "to", "let's", "ok"];
const NEGATIONS: [&str; 5] = ["no", "not", "don't", "dont", "never"];
/// Any word after one of these is accepted as the command's object. "a" is left out because it may start an idiom, as
/// in "take a break".
const ARTICLES: [&str; 4] = ["the", "my", "this", "that"];
const FILLERS: [&str; 14] =
    ["a", "an", "it", "them", "to", "at", "with", "from", "for", "around", "please", "now", "once", AGAIN];
const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const MAX_TIMES: usize = 99;
/// The shortest word that gets spelling correction. Shorter words have too many neighbors: "let" is one edit from
/// "left".
const MIN_CORRECTED: usize = 4;

pub struct Reader<'a> {
    pub vocabulary: &'a Vocabulary,
    /// The names of the game's entity kinds, which are accepted as the object of a command.
    pub nouns: &'a [String],
}

impl Reader<'_> {
    /// The error is the clause that was not understood.
    pub fn read(&self, line: &str) -> Result<Vec<Request>, String> {
        let spaced = line.replace([',', ';', '.'], " and ");
        let typed: Vec<&str> = spaced.split_whitespace().map(without_punctuation).collect();
        let clauses: Vec<&[&str]> =
            typed.split(|word| matches!(*word, "and" | "then")).filter(|clause| !clause.is_empty()).collect();
        let (known, mut requests) = (self.known_words(), Vec::<Request>::new());
        for (index, &clause) in clauses.iter().enumerate() {
            let is_phrasal = |word: &str| word == "up" && clause[0] == "pick";
            let spelled = clause.iter().filter(|word| !is_phrasal(word)).map(|word| corrected(word, &known));
            let is_last = index + 1 == clauses.len();
            let as_typed = || self.clause(&clause.iter().map(ToString::to_string).collect_vec(), is_last);
            let repeated = || Some(vec![requests.last().filter(|_| clause == [AGAIN])?.clone()]);
            let by_first_letter = || match clauses[..] {
                [[word]] => Some(vec![self.vocabulary.key(&word.chars().next()?.to_string())?]),
                _ => None,
            };
            let read = self.clause(&spelled.collect_vec(), false);
            let read = read.or_else(as_typed).or_else(repeated).or_else(by_first_letter);
            requests.extend(read.ok_or_else(|| clause.join(" "))?);
        }
        // Reject a line with a negation: "go right, no, left" cancels a move, and which move would be a guess.
        let is_doubtful = typed.len() > 1
            && typed.iter().any(|word| NEGATIONS.contains(word))
            && !requests.iter().all(|request| self.only_tells(request));
        if requests.is_empty() || is_doubtful { Err(line.into()) } else { Ok(requests) }
    }

    fn known_words(&self) -> Vec<&str> {
        let commands = self.vocabulary.commands.iter();
        let phrases =
            commands.flat_map(|command| command.words.iter().chain([&command.name])).chain(self.nouns);
        let standard = STANDARD.iter().flat_map(|known| known.words).copied();
        let small = ARTICLES
            .into_iter()
            .chain(FILLERS)
            .chain(OPENERS)
            .chain(NUMBERS)
            .chain(["twice", "thrice", "times"]);
        phrases.flat_map(|phrase| phrase.split(' ')).chain(standard).chain(small).unique().collect()
    }

    fn clause(&self, mut words: &[String], is_last: bool) -> Option<Vec<Request>> {
        let mut requests = Vec::new();
        loop {
            let bare = self.bare_move(words.first()?);
            let Some((request, taken)) =
                self.vocabulary.typed_phrase(words).or(bare.clone().map(|bare| (bare, 1)))
            else {
                words = words.get(1..).filter(|_| OPENERS.contains(&&*words[0]))?;
                continue;
            };
            let (times, rest) = split_times(&words[taken..]);
            // A query such as "look" spends no turn, so any trailing words can safely be ignored. The exception is two
            // or more moves, as in "look left and right", which must not be played as steps.
            let is_telling = self.only_tells(&request);
            let is_harmless = is_telling && rest.iter().filter_map(|word| self.bare_move(word)).count() < 2;
            let is_whole = self.is_object(rest) || (is_last && is_harmless && requests.is_empty());
            requests.extend(repeat_n(request, if is_telling { 1 } else { times }));
            if is_whole {
                return Some(requests);
            }
            // Another command may follow without "and" only after a bare move or a repeat count: "r g r" is three
            // commands, but "kill left" is rejected.
            words = Some(rest).filter(|_| (bare.is_some() && taken == 1) || (times > 1 && !is_telling))?;
        }
    }

    /// The move whose exact name or key is `word`. Synonyms do not count.
    fn bare_move(&self, word: &str) -> Option<Request> {
        let is_meant = |command: &Command| {
            command.name == word || command.keys.iter().any(|key| key.eq_ignore_ascii_case(word))
        };
        self.vocabulary
            .entries()
            .find(|(_, command)| command.is_move() && !command.has_targets && is_meant(command))
            .map(|(action, _)| Request::Act(action))
    }

    fn only_tells(&self, request: &Request) -> bool {
        match request {
            Request::Act(action) => self.vocabulary.command(*action).is_some_and(|command| command.is_free),
            Request::Describe(Topic::Look | Topic::Map | Topic::Help | Topic::Inspect) => true,
            _ => false,
        }
    }

    /// Whether the words are only the object of a command, such as "it", "the beast" or "magic stones".
    fn is_object(&self, words: &[String]) -> bool {
        let is_noun = |word: &String| {
            self.nouns
                .iter()
                .any(|noun| noun.trim_end_matches('s').eq_ignore_ascii_case(word.trim_end_matches('s')))
        };
        words.iter().enumerate().all(|(index, word)| {
            let follows_article = index > 0 && ARTICLES.contains(&&*words[index - 1]);
            let is_adjective = word.len() >= MIN_CORRECTED && words.get(index + 1).is_some_and(is_noun);
            let is_small = ARTICLES.contains(&&**word) || FILLERS.contains(&&**word);
            self.bare_move(word).is_none() && (is_small || is_noun(word) || follows_article || is_adjective)
        })
    }
}

impl Vocabulary {
    /// As `phrase`, but an option of a menu takes up all the remaining words, as in "use the magic wand".
    pub(super) fn typed_phrase(&self, words: &[impl AsRef<str>]) -> Option<(Request, usize)> {
        match self.phrase(words)? {
            (Request::Act(action @ Action::Command(_, Some(Target::Word(_)))), taken @ 2..) => {
                let mut option =
                    words[taken - 1..].iter().map(AsRef::as_ref).skip_while(|word| ARTICLES.contains(word));
                Some((Request::Act(action.aimed_at(&option.join(" "))), words.len()))
            }
            found => Some(found),
        }
    }
}

/// Splits a leading repeat count, such as "twice", "3" or "three times", from the words. The default is 1.
fn split_times(words: &[String]) -> (usize, &[String]) {
    let times = words.first().and_then(|word| match word.as_str() {
        "twice" => Some(2),
        "thrice" => Some(3),
        _ => NUMBERS.iter().position(|number| number == word).map(|index| index + 1).or(word.parse().ok()),
    });
    match (times, words) {
        (Some(times @ 1..=MAX_TIMES), [_, unit, rest @ ..])
            if matches!(&**unit, "time" | "times" | "room" | "rooms" | "step" | "steps") =>
        {
            (times, rest)
        }
        (Some(times @ 1..=MAX_TIMES), [_, rest @ ..]) => (times, rest),
        _ => (1, words),
    }
}

/// Corrects a typo if exactly one known word has the same first letter and is one edit away.
fn corrected(word: &str, known: &[&str]) -> String {
    if word.chars().count() < MIN_CORRECTED || known.contains(&word) {
        return word.into();
    }
    let is_near =
        |known: &&str| known.chars().next() == word.chars().next() && strsim::osa_distance(known, word) == 1;
    known.iter().copied().filter(is_near).exactly_one().unwrap_or(word).into()
}

/// Strips trailing punctuation, except from a single character such as `?`, which is itself a command.
fn without_punctuation(word: &str) -> &str {
    if word.len() > 1 { word.trim_end_matches(|c: char| c.is_ascii_punctuation()) } else { word }
}
