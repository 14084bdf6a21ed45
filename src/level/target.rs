//! A target: a game, a campaign or a single level, as the levels to play in order.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{check_format, text_of};
use super::{Game, Level, game_names, is_level_file, listings, mod_names};
use crate::files::{self, Home, natural_order};
use crate::report::words::{closest, counted, suggestion};
use crate::report::{Problem, Problems, Source};
use crate::yaml::{self, Node};

pub const DEFAULT_GAME: &str = "strut";

#[derive(Clone, Debug)]
pub struct Target {
    /// Names the target in saves, scores and recordings, however it was spelled: a name, or a full path.
    pub id: String,
    pub title: String,
    pub game: Arc<Game>,
    pub levels: Vec<Arc<Level>>,
    pub mods: Vec<Node>,
    pub ending: String,
    /// Whether this is one level, and not a game or a campaign.
    pub is_single: bool,
    /// The `campaign.yaml`, if there is one.
    pub manifest: Option<Arc<Source>>,
    stops_after_one: bool,
}

/// A folder of levels: in the home folder, where built-in files show through, or anywhere on disk.
enum Folder<'a> {
    Home(&'a Home, String),
    Disk(PathBuf),
}

impl Folder<'_> {
    fn list(&self) -> Vec<String> {
        match self {
            Self::Home(home, folder) => home.list(folder),
            Self::Disk(path) => {
                let entries = std::fs::read_dir(path).into_iter().flatten().flatten();
                let mut names: Vec<String> =
                    entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
                names.sort_by(|a, b| natural_order(a, b));
                names
            }
        }
    }

    fn read(&self, name: &str) -> Result<Arc<Source>, Problem> {
        match self {
            Self::Home(home, folder) => home.read(&format!("{folder}/{name}")),
            Self::Disk(path) => files::read(&path.join(name), &path.join(name).to_string_lossy()),
        }
    }

    /// The file that a name means, with or without its ending.
    fn find(&self, name: &str) -> Option<String> {
        let spellings = ["", ".yaml", ".yml"].map(|ending| format!("{name}{ending}").to_lowercase());
        let is_yaml = |file: &str| file.ends_with(".yaml") || file.ends_with(".yml");
        self.list()
            .into_iter()
            .find(|file| spellings.contains(&file.to_lowercase()) && is_yaml(&file.to_lowercase()))
    }

    fn listed_levels(&self, names: &[Node]) -> Result<Vec<Arc<Level>>, Problems> {
        let mut problems = Problems::default();
        let read = |node: &Node| {
            let name = node.text("levels")?;
            let file =
                self.find(name).or_else(|| name.contains('/').then(|| name.to_owned())).ok_or_else(|| {
                    let stems = self.list().into_iter().filter(|file| is_level_file(file));
                    let stems =
                        stems.map(|file| file.rsplit_once('.').map_or(file.clone(), |(stem, _)| stem.into()));
                    node.problem(format!("there is no level `{name}` in this folder"))
                        .fix(suggestion(name, stems))
                })?;
            Ok::<_, Problem>(Arc::new(Level::parse(&self.read(&file)?)))
        };
        let levels = names.iter().filter_map(|node| problems.keep(read(node))).collect();
        problems.or(levels)
    }
}

impl Target {
    pub fn find(home: &Home, spelled: &str) -> Result<Self, Problems> {
        let path = Path::new(spelled);
        let games = game_names(home);
        if let Some(game) = games.iter().find(|game| game.eq_ignore_ascii_case(spelled)) {
            return Self::whole_game(home, game);
        }
        if path.exists() {
            // A path into the home folder is the same target as its short name.
            let short = home.name_of(path).and_then(|name| Self::named(home, name.strip_prefix("levels/")?));
            return short.unwrap_or_else(|| Self::at_path(home, path));
        }
        let with_ending = ["yaml", "yml"].map(|ending| PathBuf::from(format!("{spelled}.{ending}")));
        Self::named(home, spelled.trim_end_matches('/'))
            .or_else(|| Some(Self::find(home, with_ending.iter().find(|path| path.is_file())?.to_str()?)))
            .unwrap_or_else(|| Err(unknown_target(home, spelled, games).into()))
    }

    /// A single level that is not read from a file.
    pub fn of_level(home: &Home, id: &str, source: &Arc<Source>, usual_game: &str) -> Result<Self, Problems> {
        let level = Arc::new(Level::parse(source));
        let game = Game::load(home, &game_of(home, level.game.as_ref(), usual_game)?)?;
        let (title, ending) = (level.name.clone(), String::new());
        Ok(Self {
            id: id.into(),
            title,
            game,
            levels: vec![level],
            mods: vec![],
            ending,
            is_single: true,
            manifest: None,
            stops_after_one: false,
        })
    }

