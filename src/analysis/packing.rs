//! Finds the author's files that a game loads, and gives each a place in the home folder of a page.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

use serde::Serialize;

use crate::files::{self, Home, real_path, with_slashes};
use crate::level::{DEFAULT_GAME, ENTRY, Manifest, Playlist, find_chosen_mod, is_package, mod_name, offers};
use crate::play::{Playthrough, Setup};
use crate::report::{Problem, Problems, Source, fingerprint};
use crate::script::Watch;

const MODS: &str = "scripts/mods";

/// All that makes one page differ from another. Files that are built in are left out, since the player has them.
#[derive(Serialize)]
pub struct Pack {
    /// Pages share saves only if this is equal. It stays the same when the same files are edited and exported again.
    id: String,
    title: String,
    /// `None` for all the shipped games.
    target: Option<String>,
    game: String,
    /// For each game, the mods that are switched on.
    mods: BTreeMap<String, Vec<String>>,
    /// The text of each file, by its name in the page's home folder.
    pub files: BTreeMap<String, String>,
}

impl Pack {
    pub fn new(home: &Home, target: Option<&Playlist>, mods: &[String]) -> Result<Self, Problems> {
        let playlists = playlists(home, target)?;
        let mut places = Places { home, folders: Vec::new() };
        let mut paths = loaded_files(home, &playlists, &BTreeMap::new())?;
        target.inspect(|target| places.add_game(target, &paths));

        let (mut given, mut renamed) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        let mut origins = vec![target.map(|target| target.id.clone()).unwrap_or_default()];
        for spelled in mods {
            let source = find_chosen_mod(home, spelled, &playlists[0].level(1, 0)?.source)?;
            let name = places.add_mod(&source);
            for game in games_of(home, &source, target)? {
                given.entry(game.clone()).or_default().push(spelled.clone());
                renamed.entry(game).or_default().push(name.clone());
            }
            origins.push(source.path.as_deref().map_or(name, |path| real_path(path).display().to_string()));
        }
        if !mods.is_empty() {
            paths.extend(loaded_files(home, &playlists, &given)?);
        }

        let files = places.read(&paths)?;
        origins.extend((!files.is_empty()).then(|| real_path(home.root()).display().to_string()));
        let name = |target: &Playlist| {
            let path = Path::new(&target.id);
            path.is_absolute().then(|| places.name_of(path)).flatten().unwrap_or(target.id.clone())
        };
        let pack = Self {
            id: fingerprint(origins.join("\n")),
            title: target.map_or("straycat".into(), |target| target.title.clone()),
            target: target.map(name),
            game: target.map_or(DEFAULT_GAME.into(), |target| target.game.name.clone()),
            mods: renamed,
            files,
        };
        pack.try_out()
            .map_err(|problems| problems.noting("it fails away from your folders, so was not exported"))?;
        Ok(pack)
    }

    /// Loads the game from the packed files alone.
    fn try_out(&self) -> Result<(), Problems> {
        let failed =
            |error| Problem::new(format!("cannot use a temporary folder: {}", files::reason(&error)));
        let folder = tempfile::tempdir().map_err(failed)?;
        let home = Home::at(real_path(folder.path()));
        for (name, text) in &self.files {
            let path = home.path(name);
            fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| fs::write(path, text))
                .map_err(failed)?;
        }
        let there = |name: &String| {
            if home.path(name).exists() { home.path(name).display().to_string() } else { name.clone() }
        };
        let target = self.target.as_ref().map(|name| Playlist::find(&home, &there(name))).transpose()?;
        let mods =
            self.mods.iter().map(|(game, mods)| (game.clone(), mods.iter().map(there).collect())).collect();
        let loaded = loaded_files(&home, &playlists(&home, target.as_ref())?, &mods)?;
        loaded
            .iter()
            .find(|path| !path.starts_with(home.root()))
            .map_or(Ok(()), |path| Err(out_of_reach(path).into()))
    }
}

fn out_of_reach(path: &Path) -> Problem {
    Problem::new("a page could not find this file, since it is named by a path on this computer")
        .in_file(path.display())
        .fix("put it beside the file that names it, and name it without a folder")
}

/// The target and the campaigns that winning it opens; or all that is shipped.
fn playlists(home: &Home, target: Option<&Playlist>) -> Result<Vec<Playlist>, Problems> {
    let offers = offers(home).into_iter().filter(|offer| !offer.is_daily && !offer.is_in_game);
    let Some(target) = target else {
        return offers.filter(|offer| offer.is_shipped()).map(|offer| offer.playlist).collect();
    };
    if let Some((first, title)) = &target.after {
        let problem = Problem::new(format!("{} opens only after {title} is won", target.title));
        return Err(problem.fix(format!("export {first}, which has both")).into());
    }
    let inside = offers.filter(|offer| Path::new(&offer.name).starts_with(&target.id));
    let sequels = inside.filter_map(|offer| offer.playlist.ok()).filter(|playlist| playlist.after.is_some());
    Ok([target.clone()].into_iter().chain(sequels).collect())
}

