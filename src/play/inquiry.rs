//! Loads a game's rules without playing, to answer queries such as a menu's.

use std::sync::Arc;

use super::Vocabulary;
use crate::files::Home;
use crate::level::Game;
use crate::report::{Problems, Source};
use crate::script::{Rulebook, Rules, Watch};

fn rules_of(home: &Home, game: &Arc<Game>, mods: Vec<Arc<Source>>) -> Result<Rules, Problems> {
    Ok(Rules::load(Rulebook { chosen_mods: mods, ..Rulebook::new(home, game)? }, Watch::Nothing)?)
}

/// The commands of a game with these mods; an error if they do not load.
pub fn vocabulary_of(home: &Home, game: &Arc<Game>, mods: Vec<Arc<Source>>) -> Result<Vocabulary, Problems> {
    Ok(Vocabulary::of(&rules_of(home, game, mods)?))
}

/// Warnings about conflicts between these mods.
pub fn warnings_of(home: &Home, game: &Arc<Game>, mods: Vec<Arc<Source>>) -> Result<Vec<String>, Problems> {
    Ok(rules_of(home, game, mods)?.warnings())
}
