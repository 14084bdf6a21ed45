//! JSON is YAML, but for one escape: it writes an emoji as two halves, which YAML refuses.

pub fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(text).is_ok()
}

/// Writes each such character out. Spaces after the closing quote keep the offsets of all that follows.
pub fn with_halves_joined(json: &str) -> String {
    const PAIR: usize = r"\ud83d\udc1f".len();
    let (mut joined, mut rest) = (String::new(), json);
    while let Some(at) = rest.find(['\\', '"']) {
        joined += &rest[..at];
        rest = &rest[at..];
        let pair = rest.get(..PAIR).filter(|pair| pair.starts_with("\\u"));
        let read = pair.and_then(|pair| serde_json::from_str::<char>(&format!("\"{pair}\"")).ok());
        if let Some(whole) = read {
            joined.push(whole);
            rest = &rest[PAIR..];
        } else {
            let (taken, after) = rest.split_at(if rest.starts_with('"') { 1 } else { 2 });
            joined += taken;
            rest = after;
            if taken == "\"" {
                joined += &" ".repeat(json.len() - rest.len() - joined.len());
            }
        }
    }
    joined + rest
}
