//! Safe file writes, and management of the folders under `saves/`.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};

use super::draft;
use crate::files::{decode, real_path, reason};
use crate::report::Problem;

/// Writes as a careful text editor does: the file keeps its mode, owner, group and links, a read-only one is
/// refused, and a kill or a full disk never destroys the old contents.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    // Check explicitly, because the OS lets root write to a read-only file.
    if path.metadata().is_ok_and(|file| file.is_file() && file.permissions().readonly()) {
        let problem = Problem::new("cannot write this file: it is read-only, and has been left as it is");
        return Err(problem.in_file(path.display()).fix("allow writing to it"));
    }
    replace(path, bytes).map_err(|error| {
        let why = reason(&error);
        let problem =
            Problem::new(format!("cannot write this file: {}", why.split(" at path").next().unwrap_or(&why)));
        problem
            .in_file(path.display())
            .fix("free some space or allow writing there; the old contents are safe")
    })
}

/// Reads a file that is about to be replaced. `None` if it does not exist. An unreadable file is an error, so that data
/// that may be valuable is not overwritten.
pub fn read_old(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    path.is_file().then(|| fs::read(path)).transpose().map_err(|error| {
        Problem::new(format!("cannot read this file, so it has been left as it is: {}", reason(&error)))
            .in_file(path.display())
            .fix("allow reading it, or move it away")
    })
}

/// Writes to a path that the user named, but replaces an existing file only if it is blank or passes `is_same_sort`.
/// Levels and recordings are both `.yaml`, so a wrong tab completion could otherwise destroy a level.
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
    // A device or a pipe, such as /dev/stdout, is written to and not replaced.
    match path.metadata() {
        Ok(found) if !found.is_file() => return fs::write(path, bytes),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let path = path::absolute(path)?;
    make_folder(path.parent().unwrap_or(&path))?;
    draft::replace(&real_path(&path), bytes, is_in_saves(&path))
}

fn is_in_saves(path: &Path) -> bool {
    path.ancestors().skip(1).any(|outer| outer.ends_with("saves"))
}

/// Creates a folder and its parents. Inside `saves/`, each new folder inherits its parent's group and mode, so that
/// pupils with separate OS accounts can share it.
fn make_folder(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else { return Ok(()) };
    make_folder(parent)?;
    match fs::create_dir(folder) {
        Err(_) if folder.is_dir() => Ok(()),
        Ok(()) if cfg!(unix) && is_in_saves(folder) => {
            draft::take_group(folder, parent);
            fs::set_permissions(folder, parent.metadata()?.permissions()).or(Ok(()))
        }
        made => made,
    }
}

/// Opens a file to take a lock on, and creates it if need be.
pub fn open_lock(path: &Path) -> io::Result<File> {
    path.parent().map(make_folder);
    // Windows cannot lock a file that is open only to append.
    let opened = File::options().write(true).create(true).truncate(false).open(path);
    // Another account's file may only open read-only, which is enough to lock it.
    opened.or_else(|error| File::open(path).or(Err(error)))
}

/// An unused name in `saves/damaged/`.
fn place_aside(saves: &Path, path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut places = (1..u32::MAX).map(|number| saves.join("damaged").join(format!("{stem}.{number}.yaml")));
    places.find(|place| !place.exists()).unwrap_or_default()
}

/// Copies a file into `saves/damaged/`. Used for a partly damaged file that stays in use.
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
