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
use ratatui::layout::Position;

use super::canvas::{Canvas, adapt};
use super::keys::Key;
use super::settings::Settings;
use super::wake::{Wake, Waker};
use crate::report::Problem;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Clicks and the wheel only. Reporting every movement would wake an idle game.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

pub enum Input {
    Key(Key),
    FilesChanged,
    /// Time has passed, or the window needs drawing again.
    Nothing,
    Leave,
}

pub struct Terminal {
    /// Never dropped: ratatui would try to show the cursor, and panic if the window has closed.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub waker: Waker,
    pub settings: Settings,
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
    pub fn open(settings: Settings) -> Result<Self, Problem> {
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        // Signals are caught first, so that none can fall between raw mode and its handler.
        let waker = Waker::for_terminal();
        let screen = take().and_then(|()| {
            ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))
        });
        let screen = screen.map_err(|error| {
            give_back();
            Problem::new(format!("cannot use this terminal: {error}")).fix("try --plain")
        })?;
        Ok(Self { screen: ManuallyDrop::new(screen), waker, settings, waiting: None })
    }

    /// `paint` returns where the cursor is to show. A terminal that has gone is noticed by `wait`.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Canvas<'_>, &Settings) -> Option<Position>) {
        let settings = &self.settings;
        let drawn = self.screen.draw(|frame| {
            let cursor = paint(&mut Canvas::new(frame.buffer_mut()), settings);
            adapt(frame.buffer_mut(), settings);
            if let Some(position) = cursor {
                frame.set_cursor_position(position);
            }
        });
        drawn.ok();
    }

    pub fn wait(&mut self, timeout: Option<Duration>) -> Input {
        if let Some(key) = self.waiting.take() {
            return Input::Key(key);
        }
        match self.waker.wait(timeout) {
            Wake::Leave => return Input::Leave,
            Wake::FilesChanged => return Input::FilesChanged,
            Wake::Suspend => self.suspend(),
            Wake::Continue => self.retake(),
            Wake::Terminal(event) => match Key::of(&event) {
                Some(Key::Control('c')) => return Input::Leave,
                Some(Key::Control('z')) => self.suspend(),
                Some(Key::Control('l')) => self.retake(),
                Some(key) if Key::follows_escape(&event) => {
                    self.waiting = Some(key);
                    return Input::Key(Key::Escape);
                }
                Some(key) => return Input::Key(key),
                None => {}
            },
            Wake::Line(_) | Wake::Tick => {}
        }
        Input::Nothing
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
