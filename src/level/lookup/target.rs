//! A target: a game, a campaign or a single level, as the levels to play in order.

use std::path::Path;
use std::sync::Arc;

use super::{Folder, game_names};
use crate::files::Home;
use crate::level::file::check_format;
use crate::level::{Game, Level};
use crate::report::words::counted;
use crate::report::{Problem, Problems, Source};
use crate::yaml::{self, Document, Node};

const CAMPAIGN_KEYS: [&str; 6] = ["format", "game", "name", "levels", "mods", "ending"];

#[derive(Clone, Debug)]
pub struct Target {
    /// Names the target in saves, scores and recordings, however it was spelled: a name, or a full path.
    pub id: String,
    pub title: String,
    pub game: Arc<Game>,
    pub levels: Arc<[Arc<Level>]>,
    pub mods: Vec<Node>,
    pub ending: String,
    /// Whether this is one level, and not a game or a campaign.
    pub is_single: bool,
    /// The `campaign.yaml`, if there is one.
    pub manifest: Option<Arc<Source>>,
    stops_after_one: bool,
}

impl Target {
    fn new(id: &str, title: String, game: Arc<Game>, levels: Vec<Arc<Level>>) -> Self {
        Self {
            id: id.into(),
            title,
            game,
            levels: levels.into(),
            mods: Vec::new(),
            ending: String::new(),
            is_single: false,
            manifest: None,
            stops_after_one: false,
        }
    }

    pub(super) fn whole_game(home: &Home, name: &str) -> Result<Self, Problems> {
        let game = Game::load(home, name)?;
        let levels = Folder::Home(home, format!("levels/{name}")).levels(&game.levels, &game.source.name)?;
        Ok(Self { ending: game.ending.clone(), ..Self::new(name, game.title.clone(), game, levels) })
    }

    /// One level, with no folder around it.
    pub fn of_level(home: &Home, id: &str, source: &Arc<Source>, usual_game: &str) -> Result<Self, Problems> {
        let level = Arc::new(Level::parse(source));
        let game = Game::load(home, &game_of(home, level.game.as_ref(), usual_game)?)?;
        Ok(Self { is_single: true, ..Self::new(id, level.name.clone(), game, vec![level]) })
    }

    /// One level of a folder. If that is a campaign, the level keeps the campaign's game and mods.
    pub(super) fn single(
        home: &Home,
        id: &str,
        folder: &Folder<'_>,
        file: &str,
        usual_game: &str,
    ) -> Result<Self, Problems> {
        let (manifest, Document { root, problems, .. }) = read_manifest(folder, id)?;
        let game = game_of(home, root.get("game"), usual_game)?;
        let alone = Self::of_level(home, id, &folder.read(file)?, &game)?;
        problems.or(Self { mods: root.items_under("mods").to_vec(), manifest, ..alone })
    }

    pub(super) fn campaign(
        home: &Home,
        id: &str,
        folder: &Folder<'_>,
        usual_game: &str,
    ) -> Result<Self, Problems> {
        let (manifest, Document { root, mut problems, .. }) = read_manifest(folder, id)?;
        let levels = problems.keep(folder.levels(root.items_under("levels"), id)).unwrap_or_default();

        let mut stated_games = levels.iter().filter_map(|level| level.game.as_ref()).peekable();
        let game =
            Game::load(home, &game_of(home, root.get("game").or(stated_games.peek().copied()), usual_game)?)?;
        for stated in stated_games.filter(|stated| stated.as_text() != Some(&game.name)) {
            if problems.keep(game_of(home, Some(stated), usual_game)).is_some_and(|name| name != game.name) {
                let problem = stated.problem(format!("this campaign is of the game `{}`", game.name));
                problems.push(problem.fix("keep each game's levels in a folder of their own"));
            }
        }

        let folder_name = Path::new(id).file_name().unwrap_or_default().to_string_lossy();
        let title = root.text_under("name", &mut problems).unwrap_or(folder_name.into());
        let ending = root.text_under("ending", &mut problems).unwrap_or_default();
        let mods = root.items_under("mods").to_vec();
        problems.or(Self { mods, ending, manifest, ..Self::new(id, title, game, levels) })
    }

    /// The level with this number. A single level takes any number, and an endless last level repeats.
    pub fn level(&self, number: u32) -> Result<&Arc<Level>, Problem> {
        let repeated = self.levels.last().filter(|last| self.is_single || last.endless);
        self.levels.get((number as usize).wrapping_sub(1)).or(repeated).ok_or_else(|| {
            let problem = Problem::new(format!("{} has no level {number}", self.title));
            problem.fix(format!("it has {}", counted(self.levels.len(), "level")))
        })
    }

    /// Just the level with that number, after which nothing follows.
    pub fn only(&self, number: u32) -> Result<Self, Problem> {
        let levels = [self.level(number)?.clone()];
        Ok(Self {
            levels: levels.into(),
            is_single: true,
            stops_after_one: true,
            ending: String::new(),
            ..self.clone()
        })
    }

    pub fn has_level_after(&self, number: u32) -> bool {
        (number as usize) < self.levels.len()
            || (self.is_endless() && !self.stops_after_one && number < u32::MAX)
    }

    pub fn is_endless(&self) -> bool {
        self.levels.last().is_some_and(|last| last.endless)
    }
}

/// A folder with no `campaign.yaml` reads as if it had an empty one.
fn read_manifest(folder: &Folder<'_>, id: &str) -> Result<(Option<Arc<Source>>, Document), Problems> {
    let manifest = folder.find("campaign").map(|file| folder.read(&file)).transpose()?;
    let mut document = yaml::parse(manifest.as_ref().unwrap_or(&Source::new(id, None, "")))?;
    check_format(&document.root)?;
    document.root.allow_keys("a campaign", &CAMPAIGN_KEYS, &mut document.problems);
    Ok((manifest, document))
}

fn game_of(home: &Home, stated: Option<&Node>, usual: &str) -> Result<String, Problem> {
    let Some(node) = stated else { return Ok(usual.into()) };
    let mut games = game_names(home);
    Ok(games.swap_remove(node.choice("game", &games)?))
}
