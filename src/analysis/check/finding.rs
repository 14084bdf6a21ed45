//! What a check has found.

use crate::report::Problems;

/// One file's result.
pub struct Finding {
    pub subject: String,
    pub result: Result<Passed, Problems>,
}

pub struct Passed {
    /// What the check verified.
    pub summary: String,
    pub warnings: Vec<String>,
}
