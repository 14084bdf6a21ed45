//! The levels to play, in order. A game, a campaign and a single level each give one.

use std::path::Path;
use std::sync::Arc;

use super::{Folder, game_names};
use crate::files::Home;
use crate::level::file::check_format;
use crate::level::{Game, Level, Shared};
use crate::report::words::{counted, same_name};
use crate::report::{Problem, Problems, Source};
use crate::world::Dice;
use crate::yaml::{self, Document, Node};

#[rustfmt::skip]
const CAMPAIGN_KEYS: [&str; 12] =
    ["format", "game", "name", "tagline", "instructions", "order", "levels", "mirror", "mods", "legend", "params", "ending"];
/// Offset of the random streams that pick a level from a stage, to keep them apart from the levels' own streams.
const DEAL: u64 = 1 << 40;

#[derive(Clone, Debug)]
pub struct Playlist {
    /// The canonical name or full path, which identifies the playlist in saves, scores and recordings.
    pub id: String,
    pub title: String,
    pub tagline: String,
    /// The campaign's instructions, or else the game's.
    pub instructions: String,
    /// Sort key among the campaigns and levels of the same game, lowest first.
    pub order: u32,
    pub game: Arc<Game>,
    /// For each level number, the candidate levels, of which the seed picks one. Most stages have just one.
    stages: Arc<[Vec<Arc<Level>>]>,
    /// The mod whose folder the levels are in.
    pub package: Option<Arc<Source>>,
    pub mods: Vec<Node>,
    pub ending: String,
    /// Whether this is one level, and not a game or a campaign.
    pub is_single: bool,
    /// The `campaign.yaml`, if there is one.
    pub manifest: Option<Arc<Source>>,
    stops_after_one: bool,
}

impl Playlist {
    fn new(id: &str, title: String, game: Arc<Game>, stages: Vec<Vec<Level>>) -> Self {
        Self {
            id: id.into(),
            title,
            tagline: String::new(),
            instructions: game.instructions.clone(),
            order: u32::MAX,
            game,
            stages: stages.into_iter().map(|stage| stage.into_iter().map(Arc::new).collect()).collect(),
            package: None,
            mods: Vec::new(),
            ending: String::new(),
            is_single: false,
            manifest: None,
            stops_after_one: false,
        }
    }

    /// The playlist of a whole game. A game outside the home folder may keep its levels in a `levels/` subfolder.
    pub(super) fn whole_game(home: &Home, id: &str) -> Result<Self, Problems> {
        let game = Game::load(home, id)?;
        let own = if game.id == game.name {
            Folder::Home(home, format!("levels/{id}"))
        } else {
            Folder::Disk(id.into())
        };
        let folder = if game.id != game.name && !own.inner("levels").list().is_empty() {
            own.inner("levels")
        } else {
            own
        };
        let stages = folder.stages(&game.levels, &game.source.name)?;
        let (ending, tagline) = (game.ending.clone(), game.tagline.clone());
        Ok(Self { ending, tagline, ..Self::new(id, game.title.clone(), game, stages) })
    }

    /// A playlist of one level, which inherits nothing from a folder or campaign.
    pub fn of_level(home: &Home, id: &str, level: Level, usual_game: &str) -> Result<Self, Problems> {
        let game = Game::load(home, &game_of(home, level.game.as_ref(), usual_game)?)?;
        let tagline = level.intro.clone();
        Ok(Self { is_single: true, tagline, ..Self::new(id, level.name.clone(), game, vec![vec![level]]) })
    }

    /// A playlist of one level in `folder`. If the folder is a campaign or one of its stages, the level inherits the
    /// campaign's game, legend, params and mods.
    pub(super) fn single(
        home: &Home,
        id: &str,
        folder: &Folder<'_>,
        source: &Arc<Source>,
        usual_game: &str,
    ) -> Result<Self, Problems> {
        let (manifest, Document { root, mut problems, .. }) = read_manifest(folder, id)?;
        let game = game_of(home, root.get("game"), usual_game)?;
        let level = Level { shared: Shared::read(&root, &mut problems).into(), ..Level::parse(source) };
        let alone = Self::of_level(home, id, level, &game)?;
        problems.or(Self { mods: root.items_under("mods").to_vec(), manifest, ..alone })
    }

