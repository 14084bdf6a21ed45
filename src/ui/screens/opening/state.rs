//! What the opening screen knows: who is playing, what there is, and what has been chosen.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::files::Home;
use crate::level::{Offer, Target, mod_name, offers};
use crate::report::Problems;
use crate::session::{GameOptions, Progress, Session, Setup, Start};
use crate::storage::{Name, Profile, Score, Table, players, tables};
use crate::ui::Launch;
use crate::ui::keys::cycled;
use crate::ui::settings::Settings;
use crate::ui::widgets::{Clickable, LineEditor};
use crate::world::Dice;

const MAX_NAME_LENGTH: usize = 60;

pub struct Opening {
    pub(super) home: Home,
    pub(super) options: GameOptions,
    pub(super) offers: Vec<Offer>,
    pub(super) selected: usize,
    /// Whether the command line has said what to play.
    pub(super) is_settled: bool,
    /// The mods that are switched on, for each game.
    pub(super) mods: BTreeMap<String, Vec<String>>,
    /// The game whose mods are on only because they were in the last one. A saved game keeps its own then.
    pub(super) carried_over: Option<String>,
    pub(super) tables: BTreeMap<String, Table>,
    pub(super) players: Vec<Name>,
    pub(super) name: LineEditor,
    /// The player picked with the arrows, as long as the name has not been edited.
    pub(super) picked: Option<usize>,
    /// `None` while the name is being asked.
    pub(super) profile: Option<Profile>,
    pub(super) clickable: Clickable<usize>,
    pub(super) settings: Settings,
}

impl Opening {
    pub fn new(home: &Home, launch: Launch, settings: &Settings) -> Result<Self, Problems> {
        let mut opening = Self::blank(home, settings);
        if let Some(target) = launch.target {
            // A level that cannot start should say so now, and not after the questions.
            Session::open(home, &target, &launch.options, Start::New, &mut None)?;
            opening.mods.insert(target.game.name.clone(), launch.options.mods.clone());
            opening.offers = vec![Offer {
                name: target.id.clone(),
                target: Ok(target),
                is_game: true,
                is_in_game: false,
                is_daily: false,
            }];
            (opening.is_settled, opening.options) = (true, launch.options);
        }
        opening.name.set(launch.name.as_ref().map_or("", Name::typed));
        Ok(opening)
    }

    /// For a player who has just left a game.
    pub fn returning(
        home: &Home,
        Setup { target, mods, .. }: &Setup,
        profile: Option<Profile>,
        settings: &Settings,
    ) -> Self {
        let mut blank = Self::blank(home, settings);
        blank.name.set(profile.as_ref().map_or("", |profile| profile.name.typed()));
        let selected = blank.offers.iter().position(|offer| offer.name == target.id).unwrap_or(0);
        let listed = mods.iter().filter(|source| source.name.starts_with("scripts/mods/"));
        let mods =
            [(target.game.name.clone(), listed.map(|source| mod_name(source).into()).collect())].into();
        Self { selected, mods, carried_over: Some(target.game.name.clone()), profile, ..blank }
    }

    fn blank(home: &Home, settings: &Settings) -> Self {
        Self {
            home: home.clone(),
            options: GameOptions::default(),
            offers: menu_offers(home),
            selected: 0,
            is_settled: false,
            mods: BTreeMap::new(),
            carried_over: None,
            tables: tables(home).0,
            players: players(home),
            name: LineEditor::new(MAX_NAME_LENGTH),
            picked: None,
            profile: None,
            clickable: Clickable::default(),
            settings: settings.clone(),
        }
    }

    /// For after a level may have been made.
    pub(super) fn look_for_offers(&mut self) {
        if !self.is_settled {
            let name = self.offers.get(self.selected).map(|offer| offer.name.clone());
            self.offers = menu_offers(&self.home);
            self.selected =
                self.offers.iter().position(|offer| Some(&offer.name) == name.as_ref()).unwrap_or(0);
        }
    }

    pub(super) fn progress(&self, target: &str) -> Progress {
        self.profile.as_ref().map(|profile| profile.progress(target)).unwrap_or_default()
    }

    pub(super) fn target(&self) -> Option<Target> {
        self.offers.get(self.selected)?.target.clone().ok()
    }

    pub(super) fn is_daily(&self) -> bool {
        self.options.is_daily || self.offers[self.selected].is_daily
    }

    pub(super) fn latest_recording(&self) -> Option<PathBuf> {
        Some(self.profile.as_ref()?.recordings(&self.target()?.id).latest()).filter(|path| path.is_file())
    }

    /// The player's results in the chosen target that can be watched, best first.
    pub(super) fn recorded_results(&self) -> Vec<(&Score, PathBuf)> {
        let (Some(profile), Some(target)) = (&self.profile, self.target()) else { return Vec::new() };
        let own =
            self.tables.get(&target.id).into_iter().flatten().filter(|entry| entry.name == profile.name);
        own.filter_map(|entry| Some((&entry.score, profile.recordings(&target.id).of(&entry.score)?)))
            .collect()
    }

    pub(super) fn show_other_game(&mut self, step: isize) {
        let games: Vec<usize> = (0..self.offers.len()).filter(|&index| self.offers[index].is_game).collect();
        let place = games.iter().position(|&index| index == self.selected).unwrap_or(0);
        self.selected = games.get(cycled(place, step, games.len())).copied().unwrap_or(0);
    }

    pub(super) fn switch_mod(&mut self, game: &str, name: String) {
        self.carried_over.take_if(|carried| carried == game);
        let chosen = self.mods.entry(game.into()).or_default();
        if chosen.contains(&name) {
            chosen.retain(|other| *other != name);
        } else {
            chosen.push(name);
        }
    }

    pub(super) fn open_session(
        &mut self,
        start: Start,
        level: Option<u32>,
    ) -> Result<Option<Session>, Problems> {
        let Some(listed) = self.target() else { return Ok(None) };
        // The files may have been edited while this screen was open.
        let target = Target::find(&self.home, &listed.id)?;
        let (game, mut options) = (&target.game.name, self.options.clone());
        if start == Start::New || self.carried_over.as_ref() != Some(game) {
            options.mods = self.mods.get(game).cloned().unwrap_or_default();
        }
        if self.offers[self.selected].is_daily {
            (options.seed, options.is_daily) = (Some(Dice::daily_seed()), true);
        }
        options.level = level.or(options.level);
        Session::open(&self.home, &target, &options, start, &mut self.profile).map(Some)
    }
}

fn menu_offers(home: &Home) -> Vec<Offer> {
    offers(home).into_iter().filter(|offer| !offer.is_in_game || !offer.is_shipped()).collect()
}
