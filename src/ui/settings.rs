//! `settings.yaml` in the home folder: how the full screen looks, and which keys do what.

use std::sync::Arc;

use crate::report::{Problem, Problems, Source};
use crate::session::{Request, Vocabulary};
use crate::view::Command;
use crate::yaml::{self, Entry};

pub const FILE: &str = "settings.yaml";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    Sixteen,
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Letters on a coloured background, and pictures where a cell is large enough.
    Pictures,
    Letters,
    Emoji,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub colors: Colors,
    pub theme: Theme,
    pub is_ascii: bool,
    pub is_animated: bool,
    /// The player's key bindings: (key, command word).
    pub keys: Vec<(String, String)>,
}

impl Settings {
    /// The default settings for the terminal, detected from its environment variables.
    pub fn detected(variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let term = variable("TERM").unwrap_or_default();
        let colors = match variable("NO_COLOR") {
            Some(_) => Colors::None,
            None if term.contains("256") || variable("COLORTERM").is_some() || cfg!(windows) => Colors::Many,
            None => Colors::Sixteen,
        };
        Self {
            colors,
            theme: Theme::Pictures,
            is_ascii: locale.is_some_and(|locale| !locale.to_lowercase().contains("utf")),
            is_animated: true,
            keys: Vec::new(),
        }
    }

    /// Settings that the file omits keep their `detected` values.
    pub fn parse(file: &Arc<Source>, detected: Self) -> Result<Self, Problems> {
        let yaml::Document { root, mut problems, .. } = yaml::parse(file)?;
        root.allow_keys("the settings", &["theme", "colors", "ascii", "animation", "keys"], &mut problems);
        let colors = [
            ("auto", detected.colors),
            ("none", Colors::None),
            ("16", Colors::Sixteen),
            ("256", Colors::Many),
        ];
        let themes = [("pictures", Theme::Pictures), ("letters", Theme::Letters), ("emoji", Theme::Emoji)];
        let theme = root.choice_under("theme", &themes, &mut problems).unwrap_or(detected.theme);
        let is_ascii = root.truth_under("ascii", &mut problems).unwrap_or(detected.is_ascii);
        let bindings = root.entries_under("keys", &mut problems);
        let settings = Self {
            colors: root.choice_under("colors", &colors, &mut problems).unwrap_or(detected.colors),
            theme,
            is_ascii,
            is_animated: root.truth_under("animation", &mut problems).unwrap_or(true),
            keys: bindings.iter().filter_map(|entry| problems.keep(read_binding(entry))).collect(),
        };
        problems.or(settings)
    }

    pub fn has_emoji(&self) -> bool {
        self.theme == Theme::Emoji && !self.is_ascii
    }

    /// Whether cells may have a background.
    pub fn has_ground(&self) -> bool {
        self.theme != Theme::Letters && self.colors == Colors::Many
    }

    pub fn has_pictures(&self) -> bool {
        self.theme == Theme::Pictures && self.has_ground() && !self.is_ascii
    }

    /// A bound letter works in either case, unless the other case has a binding of its own.
    pub fn word_for(&self, key: &str) -> Option<&str> {
        let in_any_case = || self.keys.iter().find(|(bound, _)| bound.to_lowercase() == key.to_lowercase());
        self.keys.iter().find(|(bound, _)| bound == key).or_else(in_any_case).map(|(_, word)| word.as_str())
    }

    /// The request for a key. The player's binding takes precedence over the default.
    pub fn meaning(&self, key: &str, vocabulary: &Vocabulary) -> Option<Request> {
        self.word_for(key).and_then(|word| vocabulary.word(word)).or_else(|| vocabulary.pressed(key))
    }
}

fn read_binding(entry: &Entry) -> Result<(String, String), Problem> {
    let key = Command::key_name(&entry.key);
    if key.chars().count() != 1 && !Command::SPECIAL_KEYS.contains(&key.as_str()) {
        let problem = Problem::new(format!("`{key}` is not a key")).at(&entry.span);
        return Err(problem
            .fix("put the key first, as in `k: undo`; or use up, down, left, right, space, enter or tab"));
    }
    let word = entry.value.text(&key)?.to_lowercase();
    Ok((key, word))
}
