//! Questions that a page asks beside the running game.

use itertools::Itertools;
use serde_json::Value;

use super::frame;
use super::player::Start;
use crate::files::Home;
use crate::level::{DEFAULT_GAME, Playlist, is_level_file};
use crate::report::{Problem, Problems};
use crate::session::{GameOptions, Session};
use crate::storage::{Access, Profile, players, tables};

/// The problems that keep an edited file from loading. A level is started by itself, and any other file with the game.
pub fn lint(home: &Home, file: &str, start: &Start) -> Value {
    let is_level = file.rsplit('/').next().is_some_and(is_level_file) && !file.starts_with("scripts/");
    let target = if is_level { file.strip_prefix("levels/").or(Some(file)) } else { start.target.as_deref() };
    let started = Playlist::find(home, target.unwrap_or(DEFAULT_GAME)).and_then(|playlist| {
        let mods = start.mods.get(&playlist.game.name).cloned().unwrap_or_default();
        Session::anonymous(GameOptions { mods, ..GameOptions::default() }.setup(home, &playlist, 1)?)
    });
    frame::marks(home, &started.err().unwrap_or_default())
}

/// The players in a home folder of uploaded files, if all of their saves and scores are sound.
pub fn check_saves(home: &Home) -> Result<Value, Problems> {
    let (names, (tables, damaged)) = (players(home), tables(home));
    let mut problems = Problems::default();
    for problem in damaged {
        problems.push(problem);
    }
    for name in &names {
        problems.keep(Profile::open(home, name, Access::Read));
        if !name.file_in(&home.path("saves")).is_file() {
            problems.push(Problem::new(format!("{name}.yaml has been renamed; give it its first name back")));
        }
    }
    if names.is_empty() && tables.is_empty() && problems.is_empty() {
        problems.push(Problem::new("there are no saves in it"));
    }
    if problems.is_empty() {
        return Ok(names.iter().map(ToString::to_string).collect());
    }
    let reasons = problems.iter().map(|problem| Problem { fix: None, ..problem.clone() }.brief()).join("; ");
    Err(Problem::new(reasons.replace(&format!("{}/", home.root().display()), "")).into())
}
