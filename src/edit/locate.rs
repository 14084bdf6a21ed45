//! Resolves the name that an author typed to the level to edit, which may not exist yet.

use std::path::{self, Path};
use std::sync::Arc;

use super::drawing::{Drawing, USUAL_SIZE};
use crate::files::{self, Home};
use crate::level::{DEFAULT_GAME, Level, Playlist, game_names, is_level_file, is_recording};
use crate::report::{Problem, Problems, Source};
use crate::yaml::{self, with_ordinary_spaces, with_value};

/// Finds a level by name or path. A missing or empty file gets a blank board. `game` is a game's id.
pub fn locate(home: &Home, spelled: &str, game: Option<&str>) -> Result<Arc<Source>, Problems> {
    let has_extension = Path::new(spelled)
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml"));
    let file = if has_extension { spelled.into() } else { format!("{spelled}.yaml") };
    let source = match Playlist::find(home, spelled) {
        Ok(target) if !target.is_single => {
            let example = &target.level(1, 0)?.source.name;
            let problem = Problem::new(format!("`{spelled}` is not one level, but a game or a campaign"));
            return Err(problem.fix(format!("name one of its levels, such as {example}")).into());
        }
        Ok(target) => target.level(1, 0)?.source.clone(),
        Err(problems) if [spelled, &file].iter().any(|path| Path::new(path).exists()) => {
            return Err(problems);
        }
        Err(_) => by_path(home, &file, has_extension, game)?,
    };
    if is_recording(&source.text) {
        return Err(Level::parse(&source).problems);
    }
    if is_empty_file(&source) { blank_level(home, &source, game) } else { Ok(source) }
}

/// Reads the level's file, or returns an empty source if there is none. A bare name resolves to the game's folder.
fn by_path(
    home: &Home,
    file: &str,
    has_extension: bool,
    game: Option<&str>,
) -> Result<Arc<Source>, Problems> {
    let (is_bare, usual) = (!has_extension && !file.contains(['/', '\\']), game.unwrap_or(DEFAULT_GAME));
    let name = match file.split_once('/') {
        _ if is_bare && Path::new(usual).is_absolute() => {
            let folder = Some(Path::new(usual).join("levels")).filter(|levels| levels.is_dir());
            folder.unwrap_or(usual.into()).join(file).to_string_lossy().into()
        }
        _ if is_bare => format!("levels/{usual}/{file}"),
        Some((first, _))
            if game_names(home).iter().any(|game| game == first) && !Path::new(first).is_dir() =>
        {
            format!("levels/{file}")
        }
        _ => file.into(),
    };
    let is_at_home = name.starts_with("levels/") && (name != file || home.has(&name));
    let path =
        if is_at_home { home.path(&name) } else { path::absolute(&name).unwrap_or(name.clone().into()) };
    if is_at_home && home.has(&name) {
        return Ok(home.read(&name)?);
    } else if path.exists() {
        return Ok(files::read(&path, &name)?);
    } else if !path.file_name().is_some_and(|file| is_level_file(&file.to_string_lossy())) {
        return Err(Problem::new(format!("`{file}` cannot be the name of a level"))
            .fix("choose another")
            .into());
    }
    Ok(Source::new(name, Some(path), ""))
}

/// Fills an empty file with `game`, `name` and a blank map. The map has the size of the game's first level if that
/// level has a map.
fn blank_level(home: &Home, empty: &Arc<Source>, game: Option<&str>) -> Result<Arc<Source>, Problems> {
    let game = Playlist::of_source(home, empty, game)?.game;
    let first = Playlist::find(home, &game.id).ok().and_then(|whole| whole.levels().next().cloned());
    let size = first.filter(|level| level.layout.map.is_some()).and_then(|level| Drawing::of(&level, &game));
    let blank = Drawing::blank(size.map_or(USUAL_SIZE, |drawing| drawing.size));
    let rows: String = (0..blank.size.height).map(|y| blank.row(y) + "\n").collect();
    let keys = [("game", &*game.name), ("name", empty.stem()), ("map", &rows)];
    keys.into_iter()
        .try_fold(with_ordinary_spaces(empty), |level, (key, text)| with_value(&level, &[key], &text.into()))
}

/// Whether a file has nothing but blanks and comments.
pub fn is_empty_file(source: &Arc<Source>) -> bool {
    yaml::parse(source).is_ok_and(|document| document.root.is_empty())
}
