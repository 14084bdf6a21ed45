//! The temporary file that a write goes to first, and clearing away those that a killed game has left.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".straycat-draft-";
/// No write takes this long.
const OLD: Duration = Duration::from_secs(60 * 60);

/// A draft is locked before its first byte, and the system lets go of the lock if the game dies.
pub fn new_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    // As for any new file: classmates must be able to read each other's scores.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let draft = builder.prefix(PREFIX).tempfile_in(folder)?;
    // Where there are no locks, nothing is taken for abandoned either.
    draft.as_file().try_lock().ok();
    Ok(draft)
}

pub fn clear_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
        fs::remove_file(entry.path()).ok();
    }
}

fn is_abandoned(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().into_owned();
    let is_locking = name.starts_with(PREFIX);
    // Release 0.1 took no lock, and used a name that other programs use too.
    let is_of_first_release =
        || name.len() == 10 && name.starts_with(".tmp") && entry.path().iter().any(|part| part == "saves");
    if !is_locking && !is_of_first_release() {
        return false;
    }
    let Some(file) = entry.metadata().ok().filter(|file| file.is_file()) else { return false };
    let is_old = file.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > OLD));
    (is_old || (is_locking && file.len() > 0))
        && File::open(entry.path()).is_ok_and(|file| file.try_lock_shared().is_ok())
}
