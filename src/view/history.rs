//! An entity's past, turn by turn.

use super::Account;
use crate::report::words::{listed, printable};
use crate::world::Cell;

#[derive(Default)]
pub struct Sight {
    pub cells: Vec<Cell>,
    /// True if the cells come from the rules' overlay. False if they are a generic line of sight, which the rules may
    /// not use.
    pub is_painted: bool,
}

/// One entity's part in one turn.
pub struct Episode {
    pub turn: u32,
    /// What the player did.
    pub input: String,
    pub account: Account,
    /// The hooks that ran for the entity, each with the mod or game that owns it.
    pub hooks: Vec<String>,
    /// The changes to the entity's fields, as in `lives 9 → 8`.
    pub changes: Vec<String>,
    /// An excerpt of the script around the line that decided the action: (line number, text, is the deciding line).
    pub source: Vec<(usize, String, bool)>,
}

impl Episode {
    /// A one-line summary of the turn.
    pub fn summary(&self) -> String {
        let Account { did, reason, .. } = &self.account;
        let reason = reason.as_ref().map(|reason| format!(", because {reason}")).unwrap_or_default();
        printable(&format!("Turn {}, {}: {did}{reason}", self.turn, self.input))
    }

    /// (label, text) pairs for the hooks, the changed fields and the deciding line. Empty entries are omitted.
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
