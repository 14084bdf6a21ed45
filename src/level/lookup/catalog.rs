//! What there is to play: the games, levels and campaigns of a home folder, built-in ones included.

use std::path::Path;

use super::{Folder, Playlist, game_names, is_level_file, yaml_stem};
use crate::files::Home;
use crate::level::file::EMPTY;
use crate::level::{Game, Level, mod_names};
use crate::report::Problems;

/// A level or campaign that can be named as a target.
pub struct Listing {
    pub target: String,
    /// Whether the game plays it in its own order of levels.
    pub is_in_game: bool,
}

/// The levels and campaigns directly inside `levels/` and a game's folder, and those of mods. What is not in
/// a game's folder is listed for every game, and says itself where it belongs.
pub fn listings(home: &Home, game: &Game) -> Vec<Listing> {
    let games = game_names(home);
    let mut found = Vec::new();
    for prefix in [format!("{}/", game.name), String::new()] {
        for name in home.list(format!("levels/{prefix}").trim_end_matches('/')) {
            let stem = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy();
            if is_level_file(&name) {
                let is_listed = game.levels.iter().any(|level| level.as_text() == Some(&stem));
                let is_in_game = !prefix.is_empty() && (is_listed || game.levels.is_empty());
                found.push(Listing { target: format!("{prefix}{stem}"), is_in_game });
            } else if (!prefix.is_empty() || !games.contains(&name))
                && home.list(&format!("levels/{prefix}{name}")).iter().any(|inner| yaml_stem(inner).is_some())
                && !Folder::Home(home, format!("levels/{prefix}{name}")).holds_tests()
            {
                found.push(Listing { target: format!("{prefix}{name}"), is_in_game: false });
            }
        }
    }
    let packages =
        mod_names(home).into_iter().filter(|name| home.path(&format!("scripts/mods/{name}/levels")).is_dir());
    found.extend(packages.map(|target| Listing { target, is_in_game: false }));
    found
}

/// The games whose legends have every token of a level's map.
pub fn games_that_suit(home: &Home, level: &Level) -> Vec<String> {
    let Some(map) = &level.layout.map else { return Vec::new() };
    let suits = |game: &Game| {
        let legend = || game.layout.legend.iter().chain(&level.layout.legend);
        let is_known = |token: &str| EMPTY.contains(&token) || legend().any(|entry| entry.key == token);
        map.rows.iter().all(|row| row.tokens().all(is_known))
    };
    game_names(home)
        .into_iter()
        .filter(|name| Game::load(home, name).is_ok_and(|game| suits(&game)))
        .collect()
}

/// Something to play.
#[derive(Clone)]
pub struct Offer {
    pub name: String,
    pub playlist: Result<Playlist, Problems>,
    pub is_game: bool,
    /// Whether it is a level that its game plays anyway.
    pub is_in_game: bool,
    /// Whether it is to be played with the seed of the day.
    pub is_daily: bool,
}

impl Offer {
    /// For a target that is the only one on offer.
    pub fn of(playlist: Playlist) -> Self {
        Self {
            name: playlist.id.clone(),
            playlist: Ok(playlist),
            is_game: true,
            is_in_game: false,
            is_daily: false,
        }
    }

    pub fn title(&self) -> String {
        match &self.playlist {
            Ok(target) if self.is_daily => format!("{}: today's run", target.title),
            Ok(target) => target.title.clone(),
            Err(_) => format!("{} (broken)", self.name),
        }
    }

    pub fn is_shipped(&self) -> bool {
        Home::built_in(&format!("levels/{}.yaml", self.name)).is_some()
    }
}

/// Each game in its order, followed by its levels and campaigns. One that is dealt has a daily run too.
pub fn offers(home: &Home) -> Vec<Offer> {
    let offer = |name: String, is_game, is_in_game| Offer {
        playlist: Playlist::find(home, &name),
        name,
        is_game,
        is_in_game,
        is_daily: false,
    };
    let mut games: Vec<Offer> = game_names(home).into_iter().map(|name| offer(name, true, false)).collect();
    games.sort_by_key(|offer| offer.playlist.as_ref().map_or(u32::MAX, |playlist| playlist.game.order));
    let mut offers: Vec<Offer> = Vec::new();
    for whole in games {
        let game = whole.playlist.as_ref().ok().map(|playlist| playlist.game.clone());
        offers.push(whole);
        let Some(game) = game else { continue };
        let listed =
            listings(home, &game).into_iter().map(|listing| offer(listing.target, false, listing.is_in_game));
        let mut listed: Vec<Offer> = listed.collect();
        listed.sort_by_key(|offer| offer.playlist.as_ref().map_or(u32::MAX, |playlist| playlist.order));
        for inner in listed {
            let belongs = inner.name.contains('/')
                || inner.playlist.as_ref().map_or(true, |playlist| playlist.game.name == game.name);
            if belongs && offers.iter().all(|known| known.name != inner.name) {
                let is_dealt = inner.playlist.as_ref().is_ok_and(Playlist::is_dealt);
                let daily = is_dealt.then(|| Offer { is_daily: true, ..inner.clone() });
                offers.extend([inner].into_iter().chain(daily));
            }
        }
    }
    offers
}
