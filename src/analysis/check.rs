//! Checks levels, campaigns and folders: that they load, and that they can be won.

use std::path::Path;

use rayon::prelude::*;

use super::check_scripts::check_script;
use super::solve::{Effort, Verdict, solve, try_solution};
use crate::files::{self, Home, natural_order};
use crate::level::{Game, Level, Target, game_names, is_level_file, listings, mod_names};
use crate::play::{Playthrough, Setup};
use crate::report::words::counted;
use crate::report::{Problem, Problems, Spot};
use crate::script::Watch;

/// How many draws of a generated level are tried.
const SEEDS: u64 = 24;
/// An endless level is tried at each of these numbers in turn.
const ENDLESS_NUMBERS: [u32; 6] = [1, 2, 4, 7, 10, 15];

/// One file's result: what was shown to hold, or what is wrong.
pub struct Finding {
    pub subject: String,
    pub result: Result<String, Problems>,
}

type Report<'a> = &'a mut dyn FnMut(Finding);

/// Every game, level, campaign and mod that the home folder offers.
pub fn check_everything(home: &Home, report: Report<'_>) {
    let mut done = Vec::new();
    for name in game_names(home) {
        check_game(home, &name, report);
        let listed = Game::load(home, &name).map(|game| listings(home, &game)).unwrap_or_default();
        for listing in listed.into_iter().filter(|listing| !listing.is_in_game) {
            if !done.contains(&listing.target) {
                check_target(home, &listing.target, report);
                done.push(listing.target);
            }
        }
    }
    mod_names(home).iter().for_each(|name| check_path(home, name, report));
}

/// A file, a folder, or the name of a target or a mod.
pub fn check_path(home: &Home, spelled: &str, report: Report<'_>) {
    let path = Path::new(spelled);
    let in_home = home.name_of(path);
    let games = game_names(home);
    let owner = |name: &str| games.iter().find(|game| name.starts_with(&format!("scripts/{game}/")));
    if in_home.as_deref() == Some("") && home.path("levels").is_dir() {
        check_everything(home, report);
    } else if path.is_dir() {
        if check_folder(home, path, report) == 0 {
            let problem = Problem::new("there are no levels or scripts in this folder").in_file(spelled);
            report(Finding { subject: spelled.into(), result: Err(problem.into()) });
        }
    } else if in_home.as_deref() == Some("scripts/api.lua") {
        report(Finding {
            subject: spelled.into(),
            result: Ok("it only describes the API to editors".into()),
        });
    } else if let Some(game) = in_home.as_deref().filter(|name| !name.contains("/bots/")).and_then(owner) {
        report(Finding { subject: spelled.into(), result: check_script(home, None, Some(game)) });
    } else if spelled.to_lowercase().ends_with(".lua") {
        let result = files::read(path, spelled)
            .map_err(Into::into)
            .and_then(|source| check_script(home, Some(source), None));
        report(Finding { subject: spelled.into(), result });
    } else if games.iter().any(|game| game == spelled) {
        check_game(home, spelled, report);
    } else if !path.exists() && mod_names(home).iter().any(|name| name == spelled) {
        let subject = format!("scripts/mods/{spelled}.lua");
        let result =
            home.read(&subject).map_err(Into::into).and_then(|source| check_script(home, Some(source), None));
        report(Finding { subject, result });
    } else {
        check_target(home, spelled, report);
    }
}

/// Gives the number of things checked.
fn check_folder(home: &Home, folder: &Path, report: Report<'_>) -> usize {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut entries: Vec<_> =
        entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry)).collect();
    entries.retain(|(name, _)| {
        !name.starts_with('.') && !["saves", "templates", "api.lua"].contains(&name.as_str())
    });
    entries.sort_by(|a, b| natural_order(&a.0, &b.0));
    let has = |wanted: &str| entries.iter().any(|(name, _)| name.to_lowercase().starts_with(wanted));
    let is_campaign =
        has("campaign.y") || (!has("game.y") && entries.iter().any(|(name, _)| is_level_file(name)));

    let mut checked = 0;
    // Without a `campaign.yaml`, levels of different games may share a folder.
    if is_campaign && (has("campaign.y") || Target::find(home, &folder.to_string_lossy()).is_ok()) {
        checked += 1;
        check_target(home, &folder.to_string_lossy(), report);
    }
    let are_levels_done = checked > 0;
    for (name, entry) in entries {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            checked += check_folder(home, &entry.path(), report);
        } else if name.to_lowercase().ends_with(".lua") || (is_level_file(&name) && !are_levels_done) {
            checked += 1;
            check_path(home, &entry.path().to_string_lossy(), report);
        }
    }
    checked
}

