//! Checks a mod, or a game's own scripts, by playing: for errors, and for state that a save would lose.

use std::sync::Arc;

use super::Passed;
use crate::analysis::sim::Bot;
use crate::analysis::sim::scripted_choice;
use crate::files::Home;
use crate::level::{DEFAULT_GAME, Game, Manifest, Playlist, Setting, game_names, offers};
use crate::play::{Playthrough, Setup, Vocabulary};
use crate::report::words::{counted, listed};
use crate::report::{Problem, Problems, Source};
use crate::script::{Carry, Pool, Rulebook, Rules, Turn, Watch};
use crate::search::Planner;
use crate::session::warnings_of;
use crate::view::Window;
use crate::world::{Dice, Outcome};

const MIN_GAMES: u64 = 8;
const TURNS_A_GAME: u32 = 80;
/// The planner's search depth. One turn is enough to head for the goal, and each extra turn takes several times as
/// long.
const LOOKAHEAD: usize = 1;
/// The level numbers to play in an endless game. Later levels have more in them, so they cover more of a mod's code.
const ENDLESS_LEVELS: [u32; 4] = [1, 3, 6, 10];

/// A summary of the turns played, and the warnings that they produced.
type Played = (String, Vec<String>);

pub fn check_game_scripts(home: &Home, settings: &[Setting], game: &str) -> Result<Passed, Problems> {
    Ok(all_clear(&[play_game(home, settings, game, None)?]))
}

/// Checks a mod by playing the levels of `campaign` that use it, or else the games that it declares.
pub fn check_mod(
    home: &Home,
    settings: &[Setting],
    source: &Arc<Source>,
    campaign: Option<&Playlist>,
) -> Result<Passed, Problems> {
    if let Some(campaign) = campaign {
        let setup = Setup::new(home, campaign.clone(), &[], None, 1)?.with_settings(settings);
        let levels = levels_that_use(&setup, source);
        if !levels.is_empty() {
            return Ok(all_clear(&[play_levels(&setup, &levels, &campaign.title)?]));
        }
    }
    let result = match Manifest::of(home, source)?.games.as_slice() {
        [] => check_by_guessing(home, settings, source),
        games => {
            let played = games.iter().map(|game| play_game(home, settings, game, Some(source)));
            played.collect::<Result<Vec<_>, _>>().map(|played| all_clear(&played))
        }
    };
    match result {
        Err(problems) if is_for_another_game(&problems) => {
            check_in_a_campaign(home, settings, source).unwrap_or(Err(problems))
        }
        result => result,
    }
}

/// A mod may build on the mods of a campaign without naming them. It is then played in the first that it loads with.
fn check_in_a_campaign(
    home: &Home,
    settings: &[Setting],
    source: &Arc<Source>,
) -> Option<Result<Passed, Problems>> {
    let mut playlists = offers(home).into_iter().filter_map(|offer| offer.playlist.ok());
    let setup = playlists.find_map(|playlist| {
        let setup = Setup::new(home, playlist, &[], Some(0), 1).ok()?.with_mods(vec![source.clone()]).ok()?;
        let book =
            setup.fresh_rulebook(setup.level(1).ok()?).ok().filter(|book| !book.level_mods.is_empty())?;
        Rules::load(book, Watch::Nothing).ok().map(|_| setup.with_settings(settings))
    })?;
    let levels: Vec<u32> = (1..).take(setup.playlist.level_count()).collect();
    Some(play_levels(&setup, &levels, &setup.playlist.title).map(|played| all_clear(&[played])))
}

/// The conflict warnings from loading the mods together, in each game. A mod that fails to load in a game is left out,
/// and a game is skipped if the remaining mods fail to load together.
pub fn conflicts(home: &Home, mods: &[Arc<Source>]) -> Vec<String> {
    let games = game_names(home).into_iter().filter_map(|game| Game::load(home, &game).ok());
    let in_game = |game: Arc<Game>| {
        let loads = |mods: Vec<Arc<Source>>| warnings_of(home, &game, mods).ok();
        loads(mods.iter().filter(|&source| loads(vec![source.clone()]).is_some()).cloned().collect())
    };
    games.filter(|_| mods.len() > 1).filter_map(in_game).flatten().collect()
}

/// All the scripts that are loaded with a mod, itself included, in the first game in which it loads.
pub fn scripts_of(home: &Home, source: &Arc<Source>) -> Vec<Arc<Source>> {
    let load = |game: String| {
        let book = Rulebook {
            chosen_mods: vec![source.clone()],
            ..Rulebook::new(home, &Game::load(home, &game).ok()?).ok()?
        };
        Some(Rules::load(book, Watch::Nothing).ok()?.book.texts)
    };
    game_names(home).into_iter().find_map(load).unwrap_or_default()
}

fn all_clear(played: &[Played]) -> Passed {
    Passed {
        summary: format!(
            "{}, with no errors and no hidden state",
            listed(played.iter().map(|(turns, _)| turns))
        ),
        warnings: played.iter().flat_map(|(_, warnings)| warnings.clone()).collect(),
    }
}

fn levels_that_use(setup: &Setup, source: &Source) -> Vec<u32> {
    let levels = setup.playlist.levels().zip(1..);
    levels
        .filter(|(level, _)| {
            setup.level_mods(level).is_ok_and(|mods| mods.iter().any(|used| used.is_same_file(source)))
        })
        .map(|(_, number)| number)
        .collect()
}

