//! A level file, read as far as is possible without knowing the game's kinds and params.

use std::sync::Arc;

use super::keys::LEVEL_KEYS;
use crate::report::{Problem, Problems, Source, Spot};
use crate::world::Size;
use crate::yaml::{self, Entry, Node, Picture, Shape};

const FORMAT: u32 = 1;

#[derive(Clone, Debug)]
pub struct Level {
    pub source: Arc<Source>,
    /// The file's name without its folder and ending.
    pub stem: String,
    pub name: String,
    pub intro: String,
    pub game: Option<Node>,
    pub layout: Layout,
    pub params: Option<Node>,
    pub mods: Vec<Node>,
    pub seed: Option<u64>,
    pub par: Option<(u32, Spot)>,
    pub solution: Option<(String, Spot)>,
    pub endless: bool,
    /// Kept until the game's scripts have had their say, so that the author hears of everything at once.
    pub problems: Problems,
    /// Whether the file was too broken for any of its keys to be read.
    pub is_unreadable: bool,
}

/// What goes on the board. A game's own layout holds the defaults.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub map: Option<Picture>,
    pub legend: Vec<Entry>,
    pub width: Option<(u16, Spot)>,
    pub height: Option<(u16, Spot)>,
    pub place: Vec<Amount>,
}

/// How many of a kind to place.
#[derive(Clone, Debug)]
pub struct Amount {
    pub kind: Node,
    count: u32,
    per_level: u32,
    most: u32,
}

impl Amount {
    pub fn at_level(&self, number: u32) -> u32 {
        self.per_level.saturating_mul(number).saturating_add(self.count).min(self.most)
    }

    fn read(entry: &Entry, problems: &mut Problems) -> Self {
        let kind = Node { shape: Shape::Scalar(entry.key.clone()), spot: entry.spot.clone() };
        if !matches!(entry.value.shape, Shape::Map(_)) {
            let count = problems.keep(entry.value.whole(&entry.key, 0..=u32::MAX)).unwrap_or(0);
            return Self { kind, count, per_level: 0, most: u32::MAX };
        }
        entry.value.allow_keys(&entry.key, &["count", "perLevel", "max"], problems);
        let mut number =
            |key| entry.value.get(key).and_then(|node| problems.keep(node.whole(key, 0..=u32::MAX)));
        let (count, per_level, most) = (number("count"), number("perLevel"), number("max"));
        if count.is_none() && per_level.is_none() && entry.value.get("max").is_some() {
            let problem = kind.problem("`max` alone does not say how many to place");
            problems.push(problem.fix("add `count` or `perLevel`"));
        }
        Self {
            kind,
            count: count.unwrap_or(0),
            per_level: per_level.unwrap_or(0),
            most: most.unwrap_or(u32::MAX),
        }
    }
}

impl Layout {
    pub fn read(root: &Node, picture: Option<Picture>, problems: &mut Problems) -> Self {
        let mut side = |key| {
            let node = root.get(key)?;
            Some((problems.keep(node.whole(key, 1..=Size::MOST))?, node.spot.clone()))
        };
        let (width, height) = (side("width"), side("height"));
        let legend =
            root.get("legend").map(|node| node.entries_by("legend", |a, b| a == b, problems).to_vec());
        let place = root.get("place").map_or(&[][..], |node| node.entries("place", problems));
        Self {
            place: place.iter().map(|entry| Amount::read(entry, problems)).collect(),
            map: picture.or_else(|| root.get("map").map(|node| Picture::from_node(node, problems))),
            legend: legend.unwrap_or_default(),
            width,
            height,
        }
    }
}

/// Refuses a file that a newer release wrote for.
pub fn check_format(root: &Node) -> Result<(), Problem> {
    let Some(node) = root.get("format") else { return Ok(()) };
    match node.whole("format", 1..=u32::MAX)? {
        FORMAT => Ok(()),
        newer => Err(node
            .problem(format!("this file is in format {newer}, and this straycat reads format {FORMAT}"))
            .fix("get a newer straycat")),
    }
}

/// The text under a key; empty if it is left out.
pub fn text_of(root: &Node, key: &str, problems: &mut Problems) -> String {
    root.get(key).and_then(|node| problems.keep(node.text(key))).unwrap_or_default().trim_end().to_owned()
}

impl Level {
    pub fn parse(source: &Arc<Source>) -> Self {
        let document = yaml::parse(source).and_then(|document| {
            check_format(&document.root)?;
            Ok(document)
        });
        let yaml::Document { root, picture, mut problems } = match document {
            Ok(document) => document,
            Err(problems) => return Self { problems, is_unreadable: true, ..Self::blank(source) },
        };
        root.allow_keys("a level", &LEVEL_KEYS.map(|key| key.name), &mut problems);
        let blank = Self::blank(source);
        let name = text_of(&root, "name", &mut problems);
        let solution = root.get("solution").map(|node| {
            let pieces = node.items().iter().filter_map(|item| problems.keep(solution_piece(item)));
            (pieces.collect::<Vec<_>>().join(" "), node.spot.clone())
        });
        let par =
            root.get("par").and_then(|node| Some((problems.keep(node.whole("par", 1..=u32::MAX))?, node)));
        Self {
            name: if name.is_empty() { blank.stem.clone() } else { name },
            intro: text_of(&root, "intro", &mut problems),
            game: root.get("game").cloned(),
            layout: Layout::read(&root, picture, &mut problems),
            params: root.get("params").cloned(),
            mods: root.get("mods").map(|node| node.items().to_vec()).unwrap_or_default(),
            seed: root.get("seed").and_then(|node| problems.keep(node.whole("seed", 0..=u64::MAX))),
            par: par.map(|(par, node)| (par, node.spot.clone())),
            solution,
            endless: root
                .get("endless")
                .and_then(|node| problems.keep(node.truth("endless")))
                .unwrap_or(false),
            problems,
            ..blank
        }
    }

    /// A level with every key left out.
    pub fn blank(source: &Arc<Source>) -> Self {
        let stem = std::path::Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
        Self {
            source: source.clone(),
            stem: stem.to_string(),
            name: stem.to_string(),
            intro: String::new(),
            game: None,
            layout: Layout::default(),
            params: None,
            mods: Vec::new(),
            seed: None,
            par: None,
            solution: None,
            endless: false,
            problems: Problems::default(),
            is_unreadable: false,
        }
    }

    /// The seed to play with when none is given: a drawn level plays the same each time.
    pub fn own_seed(&self) -> Option<u64> {
        self.seed.or(self.layout.map.as_ref().map(|_| 0))
    }
}

/// A program written as `main: ...` on lines of its own reads to YAML as a table.
fn solution_piece(node: &Node) -> Result<String, Problem> {
    let Shape::Map(routines) = &node.shape else { return node.text("solution").map(String::from) };
    let routine = |entry: &Entry| {
        let slots: Result<Vec<_>, _> = entry.value.items().iter().map(|slot| slot.text("solution")).collect();
        Ok(format!("{}: {};", entry.key, slots?.join(" ")))
    };
    routines.iter().map(routine).collect()
}
