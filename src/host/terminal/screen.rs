//! Puts the terminal into raw mode and the alternate screen, and restores it on exit, panic or suspension.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::{self, ManuallyDrop};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::cursor::Show;
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::inbox::{Inbox, Wake, is_staying};
use super::input::Input;
use super::repeats::{Press, REPEAT_INTERVAL, Repeats};
use super::watcher::Watcher;
use crate::report::Problem;
use crate::ui::{Event, Key};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Clicks, drags and the wheel only. Reporting every movement would wake an idle game.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

pub struct Terminal {
    /// Never dropped: ratatui would try to show the cursor, and panic if the window has closed.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub inbox: Inbox,
    /// An event that was read ahead to tell whether a key is held, and has yet to be handled.
    next: Option<Wake>,
    is_after_key: bool,
    size: Option<Size>,
    pub repeats: Repeats,
    pub watcher: Watcher,
}

fn take() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    #[cfg(windows)]
    execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
    #[cfg(unix)]
    execute!(io::stdout(), crossterm::event::EnableBracketedPaste)?;
    execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All), Print(MOUSE_ON))
}

fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        #[cfg(windows)]
        execute!(io::stdout(), crossterm::event::DisableMouseCapture).ok();
        #[cfg(unix)]
        execute!(io::stdout(), crossterm::event::DisableBracketedPaste).ok();
        write!(io::stdout(), "{MOUSE_OFF}").ok();
        execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

fn is_in_background() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp());
    #[cfg(not(unix))]
    false
}

impl Terminal {
    pub fn open(has_colors: bool) -> Result<Self, Problem> {
        // crossterm obeys NO_COLOR on its own, but `settings.yaml` must be able to override that variable.
        crossterm::style::force_color_output(has_colors);
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        // Signal handlers come first, so that no signal can end the process with the terminal left raw.
        let inbox = Inbox::for_terminal();
        let screen = take().and_then(|()| {
            ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))
        });
        let screen = screen.map_err(|error| {
            give_back();
            Problem::new(format!("cannot use this terminal: {error}")).fix("try --plain")
        })?;
        let watcher = Watcher::new(inbox.sender.clone());
        Ok(Self {
            screen: ManuallyDrop::new(screen),
            inbox,
            next: None,
            is_after_key: false,
            size: None,
            repeats: Repeats::default(),
            watcher,
        })
    }

    /// The window's size, if it has changed since the last call.
    pub fn new_size(&mut self) -> Option<Size> {
        // Querying the size is slow, so skip it in the frame after a key. A resize triggers its own frame.
        if !mem::take(&mut self.is_after_key) {
            self.screen.autoresize().ok();
        }
        let size = self.screen.current_buffer_mut().area.as_size();
        (self.size.replace(size) != Some(size)).then_some(size)
    }

    /// `paint` returns the cursor position. Write errors are ignored, since `wait` detects a closed terminal.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) {
        let cursor = paint(self.screen.current_buffer_mut());
        self.screen.apply_buffer_with_cursor(cursor).ok();
    }

    /// Waits for the next event. An event that concerns only the terminal, such as Ctrl-L, is handled here and returned
    /// as a tick. Ctrl-Z suspends the game, unless `takes_control_z` is set.
    pub fn wait(&mut self, timeout: Option<Duration>, takes_control_z: bool) -> Event {
        match self.next.take().filter(|_| is_staying()).unwrap_or_else(|| self.inbox.wait(timeout)) {
            Wake::FilesChanged => {
                self.watcher.renew();
                return Event::FilesChanged(Vec::new());
            }
            Wake::Suspend => self.suspend(),
            Wake::Terminal(Input::Key(Key::Control('z'), _)) if !takes_control_z => self.suspend(),
            Wake::Terminal(Input::Drag(position)) => return Event::Drag(position),
            Wake::Continue | Wake::Terminal(Input::Key(Key::Control('l'), _)) => self.retake(),
            Wake::Terminal(Input::Key(key, at)) if self.is_meant(key, at) => {
                self.is_after_key = true;
                return Event::Key(key);
            }
            Wake::Terminal(Input::Paste(text)) => return Event::Paste(text),
            Wake::Leave => return Event::Interrupt,
            _ => {}
        }
        if is_staying() { Event::Tick } else { Event::Interrupt }
    }

    fn is_meant(&mut self, key: Key, at: Instant) -> bool {
        match self.repeats.judge(key, at, Instant::now()) {
            Press::Meant => true,
            Press::Repeat => false,
            Press::Doubtful => match self.next.insert(self.inbox.wait(Some(REPEAT_INTERVAL))) {
                Wake::Terminal(Input::Key(next, at)) => {
                    self.repeats.settle(Some((*next, *at)), Instant::now())
                }
                _ => self.repeats.settle(None, Instant::now()),
            },
        }
    }

    /// Stops the process until it is in the foreground again. A shell's `kill` resumes it in the background, where
    /// entering raw mode would stop it again before it could save.
    fn suspend(&mut self) {
        #[cfg(unix)]
        {
            const TIME_FOR_A_SIGNAL: Duration = Duration::from_millis(200);
            give_back();
            while is_staying() {
                signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP).ok();
                if !is_in_background() {
                    return self.retake();
                }
                std::thread::sleep(TIME_FOR_A_SIGNAL);
            }
        }
    }

    fn retake(&mut self) {
        if is_in_background() {
            return;
        }
        // A shell may have reset the terminal meanwhile, and crossterm would not know.
        terminal::disable_raw_mode().ok();
        take().ok();
        // Force a full redraw. `Terminal::clear` would too, but it queries the terminal and blocks on the reply.
        self.screen.swap_buffers();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}
