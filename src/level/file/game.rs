//! A game's `game.yaml`: its title, controls, scripts, legend, default params and order of levels.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::guess::guess_table;
use super::level::{Layout, read_ground, read_with_keys};
use crate::files::{self, Home};
use crate::report::{Problem, Problems, Source};
use crate::world::{Color, Data};
use crate::yaml::{Document, Node};

#[rustfmt::skip]
const KEYS: [&str; 28] = [
    "format", "title", "tagline", "instructions", "art", "order", "controls", "ranking", "player", "health",
    "ground", "scripts", "levels", "ending", "params", "ranges", "legend", "width", "height", "place",
    "rooms", "stars", "wait", "bot", "goal", "directions", "tools", "hide",
];

const CONTROLS: [(&str, Controls); 3] =
    [("keys", Controls::Keys), ("lines", Controls::Lines), ("program", Controls::Program)];
const RANKINGS: [(&str, Ranking); 2] = [("most", Ranking::Most), ("fewest", Ranking::Fewest)];
#[rustfmt::skip]
const TOOLS: [(&str, Aid); 8] = [
    ("undo", Aid::Undo), ("restart", Aid::Restart), ("hint", Aid::Hint), ("travel", Aid::Travel),
    ("danger", Aid::Danger), ("inspect", Aid::Inspect), ("rewind", Aid::Rewind), ("console", Aid::Console),
];
#[rustfmt::skip]
const ELEMENTS: [(&str, Element); 5] = [
    ("rulers", Element::Rulers), ("level", Element::Level), ("turn", Element::Turn), ("score", Element::Score),
    ("cleared", Element::Cleared),
];
const DEFAULT_ORDER: u32 = 100;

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

/// One of the `tools` that the engine gives players, unless the game leaves it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Undo,
    Restart,
    Hint,
    Travel,
    Danger,
    Inspect,
    Rewind,
    Console,
}

/// A part of the engine's own interface that a game can `hide`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// The letters and numbers along the board.
    Rulers,
    Level,
    Turn,
    Score,
    /// The announcement between two levels.
    Cleared,
}

/// How scores are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    Most,
    /// More levels cleared ranks higher, and the lower score breaks ties.
    Fewest,
}

#[derive(Clone, Debug)]
pub struct Game {
    /// The argument that [`Game::load`] takes: the game's name, or its full path if it is outside the home folder.
    pub id: String,
    pub name: String,
    pub source: Arc<Source>,
    pub title: String,
    pub tagline: String,
    pub instructions: String,
    /// A small picture for the opening screen.
    pub art: String,
    /// Sort key for the list of games on the opening screen, lowest first.
    pub order: u32,
    pub controls: Controls,
    pub ranking: Ranking,
    /// The name of the player's kind. The view follows the player, and describes things relative to the player.
    pub player: String,
    /// The player's field that counts lives, if there is one.
    pub health: String,
    /// The kind that the `travel` command walks to when it is given no destination.
    pub goal: String,
    /// The colour of empty cells.
    pub ground: Color,
    pub has_diagonals: bool,
    tools: Vec<Aid>,
    hidden: Vec<Element>,
    /// Whether each cell is drawn as a room.
    pub has_rooms: bool,
    /// The list of levels shows a level's points as stars if there are at most this many.
    pub stars: u8,
    /// The command that is played when the rules refuse a bot's move.
    pub wait: String,
    /// The name of the default bot for `sim`, used if the game has such a bot.
    pub bot: String,
    pub scripts: Vec<Node>,
    pub levels: Vec<Node>,
    pub ending: String,
    pub params: Data,
    /// The values allowed for whole-number params, by dotted name.
    pub ranges: BTreeMap<String, RangeInclusive<i64>>,
    pub layout: Layout,
}

impl Game {
    pub fn name_of(id: &str) -> &str {
        Path::new(id).file_name().and_then(|name| name.to_str()).unwrap_or(id)
    }

    pub fn offers(&self, aid: Aid) -> bool {
        match aid {
            Aid::Travel if self.goal.is_empty() => false,
            // A program is run many times, each from the start of the level.
            Aid::Restart if self.controls == Controls::Program => true,
            _ => self.tools.contains(&aid),
        }
    }

    pub fn shows(&self, element: Element) -> bool {
        !self.hidden.contains(&element)
    }

