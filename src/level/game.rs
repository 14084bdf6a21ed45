//! A game's `game.yaml`: its title, controls, scripts, legend, default params and order of levels.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::file::{Layout, check_format, text_of};
use super::params::guess;
use crate::files::Home;
use crate::report::{Problems, Source};
use crate::world::Data;
use crate::yaml::{self, Node};

#[rustfmt::skip]
const KEYS: [&str; 20] = [
    "format", "title", "tagline", "instructions", "art", "order", "controls", "ranking", "player", "health",
    "ground", "scripts", "levels", "ending", "params", "ranges", "legend", "width", "height", "place",
];

/// How a player gives commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// One key is one move.
    Keys,
    /// A typed line is one move.
    Lines,
    /// The player fills slots with commands, and then runs them all.
    Program,
}

/// What makes one score better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    Most,
    /// More levels cleared, and then the lower score.
    Fewest,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub name: String,
    pub source: Arc<Source>,
    pub title: String,
    pub tagline: String,
    pub instructions: String,
    /// A small picture for the opening screen.
    pub art: String,
    /// Its place on the opening screen.
    pub order: u32,
    pub controls: Controls,
    pub ranking: Ranking,
    /// The kind that the view follows and describes things from.
    pub player: String,
    /// The player's field that counts lives, if there is one.
    pub health: String,
    /// The colour of empty cells.
    pub ground: String,
    pub scripts: Vec<Node>,
    pub levels: Vec<Node>,
    pub ending: String,
    pub params: Data,
    /// The values allowed for whole-number params, by dotted name.
    pub ranges: BTreeMap<String, RangeInclusive<i64>>,
    pub layout: Layout,
}

impl Game {
    pub fn load(home: &Home, name: &str) -> Result<Arc<Self>, Problems> {
        let source = home.read(&format!("levels/{name}/game.yaml"))?;
        let yaml::Document { root, mut problems, .. } = yaml::parse(&source)?;
        check_format(&root)?;
        let problems_ref = &mut problems;
        root.allow_keys("a game", &KEYS, problems_ref);
        let list = |key| root.get(key).map(|node| node.items().to_vec()).unwrap_or_default();
        let mut choice = |key, choices: &[&str]| {
            root.get(key).and_then(|node| problems_ref.keep(node.choice(key, choices))).unwrap_or(0)
        };
        let controls = [Controls::Keys, Controls::Lines, Controls::Program];
        let game = Self {
            name: name.to_owned(),
            controls: controls[choice("controls", &["keys", "lines", "program"])],
            ranking: [Ranking::Most, Ranking::Fewest][choice("ranking", &["most", "fewest"])],
            title: Some(text_of(&root, "title", problems_ref))
                .filter(|t| !t.is_empty())
                .unwrap_or(name.into()),
            tagline: text_of(&root, "tagline", problems_ref),
            instructions: text_of(&root, "instructions", problems_ref),
            art: text_of(&root, "art", problems_ref),
            player: text_of(&root, "player", problems_ref),
            health: text_of(&root, "health", problems_ref),
            ground: text_of(&root, "ground", problems_ref),
            ending: text_of(&root, "ending", problems_ref),
            order: root
                .get("order")
                .and_then(|n| problems_ref.keep(n.whole("order", 0..=u32::MAX)))
                .unwrap_or(100),
            scripts: list("scripts"),
            levels: list("levels"),
            params: read_params(&root, problems_ref),
            ranges: read_ranges(&root, problems_ref),
            layout: Layout::read(&root, None, problems_ref),
            source,
        };
        problems.or(Arc::new(game))
    }
}

fn read_params(root: &Node, problems: &mut Problems) -> Data {
    let entries = root.get("params").map_or(&[][..], |node| node.entries("params", problems));
    Data::Table(
        entries.iter().map(|entry| (entry.key.as_str().into(), guess(&entry.value, problems))).collect(),
    )
}

fn read_ranges(root: &Node, problems: &mut Problems) -> BTreeMap<String, RangeInclusive<i64>> {
    let mut ranges = BTreeMap::new();
    for entry in root.get("ranges").map_or(&[][..], |node| node.entries("ranges", problems)) {
        let end = |node: &Node| node.whole(&entry.key, i64::MIN..=i64::MAX);
        let range = match entry.value.items() {
            [least, most] => end(least).and_then(|least| Ok(least..=end(most)?)),
            _ => Err(entry.value.mismatch(&entry.key, "two numbers, as in [1, 9]")),
        };
        ranges.extend(problems.keep(range).map(|range| (entry.key.clone(), range)));
    }
    ranges
}
