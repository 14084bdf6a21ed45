//! Score tables. Each player's bests are a file in `saves/scores/`, and a table is put together on reading.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Name;
use super::disk::{set_aside, write_whole, yaml_files};
use super::envelope::{self, ReadError};
use crate::files::Home;
use crate::level::Ranking;
use crate::play::Mark;
use crate::report::Problem;
use crate::report::words::listed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub game: String,
    pub title: String,
    pub ranking: Ranking,
    pub score: i64,
    /// The level reached.
    pub level: u32,
    pub cleared: u32,
    pub seed: u64,
    pub marks: BTreeSet<Mark>,
}

impl Score {
    /// Higher is better. A game that has got nowhere is last, so that it cannot bar a marked score.
    fn standing(&self) -> (bool, bool, i64, i64) {
        let (first, second) = match self.ranking {
            Ranking::Most => (self.score, self.cleared.into()),
            Ranking::Fewest => (self.cleared.into(), self.score.saturating_neg()),
        };
        (first > 0 || self.cleared > 0, self.marks.is_empty(), first, second)
    }

    /// The marks in words, or nothing.
    pub fn remarks(&self) -> String {
        listed(self.marks.iter().map(|mark| mark.words()))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Card {
    name: String,
    best: BTreeMap<String, Score>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: Name,
    pub rank: usize,
    pub score: Score,
}

/// Best first. Equal scores share a rank.
pub type Table = Vec<Entry>;

fn read_card(path: &Path) -> Result<Card, ReadError> {
    envelope::read(path, "score file", |card: &Card| {
        Name::new(&card.name).map(drop).map_err(|problem| problem.message)
    })
}

/// Every target's table, and a problem for each file that had to be left out.
pub fn tables(home: &Home) -> (BTreeMap<String, Table>, Vec<Problem>) {
    let (mut tables, mut problems) = (BTreeMap::<String, Table>::new(), Vec::new());
    for path in yaml_files(&home.path("saves/scores")) {
        let card = read_card(&path).map_err(Problem::from);
        match card.and_then(|card| Ok((Name::new(&card.name)?, card.best))) {
            Ok((name, best)) => {
                for (target, score) in best {
                    tables.entry(target).or_default().push(Entry { name: name.clone(), rank: 0, score });
                }
            }
            Err(problem) => problems.push(problem),
        }
    }
    for table in tables.values_mut() {
        table.sort_by_key(|entry| Reverse(entry.score.standing()));
        for index in 0..table.len() {
            table[index].rank =
                table.partition_point(|other| other.score.standing() > table[index].score.standing()) + 1;
        }
    }
    (tables, problems)
}

pub fn table(home: &Home, target: &str) -> Table {
    let (mut tables, _) = tables(home);
    tables.remove(target).unwrap_or_default()
}

/// Enters a score, and returns whether it is now the player's best. With `replaces`, it is so in any case.
pub fn submit(home: &Home, name: &Name, target: &str, score: Score, replaces: bool) -> Result<bool, Problem> {
    let path = name.file_in(&home.path("saves/scores"));
    let blank = || Card { name: name.typed().into(), best: BTreeMap::new() };
    let mut card = match path.exists().then(|| read_card(&path)) {
        None => blank(),
        Some(Ok(card)) => card,
        Some(Err(ReadError::Damaged(_))) => set_aside(&home.path("saves"), &path).map(|_| blank())?,
        Some(Err(ReadError::Unavailable(problem))) => return Err(problem),
    };
    if !replaces && card.best.get(target).is_some_and(|best| best.standing() > score.standing()) {
        return Ok(false);
    }
    if card.best.insert(target.into(), score.clone()) != Some(score) {
        write_whole(&path, envelope::seal(&card, 1).as_bytes())?;
    }
    Ok(true)
}
