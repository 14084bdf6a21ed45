//! Finds what there is to check under a path or a name: levels, campaigns, games and mods.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::levels::{Options, check_level};
use super::scripts::{check_game_scripts, check_mod, conflicts, scripts_of};
use super::{Finding, Passed};
use crate::files::{self, Home, names_in};
use crate::level::{
    ENTRY, Folder, Game, Playlist, STAGES, game_names, home_mod, is_game_folder, listings, mod_names,
};
use crate::play::Setup;
use crate::report::{Problem, Problems, Source};
use crate::script::Pool;

/// Folders and files to skip, since they contain nothing playable.
const PASSED_OVER: [&str; 3] = ["saves", "templates", "api.lua"];

/// Reports each finding as it is made, since a whole check can take a while.
pub struct Checker<'a> {
    home: &'a Home,
    options: Options,
    on_finding: &'a mut dyn FnMut(Finding),
    /// The mods that have passed.
    mods: Vec<Arc<Source>>,
    pub checked: usize,
    pub failed: usize,
}

impl<'a> Checker<'a> {
    pub fn new(home: &'a Home, options: Options, on_finding: &'a mut dyn FnMut(Finding)) -> Self {
        Self { home, options, on_finding, mods: Vec::new(), checked: 0, failed: 0 }
    }

    /// Every game, level, campaign and mod that the home folder offers.
    pub fn everything(&mut self) {
        let (home, mut done) = (self.home, Vec::new());
        for name in game_names(home) {
            self.game(&name);
            for listing in Game::load(home, &name).map(|game| listings(home, &game)).unwrap_or_default() {
                if !listing.is_in_game && !done.contains(&listing.target) {
                    self.target(&listing.target, Playlist::with_id);
                    done.push(listing.target);
                }
            }
        }
        for name in mod_names(home) {
            self.home_mod(&name);
        }
        // The user did not ask to combine all these mods, so do not report conflicts between them.
        self.mods.clear();
    }

    /// The conflicts between the mods that have passed, if they were loaded together.
    pub fn conflicts(&self) -> Vec<String> {
        conflicts(self.home, &self.mods)
    }

    /// Checks a file, a folder, or a game, campaign, level or mod given by name.
    pub fn path(&mut self, spelled: &str) {
        let (home, path) = (self.home, Path::new(spelled));
        if home.name_of(path).as_deref() == Some("") && home.path("levels").is_dir() {
            self.everything();
        } else if path.is_dir() {
            let before = self.checked;
            self.folder(path, None);
            if self.checked == before {
                let problem = Problem::new("there are no levels or scripts in this folder").in_file(spelled);
                self.report(spelled, Err(problem.into()));
            }
        } else if is_script(spelled) {
            self.script(path, None);
        } else if game_names(home).iter().any(|game| game == spelled) {
            self.game(spelled);
        } else if !path.exists() && mod_names(home).iter().any(|name| name == spelled) {
            self.home_mod(spelled);
        } else {
            self.target(spelled, Playlist::find);
        }
    }

    pub fn report(&mut self, subject: &str, result: Result<Passed, Problems>) {
        self.checked += 1;
        self.failed += usize::from(result.is_err());
        (self.on_finding)(Finding { subject: subject.into(), result });
    }

    /// Checks a folder recursively. `outer` is the enclosing campaign, if any.
    fn folder(&mut self, path: &Path, outer: Option<&Playlist>) {
        let (folder, spelled) = (Folder::Disk(path.into()), path.to_string_lossy());
        let is_at_home = self.home.name_of(path).is_some_and(|name| name.starts_with("levels/"));
        if folder.holds_tests() {
            return;
        } else if is_game_folder(path) && !is_at_home {
            return self.game_folder(&spelled);
        } else if path.join(ENTRY).is_file() {
            return self.package(path, outer);
        }
        let (campaign, loose_levels) = match self.campaign_in(&folder, &spelled) {
            Ok(campaign) => {
                let listed = campaign.iter().flat_map(|campaign| campaign.levels());
                let mut files = BTreeSet::from_iter(folder.level_files());
                for name in listed.filter_map(|level| Path::new(&level.source.name).file_name()?.to_str()) {
                    files.remove(name);
                }
                (campaign, files)
            }
            Err(problems) => {
                self.report(&spelled, Err(problems));
                (None, BTreeSet::new())
            }
        };
        if let Some(campaign) = &campaign {
            self.levels(campaign);
        }

        let stages = campaign.iter().flat_map(Playlist::levels).filter(|level| level.is_dealt);
        let mut passed_over: Vec<String> = stages.map(|level| level.stem.clone()).collect();
        passed_over.extend(PASSED_OVER.map(String::from).into_iter().chain(self.modules_in(path)));
        let campaign = campaign.as_ref().or(outer);
        for name in names_in(path).iter().filter(|name| !passed_over.contains(name)) {
            let inner = path.join(name);
            if inner.is_dir() && !inner.is_symlink() {
                self.folder(&inner, campaign);
            } else if is_script(name) {
                self.script(&inner, campaign);
            } else if loose_levels.contains(name) {
                self.target(&inner.to_string_lossy(), Playlist::find);
            }
        }
    }

    /// The entries of `folder` that a script in it loads with `require`. They are checked as part of that script.
    fn modules_in(&self, folder: &Path) -> Vec<String> {
        let scripts =
            names_in(folder).into_iter().filter(|name| is_script(name)).map(|name| folder.join(name));
        let scripts = scripts.filter_map(|path| files::read(&path, &path.to_string_lossy()).ok());
        let full = folder.canonicalize().unwrap_or_default();
        let entry = |module: Arc<Source>| {
            let path = module.path.as_ref()?.canonicalize().ok()?;
            Some(path.strip_prefix(&full).ok()?.iter().next()?.to_string_lossy().into_owned())
        };
        let required = |script: Arc<Source>| {
            scripts_of(self.home, &script)
                .into_iter()
                .skip_while(move |loaded| !loaded.is_same_file(&script))
                .skip(1)
        };
        scripts
            .filter(|script| script.text.contains("require"))
            .flat_map(required)
            .filter_map(entry)
            .collect()
    }