    /// Reads one of the game's `scripts`. A game outside the home folder searches its own folder first; a game inside
    /// searches the home's `scripts/` first.
    pub fn script(&self, home: &Home, node: &Node) -> Result<Arc<Source>, Problem> {
        let file = format!("{}.lua", node.text("scripts")?.trim_end_matches(".lua"));
        let (name, short) =
            (format!("scripts/{file}"), file.split_once('/').map_or(&*file, |(_, rest)| rest));
        let beside =
            [&*file, &name, short, &format!("scripts/{short}"), &format!("../../{name}")].map(String::from);
        let own = || beside.iter().find_map(|file| home.read_beside(&self.source, file));
        let shared = || home.has(&name).then(|| home.read(&name));
        let found = if self.id == self.name { shared().or_else(own) } else { own().or_else(shared) };
        found.unwrap_or_else(|| {
            let places = [home.path(&name), home.path_of(&self.source).with_file_name(&file)];
            let problem = node.problem(format!("there is no script `{name}`")).depending_on(places);
            Err(problem.fix(format!("put {short} beside game.yaml, or mend its name")))
        })
    }

    pub fn load(home: &Home, id: &str) -> Result<Arc<Self>, Problems> {
        let (name, path) = (Self::name_of(id), Path::new(id).join("game.yaml"));
        let source = if path.is_absolute() {
            files::read(&path, &path.to_string_lossy())
        } else {
            home.read(&format!("levels/{id}/game.yaml"))
        }?;
        let Document { root, mut problems, .. } = read_with_keys(&source, "a game", &KEYS)?;
        let controls = root.choice_under("controls", &CONTROLS, &mut problems).unwrap_or(Controls::Keys);
        let ground = read_ground(&root, &mut problems).unwrap_or_default();
        let mut text = |key| root.text_under(key, &mut problems);
        let game = Self {
            id: id.to_owned(),
            name: name.to_owned(),
            title: text("title").unwrap_or(name.into()),
            tagline: text("tagline").unwrap_or_default(),
            instructions: text("instructions").unwrap_or_default(),
            art: text("art").unwrap_or_default(),
            player: text("player").unwrap_or_default(),
            health: text("health").unwrap_or_default(),
            goal: text("goal").unwrap_or_default(),
            ending: text("ending").unwrap_or_default(),
            wait: text("wait").unwrap_or("wait".into()),
            bot: text("bot").unwrap_or("reflex".into()),
            has_rooms: root
                .truth_under("rooms", &mut problems)
                .unwrap_or(ground == Color::Plain && controls != Controls::Program),
            stars: root
                .whole_under("stars", 0..=7, &mut problems)
                .unwrap_or(if controls == Controls::Program { 5 } else { 0 }),
            ground,
            has_diagonals: root.choice_under("directions", &[("4", false), ("8", true)], &mut problems)
                == Some(true),
            tools: read_choices(&root, "tools", &TOOLS, &mut problems)
                .unwrap_or(TOOLS.map(|(_, aid)| aid).into()),
            hidden: read_choices(&root, "hide", &ELEMENTS, &mut problems).unwrap_or_default(),
            controls,
            ranking: root.choice_under("ranking", &RANKINGS, &mut problems).unwrap_or(Ranking::Most),
            order: root.whole_under("order", 0..=u32::MAX, &mut problems).unwrap_or(DEFAULT_ORDER),
            scripts: root.items_under("scripts").to_vec(),
            levels: root.items_under("levels").to_vec(),
            params: guess_table(root.entries_under("params", &mut problems), &mut problems),
            ranges: read_ranges(&root, &mut problems),
            layout: Layout::read(&root, None, &mut problems),
            source,
        };
        problems.or(Arc::new(game))
    }
}

fn read_choices<T: Copy>(
    root: &Node,
    key: &str,
    choices: &[(&str, T)],
    problems: &mut Problems,
) -> Option<Vec<T>> {
    let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
    let what = format!("word under `{key}`:");
    let chosen = root.get(key)?.items().iter().filter_map(|item| problems.keep(item.choice(&what, &words)));
    Some(chosen.map(|index| choices[index].1).collect())
}

fn read_ranges(root: &Node, problems: &mut Problems) -> BTreeMap<String, RangeInclusive<i64>> {
    let mut ranges = BTreeMap::new();
    for entry in root.entries_under("ranges", problems) {
        let end = |node: &Node| node.whole(&entry.key, i64::MIN..=i64::MAX);
        let range = match entry.value.items() {
            [least, most] => end(least).and_then(|least| Ok(least..=end(most)?)),
            _ => Err(entry.value.mismatch(&entry.key, "two numbers, as in [1, 9]")),
        };
        if let Some(range) = problems.keep(range) {
            ranges.insert(entry.key.clone(), range);
        }
    }
    ranges
}
