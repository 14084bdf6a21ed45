//! What each key does in a game of keys: the player's settings first, then the game, and then the engine.

use indexmap::IndexSet;

use super::Desk;
use crate::play::{ENGINE_ORDERS, Order, Vocabulary};
use crate::report::words::{capitalized, listed, printable};
use crate::ui::keys::Key;

const ARROWS: [(&str, &str); 4] = [("up", "↑"), ("down", "↓"), ("left", "←"), ("right", "→")];

/// One thing that a key can do.
pub struct Binding {
    /// As they are shown. There are none if others have taken them all.
    pub keys: Vec<String>,
    pub word: String,
    /// `None` for one of the engine's.
    pub help: Option<String>,
}

fn meaning(desk: &Desk, vocabulary: &Vocabulary, key: &str) -> Option<Order> {
    desk.settings.word_for(key).and_then(|word| vocabulary.word(word)).or_else(|| vocabulary.key(key))
}

/// A key that means nothing is remarked on.
pub fn order(desk: &mut Desk, key: Key) -> Option<Order> {
    let name = key.name()?;
    let order = meaning(desk, &Vocabulary::of(&desk.seat.session.play.rules), &name);
    if order.is_none() {
        let why = match desk.settings.word_for(&name) {
            Some(word) => format!("settings.yaml binds it to \"{word}\", which this game does not know."),
            None => "Press ? for help.".into(),
        };
        desk.remark(printable(&format!("The key {} does nothing here. {why}", name.to_uppercase())));
    }
    order
}

/// Everything that has a key.
pub fn bound(desk: &Desk) -> Vec<Binding> {
    all(desk).into_iter().filter(|binding| !binding.keys.is_empty()).collect()
}

/// A setting or a mod can take the only key of something else.
pub fn tell_of_lost_keys(desk: &mut Desk) {
    let lost =
        listed(all(desk).iter().filter(|binding| binding.keys.is_empty()).map(|binding| &binding.word));
    if !lost.is_empty() {
        desk.add_to_log(format!("No key is left for {lost}. Bind one in settings.yaml."));
    }
}

fn all(desk: &Desk) -> Vec<Binding> {
    let vocabulary = Vocabulary::of(&desk.seat.session.play.rules);
    let keys_for = |order: Order, usual: &[String]| {
        let candidates: IndexSet<&String> =
            desk.settings.keys.iter().map(|(key, _)| key).chain(usual).collect();
        let keys = candidates.into_iter().filter(|key| meaning(desk, &vocabulary, key) == Some(order));
        keys.map(|key| shown(key)).collect::<Vec<_>>()
    };
    let mut bindings = Vec::new();
    for (index, command) in vocabulary.entries() {
        let keys = keys_for(Order::Act(index), &command.keys);
        if command.is_offered && !(keys.is_empty() && command.keys.is_empty()) {
            bindings.push(Binding { keys, word: command.name.clone(), help: Some(command.help.clone()) });
        }
    }
    for (key, word, order) in ENGINE_ORDERS {
        if vocabulary.word(word) == Some(order) {
            bindings.push(Binding { keys: keys_for(order, &[key.into()]), word: word.into(), help: None });
        }
    }
    bindings
}

fn shown(key: &str) -> String {
    ARROWS.iter().find(|&&(name, _)| name == key).map_or_else(|| capitalized(key), |&(_, arrow)| arrow.into())
}

/// For the bottom line, where the arrows are one entry.
pub fn hints(desk: &Desk) -> Vec<(String, String)> {
    let is_arrow = |key: &String| ARROWS.iter().any(|(_, arrow)| arrow == key);
    let (moves, others): (Vec<_>, Vec<_>) =
        bound(desk).into_iter().partition(|binding| binding.keys.iter().any(is_arrow));
    let arrows: String = moves.into_iter().flat_map(|binding| binding.keys).filter(is_arrow).collect();
    let mut hints: Vec<_> =
        others.into_iter().map(|binding| (binding.keys[0].clone(), binding.word)).collect();
    if !arrows.is_empty() {
        hints.insert(0, (arrows, "move".into()));
    }
    hints
}
