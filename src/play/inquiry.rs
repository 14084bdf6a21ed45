//! Loads a game's rules without playing, to answer queries such as a menu's.

use std::sync::Arc;

use super::Vocabulary;
use crate::files::Home;
use crate::level::{Game, home_mod, mod_names};
use crate::report::{Problems, Source};
use crate::script::{Rulebook, Rules, Watch};
use crate::world::Data;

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

/// The game's params, and the further ones that the mods of the home folder declare.
pub fn params_with_mods(home: &Home, game: &Arc<Game>) -> Data {
    let with_mod =
        |name: String| Some(rules_of(home, game, vec![home_mod(home, &name).ok()?]).ok()?.params());
    let all: Vec<Data> =
        mod_names(home).into_iter().filter_map(with_mod).chain([game.params.clone()]).collect();
    Data::Table(all.iter().flat_map(Data::entries).map(|(key, value)| (key.clone(), value.clone())).collect())
}
