//! The full screen with no terminal: a test gives it keys, and reads its buffer. Time passes only while it waits.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};
use straycat::{Key, Offscreen};

use crate::common::Home;
use crate::terminal::{DOWN, LEFT, RIGHT, UP};

/// How many slices of a search, or frames of an animation, a test waits for.
const PATIENCE: usize = 100_000;

pub struct App(pub Offscreen);

impl App {
    /// At 80 by 24 with 16 colours, where a board is in letters that a test can read.
    #[track_caller]
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        Self::start_with(home, arguments, (80, 24), &[])
    }

    #[track_caller]
    pub fn start_with(home: &Home, arguments: &[&str], size: (u16, u16), variables: &[(&str, &str)]) -> Self {
        // Tests share one process, and so one current folder.
        let in_home = |argument: &&str| {
            let is_file = argument.ends_with(".yaml") || argument.ends_with(".lua");
            if is_file { home.path(argument).display().to_string() } else { argument.to_string() }
        };
        let own = ["straycat".into(), "--home".into(), home.path("").display().to_string()];
        let arguments: Vec<String> = own.into_iter().chain(arguments.iter().map(in_home)).collect();
        let mut app =
            Self(straycat::offscreen(&arguments, variables).unwrap_or_else(|problems| panic!("{problems}")));
        app.resize(size.0, size.1);
        app
    }

    /// Keys are written as a terminal sends them. A frame is drawn before each, as it would be there.
    pub fn press(&mut self, mut keys: &str) -> &mut Self {
        while let Some(first) = keys.chars().next() {
            let arrows = [(UP, Key::Up), (DOWN, Key::Down), (LEFT, Key::Left), (RIGHT, Key::Right)];
            let arrow = arrows.into_iter().find(|(text, _)| keys.starts_with(text));
            keys = &keys[arrow.map_or(first.len_utf8(), |(text, _)| text.len())..];
            self.0.draw();
            self.0.press(arrow.map_or_else(|| key_of(first), |(_, key)| key));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.0.paste(text);
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.0.resize(Size::new(columns, rows));
        self.0.draw();
        self
    }

    /// Waits for the text to show, and says where its first character is.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Position {
        let screen = self.shows(text).screen();
        let place =
            |(line, y): (&str, u16)| Some(Position::new(line[..line.find(text)?].chars().count() as u16, y));
        screen.lines().zip(0..).find_map(place).unwrap()
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let position = self.find(text);
        self.0.press(Key::Click(position));
        self
    }

    pub fn drag(&mut self, from: Position, through: &[Position]) -> &mut Self {
        self.0.draw();
        self.0.press(Key::Click(from));
        for &position in through {
            self.0.draw();
            self.0.drag(position);
        }
        self
    }

    pub fn buffer(&mut self) -> Buffer {
        self.0.draw().0
    }

    pub fn cells(&mut self) -> Vec<Cell> {
        self.buffer().content
    }

    /// The text of the screen, or once the program has ended, what it printed.
    pub fn screen(&mut self) -> String {
        if let Some((result, printed)) = self.0.exit() {
            return printed.join("\n") + &result.as_ref().err().map(ToString::to_string).unwrap_or_default();
        }
        let buffer = self.buffer();
        let text = |row: &[Cell]| {
            // A wide character covers the cell after it.
            let is_covered = |x: usize| x > 0 && row[x - 1].cell_width() > 1;
            (0..row.len()).filter(|&x| !is_covered(x)).map(|x| row[x].symbol()).collect::<String>() + "\n"
        };
        buffer.content.chunks(buffer.area.width.max(1).into()).map(text).collect()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_so: impl Fn(&str) -> bool) -> &mut Self {
        let mut waits = 0..PATIENCE;
        while !is_so(&self.screen()) {
            let is_busy = self.0.wait() && waits.next().is_some();
            assert!(is_busy || is_so(&self.screen()), "waited in vain for {what}:\n{}", self.screen());
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?}"), |screen| screen.contains(text))
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?} to go"), |screen| !screen.contains(text))
    }

    /// The exit status of a program that must have ended.
    #[track_caller]
    pub fn ends(&mut self) -> u32 {
        let status = self.0.exit().map(|(result, _)| u32::from(!matches!(result, Ok(true))));
        status.unwrap_or_else(|| panic!("the program did not end:\n{}", self.screen()))
    }
}

fn key_of(sent: char) -> Key {
    match sent {
        '\r' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Escape,
        '\x7f' => Key::Backspace,
        '\x01'..='\x1a' => Key::Control(char::from(sent as u8 - 1 + b'a')),
        _ => Key::Char(sent),
    }
}