fn check_game(home: &Home, name: &str, report: Report<'_>) {
    report(Finding { subject: format!("scripts/{name}"), result: check_script(home, None, Some(name)) });
    check_target(home, name, report);
}

fn check_target(home: &Home, spelled: &str, report: Report<'_>) {
    let target = match Target::find(home, spelled) {
        Ok(target) => target,
        Err(problems) => return report(Finding { subject: spelled.into(), result: Err(problems) }),
    };
    let check = |(index, level): (usize, &std::sync::Arc<Level>)| {
        let setup = Setup::new(home, target.clone(), &[], None, index as u32 + 1);
        Finding {
            subject: level.source.name.clone(),
            result: setup.and_then(|setup| check_level(&setup, level)),
        }
    };
    target.levels.par_iter().enumerate().map(check).collect::<Vec<_>>().into_iter().for_each(report);
}

fn check_level(setup: &Setup, level: &Level) -> Result<String, Problems> {
    let seeded =
        |seed, number| Setup { seeds: crate::play::Seeds::new(Some(seed)), level: number, ..setup.clone() };
    let own = seeded(level.own_seed().unwrap_or(0), setup.level);
    let play = Playthrough::start(own.clone(), Watch::Events)?;
    play.rules.scene().1.map_or(Ok(()), Err)?;
    let spot =
        level.layout.map.as_ref().map_or_else(|| Spot::whole_line(&level.source, 1), |map| map.spot.clone());

    if level.own_seed().is_some() && !level.endless {
        return check_fixed_level(&own, level, &spot, if play.is_program() { "slot" } else { "turn" });
    }
    if let Some((_, spot)) = level.solution.as_ref().filter(|_| level.own_seed().is_none()) {
        let problem = Problem::new("a generated level differs each time, so no one solution can win it");
        return Err(problem.at(spot).fix("add `seed: N`, or remove `solution`").into());
    }
    for seed in 0..SEEDS {
        let further =
            if level.endless { ENDLESS_NUMBERS[seed as usize % ENDLESS_NUMBERS.len()] - 1 } else { 0 };
        let setup = seeded(level.own_seed().unwrap_or(seed), setup.level + further);
        let note = format!("with --seed {} --level {}", setup.seeds.seed, setup.level);
        find_win(&setup, Effort::AnyWin, &spot).map_err(|problems| problems.noting(&note))?;
    }
    Ok(format!("won in each of {SEEDS} draws"))
}

fn check_fixed_level(setup: &Setup, level: &Level, spot: &Spot, unit: &str) -> Result<String, Problems> {
    let given = level.solution.as_ref().map(|(moves, spot)| {
        let fails = |why| {
            Problem::new(format!("the solution does not win: {why}"))
                .at(spot)
                .fix("`straycat solve` finds one")
        };
        Ok::<_, Problems>(try_solution(setup, moves)?.map_err(fails)?)
    });
    let par = level.par.as_ref().map(|(par, spot)| (*par as usize, spot));
    let (length, mut summary) = match given.transpose()? {
        Some(length) if par.is_none_or(|(par, _)| length <= par) => (length, "the solution wins".to_owned()),
        _ => {
            let (length, is_shortest) =
                find_win(setup, if par.is_some() { Effort::Thorough } else { Effort::AnyWin }, spot)?;
            if let Some((par, spot)) = par.filter(|&(par, _)| length > par) {
                let best = if is_shortest { "the shortest win" } else { "the best win found" };
                let problem =
                    Problem::new(format!("par is {par}, but {best} takes {}", counted(length, unit)));
                return Err(problem
                    .at(spot)
                    .fix(format!("write `par: {length}`, or give a `solution` that meets it"))
                    .into());
            }
            if par.is_none() {
                return Ok("can be won; `straycat solve` looks for the shortest way".into());
            }
            (length, "can be won".to_owned())
        }
    };
    summary += &format!(" in {}", counted(length, unit));
    summary.extend(par.filter(|&(par, _)| length < par).map(|(par, _)| format!(", under its par of {par}")));
    Ok(summary)
}

fn find_win(setup: &Setup, effort: Effort, spot: &Spot) -> Result<(usize, bool), Problems> {
    let problem = match solve(setup, effort, &|_| true)? {
        Verdict::Solved { length, is_shortest, .. } => return Ok((length, is_shortest)),
        Verdict::Unwinnable(reason) => {
            let fix = if reason.contains("slots") {
                "give it more `slots`, and list each routine and condition in `commands`"
            } else {
                "open a way through, or allow more commands, lives or turns"
            };
            Problem::new(format!("this level cannot be won: {reason}")).fix(fix)
        }
        Verdict::Undecided => Problem::new("the search gave up before it found a win")
            .fix("if you know one, add it as `solution`"),
    };
    Err(problem.at(spot).into())
}
