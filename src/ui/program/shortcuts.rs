//! The keys of a game of programs, besides the arrows and Enter.

use super::editor::Button;
use crate::play::Order;
use crate::ui::keys::Key;
use crate::ui::settings::Settings;

#[derive(Clone, Copy)]
pub enum Shortcut {
    Button(Button),
    Order(Order),
    /// So many steps faster.
    Speed(isize),
}

/// Each with its keys, and the word that `settings.yaml` knows it by.
const SHORTCUTS: [(&str, &str, Shortcut); 12] = [
    ("r", "run", Shortcut::Button(Button::Run)),
    ("s", "step", Shortcut::Button(Button::Step)),
    ("", "stop", Shortcut::Button(Button::Stop)),
    ("l", "levels", Shortcut::Button(Button::Levels)),
    ("g", "hint", Shortcut::Button(Button::Hint)),
    ("+=", "faster", Shortcut::Speed(1)),
    ("-", "slower", Shortcut::Speed(-1)),
    ("u", "undo", Shortcut::Order(Order::Undo)),
    ("?", "help", Shortcut::Order(Order::Help)),
    ("v", "save", Shortcut::Order(Order::Save)),
    ("o", "menu", Shortcut::Order(Order::Menu)),
    ("x", "exit", Shortcut::Order(Order::Exit)),
];

/// A setting that is meant for another game leaves its key as it is here.
pub fn shortcut(settings: &Settings, key: Key) -> Option<Shortcut> {
    if key == Key::Escape {
        return Some(Shortcut::Button(Button::Stop));
    }
    let name = key.name()?;
    let rebound = SHORTCUTS.iter().find(|(_, word, _)| settings.word_for(&name) == Some(word));
    let usual = SHORTCUTS.iter().find(|(keys, ..)| keys.contains(&name));
    rebound.or(usual).map(|&(.., shortcut)| shortcut)
}
