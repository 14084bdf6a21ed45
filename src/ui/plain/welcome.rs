//! The app for plain play, including the questions before a game: who is playing, and what.

use std::mem;
use std::time::Duration;

use super::game::PlainGame;
use super::voice::Voice;
use crate::level::{DEFAULT_GAME, Offer, Playlist};
use crate::report::words::printable;
use crate::session::{Destination, GameOptions, Session, Watchlist};
use crate::storage::{Entry, Name};
use crate::ui::{App, Effect, Event, Launch, Lobby, Start};

pub struct Plain {
    launch: Launch,
    lobby: Lobby,
    stage: Stage,
    offers_instructions: bool,
    voice: Voice,
}

enum Stage {
    Naming,
    Choosing(Vec<Pick>),
    Playing(Box<PlainGame>),
}

/// One line of the list of what can be played.
#[derive(Clone)]
struct Pick {
    label: String,
    playlist: Playlist,
    start: Start,
    is_daily: bool,
}

impl Plain {
    pub fn new(launch: Launch, is_interactive: bool, is_ascii: bool) -> Self {
        let voice = Voice { effects: Vec::new(), is_ascii, is_interactive, has_had_problem: false };
        // With piped input every line is a command, so ask for a name only if no game has been chosen yet.
        let asks_name = launch.name.is_none() && (launch.playlist.is_none() || is_interactive);
        let stage = if asks_name { Stage::Naming } else { Stage::Choosing(Vec::new()) };
        let mut plain =
            Self { launch, lobby: Lobby::default(), stage, offers_instructions: asks_name, voice };
        plain.sign_in();
        plain
    }

    fn sign_in(&mut self) {
        let (name, access) = (self.launch.name.clone(), self.launch.access);
        self.voice.effects.push(Effect::SignIn { name, access, target: None });
    }

    fn take_lobby(&mut self, lobby: Lobby) {
        if let Some(refusal) = lobby.refusal {
            return self.voice.effects.push(Effect::Exit(Err(refusal.into())));
        }
        if matches!(self.stage, Stage::Naming) && lobby.player.is_none() {
            self.voice.say("Welcome to straycat.");
            let table =
                lobby.tables.get(self.launch.playlist.as_ref().map_or(DEFAULT_GAME, |playlist| &playlist.id));
            for Entry { name, rank, score, .. } in
                table.into_iter().flatten().filter(|entry| !entry.is_outdated).take(5)
            {
                self.voice.say(format!("Number {rank}: {name}, with {}.", score.score));
            }
            return self.voice.say("What is your name?");
        }
        match self.launch.playlist.take() {
            Some(playlist) => self.open_game(playlist, self.launch.options.clone(), Start::Usual, false),
            None => self.voice.effects.push(Effect::ListOffers(self.launch.only.clone())),
        }
        self.lobby = lobby;
    }

    fn list(&mut self, picks: Vec<Pick>) {
        self.voice.say_all(
            picks.iter().zip(1..).map(|(pick, number)| printable(&format!("{number}: {}.", pick.label))),
        );
        if picks.iter().any(|pick| pick.start != Start::Usual) {
            self.voice.say("To be rid of an earlier game, type delete and its number.");
        }
        self.voice.say("Which number will you play? Press Enter for the first.");
        self.stage = Stage::Choosing(picks);
    }

    /// Accepts a number from the list, or the name of any playlist.
    fn choose(&mut self, answer: &str, picks: &[Pick]) {
        let numbered = |text: &str| picks.get(text.trim().parse::<usize>().ok()?.checked_sub(1)?);
        if let Some(Pick { playlist, start: Start::Shelved(index), .. }) =
            answer.strip_prefix("delete").and_then(numbered)
        {
            self.voice.effects.push(Effect::DeleteShelved(playlist.id.clone(), *index));
        } else if let Some(pick) = numbered(if answer.is_empty() { "1" } else { answer }) {
            let options = GameOptions { is_daily: pick.is_daily, ..GameOptions::default() };
            self.open_game(pick.playlist.clone(), options, pick.start, true);
        } else {
            self.voice.effects.push(Effect::Find(answer.into()));
        }
    }

