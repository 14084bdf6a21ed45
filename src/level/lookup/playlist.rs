//! The levels to play, in order. A game, a campaign and a single level each give one.

use std::sync::Arc;

use super::{Folder, game_names};
use crate::files::Home;
use crate::level::{Game, Level};
use crate::report::words::{counted, same_name};
use crate::report::{Problem, Problems, Source};
use crate::world::Dice;
use crate::yaml::Node;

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
    pub(super) stages: Arc<[Vec<Arc<Level>>]>,
    /// The mod whose folder the levels are in.
    pub package: Option<Arc<Source>>,
    pub mods: Vec<Node>,
    pub ending: String,
    /// Whether this is one level, and not a game or a campaign.
    pub is_single: bool,
    /// The `campaign.yaml`, if there is one.
    pub manifest: Option<Arc<Source>>,
    /// How many levels the whole of it has, even in a copy made by `only`. `None` if it is endless.
    pub length: Option<u32>,
    /// Raised by its author when its rules change so much that older scores should be kept apart. At first 1.
    pub edition: u32,
    /// The id and the title of the campaign that must be won before this one opens.
    pub after: Option<(String, String)>,
    /// Whether each drawn level of a stage is also dealt mirrored.
    pub(super) mirrors: bool,
    pub(super) stops_after_one: bool,
}

impl Playlist {
    pub(super) fn new(id: &str, title: String, game: Arc<Game>, stages: Vec<Vec<Level>>) -> Self {
        Self {
            id: id.into(),
            title,
            tagline: String::new(),
            instructions: game.instructions.clone(),
            order: u32::MAX,
            game,
            length: (!stages.iter().flatten().any(|level| level.endless)).then_some(stages.len() as u32),
            edition: 1,
            after: None,
            mirrors: false,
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
        let stage = self.stage(number)?;
        Ok(&stage[Dice::new(seed, DEAL + u64::from(number)).index(stage.len())])
    }

    /// All the levels that may be dealt for this level number.
    pub fn stage(&self, number: u32) -> Result<&[Arc<Level>], Problem> {
        let repeated = self.stages.last().filter(|_| self.is_single || self.is_endless());
        self.stages.get((number as usize).wrapping_sub(1)).or(repeated).map(Vec::as_slice).ok_or_else(|| {
            let problem = Problem::new(format!("{} has no level {number}", self.title));
            problem.fix(format!("it has {}", counted(self.stages.len(), "level")))
        })
    }

    /// Empty after the last level.
    pub fn stage_after(&self, number: u32) -> &[Arc<Level>] {
        self.has_level_after(number).then(|| self.stage(number + 1).ok()).flatten().unwrap_or_default()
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

/// The id of the game that `stated` names, or `usual` if none is stated.
pub(super) fn game_of(home: &Home, stated: Option<&Node>, usual: &str) -> Result<String, Problem> {
    let is_other = |node: &&Node| !node.as_text().is_some_and(|name| same_name(name, Game::name_of(usual)));
    let Some(node) = stated.filter(is_other) else { return Ok(usual.into()) };
    let mut games = game_names(home);
    Ok(games.swap_remove(node.choice("game", &games)?))
}