    pub(super) fn campaign(
        home: &Home,
        id: &str,
        folder: &Folder<'_>,
        usual_game: &str,
    ) -> Result<Self, Problems> {
        let (manifest, Document { root, mut problems, .. }) = read_manifest(folder, id)?;
        let is_own = folder.find("campaign").is_some();
        let listed = if is_own { root.items_under("levels") } else { &[] };
        let mut stages = problems.keep(folder.stages(listed, id)).unwrap_or_default();
        let shared = Arc::new(Shared::read(&root, &mut problems));
        let mirrors = root.truth_under("mirror", &mut problems) == Some(true);
        for stage in &mut stages {
            for level in stage.iter_mut() {
                level.shared = shared.clone();
            }
            let drawn = stage.iter().filter(|level| mirrors && level.is_dealt && level.layout.map.is_some());
            stage.extend(drawn.map(Level::mirrored).collect::<Vec<_>>());
        }

        let mut stated_games = stages.iter().flatten().filter_map(|level| level.game.as_ref()).peekable();
        let game =
            Game::load(home, &game_of(home, root.get("game").or(stated_games.peek().copied()), usual_game)?)?;
        for stated in stated_games.filter(|stated| stated.as_text() != Some(&game.name)) {
            if problems.keep(game_of(home, Some(stated), usual_game)).is_some_and(|id| id != game.id) {
                let problem = stated.problem(format!("this campaign is of the game `{}`", game.name));
                problems.push(problem.fix("keep each game's levels in a folder of their own"));
            }
        }

        let folder_name = Path::new(id).file_name().unwrap_or_default().to_string_lossy();
        let mut text = |key| root.text_under(key, &mut problems).filter(|_| is_own);
        let (title, tagline, ending) = (text("name"), text("tagline"), text("ending"));
        let campaign = Self {
            instructions: text("instructions").unwrap_or_else(|| game.instructions.clone()),
            tagline: tagline.unwrap_or_default(),
            ending: ending.unwrap_or_default(),
            order: root.whole_under("order", 0..=u32::MAX, &mut problems).unwrap_or(u32::MAX),
            mods: root.items_under("mods").to_vec(),
            manifest,
            ..Self::new(id, title.unwrap_or(folder_name.into()), game, stages)
        };
        problems.or(campaign)
    }

    pub fn level_count(&self) -> usize {
        self.stages.len()
    }

    /// The first level of each stage, as the representative of that stage.
    pub fn levels(&self) -> impl DoubleEndedIterator<Item = &Arc<Level>> + ExactSizeIterator {
        self.stages.iter().map(|stage| &stage[0])
    }

    /// Every level of every stage, with its level number.
    pub fn every_level(&self) -> impl Iterator<Item = (u32, &Arc<Level>)> {
        (1..)
            .zip(self.stages.iter())
            .flat_map(|(number, stage)| stage.iter().map(move |level| (number, level)))
    }

    /// Whether the seed decides which levels are played.
    pub fn is_dealt(&self) -> bool {
        self.stages.iter().any(|stage| stage.len() > 1)
    }

    /// The level that `seed` picks for this level number. A single-level playlist accepts any number, and an endless
    /// last level repeats.
    pub fn level(&self, number: u32, seed: u64) -> Result<&Arc<Level>, Problem> {
        let repeated = self.stages.last().filter(|_| self.is_single || self.is_endless());
        let stage = self.stages.get((number as usize).wrapping_sub(1)).or(repeated).ok_or_else(|| {
            let problem = Problem::new(format!("{} has no level {number}", self.title));
            problem.fix(format!("it has {}", counted(self.stages.len(), "level")))
        })?;
        Ok(&stage[Dice::new(seed, DEAL + u64::from(number)).index(stage.len())])
    }

    /// A copy of this playlist that plays only `level` and then stops, even if the level is endless.
    pub fn only(&self, level: &Arc<Level>) -> Self {
        let stages = [vec![level.clone()]].into();
        Self { stages, is_single: true, stops_after_one: true, ending: String::new(), ..self.clone() }
    }

    pub fn has_level_after(&self, number: u32) -> bool {
        (number as usize) < self.stages.len()
            || (self.is_endless() && !self.stops_after_one && number < u32::MAX)
    }

    pub fn is_endless(&self) -> bool {
        self.levels().next_back().is_some_and(|last| last.endless)
    }
}

/// Reads the folder's `campaign.yaml`, or its parent's if that lists the folder as a stage. Returns an empty document
/// if there is neither.
fn read_manifest(folder: &Folder<'_>, id: &str) -> Result<(Option<Arc<Source>>, Document), Problems> {
    let own = |folder: &Folder<'_>| folder.find("campaign").map(|file| folder.read(&file));
    let outer = || {
        let (outer, name) = folder.outer()?;
        let manifest = own(&outer)?.ok()?;
        let is_listed = yaml::parse(&manifest)
            .ok()?
            .root
            .items_under("levels")
            .iter()
            .any(|level| level.as_text() == Some(&name));
        is_listed.then_some(Ok(manifest))
    };
    let manifest = own(folder).or_else(outer).transpose()?;
    let mut document = yaml::parse(manifest.as_ref().unwrap_or(&Source::new(id, None, "")))?;
    check_format(&document.root)?;
    document.root.allow_keys("a campaign", &CAMPAIGN_KEYS, &mut document.problems);
    Ok((manifest, document))
}

/// The id of the game that `stated` names, or `usual` if none is stated.
fn game_of(home: &Home, stated: Option<&Node>, usual: &str) -> Result<String, Problem> {
    let is_other = |node: &&Node| !node.as_text().is_some_and(|name| same_name(name, Game::name_of(usual)));
    let Some(node) = stated.filter(is_other) else { return Ok(usual.into()) };
    let mut games = game_names(home);
    Ok(games.swap_remove(node.choice("game", &games)?))
}
