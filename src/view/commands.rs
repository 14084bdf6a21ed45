//! What a player can do, as scripts have declared it.

#[derive(Clone, Debug, Default)]
pub struct Command {
    pub name: String,
    /// Single characters in lower case, and the names of special keys.
    pub keys: Vec<String>,
    /// Other words and phrases that mean the same.
    pub words: Vec<String>,
    pub help: String,
    pub icon: String,
    /// A free command only tells the player something: it takes no turn and changes nothing.
    pub is_free: bool,
    /// Whether the level allows it.
    pub is_offered: bool,
}

impl Command {
    pub const SPECIAL_KEYS: [&str; 5] = ["up", "down", "left", "right", "space"];

    /// Whether it takes a turn, and the level allows it.
    pub fn is_move(&self) -> bool {
        self.is_offered && !self.is_free
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.keys.iter().filter_map(|key| key.parse().ok())
    }
}

/// One thing that a player, a bot or a search does. `Rules::actions` lists those on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    /// Its place among the declared commands.
    pub command: usize,
}

/// A question that one slot of a program can ask.
#[derive(Clone, Debug)]
pub struct Condition {
    pub name: String,
    pub help: String,
    pub is_offered: bool,
}