    fn package(&mut self, folder: &Path, campaign: Option<&Playlist>) {
        let entry = folder.join(ENTRY);
        let name = self.home.name_of(&entry).unwrap_or(entry.to_string_lossy().into());
        self.any_mod(&folder.to_string_lossy(), files::read(&entry, &name), campaign);
        if folder.join("levels").is_dir() {
            self.folder(&folder.join("levels"), None);
        }
        for stage in names_in(&folder.join(STAGES)) {
            self.folder(&folder.join(STAGES).join(stage), None);
        }
    }

    fn game_folder(&mut self, spelled: &str) {
        match Playlist::find(self.home, spelled) {
            Ok(game) => {
                self.report(spelled, check_game_scripts(self.home, &self.options.settings, &game.id));
                self.levels(&game);
            }
            Err(problems) => self.report(spelled, Err(problems)),
        }
    }

    fn campaign_in(&self, folder: &Folder<'_>, spelled: &str) -> Result<Option<Playlist>, Problems> {
        if folder.find("campaign").is_some() {
            return Playlist::find(self.home, spelled).map(Some);
        }
        // Without a `campaign.yaml`, failing to load as a campaign is not an error: the levels may be for different
        // games.
        let is_a_games_own = folder.find("game").is_some();
        Ok(if is_a_games_own { None } else { Playlist::find(self.home, spelled).ok() })
    }

    fn script(&mut self, path: &Path, campaign: Option<&Playlist>) {
        let (subject, in_home) = (path.to_string_lossy(), self.home.name_of(path).unwrap_or_default());
        let owns_it =
            |game: &String| in_home.starts_with(&format!("scripts/{game}/")) && !in_home.contains("/bots/");
        if in_home == "scripts/api.lua" {
            let summary = "it only describes the API to editors".into();
            self.report(&subject, Ok(Passed { summary, warnings: Vec::new() }));
        } else if let Some(game) = game_names(self.home).into_iter().find(owns_it) {
            self.report(&subject, check_game_scripts(self.home, &self.options.settings, &game));
        } else if let Some(package) =
            path.ancestors().skip(1).take(2).find(|folder| folder.join(ENTRY).is_file())
        {
            self.package(package, campaign);
        } else {
            self.any_mod(&subject, files::read(path, &subject), campaign);
        }
    }

    fn home_mod(&mut self, name: &str) {
        let (file, folder) = (format!("scripts/mods/{name}.lua"), format!("scripts/mods/{name}"));
        self.any_mod(if self.home.has(&file) { &file } else { &folder }, home_mod(self.home, name), None);
    }

    fn any_mod(&mut self, subject: &str, source: Result<Arc<Source>, Problem>, campaign: Option<&Playlist>) {
        let result = source
            .clone()
            .map_err(Problems::from)
            .and_then(|source| check_mod(self.home, &self.options.settings, &source, campaign));
        self.mods.extend(source.ok().filter(|_| result.is_ok() && campaign.is_none()));
        self.report(subject, result);
    }

    fn game(&mut self, name: &str) {
        self.report(&format!("scripts/{name}"), check_game_scripts(self.home, &self.options.settings, name));
        self.target(name, Playlist::with_id);
    }

    fn target(&mut self, spelled: &str, find: fn(&Home, &str) -> Result<Playlist, Problems>) {
        let playlist = match find(self.home, spelled) {
            Ok(playlist) => playlist,
            Err(problems) => return self.report(spelled, Err(problems)),
        };
        // Check a campaign's whole folder, which may contain files that the campaign does not list.
        match playlist.manifest.as_ref().and_then(|manifest| manifest.path.as_ref()?.parent()) {
            Some(folder)
                if !playlist.is_single && playlist.levels().all(|level| level.source.path.is_some()) =>
            {
                self.folder(folder, None);
            }
            _ => self.levels(&playlist),
        }
    }

    fn levels(&mut self, playlist: &Playlist) {
        let with_mods = Setup::new(self.home, playlist.clone(), &self.options.mods, Some(0), 1);
        let playlist = &match with_mods {
            Ok(setup) => setup.playlist,
            Err(problems) => return self.report(&playlist.id, Err(problems)),
        };
        let (home, mut levels) = (self.home, playlist.every_level().collect::<Vec<_>>());
        // A shipped sequel has the levels of the campaign before it, so one of them shows that its own file works.
        if playlist.after.is_some()
            && playlist.manifest.as_deref().is_some_and(Home::is_shipped)
            && !self.options.proves_all
        {
            levels.truncate(1);
        }
        // Check several levels in parallel, with one thread each. A lone level gets a multithreaded search instead.
        let (across_levels, in_a_search) =
            if levels.len() > 1 { (self.options.threads, Some(1)) } else { (Some(1), self.options.threads) };
        let options = Options { threads: in_a_search, ..self.options.clone() };
        let results =
            Pool::new(across_levels).map(&levels, |&level| check_level(home, playlist, level, &options));
        for ((_, level), result) in levels.iter().zip(results) {
            let side = if level.is_mirrored { ", mirrored" } else { "" };
            self.report(&format!("{}{side}", level.source.name), result);
        }
    }
}

fn is_script(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("lua"))
}
