//! Stand-ins for the signs that an ASCII terminal lacks.

use unicode_normalization::UnicodeNormalization;

#[rustfmt::skip]
const STAND_INS: [(&str, char); 16] = [
    ("─━—–", '-'), ("│┃", '|'), ("╭╮╰╯", '+'), ("█▓", '#'), ("▒", '%'), ("░", ':'), ("·…", '.'), ("♥★", '*'),
    ("←◂", '<'), ("→▸►", '>'), ("↑▴", '^'), ("↓▾", 'v'), ("‘’", '\''), ("∵", ':'), ("◆■", '#'), ("●", 'o'),
];

fn stand_in(sign: char) -> Option<char> {
    STAND_INS.iter().find(|(signs, _)| signs.contains(sign)).map(|&(_, stand_in)| stand_in)
}

/// For one cell of the screen, which must hold something: a letter loses its accents, and the rest is `?`.
pub fn as_ascii(symbol: &str) -> char {
    let known = symbol.chars().next().and_then(stand_in);
    known.or(symbol.nfd().next().filter(char::is_ascii)).unwrap_or('?')
}

/// Letters are left alone, since a name or a message in another script must not be lost.
pub fn with_ascii_signs(text: &str) -> String {
    text.chars().map(|c| stand_in(c).unwrap_or(c)).collect()
}
