//! Path resolution, to tell whether two paths refer to the same file.

use std::path::{self, Path, PathBuf};

use itertools::Itertools;

/// The same symlink limit as Linux. It stops symlink cycles.
const MAX_LINKS: usize = 40;

/// The absolute path with every link and `..` resolved. Unlike `canonicalize`, it works for a file that does not
/// exist yet, and for a link to one.
pub fn real_path(path: &Path) -> PathBuf {
    let (mut real, mut rest) = (PathBuf::new(), path::absolute(path).unwrap_or(path.into()));
    let mut links = 0;
    loop {
        let mut parts = rest.components();
        match parts.next() {
            None => return real.canonicalize().unwrap_or(real),
            Some(path::Component::ParentDir) => _ = real.pop(),
            Some(path::Component::CurDir) => {}
            Some(part) => real.push(part),
        }
        rest = match real.read_link() {
            Ok(target) if links < MAX_LINKS => {
                links += 1;
                real.pop();
                target.join(parts.as_path())
            }
            _ => parts.as_path().into(),
        };
    }
}

/// A relative path as a name, which has `/` between its parts on every system.
pub fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).join("/")
}

/// Hard links to one file count as the same.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(a), Ok(b)) = (a.metadata(), b.metadata()) {
        use std::os::unix::fs::MetadataExt;
        return (a.dev(), a.ino()) == (b.dev(), b.ino());
    }
    real_path(a) == real_path(b)
}
