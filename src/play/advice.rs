//! Advice for a level that would start if it named another game, or one more mod.

use std::sync::Arc;

use super::Setup;
use crate::level::{Blueprint, Level, games_that_suit, home_mod, mod_listings};
use crate::report::{Problem, Problems, Source};
use crate::script::{Rules, Watch};

pub fn with_advice(problems: Problems, setup: &Setup, level: &Level) -> Problems {
    with_likelier_game(with_missing_mods(problems, setup, level), setup, level)
}

/// Tries each mod of the home folder, to see which of them has a token, a kind or a param that the level lacks.
fn with_missing_mods(problems: Problems, setup: &Setup, level: &Level) -> Problems {
    let unknown_with = |extra: Option<Arc<Source>>| {
        let mut book = setup.fresh_rulebook(level).ok()?;
        book.level_mods.extend(extra);
        let rules = Rules::load(book, Watch::Events).ok()?;
        let (_, mut unknown) = Blueprint::despite_problems(&rules.book.game, level, &rules.world().kinds, 1);
        unknown.absorb(rules.param_problems());
        Some((unknown, rules.book.texts.len()))
    };
    // Loading every mod takes a moment, and the editor comes here after each stroke that leaves a problem.
    let may_be_mended = problems.iter().any(|problem| problem.message.starts_with("unknown"));
    let Some((unknown, _)) = may_be_mended.then(|| unknown_with(None)).flatten() else { return problems };
    let mut trials: Vec<_> = mod_listings(&setup.home)
        .into_iter()
        .filter_map(|listing| {
            Some((unknown_with(Some(home_mod(&setup.home, &listing.name).ok()?))?, listing.name))
        })
        .collect();
    // Prefer the mod that mends most, and then the smallest, since a mod also mends all that its needs do.
    trials.sort_by_key(|((left, scripts), _)| (left.iter().count(), *scripts));

    let mut advised = Problems::default();
    for problem in problems.iter() {
        let has =
            |problems: &Problems| problems.iter().any(|other: &Problem| other.message == problem.message);
        let remedy = trials.iter().find(|((left, _), _)| has(&unknown) && !has(left));
        advised.push(match remedy {
            Some((_, name)) => {
                let otherwise =
                    problem.fix.as_ref().map(|fix| format!("; otherwise, {fix}")).unwrap_or_default();
                problem.clone().fix(format!("add `{name}` to `mods`, since that mod has it{otherwise}"))
            }
            None => problem.clone(),
        });
    }
    advised
}

/// Adds a note that suggests a `game:` key if the level suits another game. Without that key a level may be read as
/// part of the wrong game, and its errors are then misleading.
fn with_likelier_game(problems: Problems, setup: &Setup, level: &Level) -> Problems {
    let taken_for = &setup.playlist.game.name;
    if level.game.is_some() || level.source.name.starts_with(&format!("levels/{taken_for}/")) {
        return problems;
    }
    match games_that_suit(&setup.home, level).into_iter().find(|game| game != taken_for) {
        Some(game) => problems.noting_first(format!(
            "it was read as a level of {taken_for}; if it is for {game}, add `game: {game}`"
        )),
        None => problems,
    }
}