fn games_of(home: &Home, source: &Source, target: Option<&Playlist>) -> Result<Vec<String>, Problems> {
    let stated = Manifest::of(home, source)?.games;
    Ok(match target {
        Some(target) => vec![target.game.name.clone()],
        None if stated.is_empty() => vec![DEFAULT_GAME.into()],
        None => stated,
    })
}

/// Every file on disk that is read to start any level of these playlists.
fn loaded_files(
    home: &Home,
    playlists: &[Playlist],
    mods: &BTreeMap<String, Vec<String>>,
) -> Result<BTreeSet<PathBuf>, Problems> {
    let mut paths = BTreeSet::new();
    for playlist in playlists {
        let mods = mods.get(&playlist.game.name).map_or(&[][..], Vec::as_slice);
        let setup = Setup::new(home, playlist.clone(), mods, Some(0), 1)?;
        let mut tried = BTreeSet::new();
        for (number, level) in setup.playlist.every_level() {
            // Shipped levels with the same mods load the same scripts, so one stands for all.
            let level_mods: Vec<_> = level.mods.iter().map(|node| node.as_text()).collect();
            if tried.insert(level_mods) || !Home::is_shipped(&level.source) {
                let alone = Setup { playlist: setup.playlist.only(level), level: number, ..setup.clone() };
                let play = Playthrough::start(alone, Watch::Nothing)?;
                paths.extend(play.sources().filter_map(|source| source.path.clone()));
                paths.extend(play.rules.consulted_files().into_iter().filter(|path| path.is_file()));
            }
        }
    }
    // A file that is itself a link keeps its own name and place.
    let tidy = |path: PathBuf| match (path.parent(), path.file_name()) {
        _ if path.starts_with(home.root()) && !path.components().any(|part| part == Component::ParentDir) => {
            path
        }
        (Some(folder), Some(name)) => real_path(&folder.join(".")).join(name),
        _ => path,
    };
    Ok(paths.into_iter().map(tidy).collect())
}

/// Where the author's folders are in the page. No name of a folder above the game's own files is kept.
struct Places<'a> {
    home: &'a Home,
    folders: Vec<(PathBuf, String)>,
}

impl Places<'_> {
    fn name_at_home(&self, path: &Path) -> Option<String> {
        self.home
            .name_as_written(path)
            .filter(|name| name.starts_with("levels/") || name.starts_with("scripts/"))
    }

    fn name_of(&self, path: &Path) -> Option<String> {
        let inside = |(folder, name): &(PathBuf, String)| {
            let real = real_path(path.parent()?).join(path.file_name()?);
            let rest = with_slashes(real.strip_prefix(folder).ok()?);
            Some(if rest.is_empty() { name.clone() } else { format!("{name}/{rest}") })
        };
        self.name_at_home(path).or_else(|| self.folders.iter().find_map(inside))
    }

    /// Files outside the home folder find each other by relative paths, so they move together.
    fn add_game(&mut self, target: &Playlist, paths: &BTreeSet<PathBuf>) {
        let outside = paths.iter().filter(|path| self.name_at_home(path).is_none());
        let outside: Vec<PathBuf> = outside.filter_map(|path| path.parent().map(real_path)).collect();
        let holds_all = |folder: &&Path| outside.iter().all(|inner| inner.starts_with(folder));
        let start = Some(Path::new(&target.id)).filter(|path| path.is_absolute() && path.is_dir());
        let Some(root) =
            start.or(outside.first().map(PathBuf::as_path)).and_then(|path| path.ancestors().find(holds_all))
        else {
            return;
        };
        // The folder's name is kept only if it is the name of a game, a campaign or a mod.
        let is_named = Some(root) == start
            || root.ends_with(&target.game.name)
            || target.package.is_some() && root.join(ENTRY).is_file();
        let name = root.file_name().filter(|_| is_named).map_or("own".into(), |name| name.to_string_lossy());
        self.folders.push((root.into(), format!("games/{name}")));
    }

    /// Returns the name by which the page finds the mod.
    fn add_mod(&mut self, source: &Source) -> String {
        let path = self.home.path_of(source);
        let folder = path.ancestors().nth(if is_package(source) { 2 } else { 1 });
        if self.name_at_home(&path).is_none() {
            self.folders.extend(folder.map(|folder| (real_path(&folder.join(".")), MODS.into())));
        }
        let name = self.name_of(&path).unwrap_or_default();
        if name.starts_with(MODS) { mod_name(source).into() } else { name }
    }

    fn read(&self, paths: &BTreeSet<PathBuf>) -> Result<BTreeMap<String, String>, Problem> {
        let mut files = BTreeMap::new();
        for path in paths {
            let name = self.name_of(path).ok_or_else(|| out_of_reach(path))?;
            let file = files::read(path, &name)?;
            let is_packed = !Home::is_shipped(&file);
            if is_packed && files.insert(name, file.text.clone()).is_some_and(|other| other != file.text) {
                let problem = Problem::new("another file that the game loads has the same name");
                return Err(problem.in_file(path.display()).fix("rename one of them"));
            }
        }
        Ok(files)
    }
}
