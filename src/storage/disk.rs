//! Writing a file so that a crash or a full disk leaves either the old contents or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use super::draft;
use crate::files::{decode, reason};
use crate::report::Problem;

pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes).map_err(|error| {
        let why = reason(&error);
        let problem =
            Problem::new(format!("cannot write this file: {}", why.split(" at path").next().unwrap_or(&why)));
        problem
            .in_file(path.display())
            .fix("free some space or allow writing there; the old file is unharmed")
    })
}

/// What a file holds before it is replaced; `None` if there is none. One that cannot be read may be precious.
pub fn read_old(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    path.is_file().then(|| fs::read(path)).transpose().map_err(|error| {
        Problem::new(format!("cannot read this file, so it has been left as it is: {}", reason(&error)))
            .in_file(path.display())
            .fix("allow reading it, or move it away")
    })
}

/// Writes to a path that the user has named. Levels and recordings are both `.yaml`, so a slip of the tab
/// key must not cost one: only an earlier file of the same sort is replaced.
pub fn write_export(
    path: &Path,
    text: &str,
    what: &str,
    is_same_sort: fn(&str) -> bool,
) -> Result<(), Problem> {
    let old = decode(&read_old(path)?.unwrap_or_default());
    if !old.trim().is_empty() && !is_same_sort(&old) {
        let problem = Problem::new(format!("this file is not {what}, and has been left as it is"))
            .in_file(path.display());
        return Err(problem.fix("choose another name, or delete the file first"));
    }
    write_whole(path, text.as_bytes())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link, and a device or a pipe is written to and not replaced.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().or_else(|_| path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    make_folder(folder)?;
    draft::clear_abandoned(folder);
    let mut draft = draft::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // Not every system can sync a folder, and the file is whole either way.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Makes a folder and its parents. Inside a folder that others may write to, they may write to these too, so
/// that pupils with accounts of their own can share `saves/`.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else { return Ok(()) };
    make_folder(parent)?;
    match fs::create_dir(folder) {
        Err(_) if folder.is_dir() => Ok(()),
        #[cfg(unix)]
        Ok(()) if folder.ancestors().skip(1).any(|outer| outer.ends_with("saves")) => {
            fs::set_permissions(folder, parent.metadata()?.permissions()).or(Ok(()))
        }
        made => made,
    }
}

/// A name in `saves/damaged/` that nothing there has.
fn place_aside(saves: &Path, path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut places = (1..u32::MAX).map(|number| saves.join("damaged").join(format!("{stem}.{number}.yaml")));
    places.find(|place| !place.exists()).unwrap_or_default()
}

/// For a file that is only partly damaged, and stays in use.
pub fn copy_aside(saves: &Path, path: &Path) -> Result<(), Problem> {
    read_old(path)?.map_or(Ok(()), |old| write_whole(&place_aside(saves, path), &old))
}

/// Moves a damaged file into `saves/damaged/`.
pub fn set_aside(saves: &Path, path: &Path) -> Result<PathBuf, Problem> {
    let place = place_aside(saves, path);
    let moved = make_folder(&saves.join("damaged")).and_then(|()| fs::rename(path, &place));
    let problem = |error| {
        Problem::new(format!("cannot move this file aside: {}", reason(&error))).in_file(path.display())
    };
    moved.map_err(problem)?;
    Ok(place)
}

/// The `.yaml` files directly in a folder, in a fixed order.
pub fn yaml_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "yaml") && !is_hidden(path))
        .collect();
    files.sort();
    files
}
