//! A question that a script has put to the player. It is part of the world until it is answered.

use serde::{Deserialize, Serialize};

use crate::report::words::same_name;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub text: String,
    pub options: Vec<Answer>,
    /// The name of the hook that is called with the answer.
    pub hook: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub word: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub help: String,
}

impl Question {
    /// The index of the option named by its word or by its number, counted from 1.
    pub fn find(&self, spelled: &str) -> Option<usize> {
        let numbered =
            spelled.parse::<usize>().ok().filter(|number| (1..=self.options.len()).contains(number));
        numbered
            .map(|number| number - 1)
            .or_else(|| self.options.iter().position(|option| same_name(&option.word, spelled)))
    }

    /// Formats an option as one word that `find` parses back to the same option.
    pub fn spell(&self, option: usize) -> String {
        let word = self.options.get(option).map(|option| option.word.replace(' ', "_")).unwrap_or_default();
        let is_plain = word.chars().all(|c| c.is_alphanumeric() || "_-'+".contains(c));
        if is_plain && self.find(&word) == Some(option) { word } else { option.saturating_add(1).to_string() }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.options.iter().map(|option| option.word.as_str())
    }
}
