//! The error of a call that a script made.

use std::{error, fmt};

use crate::report::Problem;

/// Something a script asked for that cannot be done, with the fix. The caller knows the file and line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub message: String,
    pub fix: String,
}

impl Mistake {
    pub fn new(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { message: message.into(), fix: fix.into() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl error::Error for Mistake {}

impl From<Mistake> for Problem {
    fn from(mistake: Mistake) -> Self {
        Self::new(mistake.message).fix(mistake.fix)
    }
}
