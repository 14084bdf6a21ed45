//! Text files as editors really save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};
use std::str;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::report::{Problem, Source};

const MAX_BYTES: u64 = 1 << 20;

/// Reads a level or script. `name` is what messages will call it.
pub fn read(path: &Path, name: &str) -> Result<Arc<Source>, Problem> {
    let cannot = |why: String| Problem::new(format!("cannot read this file: {why}")).in_file(name);
    // Opening a pipe would wait for ever.
    if !path.metadata().map_err(|error| cannot(reason(&error)))?.is_file() {
        return Err(cannot("it is not an ordinary file".into()));
    }
    let mut bytes = Vec::new();
    let file = File::open(path);
    file.and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot(reason(&error)))?;
    if bytes.len() as u64 > MAX_BYTES {
        let problem = Problem::new("this file is larger than the limit of 1 MiB").in_file(name);
        return Err(problem.fix("split it into smaller files"));
    }
    let text = decode(&bytes);
    if text.contains('\0') || text.starts_with("{\\rtf") {
        return Err(Problem::new("this is not a plain text file").in_file(name).fix("save it as plain text"));
    }
    Ok(Source::new(name, Some(path::absolute(path).unwrap_or_else(|_| path.into())), text))
}

/// UTF-8 or UTF-16, with or without a byte-order mark, else Windows-1252. Line ends become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let guess = match bytes {
        [1..=255, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((guess, 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // 0x1a is the end-of-file mark of DOS editors.
    text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

/// Why a file operation failed, without the system's error number.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let units = || "né: 1\r\n".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        let marked = [&[0xff, 0xfe], &little[..]].concat();
        for bytes in ["\u{feff}né: 1\r".as_bytes(), b"n\xe9: 1\n", &little, &big, &marked] {
            assert_eq!(decode(bytes), "né: 1\n");
        }
    }
}
