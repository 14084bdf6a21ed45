//! Taking the terminal over, and always giving it back.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::cursor::Show;
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{Inbox, Wake};
use crate::report::Problem;
use crate::ui::event::Event;
use crate::ui::keys::Key;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Clicks and the wheel only. Reporting every movement would wake an idle game.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

pub struct Terminal {
    /// Never dropped: ratatui would try to show the cursor, and panic if the window has closed.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub inbox: Inbox,
    waiting: Option<Key>,
}

fn take() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    #[cfg(windows)]
    execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
    execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All), Print(MOUSE_ON))
}

fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        #[cfg(windows)]
        execute!(io::stdout(), crossterm::event::DisableMouseCapture).ok();
        write!(io::stdout(), "{MOUSE_OFF}").ok();
        execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

impl Terminal {
    pub fn open() -> Result<Self, Problem> {
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        // Signals are caught first, so that none can fall between raw mode and its handler.
        let inbox = Inbox::for_terminal();
        let screen = take().and_then(|()| {
            ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))
        });
        let screen = screen.map_err(|error| {
            give_back();
            Problem::new(format!("cannot use this terminal: {error}")).fix("try --plain")
        })?;
        Ok(Self { screen: ManuallyDrop::new(screen), inbox, waiting: None })
    }

    /// `paint` returns where the cursor is to show. A terminal that has gone is noticed by `wait`.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) {
        let drawn = self.screen.draw(|frame| {
            if let Some(position) = paint(frame.buffer_mut()) {
                frame.set_cursor_position(position);
            }
        });
        drawn.ok();
    }

    /// Deals with whatever concerns only the terminal, and then returns a tick.
    pub fn wait(&mut self, timeout: Option<Duration>) -> Event {
        if let Some(key) = self.waiting.take() {
            return Event::Key(key);
        }
        match self.inbox.wait(timeout) {
            Wake::Leave => return Event::Interrupt,
            Wake::FilesChanged => return Event::FilesChanged,
            Wake::Suspend => self.suspend(),
            Wake::Continue => self.retake(),
            Wake::Terminal(event) => match Key::of(&event) {
                Some(Key::Control('c')) => return Event::Interrupt,
                Some(Key::Control('z')) => self.suspend(),
                Some(Key::Control('l')) => self.retake(),
                Some(key) if Key::follows_escape(&event) => {
                    self.waiting = Some(key);
                    return Event::Key(Key::Escape);
                }
                Some(key) => return Event::Key(key),
                None => {}
            },
            Wake::Line(_) | Wake::Tick => {}
        }
        Event::Tick
    }

    fn suspend(&mut self) {
        #[cfg(unix)]
        {
            give_back();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP).ok();
            self.retake();
        }
    }

    fn retake(&mut self) {
        // A shell may have reset the terminal meanwhile, and crossterm would not know.
        terminal::disable_raw_mode().ok();
        take().ok();
        // Forgets the last frame. `Terminal::clear` would too, but it asks the terminal a question and waits.
        self.screen.swap_buffers();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}
