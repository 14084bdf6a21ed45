//! Watching a recording.

use std::time::{Duration, Instant};

use super::board::{Board, Tile};
use super::canvas::{ACCENT, BOLD, CHOSEN, Canvas, FAINT, PLAIN, wrapped};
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
const DEFAULT_SPEED: usize = 2;
const MAX_DETAIL_LINES: usize = 3;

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
        speed: DEFAULT_SPEED,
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
        let mut details = wrapped(&printable(&difference.details.join("; ")), screen.width);
        if details.len() > MAX_DETAIL_LINES {
            details.truncate(MAX_DETAIL_LINES - 1);
            details.push("and more, which --plain lists".into());
        }
        for (line, y) in details.iter().zip(1..) {
            screen.put_centred(y, line, PLAIN);
        }
        let top = 1 + details.len() as i32;
        let half = screen.width / 2;
        for (x, label, frame, other) in [
            (0, "As recorded", &difference.recorded, &difference.now),
            (half, "Now", &difference.now, &difference.recorded),
        ] {
            screen.part(x, top, half, 1).put_centred(0, label, BOLD);
            draw_frame(&mut screen.part(x, top + 1, half, screen.height - top - 2), frame, Some(other));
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
