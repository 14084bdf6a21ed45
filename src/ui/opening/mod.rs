//! The opening screen: who is playing, what, and from where.

mod draw;
mod mods;
mod questions;

use std::collections::BTreeMap;

use self::questions::Answer;
use super::Start;
use super::canvas::Clickable;
use super::keys::{Key, cycled};
use super::panel::{Panel, Reply};
use crate::files::Home;
use crate::level::{Offer, offers};
use crate::play::{Progress, Setup};
use crate::report::Problems;
use crate::seat::{Request, Seat, new_session};
use crate::storage::{Access, Name, Profile, Table, players, tables};

const MAX_NAME_LENGTH: usize = 60;

pub struct Opening {
    home: Home,
    request: Request,
    offers: Vec<Offer>,
    selected: usize,
    /// Whether the command line has said what to play.
    is_settled: bool,
    /// The mods that are switched on, for each game.
    mods: BTreeMap<String, Vec<String>>,
    /// The game whose mods are on only because they were in the last one. A saved game keeps its own then.
    carried_over: Option<String>,
    tables: BTreeMap<String, Table>,
    players: Vec<Name>,
    typed: String,
    /// The player picked with the arrows, as long as the name has not been edited.
    picked: Option<usize>,
    /// `None` while the name is being asked.
    profile: Option<Profile>,
    panel: Option<Panel<Answer>>,
    clickable: Clickable<usize>,
    pub is_left: bool,
}

impl Opening {
    pub fn new(home: &Home, start: Start) -> Result<Self, Problems> {
        let mut opening = Self::blank(home);
        if let Some(target) = start.target {
            // A level that cannot start should say so now, and not after the questions.
            new_session(home, &target, &start.request, None)?;
            opening.mods.insert(target.game.name.clone(), start.request.mods.clone());
            opening.offers =
                vec![Offer { name: target.id.clone(), target: Ok(target), is_game: true, is_in_game: false }];
            (opening.is_settled, opening.request) = (true, start.request);
        }
        if let Some(name) = start.name {
            opening.typed = name.typed().into();
            opening.sign_in(Access::Write);
        }
        Ok(opening)
    }

    /// For a player who has just left a game.
    pub fn returning(home: &Home, seat: Seat) -> Self {
        let blank = Self::blank(home);
        let Setup { target, mods, .. } = &seat.session.play.setup;
        let selected = blank.offers.iter().position(|offer| offer.name == target.id).unwrap_or(0);
        let listed = mods.iter().filter(|source| source.name.starts_with("scripts/mods/"));
        let mods = [(target.game.name.clone(), listed.map(|source| source.stem().into()).collect())].into();
        Self { selected, mods, carried_over: Some(target.game.name.clone()), profile: seat.profile, ..blank }
    }

    fn blank(home: &Home) -> Self {
        Self {
            home: home.clone(),
            request: Request::default(),
            offers: offers(home)
                .into_iter()
                .filter(|offer| !offer.is_in_game || !offer.is_shipped())
                .collect(),
            selected: 0,
            is_settled: false,
            mods: BTreeMap::new(),
            carried_over: None,
            tables: tables(home).0,
            players: players(home),
            typed: String::new(),
            picked: None,
            profile: None,
            panel: None,
            clickable: Clickable::default(),
            is_left: false,
        }
    }

    fn progress(&self, target: &str) -> Progress {
        self.profile.as_ref().map(|profile| profile.progress(target)).unwrap_or_default()
    }

    /// Returns the game to play, once all is settled.
    pub fn press(&mut self, key: Key) -> Option<Seat> {
        match self.panel.as_mut().map(|panel| (panel.press(key), panel.has_choices())) {
            Some((Reply::Chose(answer), _)) => {
                self.panel = None;
                return self.follow(answer);
            }
            // A letter that closes a notice is the first of a name, too.
            Some((Reply::Unused, false)) if self.profile.is_none() => {
                self.panel = None;
                self.edit_name(key);
            }
            Some((Reply::Closed, _) | (Reply::Unused, false)) => self.panel = None,
            Some(_) => {}
            None if self.profile.is_none() => self.edit_name(key),
            None => return self.browse(key),
        }
        None
    }

    fn edit_name(&mut self, key: Key) {
        let picked = self.picked.take();
        match key {
            Key::Up | Key::Down if !self.players.is_empty() => {
                let (step, first) = if key == Key::Up { (-1, self.players.len() - 1) } else { (1, 0) };
                self.pick(picked.map_or(first, |index| cycled(index, step, self.players.len())));
            }
            Key::Click(position) => {
                if let Some(index) = self.clickable.at(position) {
                    self.pick(index);
                }
            }
            Key::Left | Key::Right | Key::Tab => {
                self.show_other_game(if key == Key::Left { -1 } else { 1 });
                self.picked = picked;
            }
            Key::Char(c) if picked.is_some() => self.typed = c.into(),
            Key::Char(c) if !c.is_control() && self.typed.chars().count() < MAX_NAME_LENGTH => {
                self.typed.push(c);
            }
            Key::Backspace => {
                self.typed.pop();
            }
            Key::Escape | Key::Control('u') => self.typed.clear(),
            Key::Enter => self.enter_name(picked.is_some()),
            _ => {}
        }
    }

    fn enter_name(&mut self, was_picked: bool) {
        let Ok(name) = Name::new(&self.typed) else {
            self.panel = Some(Panel::new("Who is playing?").text("Type a name first. Any name will do."));
            return;
        };
        match self.players.iter().find(|known| **known == name) {
            Some(known) if !was_picked => self.panel = Some(questions::is_this_you(known)),
            _ => self.sign_in(Access::Write),
        }
    }

    fn show_other_game(&mut self, step: isize) {
        let games: Vec<usize> = (0..self.offers.len()).filter(|&index| self.offers[index].is_game).collect();
        let place = games.iter().position(|&index| index == self.selected).unwrap_or(0);
        self.selected = games.get(cycled(place, step, games.len())).copied().unwrap_or(0);
    }

    fn pick(&mut self, index: usize) {
        (self.typed, self.picked) = (self.players[index].typed().into(), Some(index));
    }

    fn sign_in(&mut self, access: Access) {
        let Ok(name) = Name::new(&self.typed) else { return };
        match Profile::open(&self.home, &name, access) {
            Ok(profile) => {
                self.profile = Some(profile);
                self.panel = self.is_settled.then(|| self.first_question());
            }
            Err(unopened) => self.panel = Some(questions::unopened(unopened)),
        }
    }

    fn browse(&mut self, key: Key) -> Option<Seat> {
        match key {
            Key::Up | Key::Scroll(..0) => self.selected = cycled(self.selected, -1, self.offers.len()),
            Key::Down | Key::Tab | Key::Scroll(_) => {
                self.selected = cycled(self.selected, 1, self.offers.len());
            }
            Key::Click(position) => match self.clickable.at(position) {
                Some(index) if index == self.selected => return self.browse(Key::Enter),
                clicked => self.selected = clicked.unwrap_or(self.selected),
            },
            Key::Enter | Key::Char(' ') => self.panel = Some(self.first_question()),
            Key::Escape => (self.profile, self.players) = (None, players(&self.home)),
            Key::Help | Key::Char('?') => return self.follow(Answer::Instructions),
            _ if key.is_letter('m') => self.panel = self.mod_list(0),
            _ => self.is_left = key.is_letter('x') || key.is_letter('q'),
        }
        None
    }
}
