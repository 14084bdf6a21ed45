//! Resolves a name or path that the user typed to a `Playlist`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::campaign::STAGES;
use super::{Folder, Playlist, game_names, is_level_file, listings, yaml_stem};
use crate::files::{self, Home};
use crate::level::{ENTRY, Game, Manifest, is_recording};
use crate::report::words::closest;
use crate::report::{Problem, Problems, Source};

pub const DEFAULT_GAME: &str = "strut";
/// The campaign of a game that a stuck player is offered.
const PRACTICE: &str = "practice";

impl Playlist {
    /// Tries `spelled` as, in order: a game's name, a path, a name inside `levels/`, a mod that has levels, and a path
    /// without its extension.
    pub fn find(home: &Home, spelled: &str) -> Result<Self, Problems> {
        if let Some(game) = game_names(home).iter().find(|game| game.eq_ignore_ascii_case(spelled)) {
            return Self::whole_game(home, game);
        }
        let path = Path::new(spelled);
        if path.exists() {
            // A path inside the home folder must give the same playlist as its short name.
            let short = home.name_of(path).and_then(|name| by_name(home, name.strip_prefix("levels/")?));
            return short.unwrap_or_else(|| by_path(home, path));
        }
        if let Some(found) = in_home(home, spelled) {
            return found;
        }
        let with_endings = ["yaml", "yml"].map(|ending| format!("{spelled}.{ending}"));
        match with_endings.iter().find(|file| Path::new(file).is_file()) {
            Some(file) => Self::find(home, file),
            None => Err(unknown_target(home, spelled).into()),
        }
    }

    /// Finds a playlist by its id, or by its name in a list of the home folder. Unlike a name that the user typed, it
    /// is not taken for a file or folder of the same name in the current folder.
    pub fn with_id(home: &Home, id: &str) -> Result<Self, Problems> {
        in_home(home, id).unwrap_or_else(|| Self::find(home, id))
    }

    /// A game's practice levels, or for those, the game's own levels. `None` for any other playlist.
    pub fn practice_partner(&self, home: &Home) -> Option<Self> {
        let other = if self.is_practice() { self.game.id.clone() } else { format!("{}/{PRACTICE}", self.id) };
        (self.is_practice() || self.id == self.game.id).then(|| Self::with_id(home, &other).ok())?
    }

    pub fn is_practice(&self) -> bool {
        self.id == format!("{}/{PRACTICE}", self.game.id)
    }

    /// A playlist of the one level in `source`, in the context of its folder, even if the file is not saved yet. `game`
    /// is the default for a level that names no game.
    pub fn of_source(home: &Home, source: &Arc<Source>, game: Option<&str>) -> Result<Self, Problems> {
        let path = home.path_of(source);
        let id = path.to_string_lossy();
        if let Some((folder, _)) = source
            .name
            .rsplit_once('/')
            .filter(|_| source.name.starts_with("levels/") && path == home.path(&source.name))
        {
            let owner = game_names(home).into_iter().find(|game| folder.split('/').nth(1) == Some(game));
            let game = game.or(owner.as_deref()).unwrap_or(DEFAULT_GAME);
            return Self::single(home, &id, &Folder::Home(home, folder.into()), source, game);
        }
        let folder = path.parent().unwrap_or(&path);
        let (package, usual) = surroundings(home, folder)?;
        let mut target =
            Self::single(home, &id, &Folder::Disk(folder.into()), source, game.unwrap_or(&usual))?;
        target.package = package;
        Ok(target)
    }
}

/// Resolves a name inside `levels/`, or the name of a mod that has levels. `None` if it is neither.
fn in_home(home: &Home, name: &str) -> Option<Result<Playlist, Problems>> {
    if Path::new(name).is_absolute() {
        return None;
    }
    let packaged = home.path(&format!("scripts/mods/{name}/levels"));
    by_name(home, name.trim_end_matches('/')).or_else(|| packaged.is_dir().then(|| by_path(home, &packaged)))
}

