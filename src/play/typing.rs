//! Reading a line that a player has typed. It is more wary than `--moves`, since people type whole words.

use super::{Order, Vocabulary};
use crate::level::Controls;
use crate::report::words::{listed, shortened};

impl Vocabulary {
    /// The error is a sentence for the player.
    pub fn read_line(&self, line: &str) -> Result<Vec<Order>, String> {
        let line = line.trim().to_lowercase();
        let usable = listed(self.moves().map(|(_, command)| &command.name));
        if line.is_empty() {
            return Err(format!("Type a command: {usable}, or help."));
        }
        let orders = if self.controls() == Controls::Lines {
            self.read_sentence(&line)
        } else {
            self.read_keys(&line)
        };
        orders.ok_or_else(|| format!("I don't know \"{}\". Try {usable}, or help.", shortened(&line, 30)))
    }

    /// Takes "r g r" and "take it, then go left". Only the first order may be guessed from its first letter.
    fn read_sentence(&self, line: &str) -> Option<Vec<Order>> {
        let letters = line.split([' ', ',']).filter(|word| !word.is_empty()).map(|word| self.key(word));
        if let Some(orders) = letters.collect::<Option<Vec<_>>>().filter(|orders| !orders.is_empty()) {
            return Some(orders);
        }
        let line = line.replace([',', ';'], " and ");
        let words: Vec<&str> = line.split_whitespace().map(without_punctuation).collect();
        let mut clauses = words.split(|word| matches!(*word, "and" | "then"));
        let first_letter = line.chars().next()?.to_string();
        let first = self.phrase(clauses.next()?).map(|(order, _)| order).or(self.key(&first_letter))?;
        let rest = clauses.filter_map(|clause| match clause {
            [word] => self.word(word).or(self.key(word)),
            _ => self.phrase(clause).map(|(order, _)| order),
        });
        Some([first].into_iter().chain(rest).collect())
    }

    /// Takes words, the names of keys, and runs of the game's own letters. With the engine's letters in a
    /// run, "use" would undo a turn.
    fn read_keys(&self, line: &str) -> Option<Vec<Order>> {
        let words: Vec<&str> = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        let (mut rest, mut orders) = (&words[..], Vec::new());
        while let Some(&word) = rest.first() {
            let mut taken = 1;
            if let Some((order, count)) = self.phrase(rest) {
                orders.push(order);
                taken = count;
            } else if let Some(order) = self.key(word) {
                orders.push(order);
            } else if word != "go" {
                for letter in word.chars() {
                    orders.push(Order::Command(self.command_on_key(&letter.to_string())?));
                }
            }
            rest = &rest[taken..];
        }
        (!orders.is_empty()).then_some(orders)
    }
}

/// A sign on its own, such as `?`, is a word.
fn without_punctuation(word: &str) -> &str {
    if word.len() > 1 { word.trim_end_matches(|c: char| c.is_ascii_punctuation()) } else { word }
}
