//! The keys of a game of programs, besides the arrows and Enter.

use super::editor::Button;
use crate::session::{Request, STANDARD, Topic};
use crate::ui::keys::Key;
use crate::ui::settings::Settings;
use crate::ui::widgets::KeyHints;
use crate::view::fitted;

#[derive(Clone)]
pub enum Shortcut {
    Button(Button),
    Request(Request),
    /// Changes the speed by this many steps.
    Speed(isize),
}

/// The shortcuts specific to these games: (keys, name in `settings.yaml`, shortcut).
static OWN: [(&str, &str, Shortcut); 7] = [
    ("r", "run", Shortcut::Button(Button::Run)),
    ("s", "step", Shortcut::Button(Button::Step)),
    ("", "stop", Shortcut::Button(Button::Stop)),
    ("l", "levels", Shortcut::Button(Button::Levels)),
    ("g", "hint", Shortcut::Button(Button::Hint)),
    ("+=", "faster", Shortcut::Speed(1)),
    ("-", "slower", Shortcut::Speed(-1)),
];

fn all() -> impl Iterator<Item = (&'static str, &'static str, Shortcut)> {
    let standard = STANDARD.iter().filter(|known| {
        matches!(
            known.request,
            Request::Undo | Request::Describe(Topic::Help) | Request::Save | Request::Menu | Request::Exit
        )
    });
    let standard =
        standard.map(|known| (known.key, known.words[0], Shortcut::Request(known.request.clone())));
    OWN.iter().cloned().chain(standard)
}

/// The shortcut for a key. A binding in the settings overrides the default only if it names one of these shortcuts,
/// since it may be meant for another game.
pub fn shortcut(settings: &Settings, key: Key) -> Option<Shortcut> {
    if key == Key::Escape {
        return Some(Shortcut::Button(Button::Stop));
    }
    let name = key.name()?.to_lowercase();
    let rebound = all().find(|(_, word, _)| settings.word_for(&name) == Some(word));
    rebound.or_else(|| all().find(|(keys, ..)| keys.contains(&name))).map(|(.., shortcut)| shortcut)
}

pub fn keys() -> KeyHints {
    all().filter_map(|(keys, word, _)| Some((keys.get(..1)?.to_uppercase(), word.into()))).collect()
}

pub fn help() -> String {
    let keys = keys().into_iter().map(|(key, word)| fitted(&format!("{key} {word}"), 12));
    let rows: Vec<String> = keys.collect::<Vec<_>>().chunks(6).map(<[String]>::concat).collect();
    format!(
        "Arrows and Enter, or the mouse, do everything.\n\
         A command goes into the slot marked ^. To mark another, choose it; to move one, drag it.\n\
         1 to 9 add a command   Backspace erase   Esc stop\n{}",
        rows.join("\n")
    )
}
