//! A recording in version 2 of asciinema's format: a header, and then one event a line.

use serde_json::json;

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
