//! The state of the opening screen: the player, the games on offer, and the choices made so far.

use std::path::PathBuf;

use crate::level::{Offer, Playlist, mod_name};
use crate::session::{GameOptions, Setup};
use crate::storage::{Access, Name, Score};
use crate::ui::choice::Choice;
use crate::ui::keys::cycled;
use crate::ui::settings::Settings;
use crate::ui::widgets::{Clickable, LineEditor};
use crate::ui::{Effect, Launch, Lobby, Start};

const MAX_NAME_LENGTH: usize = 60;

pub struct Opening {
    /// What the command line has chosen. Its `mods` follow the player's switches, and its `playlist` and `options` hold
    /// only until the player leaves a game.
    pub(super) launch: Launch,
    pub(super) offers: Vec<Offer>,
    pub(super) selected: usize,
    /// The game whose enabled mods were only carried over from the last game played. A saved game of it is resumed with
    /// its own mods instead.
    pub(super) carried_over: Option<String>,
    /// `lobby.player` is `None` while the screen asks for a name.
    pub(super) lobby: Lobby,
    /// The choice to continue with once the host replies with `Event::Lobby`.
    pub(super) next: Option<Choice>,
    /// The access mode of the initial sign-in. Cleared by the first key press. Until then an error exits the program
    /// instead of opening a dialog, so that the message stays on the terminal.
    pub(super) launch_access: Option<Access>,
    pub(super) name: LineEditor,
    /// The player picked with the arrows, as long as the name has not been edited.
    pub(super) picked: Option<usize>,
    /// The line to select when the list of mods opens.
    pub(super) selected_mod: usize,
    pub(super) clickable: Clickable<usize>,
    pub(super) settings: Settings,
}

impl Opening {
    pub fn new(offers: Vec<Offer>, launch: Launch, settings: &Settings) -> Self {
        let mut name = LineEditor::new(MAX_NAME_LENGTH);
        name.set(launch.name.as_ref().map_or("", Name::typed));
        Self {
            offers,
            selected: 0,
            carried_over: None,
            lobby: Lobby::default(),
            next: launch.name.is_some().then_some(Choice::Start(Start::Usual)),
            launch_access: Some(launch.access),
            launch,
            name,
            picked: None,
            selected_mod: 0,
            clickable: Vec::new(),
            settings: settings.clone(),
        }
    }

    /// Resets the screen after the player leaves a game, keeping that game and its mods selected.
    pub(super) fn come_back_from(&mut self, Setup { playlist, mods, .. }: &Setup) {
        (self.launch.playlist, self.launch.options) = (None, GameOptions::default());
        (self.offers, self.selected) = (vec![Offer::of(playlist.clone())], 0);
        let listed = mods.iter().filter(|source| source.name.starts_with("scripts/mods/"));
        self.launch
            .mods
            .insert(playlist.game.name.clone(), listed.map(|source| mod_name(source).into()).collect());
        self.carried_over = Some(playlist.game.name.clone());
    }

    /// Replaces the list of games, and keeps the same one selected.
    pub(super) fn take_offers(&mut self, offers: Vec<Offer>) {
        let selected = &self.offers[self.selected].name;
        self.selected = offers.iter().position(|offer| offer.name == *selected).unwrap_or(0);
        self.offers = offers;
    }

    pub(super) fn target(&self) -> Option<Playlist> {
        self.offers.get(self.selected)?.playlist.clone().ok()
    }

    pub(super) fn is_daily(&self) -> bool {
        self.launch.options.is_daily || self.offers[self.selected].is_daily
    }

    pub(super) fn latest_recording(&self) -> Option<&PathBuf> {
        self.lobby.latest.get(&self.target()?.id)
    }

    pub(super) fn recorded_results(&self) -> &[(Score, PathBuf)] {
        self.target().and_then(|target| self.lobby.results.get(&target.id)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn show_other_game(&mut self, step: isize) {
        let games: Vec<usize> = (0..self.offers.len()).filter(|&index| self.offers[index].is_first).collect();
        let place = games.iter().rposition(|&index| index <= self.selected).unwrap_or(0);
        self.selected = games.get(cycled(place, step, games.len())).copied().unwrap_or(0);
    }

    /// Selects the next offer that is open to the player, upwards or downwards.
    pub(super) fn select_next(&mut self, step: isize) {
        let later = (1..=self.offers.len())
            .map(|steps| cycled(self.selected, step * steps as isize, self.offers.len()));
        let next = later.into_iter().find(|&index| self.lobby.is_open(&self.offers[index]));
        self.selected = next.unwrap_or(self.selected);
    }

    /// The indices of the offers that the menu shows: the first of each game, and all of the selected game's.
    pub(super) fn shown_offers(&self) -> Vec<usize> {
        let game_of = |index: usize| self.offers[..=index].iter().rposition(|offer| offer.is_first);
        let is_shown = |&index: &usize| {
            let offer = &self.offers[index];
            offer.is_first || (game_of(index) == game_of(self.selected) && self.lobby.is_open(offer))
        };
        (0..self.offers.len()).filter(is_shown).collect()
    }

    pub(super) fn switch_mod(&mut self, game: &str, name: String) {
        self.carried_over.take_if(|carried| carried == game);
        let chosen = self.launch.mods.entry(game.into()).or_default();
        if chosen.contains(&name) {
            chosen.retain(|other| *other != name);
        } else {
            chosen.push(name);
        }
    }

    pub(super) fn chosen_mods(&self, game: &str) -> Vec<String> {
        self.launch.mods.get(game).cloned().unwrap_or_default()
    }

    pub(super) fn open_game(&self, target: Playlist, start: Start, level: Option<u32>) -> Effect {
        let (game, mut options) = (&target.game.name, self.launch.options.clone());
        if start == Start::New || self.carried_over.as_ref() != Some(game) {
            options.mods = self.chosen_mods(game);
        }
        (options.is_daily, options.level) = (self.is_daily(), level.or(options.level));
        Effect::OpenGame {
            playlist: Box::new(target),
            is_stale: self.launch_access.is_none(),
            options,
            start,
        }
    }
}
