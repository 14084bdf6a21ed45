//! Writing files into the home folder for an author to edit.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::files::{Home, reason};
use crate::level::{Game, game_names, schema};
use crate::report::Problem;
use crate::session::params_with_mods;

/// Writes a new file, and refuses if anything has that name already.
pub fn create(home: &Home, name: &str, text: &str) -> Result<PathBuf, Problem> {
    let path = home.path(name);
    let problem = match write_new(&path, text) {
        Ok(()) => return Ok(path),
        Err(_) if path.symlink_metadata().is_ok() => {
            Problem::new("this file is already there, and has been left as it is")
                .fix("edit it, or choose another name")
        }
        Err(error) => Problem::new(format!("cannot write this file: {}", reason(&error))),
    };
    Err(problem.in_file(path.display()))
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        fs::remove_file(path).ok();
    }
    written
}

/// Writes the files that give a text editor completion for Lua and levels, unless they are there.
pub fn set_up_editor(home: &Home) -> Result<(), Problem> {
    let games: Vec<_> = game_names(home).iter().filter_map(|name| Game::load(home, name).ok()).collect();
    let games: Vec<_> = games.into_iter().map(|game| (game.clone(), params_with_mods(home, &game))).collect();
    let schema = format!("{:#}\n", schema(&games));
    for (name, text) in [
        (".luarc.json", include_str!("../../.luarc.json")),
        ("scripts/api.lua", include_str!("../../scripts/api.lua")),
        ("levels/level.schema.json", &schema),
    ] {
        if home.path(name).symlink_metadata().is_err() {
            create(home, name, text)?;
        }
    }
    Ok(())
}