    /// The level with this number. A single level takes any number, and an endless last level repeats.
    pub fn level(&self, number: u32) -> Result<&Arc<Level>, Problem> {
        let repeated = self.levels.last().filter(|last| self.is_single || last.endless);
        self.levels.get((number as usize).wrapping_sub(1)).or(repeated).ok_or_else(|| {
            let problem = Problem::new(format!("{} has no level {number}", self.title));
            problem.fix(format!("it has {}", counted(self.levels.len(), "level")))
        })
    }

    /// Makes this the one level with that number, after which nothing follows.
    pub fn keep_only(&mut self, number: u32) -> Result<(), Problem> {
        (self.levels, self.is_single, self.stops_after_one) = (vec![self.level(number)?.clone()], true, true);
        self.ending.clear();
        Ok(())
    }

    pub fn has_level_after(&self, number: u32) -> bool {
        (number as usize) < self.levels.len()
            || (self.is_endless() && !self.stops_after_one && number < u32::MAX)
    }

    pub fn is_endless(&self) -> bool {
        self.levels.last().is_some_and(|last| last.endless)
    }

    fn whole_game(home: &Home, name: &str) -> Result<Self, Problems> {
        let game = Game::load(home, name)?;
        let levels =
            all_or_listed(&Folder::Home(home, format!("levels/{name}")), &game.levels, &game.source.name)?;
        let (title, ending) = (game.title.clone(), game.ending.clone());
        Ok(Self {
            id: name.into(),
            title,
            game,
            levels,
            mods: vec![],
            ending,
            is_single: false,
            manifest: None,
            stops_after_one: false,
        })
    }

    /// A target inside `levels/`, such as `strut/classic`.
    fn named(home: &Home, name: &str) -> Option<Result<Self, Problems>> {
        if name.split('/').any(|part| matches!(part, "" | "." | "..")) {
            return None;
        }
        let games = game_names(home);
        let first = name.split('/').next().unwrap_or(name);
        let game = games.iter().find(|game| *game == first).map_or(DEFAULT_GAME, String::as_str);
        let (parent, last) = name.rsplit_once('/').unwrap_or(("", name));
        if name == game || (parent == game && last == "game.yaml") {
            return Some(Self::whole_game(home, game));
        }
        let beside = Folder::Home(home, format!("levels/{parent}").trim_end_matches('/').into());
        let inside = Folder::Home(home, format!("levels/{name}"));
        match beside.find(last) {
            Some(file) if is_level_file(&file) => {
                let stem = file.rsplit_once('.').map_or(file.as_str(), |(stem, _)| stem);
                Some(Self::single(
                    home,
                    format!("{parent}/{stem}").trim_start_matches('/'),
                    &beside,
                    &file,
                    game,
                ))
            }
            Some(_) => Some(Self::campaign(home, parent, &beside, game)),
            None if inside.list().is_empty() => None,
            None => Some(Self::campaign(home, name, &inside, game)),
        }
    }

    fn at_path(home: &Home, path: &Path) -> Result<Self, Problems> {
        let full = path.canonicalize().unwrap_or_else(|_| path.into());
        let games = game_names(home);
        let folder = if path.is_dir() { &full } else { full.parent().unwrap_or(&full) };
        let game = games.iter().find(|game| folder.ends_with(game)).map_or(DEFAULT_GAME, String::as_str);
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let beside = Folder::Disk(path.parent().unwrap_or(path).into());
        if path.is_dir() {
            Self::campaign(home, &full.to_string_lossy(), &Folder::Disk(path.into()), game)
        } else if file.to_lowercase().starts_with("campaign.y") {
            Self::at_path(home, folder)
        } else {
            Self::single(home, &full.to_string_lossy(), &beside, &file, game)
        }
    }

    fn single(
        home: &Home,
        id: &str,
        folder: &Folder<'_>,
        file: &str,
        usual_game: &str,
    ) -> Result<Self, Problems> {
        Self::of_level(home, id, &folder.read(file)?, usual_game)
    }

