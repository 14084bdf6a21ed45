//! `straycat copy`.

use std::io::Write;
use std::path::PathBuf;

use super::Done;
use crate::files::{Home, reason};
use crate::level::{Game, game_names, schema};
use crate::report::Problem;
use crate::report::words::{closest, listed, printable};
use crate::ui::tell;

#[derive(clap::Args)]
pub struct Options {
    /// A built-in file, such as scripts/strut/dog.lua, strut/dog or strut/classic
    file: String,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let (names, wanted) = (Home::built_in_names(), options.file.replace('\\', "/"));
    let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned();
    let ends_with = |name: &str| format!("/{name}").ends_with(&format!("/{wanted}"));
    let shipped = match &names
        .iter()
        .filter(|name| ends_with(name) || ends_with(&stem(name)))
        .collect::<Vec<_>>()[..]
    {
        [name] => Home::built_in(name),
        [] => None,
        several => {
            return Err(Problem::new(format!("`{wanted}` could be several files"))
                .fix(format!("use one of: {}", listed(several)))
                .into());
        }
    };
    let shipped = shipped.ok_or_else(|| {
        let short = names.iter().filter_map(|name| Some(stem(name.split_once('/')?.1)));
        let fix = match closest(&wanted, names.iter().cloned().chain(short)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use one of: {}", listed(&names)),
        };
        Problem::new(format!("there is no built-in file `{wanted}`")).fix(fix)
    })?;
    let path = create(home, &shipped.name, &shipped.text)?;
    home.note_origin(&shipped).ok();
    set_up_editor(home)?;
    tell(printable(&path.to_string_lossy()));
    Ok(true)
}

/// Writes a new file in the home folder. It never overwrites.
pub fn create(home: &Home, name: &str, text: &str) -> Result<PathBuf, Problem> {
    let path = home.path(name);
    let written = std::fs::create_dir_all(path.parent().unwrap_or(&path))
        .and_then(|()| std::fs::File::create_new(&path))
        .and_then(|mut file| {
            file.write_all(text.as_bytes()).inspect_err(|_| _ = std::fs::remove_file(&path))
        });
    written.map(|()| path.clone()).map_err(|error| {
        let problem = match path.exists() {
            true => Problem::new("this file is already there, and has been left as it is")
                .fix("edit it, or choose another name"),
            false => Problem::new(format!("cannot write this file: {}", reason(&error))),
        };
        problem.in_file(path.display())
    })
}

/// Writes what editors need for completion, where it is missing.
pub fn set_up_editor(home: &Home) -> Result<(), Problem> {
    let games: Vec<_> = game_names(home).iter().filter_map(|name| Game::load(home, name).ok()).collect();
    let schema = format!("{:#}\n", schema(&games));
    let api = Home::built_in("scripts/api.lua");
    let files = [(".luarc.json", include_str!("../../.luarc.json")), ("levels/level.schema.json", &schema)];
    for (name, text) in files.into_iter().chain(api.iter().map(|api| (api.name.as_str(), api.text.as_str())))
    {
        if !home.path(name).exists() {
            create(home, name, text)?;
        }
    }
    Ok(())
}
