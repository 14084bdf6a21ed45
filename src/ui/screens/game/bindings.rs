//! Key bindings for games played with single keys. The player's settings override the game's keys, which override the
//! engine's.

use indexmap::IndexSet;
use itertools::Itertools;

use super::Model;
use crate::report::words::{capitalized, listed};
use crate::session::{Request, STANDARD};
use crate::ui::keys::Key;
use crate::view::{Command, fitted};
use crate::world::Direction;

const ARROWS: [(&str, &str); 4] = [("up", "↑"), ("down", "↓"), ("left", "←"), ("right", "→")];

/// One thing that a key can do.
#[derive(Default)]
struct Binding {
    /// The keys' display names. Empty if other bindings have taken all of them.
    keys: Vec<String>,
    word: String,
    /// `None` for an engine request.
    help: Option<String>,
    /// True for a command that currently has no valid target.
    is_useless: bool,
    is_diagonal_step: bool,
}

/// The request that a key is bound to. Logs a notice if the key is unbound.
pub fn request(model: &mut Model, key: Key) -> Option<Request> {
    let name = key.name()?;
    let request = model.settings.meaning(&name, &model.session().vocabulary());
    // People press Enter out of habit, so that gets no notice.
    if request.is_none() && key != Key::Enter {
        let why = match model.settings.word_for(&name) {
            Some(word) => format!("settings.yaml binds it to \"{word}\", which this game does not know."),
            None => "Press ? for help.".into(),
        };
        model.log.remark(format!("The key {} does nothing here. {why}", name.to_uppercase()));
    }
    request
}

/// The bindings that have at least one key.
fn bound(model: &Model) -> Vec<Binding> {
    all(model).into_iter().filter(|binding| !binding.keys.is_empty()).collect()
}

/// Warns about commands left without a key, because a setting or a mod has rebound it.
pub fn tell_of_lost_keys(model: &mut Model) {
    let lost =
        listed(all(model).iter().filter(|binding| binding.keys.is_empty()).map(|binding| &binding.word));
    if !lost.is_empty() {
        model.log.add(format!("No key is left for {lost}. Bind one in settings.yaml."));
    }
}

fn all(model: &Model) -> Vec<Binding> {
    let vocabulary = model.session().vocabulary();
    let meaning = |key: &str| model.settings.meaning(key, &vocabulary);
    // Keys are shown as they are printed on a keyboard, in upper case, unless the game tells the cases apart.
    let mut letters = vocabulary.commands.iter().flat_map(Command::letters).map(String::from);
    let shows_case = letters.any(|letter| meaning(&letter.to_lowercase()) != meaning(&letter.to_uppercase()));
    let keys_for = |request: Request, usual: &[String]| {
        let candidates: IndexSet<&String> =
            model.settings.keys.iter().map(|(key, _)| key).chain(usual).collect();
        let keys = candidates.into_iter().filter(|key| meaning(key).as_ref() == Some(&request));
        keys.map(|key| shown(key, shows_case)).unique().collect::<Vec<_>>()
    };
    let mut bindings = Vec::new();
    for (action, command) in vocabulary.entries() {
        let keys = keys_for(Request::Act(action), &command.keys);
        let is_known = command.is_offered && !model.unknown.contains(&action.index());
        if is_known && !(keys.is_empty() && command.keys.is_empty()) {
            bindings.push(Binding {
                keys,
                word: command.name.clone(),
                help: Some(command.help.clone()),
                is_useless: model.useless.contains(&action.index()),
                is_diagonal_step: vocabulary.direction(action).is_some_and(Direction::is_diagonal),
            });
        }
    }
    for known in STANDARD.iter().filter(|known| !known.key.is_empty()) {
        let (key, word, request) = (known.key, known.words[0], known.request.clone());
        if vocabulary.word(word).as_ref() == Some(&request) {
            let mut keys = keys_for(request, &[key.into(), Command::key_name(&key.to_uppercase())]);
            keys.extend((keys.is_empty() && key == "tab").then(|| "Shift-Tab".into()));
            bindings.push(Binding { keys, word: word.into(), ..Binding::default() });
        }
    }
    bindings
}

fn shown(key: &str, shows_case: bool) -> String {
    match ARROWS.iter().find(|&&(name, _)| name == key) {
        Some(&(_, arrow)) => arrow.into(),
        None if shows_case && key.chars().count() == 1 => key.into(),
        None => capitalized(key),
    }
}

/// The entries of the key bar. The arrow keys are merged into one entry, and so are the diagonals.
pub fn key_bar_entries(model: &Model) -> Vec<(String, String)> {
    let is_arrow = |key: &String| ARROWS.iter().any(|(_, arrow)| arrow == key);
    let (moves, others): (Vec<_>, Vec<_>) =
        bound(model).into_iter().partition(|binding| binding.keys.iter().any(is_arrow));
    let arrows: String = moves.into_iter().flat_map(|binding| binding.keys).filter(is_arrow).collect();
    let (diagonals, others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|binding| binding.is_diagonal_step);
    let mut entries: Vec<_> = others
        .into_iter()
        .filter(|binding| !binding.is_useless)
        .map(|binding| (binding.keys[0].clone(), binding.word))
        .collect();
    if !diagonals.is_empty() {
        entries.insert(0, (diagonals.iter().map(|binding| &binding.keys[0]).join(" "), "diagonal".into()));
    }
    if !arrows.is_empty() {
        entries.insert(0, (arrows, "move".into()));
    }
    entries
}

/// The key table for the help: a line for each game command, then the engine's requests, five to a line.
pub fn key_table(model: &Model) -> String {
    let (mut lines, mut engine) = (Vec::new(), Vec::new());
    let bindings = bound(model);
    let width = bindings.iter().map(|binding| binding.word.chars().count()).fold(7, usize::max);
    for Binding { keys, word, help, .. } in bindings {
        match help {
            Some(help) => lines.push(format!("{} {word:<width$} {help}", fitted(&keys.join(" "), 8))),
            None => engine.push(fitted(&format!("{} {word}", keys[0]), 14)),
        }
    }
    lines.extend(engine.chunks(5).map(<[String]>::concat));
    lines.join("\n")
}
