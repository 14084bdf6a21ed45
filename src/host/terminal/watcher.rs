//! Waking the game when one of its files may have changed. Where that fails, a change is still noticed at the
//! next key.

use std::collections::BTreeSet;
use std::fs;
use std::iter::successors;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use notify::{EventKind, RecursiveMode, Watcher as _};

use super::inbox::Wake;

pub struct Watcher {
    sender: Sender<Wake>,
    system: Option<notify::RecommendedWatcher>,
    files: Vec<PathBuf>,
    folders: BTreeSet<PathBuf>,
}

impl Watcher {
    pub fn new(sender: Sender<Wake>) -> Self {
        Self { sender, system: None, files: Vec::new(), folders: BTreeSet::new() }
    }

    pub fn watch(&mut self, files: &[&Path]) {
        if self.files != files {
            self.files = files.iter().map(PathBuf::from).collect();
            self.renew();
        }
    }

    /// Re-registers the watches. Call it after any change: a folder may have been created, or deleted along with its
    /// watch.
    pub fn renew(&mut self) {
        if self.system.is_none() {
            self.system = settled_watcher(self.sender.clone());
        }
        let Some(system) = &mut self.system else { return };
        // Repeat until the set is stable, since a folder may be created before the watch on its parent starts.
        loop {
            let folders: BTreeSet<PathBuf> = self.files.iter().flat_map(|file| folders_of(file)).collect();
            for gone in self.folders.difference(&folders) {
                system.unwatch(gone).ok();
            }
            for folder in &folders {
                system.watch(folder, RecursiveMode::NonRecursive).ok();
            }
            if folders == self.folders {
                return;
            }
            self.folders = folders;
            self.sender.send(Wake::FilesChanged).ok();
        }
    }
}

/// The folders to watch for a file: those of the file and of its symlink targets, or their nearest existing ancestors.
/// Watching the file itself would not work, since many editors save by replacing it.
fn folders_of(file: &Path) -> impl Iterator<Item = PathBuf> {
    const MAX_LINKS: usize = 8;
    let links =
        successors(Some(file.to_owned()), |link| Some(link.parent()?.join(fs::read_link(link).ok()?)));
    links
        .take(MAX_LINKS)
        .filter_map(|path| path.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok()))
}

/// A debounced watcher, which reports a burst of changes once.
fn settled_watcher(sender: Sender<Wake>) -> Option<notify::RecommendedWatcher> {
    const SETTLING: Duration = Duration::from_millis(60);
    const MAX_BURST: Duration = Duration::from_millis(600);
    let (changed, changes) = sync_channel(1);
    thread::spawn(move || {
        while changes.recv().is_ok() {
            let began = Instant::now();
            while began.elapsed() < MAX_BURST && changes.recv_timeout(SETTLING).is_ok() {}
            sender.send(Wake::FilesChanged).ok();
        }
    });
    let on_event = move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| !matches!(event.kind, EventKind::Access(_))) {
            changed.try_send(()).ok();
        }
    };
    notify::recommended_watcher(on_event).ok()
}
