//! A recording in version 2 of asciinema's format: a header, and then one event a line.

use serde_json::{Value, json};

use super::prose;
use super::widgets::width_of;
use crate::report::words::printable;
use crate::session::Recording;
use crate::view::labelled;

const TURNS_A_SECOND: f64 = 4.0;
const TO_TOP: &str = "\x1b[H";
const CLEAR_REST_OF_LINE: &str = "\x1b[K";
const CLEAR_BELOW: &str = "\x1b[J";

pub fn asciicast(recording: &Recording) -> String {
    let (mut width, mut height, mut events) = (80, 1, Vec::new());
    for (frame, index) in recording.frames().zip(0..) {
        let lines = [vec![prose::frame_status(&frame)], labelled(&frame.facts.rows())].concat();
        width = lines.iter().map(|line| width_of(line)).fold(width, u16::max);
        height = height.max(lines.len() + 1);
        let text = lines.join(&format!("{CLEAR_REST_OF_LINE}\r\n"));
        let output = format!("{TO_TOP}{text}{CLEAR_REST_OF_LINE}{CLEAR_BELOW}");
        events.push(json!([f64::from(index) / TURNS_A_SECOND, "o", output]).to_string());
    }
    let title = format!("straycat: {}", printable(&recording.game));
    let header = json!({ "version": 2, "width": width, "height": height, "title": title });
    format!("{header}\n{}\n", events.join("\n"))
}

/// Whether a text starts with a header of this format, and goes on with nothing but events.
pub fn is_asciicast(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).map(serde_json::from_str::<Value>);
    let is_header =
        |header: Value| header["version"] == 2 && header["width"].is_u64() && header["height"].is_u64();
    lines.next().is_some_and(|line| line.is_ok_and(is_header))
        && lines.all(|line| line.is_ok_and(|event| event[0].is_number()))
}

#[cfg(test)]
mod tests {
    use super::is_asciicast;

    #[test]
    fn other_json_with_a_version_is_no_asciicast() {
        let header = r#"{"version":2,"width":80,"height":4}"#;
        assert!(is_asciicast(&format!("{header}\n[0.0,\"o\",\"C.N\"]\n")));
        for other in
            [r#"{"version":"1.0.0"}"#, r#"{"version":2}"#, &format!("{header}\n{header}"), "name: Shed"]
        {
            assert!(!is_asciicast(other), "{other}");
        }
    }
}
