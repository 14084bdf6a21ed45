//! Serde-based YAML for the files that the engine writes itself, such as saves.

use serde::de::DeserializeOwned;

use super::syntax::too_deep;

/// serde_yaml takes quadratic time in bracket depth, so a text with more brackets than this gets a depth check first.
const MANY_BRACKETS: usize = 4_000;

/// Any YAML, kept as it was read.
pub type Raw = serde_yaml::Value;

pub fn to_text(value: &impl serde::Serialize) -> String {
    serde_yaml::to_string(value).expect("the engine's own records are plain data")
}

pub fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    // The brackets may be inside strings, so parse the start of the text to learn whether they really nest.
    if let Some((at, _)) = text.match_indices(['[', '{']).nth(MANY_BRACKETS)
        && let Err(error) = serde_yaml::from_str::<Raw>(&text[..at])
        && error.to_string().starts_with("recursion limit")
    {
        return Err(too_deep());
    }
    serde_yaml::from_str(text).map_err(|error| error.to_string())
}
