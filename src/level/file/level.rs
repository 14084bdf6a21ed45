//! A level file, read as far as is possible without knowing the game's kinds and params.

use std::path::Path;
use std::sync::Arc;

use super::case::read_solution;
use super::keys::{LEVEL_KEYS, TEST_KEYS, TESTS};
use super::{Case, Overrides};
use crate::report::words::closest;
use crate::report::{Problem, Problems, Source, Span};
use crate::world::{Color, Size};
use crate::yaml::{self, Document, Entry, Node, Picture, Shape};

const FORMAT: u32 = 1;

#[derive(Clone, Debug)]
pub struct Level {
    pub source: Arc<Source>,
    /// The file name without folder and extension. A dealt level has the name of its stage instead.
    pub stem: String,
    /// Whether the level belongs to a stage: a folder of levels from which the seed picks ("deals") one.
    pub is_dealt: bool,
    pub is_mirrored: bool,
    pub shared: Arc<Shared>,
    /// Overrides the game's colour for empty cells.
    pub ground: Option<Color>,
    pub name: String,
    pub author: String,
    pub notes: String,
    pub intro: String,
    pub game: Option<Node>,
    pub layout: Layout,
    /// Its own params, if any. In a case of `prove`, that case's follow.
    pub params: Vec<Node>,
    pub mods: Vec<Node>,
    pub seed: Option<u64>,
    pub par: Option<(u32, Span)>,
    pub solution: Option<(String, Span)>,
    pub prove: Option<Vec<Case>>,
    pub endless: bool,
    /// Problems found while parsing. They are reported only after the game's scripts have checked the level too, so
    /// that the author sees all problems at once.
    pub problems: Problems,
    /// Whether the file was too broken for any of its keys to be read.
    pub is_unreadable: bool,
    /// Whether the text comes from the editor, and so may differ from the file on disk.
    pub is_draft: bool,
}

/// A campaign's legend, params and `prove`, which each of its levels starts from.
#[derive(Debug, Default)]
pub struct Shared {
    pub legend: Vec<Entry>,
    /// Each is laid over the one before it. There are several if the campaign comes `after` another.
    pub params: Vec<Node>,
    pub prove: Vec<Case>,
}

/// The map, legend, size and random placements of a board. The game's own `Layout` supplies the defaults.
#[derive(Clone, Debug)]
pub struct Layout {
    pub map: Option<Picture>,
    pub legend: Vec<Entry>,
    pub width: Option<(u16, Span)>,
    pub height: Option<(u16, Span)>,
    pub place: Vec<Amount>,
}

/// How many entities of a kind to place at random: `count + per_level * level number`, capped at `most`.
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
        let kind = Node::new(Shape::Scalar(entry.key.clone()), entry.span.clone());
        if !matches!(entry.value.shape, Shape::Map(_)) {
            let count = problems.keep(entry.value.whole(&entry.key, 0..=u32::MAX)).unwrap_or(0);
            return Self { kind, count, per_level: 0, most: u32::MAX };
        }
        entry.value.allow_keys(&entry.key, &["count", "perLevel", "max"], problems);
        let mut number = |key| entry.value.whole_under(key, 0..=u32::MAX, problems);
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
        let mut side = |key| root.whole_under(key, 1..=Size::MAX_SIDE, problems).zip(root.span_under(key));
        let (width, height) = (side("width"), side("height"));

        let place = root.entries_under("place", problems);
        Self {
            place: place.iter().map(|entry| Amount::read(entry, problems)).collect(),
            map: picture.or_else(|| root.get("map").map(|node| Picture::from_node(node, problems))),
            legend: legend_under(root, problems),
            width,
            height,
        }
    }
}

/// Reads the `legend` entries. Their keys are the characters of the map, so case matters.
fn legend_under(root: &Node, problems: &mut Problems) -> Vec<Entry> {
    root.get("legend")
        .map(|node| node.entries_by("legend", |a, b| a == b, problems).to_vec())
        .unwrap_or_default()
}

