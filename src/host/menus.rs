//! Reads what the screens show before a game: the settings, the games on offer, their commands, and the mods.

use std::sync::Arc;

use crate::files::Home;
use crate::level::{Game, ModListing, Offer, game_names, home_mod, menu, mod_listings};
use crate::report::Problems;
use crate::session::{Session, vocabulary_of, warnings_of};
use crate::ui::{Event, Launch, SETTINGS_FILE, Screen, Settings};

pub fn load_settings(home: &Home, detected: Settings) -> Result<Settings, Problems> {
    if home.has(SETTINGS_FILE) { Settings::parse(&home.read(SETTINGS_FILE)?, detected) } else { Ok(detected) }
}

pub fn opening_screen(home: &Home, mut launch: Launch, settings: Settings) -> Result<Screen, Problems> {
    let Some(playlist) = launch.playlist.clone() else {
        return Ok(Screen::play(menu(home, launch.only.as_deref()), launch, settings));
    };
    let mods = launch.mods.entry(playlist.game.name.clone()).or_default();
    mods.append(&mut launch.options.mods);
    launch.options.mods.clone_from(mods);
    // Report a level that cannot start immediately, rather than after the questions.
    if launch.name.is_none() {
        Session::anonymous(launch.options.setup(home, &playlist, 1)?)?;
    }
    Ok(Screen::play(vec![Offer::of(playlist)], launch, settings))
}

pub fn list_commands(home: &Home, game: &Arc<Game>) -> Event {
    Event::Commands(vocabulary_of(home, game, Vec::new()).map(|words| words.help(&[])).unwrap_or_default())
}

pub fn list_mods(home: &Home, game: &Arc<Game>, chosen: &[String]) -> Event {
    let sources = chosen.iter().filter_map(|name| home_mod(home, name).ok()).collect();
    let warnings = warnings_of(home, game, sources).unwrap_or_else(|problems| vec![problems.brief()]);
    let fitting = mod_listings(home).into_iter().filter(|listing| fits(home, listing, game));
    Event::Mods(fitting.collect(), warnings)
}

/// Whether to list a mod for a game. A mod that names no games is listed for each game that it loads with. If it loads
/// with none, it is listed for all, so that its author can see the error.
fn fits(home: &Home, listing: &ModListing, game: &Arc<Game>) -> bool {
    if !listing.manifest.games.is_empty() {
        return listing.manifest.is_for(&game.name);
    }
    let loads_with = |game: &Arc<Game>| {
        home_mod(home, &listing.name).is_ok_and(|source| vocabulary_of(home, game, vec![source]).is_ok())
    };
    let mut home_games = game_names(home).into_iter().filter_map(|name| Game::load(home, &name).ok());
    loads_with(game) || !home_games.any(|other| loads_with(&other))
}