    fn campaign(home: &Home, id: &str, folder: &Folder<'_>, usual_game: &str) -> Result<Self, Problems> {
        let manifest = folder.find("campaign").map(|file| folder.read(&file)).transpose()?;
        let empty = Source::new(id, None, "");
        let yaml::Document { root, mut problems, .. } = yaml::parse(manifest.as_ref().unwrap_or(&empty))?;
        check_format(&root)?;
        root.allow_keys("a campaign", &["format", "game", "name", "levels", "mods", "ending"], &mut problems);
        let list = |key| root.get(key).map(|node| node.items().to_vec()).unwrap_or_default();
        let levels = problems.keep(all_or_listed(folder, &list("levels"), id)).unwrap_or_default();

        let stated = root.get("game").or(levels.iter().find_map(|level| level.game.as_ref()));
        let game = Game::load(home, &game_of(home, stated, usual_game)?)?;
        for other in levels.iter().filter_map(|level| level.game.as_ref()) {
            if problems.keep(game_of(home, Some(other), usual_game)).is_some_and(|name| name != game.name) {
                let problem = other.problem(format!("this campaign is of the game `{}`", game.name));
                problems.push(problem.fix("keep each game's levels in a folder of their own"));
            }
        }
        let name = text_of(&root, "name", &mut problems);
        let folder_name = Path::new(id).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (title, ending) =
            (if name.is_empty() { folder_name } else { name }, text_of(&root, "ending", &mut problems));
        problems.or(Self {
            id: id.into(),
            title,
            game,
            levels,
            mods: list("mods"),
            ending,
            is_single: false,
            manifest,
            stops_after_one: false,
        })
    }
}

fn all_or_listed(folder: &Folder<'_>, listed: &[Node], owner: &str) -> Result<Vec<Arc<Level>>, Problems> {
    if !listed.is_empty() {
        return folder.listed_levels(listed);
    }
    let files = folder.list().into_iter().filter(|file| is_level_file(file));
    let levels: Result<Vec<_>, Problem> =
        files.map(|file| Ok(Arc::new(Level::parse(&folder.read(&file)?)))).collect();
    let none =
        || Problem::new("there are no levels in this folder").in_file(owner).fix("add a .yaml level file");
    Ok(Some(levels?).filter(|levels| !levels.is_empty()).ok_or_else(none)?)
}

fn game_of(home: &Home, stated: Option<&Node>, usual: &str) -> Result<String, Problem> {
    let Some(node) = stated else { return Ok(usual.into()) };
    let mut games = game_names(home);
    Ok(games.swap_remove(node.choice("game", &games)?))
}

fn unknown_target(home: &Home, spelled: &str, games: Vec<String>) -> Problem {
    let loaded = games.iter().filter_map(|name| Game::load(home, name).ok());
    let levels: Vec<String> =
        loaded.flat_map(|game| listings(home, &game)).map(|listing| listing.target).collect();
    let in_a_game = levels.iter().find(|level| level.ends_with(&format!("/{spelled}"))).cloned();
    let fix = match in_a_game.or_else(|| closest(spelled, games.iter().chain(&levels))) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "`straycat list` shows what there is to play".into(),
    };
    Problem::new(format!("there is no game, level or campaign called `{spelled}`")).fix(fix)
}

/// Finds a mod: by its path, beside the level, and then in `scripts/mods/`.
///
/// A path that a level gives counts from the level's folder, so that the folder can be passed on.
pub fn find_mod(
    home: &Home,
    name: &str,
    level: &Source,
    is_from_level: bool,
) -> Result<Arc<Source>, Problem> {
    let file = if name.to_lowercase().ends_with(".lua") { name.to_owned() } else { format!("{name}.lua") };
    let by_path = |path: &Path| {
        let in_home = home.name_of(path).filter(|name| name.starts_with("scripts/"));
        files::read(path, &in_home.unwrap_or_else(|| path.to_string_lossy().into()))
    };
    let looks_like_path = name == file || name.contains(['/', '\\']);
    if let Some(path) =
        [name, &file].iter().map(Path::new).find(|p| !is_from_level && looks_like_path && p.is_file())
    {
        return by_path(path);
    }
    for nearby in [file.clone(), format!("mods/{file}")] {
        let shown = Path::new(&level.name).with_file_name(&nearby).to_string_lossy().replace('\\', "/");
        match level.path.as_ref().map(|path| path.with_file_name(&nearby)) {
            Some(path) if path.is_file() => return files::read(&path, &shown),
            _ if shown.starts_with("levels/") && home.has(&shown) => return home.read(&shown),
            _ => {}
        }
    }
    let known = mod_names(home);
    match known.iter().find(|known| format!("{known}.lua").eq_ignore_ascii_case(&file)) {
        Some(known) => home.read(&format!("scripts/mods/{known}.lua")),
        None if !is_from_level && Path::new(&file).is_file() => by_path(Path::new(&file)),
        None => Err(Problem::new(format!("there is no mod called `{name}`")).fix(suggestion(name, known))),
    }
}
