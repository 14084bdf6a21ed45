//! An entity's past, turn by turn.

use super::Account;
use crate::report::words::{listed, printable};
use crate::world::Cell;

#[derive(Default)]
pub struct Sight {
    pub cells: Vec<Cell>,
    /// Whether the rules have painted them. Otherwise they are its line of sight, which they may not use.
    pub is_painted: bool,
}

/// One entity's part in one turn.
pub struct Episode {
    pub turn: u32,
    /// What the player did.
    pub input: String,
    pub account: Account,
    /// Each with the mod or the game that it is from.
    pub hooks: Vec<String>,
    /// Its fields, as in `lives 9 → 8`.
    pub changes: Vec<String>,
    /// The line that decided, and its neighbors, each with its number and whether it is that one.
    pub source: Vec<(usize, String, bool)>,
}

impl Episode {
    /// On one line.
    pub fn summary(&self) -> String {
        let Account { did, reason, .. } = &self.account;
        let reason = reason.as_ref().map(|reason| format!(", because {reason}")).unwrap_or_default();
        printable(&format!("Turn {}, {}: {did}{reason}", self.turn, self.input))
    }

    /// Each with its label. Those with nothing to say are left out.
    pub fn details(&self) -> Vec<(&'static str, String)> {
        let details = [
            ("Hooks", listed(&self.hooks)),
            ("Set", listed(&self.changes)),
            ("Line", self.account.origin.clone().unwrap_or_default()),
        ];
        details
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(label, text)| (label, printable(&text)))
            .collect()
    }

    pub fn source_lines(&self) -> impl Iterator<Item = (String, bool)> {
        let indent = |(_, text, _): &(usize, String, bool)| {
            (!text.trim().is_empty()).then(|| text.len() - text.trim_start_matches([' ', '\t']).len())
        };
        let margin = self.source.iter().filter_map(indent).min().unwrap_or(0);
        self.source.iter().map(move |&(number, ref text, is_it)| {
            let sign = if is_it { '>' } else { ' ' };
            (printable(&format!("{sign}{number:>3} {}", text.get(margin..).unwrap_or_default())), is_it)
        })
    }
}
