//! ASCII substitutes for Unicode symbols.

use unicode_normalization::UnicodeNormalization;

#[rustfmt::skip]
const STAND_INS: [(&str, char); 18] = [
    ("─━—–", '-'), ("│┃", '|'), ("╭╮╰╯", '+'), ("█▓", '#'), ("▒", '%'), ("░", ':'), ("·…", '.'), ("♥★", '*'),
    ("←◂", '<'), ("→▸►", '>'), ("↑▴", '^'), ("↓▾", 'v'), ("‘’", '\''), ("∵", ':'), ("◆■", '#'), ("●", 'o'),
    ("↗↙", '/'), ("↘↖", '\\'),
];

fn stand_in(sign: char) -> Option<char> {
    STAND_INS.iter().find(|(signs, _)| signs.contains(sign)).map(|&(_, stand_in)| stand_in)
}

/// Converts one screen cell to ASCII: a symbol gets its substitute, a letter loses its accents, and anything else
/// becomes `?`.
pub fn as_ascii(symbol: &str) -> char {
    let known = symbol.chars().next().and_then(stand_in);
    known.or(symbol.nfd().next().filter(char::is_ascii)).unwrap_or('?')
}

/// Replaces symbols with ASCII. Letters are left alone, so that names and messages in other alphabets survive.
pub fn with_ascii_signs(text: &str) -> String {
    text.chars().map(|c| stand_in(c).unwrap_or(c)).collect()
}
