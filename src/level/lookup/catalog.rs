//! What there is to play: the games, levels and campaigns of a home folder, built-in ones included.

use std::path::Path;

use super::{Folder, Playlist, game_names, is_level_file, yaml_stem};
use crate::files::Home;
use crate::level::file::EMPTY;
use crate::level::{Game, Level, mod_names};
use crate::report::Problems;

/// A level or campaign, with the name that selects it on the command line.
pub struct Listing {
    pub target: String,
    /// Whether the level is part of the game's own sequence of levels.
    pub is_in_game: bool,
}

/// Lists the levels and campaigns directly inside `levels/` and the game's folder, and the mods that have levels.
/// Entries outside the game's folder are listed for every game, since only their contents say which game they are for.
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

/// An entry in the menu of things to play: a game, a campaign or a level.
#[derive(Clone)]
pub struct Offer {
    pub name: String,
    pub playlist: Result<Playlist, Problems>,
    pub is_game: bool,
    /// Whether it is the first of its game in a menu, and so stands for the game there.
    pub is_first: bool,
    /// Whether this is a level in its game's own sequence of levels.
    pub is_in_game: bool,
    /// Whether to play with the seed of the day.
    pub is_daily: bool,
}

impl Offer {
    /// Wraps a playlist as the only entry of a menu.
    pub fn of(playlist: Playlist) -> Self {
        Self {
            name: playlist.id.clone(),
            playlist: Ok(playlist),
            is_game: true,
            is_first: true,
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
        let is_built_in = |file| Home::built_in(&format!("levels/{}{file}.yaml", self.name)).is_some();
        ["", "/campaign", "/game"].into_iter().any(is_built_in)
    }
}

/// Lists the games by `order`, each followed by its levels and campaigns. A campaign whose levels are picked by the
/// seed gets a second entry, for the daily run.
pub fn offers(home: &Home) -> Vec<Offer> {
    let offer = |name: String, is_game, is_in_game| Offer {
        playlist: Playlist::with_id(home, &name),
        name,
        is_game,
        is_first: is_game,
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
                let campaign = inner.playlist.iter().filter(|playlist| !playlist.is_single);
                let sequels: Vec<Offer> = (campaign.flat_map(|campaign| campaign.sequels(home)))
                    .map(|(name, playlist)| Offer { name, playlist, ..inner.clone() })
                    .collect();
                offers.extend([inner].into_iter().chain(daily).chain(sequels));
            }
        }
    }
    offers
}

/// The offers in the order of a menu, where a campaign with `order: 0` comes before its game's own levels.
/// With `only`, the id of a playlist, it has just that, what is inside it, and the levels that the player has made.
pub fn menu(home: &Home, only: Option<&str>) -> Vec<Offer> {
    let mut offers = offers(home);
    // The menu would not list one that is outside `levels/`, or is one level of a game.
    let unlisted = only.filter(|id| offers.iter().all(|offer| offer.name != *id || offer.is_in_game));
    offers.retain(|offer| !offer.is_in_game || !offer.is_shipped());
    for index in 1..offers.len() {
        let is_featured = offers[index].playlist.as_ref().is_ok_and(|playlist| playlist.order == 0);
        if is_featured && offers[index - 1].is_game && offers[index - 1].is_first {
            offers.swap(index - 1, index);
            (offers[index - 1].is_first, offers[index].is_first) = (true, false);
        }
    }
    if let Some(id) = only {
        let is_made =
            |offer: &Offer| !offer.is_shipped() && offer.playlist.as_ref().is_ok_and(|own| own.is_single);
        offers.retain(|offer| Path::new(&offer.name).starts_with(id) || is_made(offer));
        offers.retain(|offer| unlisted != Some(&offer.name));
        offers.splice(..0, unlisted.and_then(|id| Playlist::with_id(home, id).ok()).map(Offer::of));
        for (index, offer) in offers.iter_mut().enumerate() {
            offer.is_first = index == 0;
        }
    }
    offers
}