impl Shared {
    /// These, with what a campaign's file says laid over them.
    pub fn under(&self, root: &Node, problems: &mut Problems) -> Self {
        Self {
            legend: [self.legend.clone(), legend_under(root, problems)].concat(),
            params: self.params.iter().chain(root.get("params")).cloned().collect(),
            prove: Case::read_all(root, problems).unwrap_or_else(|| self.prove.clone()),
        }
    }
}

/// Parses a file of a game, a campaign or a mod, and reports any key that is not one of `keys`.
pub fn read_with_keys(source: &Arc<Source>, what: &str, keys: &[&str]) -> Result<Document, Problems> {
    let mut document = yaml::parse(source)?;
    check_format(&document.root)?;
    document.root.allow_keys(what, keys, &mut document.problems);
    Ok(document)
}

/// Refuses a file whose `format` needs a newer release.
fn check_format(root: &Node) -> Result<(), Problem> {
    let Some(node) = root.get("format") else { return Ok(()) };
    match node.whole("format", 1..=u32::MAX)? {
        FORMAT => Ok(()),
        newer => Err(node
            .problem(format!("this file is in format {newer}, and this straycat reads format {FORMAT}"))
            .fix("get a newer straycat")),
    }
}

/// Whether a YAML text is a recording, judging by the top-level keys that every recording has.
pub fn is_recording(text: &str) -> bool {
    ["format:", "target:", "seeds:", "turns:"]
        .iter()
        .all(|key| text.lines().any(|line| line.starts_with(key)))
}

impl Level {
    pub fn parse(source: &Arc<Source>) -> Self {
        match read_document(source) {
            Ok(document) => Self::read(source, document),
            Err(problems) => Self { problems, is_unreadable: true, ..Self::blank(source) },
        }
    }

    fn read(source: &Arc<Source>, Document { root, picture, mut problems }: Document) -> Self {
        let of_tests = TEST_KEYS.into_iter().filter(|_| is_in_tests(source));
        let keys: Vec<&str> = LEVEL_KEYS.iter().map(|key| key.name).chain(of_tests).collect();
        for (entry, problem) in root.unknown_keys("a level", &keys, &mut problems) {
            problems.push(with_advice(entry, problem));
        }
        Self {
            source: source.clone(),
            stem: source.stem().into(),
            is_dealt: false,
            is_mirrored: false,
            shared: Arc::default(),
            name: root.text_under("name", &mut problems).unwrap_or(source.stem().into()),
            author: root.text_under("author", &mut problems).unwrap_or_default(),
            notes: root.text_under("notes", &mut problems).unwrap_or_default(),
            intro: root.text_under("intro", &mut problems).unwrap_or_default(),
            game: root.get("game").cloned(),
            ground: read_ground(&root, &mut problems),
            layout: Layout::read(&root, picture, &mut problems),
            params: root.get("params").into_iter().cloned().collect(),
            mods: root.items_under("mods").to_vec(),
            seed: root.whole_under("seed", 0..=u64::MAX, &mut problems),
            par: root.whole_under("par", 1..=u32::MAX, &mut problems).zip(root.span_under("par")),
            solution: read_solution(&root, &mut problems),
            prove: Case::read_all(&root, &mut problems),
            endless: root.truth_under("endless", &mut problems).unwrap_or(false),
            problems,
            is_unreadable: false,
            is_draft: false,
        }
    }

    /// A level with every key left out.
    pub fn blank(source: &Arc<Source>) -> Self {
        let root = Node::new(Shape::Empty, Span::new(source, 0..0));
        Self::read(source, Document { root, picture: None, problems: Problems::default() })
    }

    /// Whether it is laid out the same each time that it is played alone.
    pub fn is_fixed(&self) -> bool {
        self.own_seed().is_some() || self.layout.map.is_some()
    }

    pub fn par(&self) -> Option<u32> {
        self.par.as_ref().map(|(par, _)| *par)
    }

