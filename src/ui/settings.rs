//! `settings.yaml` in the home folder: how the full screen looks, and which keys do what.

use crate::files::Home;
use crate::report::{Problem, Problems};
use crate::script::Command;
use crate::yaml;

const FILE: &str = "settings.yaml";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    Sixteen,
    Many,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub colors: Colors,
    pub has_emoji: bool,
    pub is_ascii: bool,
    pub is_animated: bool,
    /// Each key, and the word that it stands for.
    pub keys: Vec<(String, String)>,
}

impl Settings {
    /// What suits the terminal, as far as the environment tells.
    fn detected() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let colors = match variable("NO_COLOR") {
            Some(_) => Colors::None,
            None if term.contains("256") || variable("COLORTERM").is_some() || cfg!(windows) => Colors::Many,
            None => Colors::Sixteen,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_ascii = locale.is_some_and(|locale| !locale.to_lowercase().contains("utf"));
        Self { colors, has_emoji: false, is_ascii, is_animated: true, keys: Vec::new() }
    }

    pub fn load(home: &Home) -> Result<Self, Problems> {
        let mut settings = Self::detected();
        if !home.has(FILE) {
            return Ok(settings);
        }
        let yaml::Document { root, mut problems, .. } = yaml::parse(&home.read(FILE)?)?;
        root.allow_keys("the settings", &["theme", "colors", "ascii", "animation", "keys"], &mut problems);
        let mut choice =
            |key, choices: &[&str]| root.get(key).and_then(|node| problems.keep(node.choice(key, choices)));
        settings.has_emoji = choice("theme", &["letters", "emoji"]) == Some(1);
        if let Some(index) = choice("colors", &["auto", "none", "16", "256"]) {
            settings.colors = [settings.colors, Colors::None, Colors::Sixteen, Colors::Many][index];
        }
        let mut truth = |key| root.get(key).and_then(|node| problems.keep(node.truth(key)));
        settings.is_ascii = truth("ascii").unwrap_or(settings.is_ascii);
        settings.is_animated = truth("animation").unwrap_or(true);
        settings.has_emoji &= !settings.is_ascii;

        for entry in root.get("keys").map_or(&[][..], |keys| keys.entries("keys", &mut problems)) {
            let key = entry.key.to_lowercase();
            if key.chars().count() != 1 && !Command::SPECIAL_KEYS.contains(&key.as_str()) {
                let problem = Problem::new(format!("`{key}` is not a key")).at(&entry.spot);
                problems.push(
                    problem.fix("put the key first, as in `k: undo`; or use up, down, left, right or space"),
                );
            }
            settings
                .keys
                .extend(problems.keep(entry.value.text(&key)).map(|word| (key.clone(), word.to_lowercase())));
        }
        problems.or(settings)
    }

    pub fn word_for(&self, key: &str) -> Option<&str> {
        self.keys.iter().find(|(bound, _)| bound == key).map(|(_, word)| word.as_str())
    }
}
