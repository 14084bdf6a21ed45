//! Watching a recording, and writing one out as an asciicast.

use std::time::{Duration, Instant};

use serde_json::json;

use super::board::{Board, Tile};
use super::canvas::{ACCENT, BOLD, CHOSEN, Canvas, FAINT, PLAIN};
use super::keys::Key;
use super::prose;
use super::settings::Settings;
use super::terminal::{Input, Terminal};
use crate::analysis::{Difference, Rerun};
use crate::files::Home;
use crate::play::{Frame, Recording};
use crate::report::Problems;
use crate::report::words::printable;
use crate::world::Cell;

const TURNS_A_SECOND: [u32; 6] = [1, 2, 4, 8, 16, 32];
const USUAL_SPEED: usize = 2;

struct Viewer<'a> {
    recording: &'a Recording,
    difference: Option<&'a Difference>,
    notes: &'a [String],
    index: usize,
    frame: Frame,
    speed: usize,
    /// When the next turn is due; `None` while paused.
    due: Option<Instant>,
}

pub fn watch(home: &Home, recording: &Recording, rerun: Option<&Rerun>) -> Result<(), Problems> {
    let mut terminal = Terminal::open(Settings::load(home)?)?;
    let difference = rerun.and_then(|rerun| rerun.difference.as_ref());
    let notes = rerun.map_or(&[][..], |rerun| &rerun.notes);
    let index = difference.map_or(0, |difference| difference.index);
    let mut viewer = Viewer {
        recording,
        difference,
        notes,
        index,
        frame: recording.frame(index),
        speed: USUAL_SPEED,
        due: None,
    };
    viewer.set_playing(difference.is_none() && terminal.settings.is_animated);
    loop {
        terminal.draw(|canvas, _| {
            viewer.draw(canvas);
            None
        });
        match terminal.wait(viewer.due.map(|due| due.saturating_duration_since(Instant::now()))) {
            Input::Leave => return Ok(()),
            Input::Key(key) if key.is_letter('x') || key.is_letter('q') => return Ok(()),
            Input::Key(key) => viewer.press(key),
            _ if viewer.due.is_some_and(|due| due <= Instant::now()) => {
                viewer.go_to(viewer.index + 1);
                viewer.set_playing(viewer.parting().is_none());
            }
            _ => {}
        }
    }
}

impl Viewer<'_> {
    fn last(&self) -> usize {
        self.recording.turns.len() - 1
    }

    /// The difference, if this is the turn where it shows.
    fn parting(&self) -> Option<&Difference> {
        self.difference.filter(|difference| difference.index == self.index)
    }

    fn set_playing(&mut self, is_playing: bool) {
        self.due = (is_playing && self.index < self.last())
            .then(|| Instant::now() + Duration::from_secs(1) / TURNS_A_SECOND[self.speed]);
    }

    fn go_to(&mut self, index: usize) {
        self.index = index.min(self.last());
        (self.frame, self.due) = (self.recording.frame(self.index), None);
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Char(' ' | 'p') | Key::Enter => {
                let was_paused = self.due.is_none();
                self.go_to(if self.index == self.last() { 0 } else { self.index });
                self.set_playing(was_paused);
            }
            Key::Right | Key::Char('.') => self.go_to(self.index + 1),
            Key::Left | Key::Char(',') => self.go_to(self.index.saturating_sub(1)),
            Key::Scroll(turns) => self.go_to(self.index.saturating_add_signed(turns as isize)),
            Key::Char('+' | '=') | Key::Up => self.speed = (self.speed + 1).min(TURNS_A_SECOND.len() - 1),
            Key::Char('-') | Key::Down => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Canvas<'_>) {
        let pace = if self.due.is_some() { "pause" } else { "play" };
        let speed = format!("speed {}", TURNS_A_SECOND[self.speed]);
        screen.hints(
            screen.height - 1,
            &[("Space", pace), ("←→", "step"), ("PgUp PgDn", "ten"), ("+-", &speed), ("X", "exit")],
        );
        let Some(difference) = self.parting() else {
            let x = screen.put(1, 0, &format!("Replay {}/{}", self.index, self.last()), ACCENT);
            let x = screen.put(x + 2, 0, &prose::frame_status(&self.frame), BOLD);
            screen.put(x + 2, 0, &printable(&self.notes.join(" ")), FAINT);
            return draw_frame(&mut screen.part(0, 1, screen.width, screen.height - 2), &self.frame, None);
        };
        screen.put_centred(0, &printable(&difference.headline()), ACCENT);
        screen.put_centred(1, &printable(&difference.details.join("; ")), PLAIN);
        let half = screen.width / 2;
        for (x, label, frame, other) in [
            (0, "As recorded", &difference.recorded, &difference.now),
            (half, "Now", &difference.now, &difference.recorded),
        ] {
            screen.part(x, 2, half, 1).put_centred(0, label, BOLD);
            draw_frame(&mut screen.part(x, 3, half, screen.height - 4), frame, Some(other));
        }
    }
}

/// With `other`, the cells that differ from it stand out, and the view scrolls to the first.
fn draw_frame(canvas: &mut Canvas<'_>, frame: &Frame, other: Option<&Frame>) {
    let differs = |cell: Cell| other.is_some_and(|other| other.facts.token(cell) != frame.facts.token(cell));
    let focus = frame.facts.size.cells().find(|&cell| differs(cell)).or(frame.moved);
    let board = Board::fit(frame.facts.size, focus, canvas.width, canvas.height);
    board.draw(&mut canvas.centre(board.width(), board.height()), FAINT, None, |cell| {
        let token = frame.facts.token(cell).filter(|&token| token != '.');
        let style = if differs(cell) { CHOSEN } else { token.map_or(FAINT, |_| BOLD) };
        Tile { text: printable(&token.unwrap_or('·').to_string()), style, ..Tile::default() }
    });
}

/// Version 2 of asciinema's format: a header, and then one event a line.
pub fn asciicast(recording: &Recording) -> String {
    let (mut width, mut height, mut events) = (80, 1, String::new());
    for (frame, index) in recording.frames().zip(0..) {
        let lines = [vec![prose::frame_status(&frame)], prose::labelled(&frame.facts.rows())].concat();
        width = lines.iter().map(|line| super::canvas::width_of(line)).fold(width, i32::max);
        height = height.max(lines.len() + 1);
        let seconds = f64::from(index) / f64::from(TURNS_A_SECOND[USUAL_SPEED]);
        events += &format!(
            "{}\n",
            json!([seconds, "o", format!("\x1b[H{}\x1b[K\x1b[J", lines.join("\x1b[K\r\n"))])
        );
    }
    format!(
        "{}\n{events}",
        json!({ "version": 2, "width": width, "height": height, "title": format!("straycat: {}", printable(&recording.game)) })
    )
}
