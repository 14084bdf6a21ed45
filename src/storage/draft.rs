//! Replacing a file's contents so that a kill or a full disk never destroys the old ones.
//!
//! The new contents go to a temporary file beside it, the draft, which is then renamed over it. Where that would
//! lose the file's owner or its hard links, it is overwritten in place instead, with a backup made first.

use std::fs::{self, DirEntry, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".straycat-draft-";
/// An age that no write in progress can reach.
const OLD: Duration = Duration::from_secs(60 * 60);

/// `path` must have its symlinks resolved. `is_shared` means that any account in a classroom may replace the file,
/// whoever owns it.
pub fn replace(path: &Path, bytes: &[u8], is_shared: bool) -> io::Result<()> {
    let (folder, old) = (path.parent().unwrap_or(path), path.metadata().ok());
    // A rename needs write permission only on the folder, so check permission on the file explicitly.
    let is_writable = match old.as_ref().map(|_| File::options().write(true).open(path)) {
        Some(Err(error)) if !is_shared => return Err(error),
        opened => opened.is_some_and(|opened| opened.is_ok()),
    };
    clear_abandoned(folder);
    let mut draft = match new_in(folder, old.is_some()) {
        Err(error) if is_writable && error.kind() == io::ErrorKind::PermissionDenied => {
            return overwrite(path, bytes, &std::env::temp_dir());
        }
        draft => draft?,
    };
    if is_shared {
        take_group(draft.path(), folder);
    }
    if old.is_some_and(|old| !make_like(draft.as_file(), &old)) && is_writable {
        return overwrite(path, bytes, folder);
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    sync_folder(folder);
    Ok(())
}

/// Creates a draft, and locks it before anything is written. The OS releases the lock if the process dies, which is how
/// abandoned drafts are detected.
fn new_in(folder: &Path, is_private: bool) -> io::Result<NamedTempFile> {
    let mut builder = Builder::new();
    // Temporary files are private to their owner by default, but a new file should get its mode from the umask.
    if !is_private {
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let draft = builder.prefix(PREFIX).tempfile_in(folder)?;
    // Ignore failure: on a file system without locks, `is_abandoned` cannot lock either, so the draft is safe.
    draft.as_file().try_lock().ok();
    Ok(draft)
}

/// Copies the old file's owner, group and mode to the draft. Returns whether these and the link count all match, so
/// that a rename would lose nothing.
#[cfg(unix)]
fn make_like(draft: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(draft, None, Some(old.gid())).ok();
    draft.set_permissions(old.permissions()).ok();
    fchown(draft, Some(old.uid()), None).ok();
    let traits = |file: &Metadata| (file.uid(), file.gid(), file.mode(), file.nlink());
    draft.metadata().is_ok_and(|draft| traits(&draft) == traits(old))
}

#[cfg(not(unix))]
fn make_like(_draft: &File, _old: &Metadata) -> bool {
    true
}

/// Gives a new file or folder its parent's group, as the setgid bit would, if the user is in that group.
#[cfg(unix)]
pub fn take_group(path: &Path, folder: &Path) {
    use std::os::unix::fs::{MetadataExt, chown};
    folder.metadata().and_then(|folder| chown(path, None, Some(folder.gid()))).ok();
}

#[cfg(not(unix))]
pub fn take_group(_path: &Path, _folder: &Path) {}

/// Overwrites the file in place after making a backup. If the process is killed midway, the backup remains under a name
/// such as `yard.yaml.old-Xk3Tq9`.
fn overwrite(path: &Path, bytes: &[u8], backup_folder: &Path) -> io::Result<()> {
    let (old, name) = (fs::read(path)?, path.file_name().unwrap_or_default().to_string_lossy());
    let mut backup = Builder::new().prefix(&format!("{name}.old-")).tempfile_in(backup_folder)?;
    backup.write_all(&old)?;
    backup.as_file().sync_all()?;
    sync_folder(backup_folder);
    let mut file = File::options().write(true).open(path)?;
    // Truncate only after writing, so that the disk space for restoring the old contents stays allocated.
    let mut fill = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    let written = fill(bytes);
    if let Err(error) = &written
        && fill(&old).is_err()
    {
        backup.keep()?;
        return Err(io::Error::other(format!(
            "{}, and its old contents are now in {name}.old-*",
            error.kind()
        )));
    }
    written
}

/// Best effort: not every OS can sync a folder, and the file is intact either way.
fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// Deletes the drafts that killed processes have left.
fn clear_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
        fs::remove_file(entry.path()).ok();
    }
}

fn is_abandoned(entry: &DirEntry) -> bool {
    if !entry.file_name().to_string_lossy().starts_with(PREFIX) {
        return false;
    }
    let Some(file) = entry.metadata().ok().filter(|file| file.is_file()) else { return false };
    // An empty draft may be so new that its writer has not locked it yet.
    let is_old = file.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > OLD));
    (is_old || file.len() > 0) && File::open(entry.path()).is_ok_and(|file| file.try_lock_shared().is_ok())
}
