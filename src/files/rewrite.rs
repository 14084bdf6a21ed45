//! Encodes an edited text for writing back. Preserves the file's encoding and line endings, and the exact bytes of
//! every unedited line.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::text::likeliest_encoding;

/// The bytes to write for the text `new`. `bytes` is the file's current content, and `old` is its decoded text. `None`
/// if `bytes` does not round-trip through the file's encoding, so that writing would corrupt it.
pub fn rewritten(bytes: &[u8], old: &str, new: &str) -> Option<Vec<u8>> {
    if old == new {
        return Some(bytes.into());
    }
    let encoding =
        Encoding::for_bom(bytes).map_or_else(|| likeliest_encoding(bytes), |(encoding, _)| encoding);
    let (raw, _) = encoding.decode_without_bom_handling(bytes);
    encoded(&raw, encoding).filter(|again| again == bytes)?;

    let marks = raw.len() - raw.trim_start_matches('\u{feff}').len();
    let body = raw[marks..].trim_end_matches('\x1a');
    let raw_lines = lines_with_ends(body);
    let first_end = raw_lines.first().map(|line| &line[line.trim_end_matches(['\r', '\n']).len()..]);
    let line_end = first_end.filter(|end| !end.is_empty()).unwrap_or("\n");
    let (old, new) = (lines_with_ends(old), lines_with_ends(new));
    let mut text = raw[..marks].to_owned();
    for step in capture_diff_slices(Algorithm::Myers, &old, &new) {
        match step {
            DiffOp::Equal { .. } => text += &raw_lines.get(step.old_range())?.concat(),
            _ => text += &new[step.new_range()].concat().replace('\n', line_end),
        }
    }
    text += &raw[marks + body.len()..];
    // Fall back on UTF-8 if the edit has added a letter that the encoding lacks.
    encoded(&text, encoding).or_else(|| encoded(&text, UTF_8))
}

fn encoded(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(order).collect());
    }
    let (bytes, _, has_lost_letters) = encoding.encode(text);
    (!has_lost_letters).then(|| bytes.into())
}

fn lines_with_ends(mut text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let end = text
            .find(['\r', '\n'])
            .map_or(text.len(), |at| at + 1 + usize::from(text[at..].starts_with("\r\n")));
        let (line, rest) = text.split_at(end);
        lines.push(line);
        text = rest;
    }
    lines
}
