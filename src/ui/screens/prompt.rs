//! A box over the screen that asks for one line of text.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use crate::report::words::printable;
use crate::ui::Event;
use crate::ui::choice::Choice;
use crate::ui::keys::Key;
use crate::ui::layers::{Context, Layer, Reply};
use crate::ui::style::PLAIN;
use crate::ui::widgets::{LineEditor, centered, frame, take_last_rows, wrapped, write};

const WIDTH: u16 = 64;
const MAX_LENGTH: usize = 2_000;

pub struct Prompt {
    title: String,
    question: String,
    editor: LineEditor,
}

impl Prompt {
    pub fn new(title: &str, question: &str, answer: &str) -> Self {
        let mut editor = LineEditor::new(MAX_LENGTH);
        editor.set(&printable(answer));
        Self { title: title.into(), question: question.into(), editor }
    }
}

impl Layer for Prompt {
    fn handle(&mut self, event: Event, _: &mut Context) -> Reply {
        match event {
            Event::Key(Key::Enter) => {
                return Reply::Close(vec![Event::Chose(Choice::Typed(self.editor.text().into()))]);
            }
            Event::Key(Key::Escape) => return Reply::Close(vec![Event::Chose(Choice::Close)]),
            Event::Key(key) => self.editor.press(key),
            Event::Paste(text) => self.editor.paste(&text),
            Event::Drag(_) => {}
            _ => return Reply::Pass(event),
        }
        Reply::Take
    }

    fn draw(&mut self, screen: Rect, buffer: &mut Buffer) -> Option<Position> {
        let lines = wrapped(&self.question, WIDTH.min(screen.width.saturating_sub(4)), PLAIN);
        let area = centered(screen, WIDTH + 4, lines.len().min(20) as u16 + 6);
        frame(&self.title, " Enter sets it, Ctrl-U clears, Esc closes ", PLAIN, area, buffer);
        let mut inside = area.inner(Margin::new(2, 2));
        let field = take_last_rows(&mut inside, 1);
        write(lines, &mut inside, buffer);
        self.editor.draw(field, buffer)
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