    fn open_game(&mut self, playlist: Playlist, mut options: GameOptions, start: Start, is_stale: bool) {
        options.mods.extend(self.launch.mods.get(&playlist.game.name).into_iter().flatten().cloned());
        if self.launch.name.is_none() {
            self.voice.say("This game will not be saved. Give --name to keep it.");
        }
        self.voice.effects.push(Effect::OpenGame { playlist: Box::new(playlist), is_stale, options, start });
    }

    fn leave_game(&mut self, destination: Destination) {
        match destination {
            Destination::Exit => self.voice.exit(),
            Destination::Menu => {
                (self.stage, self.offers_instructions) = (Stage::Choosing(Vec::new()), true);
                self.sign_in();
            }
            Destination::Other(playlist) => {
                self.open_game(*playlist, GameOptions::default(), Start::Usual, true);
            }
        }
    }
}

impl App for Plain {
    fn update(&mut self, event: Event, _: Duration) -> Vec<Effect> {
        match (event, &mut self.stage) {
            (Event::Lobby(lobby), _) => self.take_lobby(*lobby),
            (Event::Offers(offers), _) => self.list(picks(offers, &self.lobby)),
            (Event::Found(Some(playlist)), _) => {
                self.open_game(*playlist, GameOptions::default(), Start::Usual, false);
            }
            (Event::Found(None), Stage::Choosing(picks)) => {
                let picks = mem::take(picks);
                self.list(picks);
            }
            (Event::GameOpened(session), _) => {
                let game =
                    PlainGame::new(*session, mem::take(&mut self.offers_instructions), &mut self.voice);
                self.stage = Stage::Playing(Box::new(game));
            }
            (event, Stage::Playing(game)) => {
                if let Some(destination) = game.update(event, &mut self.voice) {
                    self.leave_game(destination);
                }
            }
            (Event::Line(line), Stage::Naming) => {
                self.launch.name = Name::new(line.trim()).ok();
                if self.launch.name.is_some() { self.sign_in() } else { self.voice.say("What is your name?") }
            }
            (Event::Line(line), Stage::Choosing(picks)) => {
                let picks = picks.clone();
                self.choose(line.trim(), &picks);
            }
            (Event::Failed(problems), _) => self.voice.effects.push(Effect::Exit(Err(problems))),
            (Event::Interrupt, _) => self.voice.exit(),
            _ => {}
        }
        mem::take(&mut self.voice.effects)
    }

    fn watchlists(&self) -> Vec<&Watchlist> {
        self.session().map(Session::watchlist).into_iter().collect()
    }

    fn session(&self) -> Option<&Session> {
        if let Stage::Playing(game) = &self.stage { Some(game.workshop.game()) } else { None }
    }
}

/// The games on offer, and after them the player's shelved games.
fn picks(offers: Vec<Offer>, lobby: &Lobby) -> Vec<Pick> {
    let (mut picks, mut shelved) = (Vec::new(), Vec::new());
    for offer in offers.into_iter().filter(|offer| !offer.is_in_game && lobby.is_open(offer)) {
        let Ok(playlist) = offer.playlist.clone() else { continue };
        let pick = Pick { label: offer.title(), playlist, start: Start::Usual, is_daily: offer.is_daily };
        let earlier = lobby.games.shelved(&pick.playlist.id).iter().filter(|_| !offer.is_daily);
        shelved.extend(earlier.enumerate().map(|(index, game)| Pick {
            label: format!("{}, an earlier game: {}", pick.label, game.summary()),
            start: Start::Shelved(index),
            ..pick.clone()
        }));
        picks.push(pick);
    }
    [picks, shelved].concat()
}
