//! Players' names, and portable file names derived from them.

use std::fmt;
use std::path::{Path, PathBuf};

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::disk::yaml_files;
use crate::report::words::printable;
use crate::report::{Problem, fingerprint};

const MAX_STEM_LENGTH: usize = 100;

/// A player's name. Names that differ only in case or in Unicode form are equal.
#[derive(Clone, Debug)]
pub struct Name {
    typed: String,
    folded: String,
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&printable(&self.typed))
    }
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, Problem> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Err(Problem::new("a name cannot be empty").fix("give at least one letter"));
        }
        let folded = typed.nfd().default_case_fold().nfkd().default_case_fold().nfkd().collect();
        Ok(Self { typed: typed.into(), folded })
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// A hash that is the same for every spelling of the name, and safe to use in a file name.
    pub fn digest(&self) -> String {
        fingerprint(&self.folded)
    }

    /// This player's file in a folder: an existing file under any spelling of the name, or else the path for a new
    /// file.
    pub fn file_in(&self, folder: &Path) -> PathBuf {
        let tag = format!("~{}", self.digest());
        let is_mine = |path: &PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            stem.ends_with(&tag) || (is_ordinary(&stem) && Self::new(&stem).is_ok_and(|name| name == *self))
        };
        let stem = if is_ordinary(&self.typed) {
            self.typed.clone()
        } else {
            format!("{}{tag}", readable(&self.typed))
        };
        yaml_files(folder).into_iter().find(is_mine).unwrap_or_else(|| folder.join(format!("{stem}.yaml")))
    }
}

/// A portable file stem for a playlist id, which may be a path.
pub fn target_stem(target: &str) -> String {
    let is_simple =
        target.len() <= 60 && target.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '/'));
    if is_simple && !target.starts_with('/') && is_ordinary(&target.replace('/', ".")) {
        return target.replace('/', ".");
    }
    format!("{}~{}", readable(target.rsplit(['/', '\\']).next().unwrap_or(target)), fingerprint(target))
}

/// Whether the text is a valid file name, unchanged, on every OS.
fn is_ordinary(text: &str) -> bool {
    let base = text.split('.').next().unwrap_or(text).trim_end().to_uppercase();
    let is_port =
        (base.starts_with("COM") || base.starts_with("LPT")) && base.chars().skip(3).all(char::is_numeric);
    let is_device =
        matches!(base.as_str(), "CON" | "PRN" | "AUX" | "NUL") || (is_port && base.chars().count() == 4);
    let is_allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || " -_'.".contains(c);
    text.len() <= MAX_STEM_LENGTH
        && text.chars().all(is_allowed)
        && !text.starts_with(['.', '-'])
        && !is_device
}

fn readable(text: &str) -> String {
    text.chars().map(|c| if c.is_alphanumeric() { c } else { '_' }).take(24).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(name: &str) -> String {
        Name::new(name).unwrap().file_in(Path::new("nowhere")).file_name().unwrap().to_string_lossy().into()
    }

    #[test]
    fn an_ordinary_name_is_its_own_file_name() {
        for name in ["Ada", "Mary Jo", "O'Neil", "猫", "J. R.", "scores", "Connie"] {
            assert_eq!(file(name), format!("{name}.yaml"));
        }
    }

    #[test]
    fn a_name_that_some_system_refuses_gets_a_tagged_file() {
        for name in ["CON", "nul.txt", "com1", "..", "../x", "a/b", "a:b", "a\x1bb", &"x".repeat(300)] {
            assert!(file(name).contains('~') && file(name).len() < 60, "{name}");
        }
    }

    #[test]
    fn case_and_unicode_form_make_no_difference() {
        for (a, b) in [("Zoë", "ZOE\u{308}"), ("Straße", "STRASSE"), ("Ａda", "ada")] {
            assert_eq!(Name::new(a).unwrap().digest(), Name::new(b).unwrap().digest());
        }
    }
}
