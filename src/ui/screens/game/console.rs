//! The Lua console: an input line with history and completion, below a log of results.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::report::words::first_few;
use crate::session::{Response, Tool, Workshop};
use crate::ui::keys::Key;
use crate::ui::style::ACCENT;
use crate::ui::widgets::{LineEditor, Log, inset, line, rule, take_last_rows, write};

const MAX_LINE_LENGTH: usize = 30_000;
const MAX_NAMES_SHOWN: usize = 40;

pub struct Console {
    pub editor: LineEditor,
    log: Log,
}

impl Console {
    pub fn new() -> Self {
        let mut log = Log::default();
        log.remark(
            "Lua is answered, and taken back. The name of a kind is the first of that kind. Try help.",
        );
        Self { editor: LineEditor::new(MAX_LINE_LENGTH).keeping_line_breaks(), log }
    }

    /// Edits the input line. On Enter, returns the request that the line parses to.
    pub fn press(&mut self, key: Key, workshop: &Workshop) -> Option<Tool> {
        match key {
            Key::Enter => {
                let line = self.editor.enter();
                let line = line.trim_start_matches(Tool::SIGN);
                for part in line.split('\n') {
                    self.log.remark(format!("{} {part}", Tool::SIGN));
                }
                return Some(Tool::read(line));
            }
            Key::Tab => self.complete(workshop),
            _ => self.editor.press(key),
        }
        None
    }

    /// Completes the name being typed to the candidates' common prefix, and lists them if there are several.
    fn complete(&mut self, workshop: &Workshop) {
        let (stem, names) = workshop.completions(self.editor.text());
        let Some((first, last)) = names.first().zip(names.last()) else { return };
        let shared: String =
            first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
        self.editor.set(&format!("{}{shared}", &self.editor.text()[..stem]));
        if names.len() > 1 {
            self.log.remark(first_few(&names, MAX_NAMES_SHOWN));
        }
    }

    pub fn tell(&mut self, response: &Response) {
        let problems = response.problems.iter().map(|problems| problems.brief());
        response.all_messages().cloned().chain(problems).for_each(|text| self.log.add(text));
    }

    pub fn draw(&self, mut area: Rect, buffer: &mut Buffer) -> Option<Position> {
        write([rule(area.width)], &mut area, buffer);
        let mut prompt = take_last_rows(&mut area, 1);
        self.log.draw(area, buffer);
        let field = inset(prompt, 2, 0);
        write([line([(Tool::SIGN, ACCENT)])], &mut prompt, buffer);
        self.editor.draw(field, buffer)
    }
}