    /// The default seed: the level's `seed`, or else 0 for a level that has a map and is not dealt, so that it plays
    /// the same each time.
    pub fn own_seed(&self) -> Option<u64> {
        self.seed.or(self.layout.map.as_ref().filter(|_| !self.is_dealt).map(|_| 0))
    }

    /// A name that is unique in the campaign, even among the levels of one stage and their mirror images.
    pub fn id(&self) -> String {
        let mirrored = if self.is_mirrored { ", mirrored" } else { "" };
        if self.is_dealt {
            format!("{}/{}{mirrored}", self.stem, self.source.stem())
        } else {
            self.stem.clone()
        }
    }

    pub fn overrides(&self) -> Overrides {
        Overrides::Level { shared: self.shared.params.clone(), own: self.params.clone() }
    }
}

fn is_in_tests(source: &Source) -> bool {
    source
        .path
        .as_deref()
        .unwrap_or(Path::new(&source.name))
        .ancestors()
        .skip(1)
        .any(|folder| folder.ends_with(TESTS))
}

fn read_document(source: &Arc<Source>) -> Result<Document, Problems> {
    if is_recording(&source.text) {
        let problem = Problem::new("this is a recording, and not a level").in_file(&source.name);
        return Err(problem.fix("watch it with `straycat replay`").into());
    }
    let document = yaml::parse(source)?;
    // A level embedded in a recording has no path. It is exempt, since it must replay even if it is empty.
    if document.root.is_empty() && source.path.is_some() {
        let problem = Problem::new("this file is empty, or has only comments").in_file(&source.name);
        return Err(problem
            .fix("draw a level in it with `straycat edit`, or add a `name` for a generated one")
            .into());
    }
    check_format(&document.root)?;
    Ok(document)
}

/// Adds advice to an unknown-key problem, by guessing what the author meant by the key.
fn with_advice(entry: &Entry, problem: Problem) -> Problem {
    let is_typo = closest(&entry.key, LEVEL_KEYS.map(|key| key.name)).is_some();
    match entry.key.to_lowercase().as_str() {
        "title" => problem.fix("a level's title goes under `name`"),
        "levels" | "ending" => {
            problem.fix("this key belongs to a campaign, whose file must be called campaign.yaml")
        }
        "moves" | "expect" => {
            problem.fix("this key belongs to a test, whose file must be in a folder called tests")
        }
        _ if is_typo => problem,
        _ => problem.note("if it is one of the game's params, it goes under `params:`"),
    }
}

/// The cases of `prove`.
impl Level {
    /// Its own, or else its campaign's.
    pub fn cases(&self) -> &[Case] {
        self.prove.as_deref().unwrap_or(&self.shared.prove)
    }

    /// Whether the level's own `par` and `solution` belong to this case: the first, unless that has its own.
    pub fn is_par_case(&self, index: usize) -> bool {
        index == 0 && self.cases().first().is_some_and(|first| !first.has_own_win())
    }

    /// The level as a case plays it: with that case's params, par and solution.
    pub fn in_case(&self, index: usize) -> Self {
        let case = &self.cases()[index];
        let (par, solution) = if self.is_par_case(index) {
            (self.par.clone(), self.solution.clone())
        } else {
            (case.par.clone().or(case.claims_par.as_ref().and(self.par.clone())), case.solution.clone())
        };
        Self {
            params: self.params.iter().chain(&case.params).cloned().collect(),
            par,
            solution,
            ..self.clone()
        }
    }

    /// The par of each case that has a name and a par of its own.
    pub fn pars(&self) -> impl Iterator<Item = (&str, u32)> {
        let named = self.cases().iter().filter(|case| !case.name.is_empty());
        named.filter_map(|case| Some((case.name.as_str(), case.par.as_ref()?.0)))
    }
}

pub(super) fn read_ground(root: &Node, problems: &mut Problems) -> Option<Color> {
    let node = root.get("ground")?;
    let color = Color::parse(problems.keep(node.text("ground"))?.trim());
    problems.keep(color.map_err(|mistake| node.problem(mistake.message).fix(mistake.fix)))
}
