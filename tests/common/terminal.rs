//! The real binary in a pseudo-terminal, and the screen as a terminal would show it.
#![allow(dead_code, reason = "each test binary uses its own part of this")]

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::common::{BINARY, Home};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ENTER: &str = "\r";
pub const ESCAPE: &str = "\x1b";

/// How long a test waits before it gives up. It is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Seen {
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub bytes: Vec<u8>,
    is_closing: bool,
}

impl Seen {
    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }
}

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// `None` once it has been closed.
    window: Option<Window>,
    seen: Arc<(Mutex<Seen>, Condvar)>,
}

struct Window {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, pixel_width: 0, pixel_height: 0 }
}

/// The program may be told any size, but the emulated screen needs a little room.
fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells.max(2)).unwrap()
}

impl Terminal {
    /// At 80 by 24.
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        Self::start_with(home, arguments, (80, 24), &[])
    }

    pub fn start_with(home: &Home, arguments: &[&str], size: (u16, u16), variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        Self::launch(home, command, size, variables)
    }

    pub fn launch(
        home: &Home,
        mut command: CommandBuilder,
        (columns, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        command.cwd(home.path(""));
        command.env("STRAYCAT_HOME", home.path(""));
        command.env_remove("NO_COLOR");
        command.env_remove("COLORTERM");
        // With 16 colours a board is in letters, which a test can read.
        for (name, value) in [("TERM", "xterm"), ("LC_ALL", "C.UTF-8")].iter().chain(variables) {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = vt100::Parser::new(side(rows), side(columns), 0);
        let seen =
            Arc::new((Mutex::new(Seen { parser, bytes: Vec::new(), is_closing: false }), Condvar::new()));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), seen.clone());
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                let mut seen = shared.0.lock().unwrap();
                seen.parser.process(&buffer[..length]);
                seen.bytes.extend(&buffer[..length]);
                shared.1.notify_all();
                if seen.is_closing {
                    break;
                }
            }
        });
        let window = Window { keyboard: pair.master.take_writer().unwrap(), master: pair.master };
        Self { child, window: Some(window), seen }
    }

    pub fn master(&self) -> &dyn MasterPty {
        &*self.window.as_ref().unwrap().master
    }

    /// Hangs up, as a terminal does when its window is closed.
    pub fn close_window(&mut self) -> &mut Self {
        // The reading thread holds the line open too, and lets go at the next output. A resize brings some.
        self.seen.0.lock().unwrap().is_closing = true;
        self.resize(81, 25).window = None;
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.window.as_mut().unwrap().keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for the text to show, and clicks on its first character.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.shows(text).look(|seen| {
            seen.text().lines().zip(1..).find_map(|(line, row)| {
                Some(format!("{};{row}", line[..line.find(text)?].chars().count() + 1))
            })
        });
        self.press(&format!("\x1b[<0;{0}M\x1b[<0;{0}m", place.unwrap()))
    }

    /// Has the screen drawn anew, and waits for all of it. Every key before this has then been dealt with.
    #[track_caller]
    pub fn redraw(&mut self) -> &mut Self {
        // Ctrl-L takes the alternate screen again.
        self.draws_after("\x1b[?1049h", |terminal| terminal.press("\x0c"))
    }

    /// Does something, and waits for the program to write `sign` and then finish a frame.
    #[track_caller]
    pub fn draws_after(&mut self, sign: &str, act: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let from = self.look(|seen| seen.bytes.len());
        act(self).until("a whole frame", |seen| {
            let written = String::from_utf8_lossy(&seen.bytes[from..]);
            // Each frame ends by hiding or showing the cursor.
            written.split_once(sign).is_some_and(|(_, frame)| frame.contains("\x1b[?25"))
        })
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.seen.0.lock().unwrap().parser.screen_mut().set_size(side(rows), side(columns));
        self.master().resize(size(columns, rows)).unwrap();
        self
    }

    pub fn look<T>(&self, look: impl FnOnce(&Seen) -> T) -> T {
        look(&self.seen.0.lock().unwrap())
    }

    pub fn screen(&self) -> String {
        self.look(Seen::text)
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_so: impl Fn(&Seen) -> bool) -> &mut Self {
        let waited =
            self.seen.1.wait_timeout_while(self.seen.0.lock().unwrap(), PATIENCE, |seen| !is_so(seen));
        let has_given_up = waited.unwrap().1.timed_out();
        assert!(!has_given_up, "waited in vain for {what}:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?}"), |seen| seen.text().contains(text))
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?} to go"), |seen| !seen.text().contains(text))
    }

    /// Waits for the program to end, and gives its exit status.
    #[track_caller]
    pub fn ends(&mut self) -> u32 {
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            thread::sleep(Duration::from_millis(5));
        }
        panic!("the program did not end:\n{}", self.screen());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.child.kill().ok();
        }
    }
}
