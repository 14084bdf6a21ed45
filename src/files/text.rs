//! Reads text files in whatever encoding and line endings an editor saved them with.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::report::{Problem, Source};

const MAX_BYTES: u64 = 1 << 20;

/// Reads a level or script. `name` is what messages will call it.
pub fn read(path: &Path, name: &str) -> Result<Arc<Source>, Problem> {
    let cannot = |why: String| Problem::new(format!("cannot read this file: {why}")).in_file(name);
    // Opening a named pipe would block forever.
    if !path.metadata().map_err(|error| cannot(reason(&error)))?.is_file() {
        return Err(cannot("it is not an ordinary file".into()));
    }
    let mut bytes = Vec::new();
    let file = File::open(path);
    file.and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot(reason(&error)))?;
    from_bytes(&bytes, path, name)
}

/// As [`read`], for a file whose bytes have been read already.
pub fn from_bytes(bytes: &[u8], path: &Path, name: &str) -> Result<Arc<Source>, Problem> {
    if bytes.len() as u64 > MAX_BYTES {
        let problem = Problem::new("this file is larger than the limit of 1 MiB").in_file(name);
        return Err(problem.fix("split it into smaller files"));
    }
    let (text, encoding, has_bad_bytes) = likeliest_encoding(bytes).decode(bytes);
    if text.contains('\0') || text.starts_with("{\\rtf") {
        let problem = Problem::new("this is not a plain text file").in_file(name);
        return Err(problem.fix("save it as plain text, in UTF-8"));
    }
    let is_unicode = encoding.name().starts_with("UTF-") && !has_bad_bytes;
    Ok(Arc::new(Source {
        name: name.into(),
        path: Some(path::absolute(path).unwrap_or_else(|_| path.into())),
        text: tidied(&text),
        doubtful_encoding: (!is_unicode).then(|| encoding.name()),
    }))
}

pub(super) fn likeliest_encoding(bytes: &[u8]) -> &'static Encoding {
    // A level has too little non-ASCII text for reliable detection, so bias the detector to Western Europe.
    const REGION: &[u8] = b"uk";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(REGION), Utf8Detection::Allow)
}

/// Decodes standard input, or a file that the engine wrote. It is UTF-8, unless a byte-order mark says otherwise.
pub fn decode(bytes: &[u8]) -> String {
    tidied(&UTF_8.decode(bytes).0)
}

/// Like [`decode`], but `None` if the bytes are not valid in their encoding.
pub fn decode_exactly(bytes: &[u8]) -> Option<String> {
    let (text, _, has_bad_bytes) = UTF_8.decode(bytes);
    (!has_bad_bytes).then(|| tidied(&text))
}

/// Converts line endings to `\n`, and strips a byte-order mark and the DOS end-of-file mark (0x1a).
fn tidied(text: &str) -> String {
    text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

/// Why a file operation failed, without the system's error number.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn source(bytes: &[u8]) -> Arc<Source> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        read(file.path(), "shed.yaml").unwrap()
    }

    #[test]
    fn unicode_is_read_with_no_warning() {
        let units = || "\u{feff}né: 1\r\n".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in ["né: 1\n".as_bytes(), "\u{feff}né: 1\r".as_bytes(), &little, &big] {
            assert_eq!((source(bytes).text.as_str(), source(bytes).warning()), ("né: 1\n", None));
            assert_eq!(decode(bytes), "né: 1\n");
        }
    }

    #[test]
    fn an_older_encoding_is_read_and_named() {
        #[rustfmt::skip]
        let western = [
            "Café", "Où", "Crème", "Año", "¡Olé!", "Größe", "Blåbær", "São João", "Così", "£5", "5 €", "it’s", "naïve",
            "Þór", "½", "C§N", "CéN", "C·°·N", "C¤¤N", "Cø.øN", "œuf", "À",
        ];
        let others = [(WINDOWS_1251, "Кошка идёт через двор, а собаки спят у забора.")];
        for (encoding, words) in western.map(|words| (WINDOWS_1252, words)).into_iter().chain(others) {
            let text = format!("intro: {words}\nmap: |\n  C..N\n");
            let read = source(&encoding.encode(&text).0);
            assert_eq!(read.text, text);
            assert!(read.warning().unwrap().contains(encoding.name()), "{words}");
        }
    }

    #[test]
    fn one_stray_byte_gets_a_warning_with_the_file_and_the_encoding() {
        assert_eq!(
            source(b"name: Caf\xc3\xa9\n# it\x92s pasted\nmap: |\n  C..N\n").warning().unwrap(),
            "shed.yaml is not valid Unicode, and was read as windows-1252. If letters look wrong, mend them \
             and save it as UTF-8."
        );
        assert!(source(b"\xef\xbb\xbfname: it\x92s\n").warning().unwrap().contains("read as UTF-8"));
    }
}
