//! Small pieces of wording: safe text, lists, counts and "did you mean".

/// Text that is safe to show on one line of a terminal: nothing in it can act as an escape sequence.
pub fn printable(text: &str) -> String {
    if text.chars().all(is_printable) {
        return text.into();
    }
    let stand_in = |c| if matches!(c, '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}') { ' ' } else { '?' };
    text.chars().map(|c| if is_printable(c) { c } else { stand_in(c) }).collect()
}

/// False for control characters, line separators and bidirectional formatting characters.
pub fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As [`printable`], but line breaks stay.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// Cuts text that is too long to quote in a message.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((at, _)) => format!("{}...", &text[..at]),
        None => text.to_owned(),
    }
}

/// Truncates and sanitizes a script's text for one line of a terminal.
pub fn one_line(text: &str, most: usize) -> String {
    printable(&shortened(text, most))
}

/// Truncates and sanitizes a script's text for the message log.
pub fn paragraph(text: &str) -> String {
    const MAX_LENGTH: usize = 2_000;
    printable_lines(&shortened(text, MAX_LENGTH))
}

/// `1 dog`, `2 dogs`.
pub fn counted(count: impl TryInto<i64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(i64::MAX);
    let ending = if count == 1 || noun.ends_with('s') { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// `a, b, c`.
pub fn listed<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    words.into_iter().map(|word| word.as_ref().to_owned()).collect::<Vec<_>>().join(", ")
}

/// `a, b, and 7 more`.
pub fn first_few<S: AsRef<str>>(words: impl IntoIterator<Item = S>, most: usize) -> String {
    let mut words = words.into_iter();
    match (listed(words.by_ref().take(most)), words.count()) {
        (all, 0) => all,
        (first, more) => format!("{first}, and {more} more"),
    }
}

/// Whether two spellings name the same key or value: `maxTurns`, `MaxTurns` and `max_turns` do.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).flat_map(char::to_lowercase)
    }
    a == b || (letters(a).eq(letters(b)) && letters(a).next().is_some())
}

/// The known word nearest to `word` by edit distance, if it is near enough to be a typo.
pub fn closest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Option<String> {
    let word = shortened(word, 60).to_lowercase();
    let allowed = (word.chars().count() + 1) / 3;
    known
        .into_iter()
        .map(|known| (strsim::osa_distance(&word, &known.as_ref().to_lowercase()), known.as_ref().to_owned()))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, known)| known)
}

/// Help text for an unknown word: "did you mean", or else a list of all valid words.
pub fn suggestion<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let known: Vec<S> = known.into_iter().collect();
    match closest(word, &known) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if known.is_empty() => String::new(),
        None => format!("use one of: {}", listed(&known)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_are_defused() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\tb"), "a?[2J?? b");
    }

    #[test]
    fn a_slip_gets_the_word_meant_and_anything_else_gets_the_list() {
        assert_eq!(suggestion("tress", ["dog", "tree"]), "did you mean `tree`?");
        assert_eq!(suggestion("sigth", ["sight"]), "did you mean `sight`?");
        assert_eq!(suggestion("lamp", ["dog", "tree"]), "use one of: dog, tree");
    }

    #[test]
    fn names_match_in_any_case_and_with_any_separator() {
        assert!(same_name("Max_turns", "maxTurns"));
        assert!(!same_name("-", "_"));
    }
}
