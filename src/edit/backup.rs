//! Keeping the editor's unsaved work for next time, and bringing back what was kept.

use std::mem;
use std::time::SystemTime;

use super::Editor;
use crate::report::{Problem, Problems};
use crate::storage::Unsaved;
use crate::yaml::with_text;

impl Editor {
    /// Brings back the newest work that a closed window has left, and notes any other.
    pub(super) fn restore_unsaved(&mut self) -> Result<(), Problems> {
        for copy in Unsaved::left_behind(self.home(), self.path())? {
            if self.is_changed() {
                self.other_unsaved.push(copy);
            } else if let Some(copy) = copy.claim() {
                self.take_over(copy)?;
            }
        }
        Ok(())
    }

    fn take_over(&mut self, copy: Unsaved) -> Result<(), Problems> {
        self.replace(&with_text(&self.file.source, &copy.work.text))?;
        self.has_conflict = self.is_changed() && copy.work.base != self.file.source.fingerprint();
        self.unsaved = copy;
        if !self.is_changed() {
            self.forget_unsaved();
        }
        Ok(())
    }

    /// When each of the other closed windows last kept its work on this level, newest first.
    pub fn other_unsaved(&self) -> impl Iterator<Item = SystemTime> {
        self.other_unsaved.iter().map(|copy| copy.written_at)
    }

    /// Takes up one of those. The work that is shown now is kept, and takes its place among them.
    pub fn switch_to_unsaved(&mut self, index: usize) -> Result<(), Problems> {
        self.keep_unsaved()?;
        let copy = self.other_unsaved.remove(index).claim();
        self.take_over(copy.ok_or_else(|| Problem::new("another window has taken up that work"))?)?;
        self.other_unsaved = Unsaved::left_behind(self.home(), self.path())?;
        Ok(())
    }

    pub fn keep_unsaved(&mut self) -> Result<(), Problem> {
        if !self.is_changed() {
            self.forget_unsaved();
            return Ok(());
        }
        // No fingerprint is empty, so a conflict that is still open will be asked about again.
        let base = if self.has_conflict { String::new() } else { self.file.source.fingerprint() };
        self.unsaved.write(base, self.source().text.clone())
    }

    /// Deletes this window's copy, and no other.
    pub fn forget_unsaved(&mut self) {
        let fresh = Unsaved::new(self.home(), self.path());
        mem::replace(&mut self.unsaved, fresh).delete();
    }
}
