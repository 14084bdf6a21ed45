//! Opens a player's game, and summarizes their saves for the menus.

use std::time::SystemTime;

use crate::files::Home;
use crate::level::Playlist;
use crate::report::{Problem, Problems};
use crate::session::{GameOptions, Mode, Request, SavedGame, Seeds, Session};
use crate::storage::{Profile, players, tables};
use crate::ui::{Lobby, Start};

/// The seed of the daily game: today's UTC date as a number, such as 20261225.
pub fn daily_seed() -> u64 {
    let now = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH)).to_string();
    now[..10].replace('-', "").parse().unwrap_or_default()
}

pub fn lobby(home: &Home, profile: Option<&Profile>) -> Lobby {
    let mut lobby = Lobby { players: players(home), tables: tables(home).0, ..Lobby::default() };
    let Some(profile) = profile else { return lobby };
    for (target, table) in &lobby.tables {
        let (recordings, own) =
            (profile.recordings(target), table.iter().filter(|entry| entry.name == profile.name));
        let results = own.filter_map(|entry| Some((entry.score.clone(), recordings.of(&entry.score)?)));
        lobby.results.insert(target.clone(), results.collect());
        lobby.latest.extend(recordings.latest().is_file().then(|| (target.clone(), recordings.latest())));
    }
    Lobby { player: Some(profile.name.clone()), games: profile.games().clone(), ..lobby }
}

/// Resumes or starts a game. Without a profile, starts a new game that is never saved.
pub fn open_game(
    home: &Home,
    playlist: &Playlist,
    options: &GameOptions,
    start: Start,
    profile: Option<&mut Profile>,
) -> Result<Session, Problems> {
    let options = GameOptions { seed: options.seed.or(options.is_daily.then(daily_seed)), ..options.clone() };
    let Some(profile) = profile else { return Session::anonymous(options.setup(home, playlist, 1)?) };
    profile.open_game(&playlist.id)?;
    let (mode, progress) = (Mode::of(&playlist.game), profile.games().progress(&playlist.id));
    let (session, greeting) = match (saved_game(profile, playlist, &options, start), start) {
        (Some(saved), _) => {
            let mut session = Session::resume(options.setup(home, playlist, 1)?, &saved, progress)?;
            if let Some(level) = options.level.filter(|&level| level != saved.level && mode.unlocks_levels) {
                let response = session.handle(Request::Level(level));
                response.problems.map_or(Ok(()), Err)?;
                response.messages.iter().for_each(|message| session.say(message));
            } else if options.seed.is_some_and(|seed| seed != saved.seeds.seed) {
                session.say("A saved game keeps its own seed.");
            }
            (session, (start == Start::Usual).then(|| format!("Welcome back, {}.", profile.name)))
        }
        (None, Start::Saved | Start::Shelved(_)) => {
            let problem = Problem::new(format!("{} has no unfinished game of {}", profile.name, playlist.id));
            return Err(problem.fix("leave out --load to start one").into());
        }
        (None, _) => {
            let usual_level = if start == Start::Usual { mode.start_level(&progress, playlist) } else { 1 };
            let mut session = Session::begin(options.setup(home, playlist, usual_level)?, progress)?;
            if !mode.unlocks_levels && profile.shelve(&playlist.id) {
                session.say("Your unfinished game has been kept. The opening screen offers it.");
            }
            (session, None)
        }
    };
    let warnings = profile.take_warnings();
    Ok(session
        .played_by(&profile.name, greeting, warnings)
        .with_practice_partner(playlist.practice_partner(home)))
}

/// The saved game to resume, unshelving it if necessary. `None` if there is none or a new game was requested.
fn saved_game(
    profile: &mut Profile,
    playlist: &Playlist,
    options: &GameOptions,
    start: Start,
) -> Option<SavedGame> {
    let is_todays = |saved: &SavedGame| {
        options.is_daily && options.level.is_none() && saved.seeds == Seeds::new(options.seed)
    };
    let from_shelf = match start {
        Start::New => return None,
        Start::Shelved(index) => Some(index),
        _ if profile.games().saved_game(&playlist.id).is_some_and(is_todays) => None,
        _ => profile.games().shelved(&playlist.id).iter().position(is_todays),
    };
    from_shelf.inspect(|&index| profile.unshelve(&playlist.id, index));
    let saved = profile.games().saved_game(&playlist.id).filter(|saved| saved.game == playlist.game.name)?;
    let wants_new =
        start == Start::Usual && !is_todays(saved) && (options.seed.is_some() || options.level.is_some());
    (!wants_new).then(|| saved.clone())
}