/// Checks a mod that declares no game: with the default game if the mod fits it, or else with every game that it fits.
fn check_by_guessing(home: &Home, settings: &[Setting], source: &Arc<Source>) -> Result<Passed, Problems> {
    let mut games = game_names(home);
    games.sort_by_key(|game| game != DEFAULT_GAME);
    let (mut played, mut misfits) = (Vec::new(), Vec::new());
    for game in games {
        match play_game(home, settings, &game, Some(source)) {
            Ok(account) if game == DEFAULT_GAME => return Ok(all_clear(&[account])),
            Ok(account) => played.push(account),
            Err(problems) if is_for_another_game(&problems) => misfits.push(problems),
            Err(problems) if game == DEFAULT_GAME => return Err(problems),
            Err(problems) => {
                return Err(problems.noting(&format!(
                    "it was tried with {game}; a line such as `-- Game: {game}` at its top says which"
                )));
            }
        }
    }
    if !played.is_empty() {
        return Ok(all_clear(&played));
    }
    // The game under which the mod got furthest is most likely the one that it was meant for.
    let line = |problems: &Problems| problems.first().span.map(|span| span.line());
    Err(misfits.into_iter().rev().max_by_key(line).unwrap_or_default())
}

fn is_for_another_game(problems: &Problems) -> bool {
    let message = problems.first().message;
    ["there is no hook", "there is no kind", "params has no", "there is no script"]
        .iter()
        .any(|start| message.starts_with(start))
}

fn play_game(
    home: &Home,
    settings: &[Setting],
    game: &str,
    with_mod: Option<&Arc<Source>>,
) -> Result<Played, Problems> {
    let mut setup = Setup::new(home, Playlist::find(home, game)?, &[], None, 1)?.with_settings(settings);
    setup.mods.extend(with_mod.cloned());
    let levels: Vec<u32> = if setup.playlist.is_endless() {
        ENDLESS_LEVELS.into()
    } else {
        (1..).take(setup.playlist.level_count()).collect()
    };
    play_levels(&setup, &levels, game)
}

fn play_levels(setup: &Setup, numbers: &[u32], title: &str) -> Result<Played, Problems> {
    let play = |&(seed, number): &(u64, u32)| {
        let level = setup.playlist.level(number, seed)?;
        let rules = Rules::load(setup.fresh_rulebook(level)?, Watch::Variables)?;
        let mut hidden_state = Problems::default();
        rules
            .lay_out(level, number, seed, &Carry::default())
            .and_then(|()| Ok(play_level(&rules, seed, &mut hidden_state)?))
            .map_err(|problems| problems.noting(&format!("with --seed {seed} --level {number}")))?;
        hidden_state.or(())?;
        Ok::<_, Problems>((rules.tally().turn, rules.warnings()))
    };
    let games: Vec<(u64, u32)> =
        (0..MIN_GAMES.max(numbers.len() as u64)).zip(numbers.iter().copied().cycle()).collect();
    // Play the first game alone: a broken mod nearly always fails in it, and a failure can be slow (a runaway loop).
    let (mut turns, mut warnings) = play(&games[0])?;
    for played in Pool::new(None).map(&games[1..], play) {
        let (more_turns, more_warnings) = played?;
        turns += more_turns;
        warnings.extend(more_warnings);
    }
    Ok((format!("{} of {title}", counted(turns, "turn")), warnings))
}

/// Plays one level briefly to detect hidden state. Skipped if all the scripts are shipped ones.
pub(super) fn hidden_state_in_play(play: &Playthrough) -> Problems {
    let mut found = Problems::default();
    if !play.rules.book.texts.iter().all(|source| Home::is_shipped(source)) {
        // Ignore errors from this random play. Reporting them is the job of the script's own check.
        play_level(&play.rules, play.seed(), &mut found).ok();
    }
    found
}

fn play_level(rules: &Rules, seed: u64, hidden_state: &mut Problems) -> Result<(), Problem> {
    hidden_state.absorb(rules.hidden_state());
    let (vocabulary, mut dice) = (Vocabulary::of(rules), Dice::new(seed, u64::MAX));
    let mut planner = Planner::new(LOOKAHEAD);
    for attempt in
        (0..TURNS_A_GAME).take_while(|_| rules.outcome() == Outcome::Playing || rules.question().is_some())
    {
        // Random moves try every command, and planned ones reach the end of the level.
        let is_planned = attempt > TURNS_A_GAME / 2 && rules.question().is_none();
        let command = if is_planned {
            planner.choose(rules, &mut dice)
        } else {
            Bot::Random.choose(rules, &vocabulary, &mut planner, &mut dice)
        };
        let Some(command) = command? else { break };
        let is_worth_a_look = attempt < 8 || attempt % 7 == 0;
        if rules.play(command)? == Turn::Taken && is_worth_a_look {
            call_every_query(rules, &vocabulary)?;
        }
        // Check after every turn, since a variable may return to its original value before the end.
        hidden_state.absorb(rules.hidden_state());
        rules.take_events();
    }
    Ok(())
}

/// Runs the hooks that ordinary moves never call: drawing, conditions, free commands and the bot.
fn call_every_query(rules: &Rules, vocabulary: &Vocabulary) -> Result<(), Problem> {
    rules.try_scene(Window::NONE)?;
    if rules.outcome() != Outcome::Playing {
        return Ok(());
    }
    for condition in 0..rules.declared().conditions.len() {
        rules.holds(condition)?;
    }
    let state = rules.state();
    for (action, _) in vocabulary.entries().filter(|(_, command)| command.is_free) {
        rules.play(action)?;
        rules.restore(&state);
    }
    if rules.has_handler("bot.choose") {
        scripted_choice(rules, vocabulary, &mut Dice::new(0, 0))?;
    }
    Ok(())
}