/// Resolves a name relative to `levels/`, such as `strut/classic`. `None` if there is no such file or folder.
fn by_name(home: &Home, name: &str) -> Option<Result<Playlist, Problems>> {
    if name.split('/').any(|part| matches!(part, "" | "." | "..")) {
        return None;
    }
    let games = game_names(home);
    let first = name.split('/').next().unwrap_or(name);
    let game = games.iter().find(|game| *game == first).map_or(DEFAULT_GAME, String::as_str);
    let (parent, last) = name.rsplit_once('/').unwrap_or(("", name));
    if name == game || (parent == game && last == "game.yaml") {
        return Some(Playlist::whole_game(home, game));
    }
    let beside = Folder::Home(home, format!("levels/{parent}").trim_end_matches('/').into());
    let inside = Folder::Home(home, format!("levels/{name}"));
    match beside.find(last) {
        Some(file) if is_level_file(&file) => {
            let id = format!("{parent}/{}", yaml_stem(&file)?);
            let single = |source| Playlist::single(home, id.trim_start_matches('/'), &beside, &source, game);
            Some(beside.read(&file).map_err(Problems::from).and_then(single))
        }
        Some(_) => Some(Playlist::campaign(home, parent, &beside, game)),
        None if inside.list().is_empty() => None,
        None => Some(Playlist::campaign(home, name, &inside, game)),
    }
}

/// Whether the folder holds a game. The name `game.yaml` is not enough, since a recording may have it too: the file
/// must also mention `scripts`.
pub fn is_game_folder(folder: &Path) -> bool {
    let file = files::read(&folder.join("game.yaml"), "");
    file.is_ok_and(|file| !is_recording(&file.text) && file.text.contains("scripts"))
}

fn by_path(home: &Home, path: &Path) -> Result<Playlist, Problems> {
    let full = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = if path.is_dir() { &full } else { full.parent().unwrap_or(&full) };
    let (id, file) = (full.to_string_lossy(), path.file_name().unwrap_or_default().to_string_lossy());
    let is_manifest =
        yaml_stem(&file).is_some_and(|stem| ["campaign", "game"].contains(&&*stem.to_lowercase()));
    if !path.is_dir() && is_manifest {
        return by_path(home, folder);
    } else if is_game_folder(path) {
        return Playlist::whole_game(home, &id);
    } else if path.join(ENTRY).is_file() && path.join("levels").is_dir() {
        return by_path(home, &path.join("levels"));
    }
    let (package, game) = surroundings(home, folder)?;
    let mut target = if path.is_dir() {
        Playlist::campaign(home, &id, &Folder::Disk(path.into()), &game)
    } else {
        let beside = Folder::Disk(path.parent().unwrap_or(path).into());
        Playlist::single(home, &id, &beside, &beside.read(&file)?, &game)
    }?;
    if let Some(package) = package.as_ref().filter(|_| target.title == "levels") {
        target.title = Manifest::of(home, package)?.name;
    }
    target.package = package;
    Ok(target)
}

/// Returns the entry script of the mod package that contains a folder of levels, if any, and the id of the default game
/// for those levels.
fn surroundings(home: &Home, folder: &Path) -> Result<(Option<Arc<Source>>, String), Problems> {
    // How many folders to search upwards: enough to reach the parent of `levels/campaign/stage`.
    const MAX_DEPTH: usize = 4;
    let mut outer = folder.ancestors().take(MAX_DEPTH);
    let entry = outer
        .clone()
        .find(|outer| outer.ends_with("levels") || outer.ends_with(STAGES))
        .map(|levels| levels.with_file_name(ENTRY));
    let read =
        |entry: PathBuf| files::read(&entry, &home.name_of(&entry).unwrap_or(entry.to_string_lossy().into()));
    let package = entry.filter(|entry| entry.is_file()).map(read).transpose()?;
    let stated = package.as_ref().map(|package| Manifest::of(home, package)).transpose()?;
    let game = (outer.find(|outer| is_game_folder(outer)).map(|game| game.to_string_lossy().into()))
        .or_else(|| stated?.games.into_iter().next())
        .or_else(|| game_names(home).into_iter().find(|game| folder.ends_with(game)));
    Ok((package, game.unwrap_or(DEFAULT_GAME.into())))
}

fn unknown_target(home: &Home, spelled: &str) -> Problem {
    let games = game_names(home);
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
