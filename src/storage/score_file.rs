//! Each player's results are one file in `saves/scores/`. A score table is built by merging all of those files.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{set_aside, write_whole, yaml_files};
use super::envelope::{self, ReadError};
use super::{Name, Score};
use crate::files::{self, Home};
use crate::level::Playlist;
use crate::report::Problem;
use crate::report::words::listed;
use crate::world::Outcome;
use crate::yaml;

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: Name,
    pub rank: usize,
    pub score: Score,
    /// Whether it was made in an earlier edition of its campaign. Those come last, and are ranked among themselves.
    pub is_outdated: bool,
}

impl Entry {
    pub fn remarks(&self) -> String {
        let outdated = self.is_outdated.then(|| "earlier rules".to_owned());
        listed(outdated.into_iter().chain([self.score.remarks()]).filter(|remark| !remark.is_empty()))
    }
}

/// Best first. Equal scores share a rank. A player has an entry for each result that is kept.
pub type Table = Vec<Entry>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreFile {
    name: String,
    /// Keyed by playlist id.
    #[serde(default)]
    pub results: BTreeMap<String, Vec<Score>>,
    /// Formats 1 and 2 kept one result for each target. Reading moves them into `results`.
    #[serde(default, skip_serializing)]
    best: BTreeMap<String, Score>,
}

/// The path of the backup. It is written together with the score file, since a backup of the previous version would
/// lack the newest result.
fn spare_copy(path: &Path) -> PathBuf {
    path.with_file_name("copies").join(path.file_name().unwrap_or_default())
}

impl ScoreFile {
    fn parse(text: &str) -> Result<Self, String> {
        let mut file: Self = yaml::from_text(text)?;
        Name::new(&file.name).map_err(|problem| problem.message)?;
        file.results
            .extend(std::mem::take(&mut file.best).into_iter().map(|(target, best)| (target, vec![best])));
        Ok(file)
    }

    fn read(path: &Path) -> Result<Self, ReadError> {
        envelope::read(path, "score file", Self::parse)
    }

    /// Recovers a damaged file from its backup, or else from the longest run of leading lines that parses.
    fn salvage(path: &Path) -> Option<Self> {
        Self::read(&spare_copy(path)).ok().or_else(|| {
            let text = files::decode(&fs::read(path).ok()?);
            let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with("format:")).collect();
            (1..=lines.len()).rev().find_map(|kept| Self::parse(&lines[..kept].join("\n")).ok())
        })
    }

    /// The caller must hold the player's lock. A damaged file is repaired, and a notice about the repair is returned.
    pub fn open(home: &Home, name: &Name) -> Result<(Self, Option<String>), Problem> {
        let path = name.file_in(&home.path("saves/scores"));
        let blank = || Self { name: name.typed().into(), results: BTreeMap::new(), best: BTreeMap::new() };
        match path.exists().then(|| Self::read(&path)) {
            None => Ok((blank(), None)),
            Some(Ok(file)) => Ok((file, None)),
            Some(Err(ReadError::Unavailable(problem))) => Err(problem),
            Some(Err(ReadError::Damaged(_))) => {
                let has_copy = Self::read(&spare_copy(&path)).is_ok();
                let file = Self::salvage(&path).unwrap_or_else(blank);
                let aside = set_aside(&home.path("saves"), &path)?;
                file.write(home, name)?;
                let remedy =
                    if has_copy { "restored from its spare copy" } else { "rebuilt from what could be read" };
                let notice = format!(
                    "The score file of {name} was damaged, and has been {remedy}. The damaged one is kept as {}.",
                    aside.display()
                );
                Ok((file, Some(notice)))
            }
        }
    }

    pub fn write(&self, home: &Home, name: &Name) -> Result<(), Problem> {
        let (path, text) = (name.file_in(&home.path("saves/scores")), envelope::seal(self));
        write_whole(&path, text.as_bytes())?;
        write_whole(&spare_copy(&path), text.as_bytes())
    }
}

/// Every playlist's score table, and a problem for each file that could not be read.
pub fn tables(home: &Home) -> (BTreeMap<String, Table>, Vec<Problem>) {
    let (mut tables, mut problems) = (BTreeMap::<String, Table>::new(), Vec::new());
    for path in yaml_files(&home.path("saves/scores")) {
        let file = ScoreFile::read(&path).map(Some).unwrap_or_else(|error| {
            let salvaged =
                matches!(error, ReadError::Damaged(_)).then(|| ScoreFile::salvage(&path)).flatten();
            problems.push(error.into());
            salvaged
        });
        let Some((Ok(name), results)) = file.map(|file| (Name::new(&file.name), file.results)) else {
            continue;
        };
        for (target, scores) in results {
            let entries = scores.into_iter().map(|score| Entry {
                name: name.clone(),
                rank: 0,
                score,
                is_outdated: false,
            });
            tables.entry(target).or_default().extend(entries);
        }
    }
    for (id, table) in &mut tables {
        let edition = Playlist::edition_of(home, id);
        table.sort_by_key(|entry| {
            Reverse((entry.score.edition, entry.score.rank_key(), entry.score.finish()))
        });
        for table in table.chunk_by_mut(|a, b| a.score.edition == b.score.edition) {
            for index in 0..table.len() {
                let better =
                    table.partition_point(|other| other.score.rank_key() > table[index].score.rank_key());
                (table[index].rank, table[index].is_outdated) =
                    (better + 1, table[index].score.edition < edition);
            }
        }
    }
    (tables, problems)
}

pub fn table(home: &Home, target: &str) -> Table {
    let (mut tables, _) = tables(home);
    tables.remove(target).unwrap_or_default()
}

/// Marked or not, and in any edition.
pub fn has_won(table: &Table, name: &Name) -> bool {
    table.iter().any(|entry| entry.name == *name && entry.score.outcome == Some(Outcome::Won))
}
