//! A game that is played by typing lines: the map and the status above, the story below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Interface, Model};
use crate::level::Aid;
use crate::session::{LineReader, Request, STANDARD};
use crate::ui::keys::Key;
use crate::ui::layers::Context;
use crate::ui::style::ACCENT;
use crate::ui::widgets::{
    KeyHints, LineEditor, centered, inset, key_bar, line, rule, take_last_rows, take_rows, write,
};

const MAX_LINE_LENGTH: usize = 200;

pub struct Typed {
    editor: LineEditor,
    reader: LineReader,
}

impl Typed {
    pub fn new() -> Self {
        Self { editor: LineEditor::new(MAX_LINE_LENGTH), reader: LineReader::default() }
    }

    fn enter(&mut self, model: &mut Model) -> Vec<Request> {
        let line = self.editor.enter();
        model.log.remark(format!("> {line}"));
        let requests = self.reader.read(&line, &model.session().vocabulary(), &model.session().kind_names());
        requests.map_err(|why| model.log.remark(why)).unwrap_or_default()
    }
}

impl Interface for Typed {
    fn press(&mut self, key: Key, model: &mut Model, _: &mut Context) -> Vec<Request> {
        match key {
            _ if model.press_inspector(key) => {}
            Key::Enter => return self.enter(model),
            _ => self.editor.press(key),
        }
        Vec::new()
    }

    fn draw(&mut self, model: &mut Model, mut area: Rect, buffer: &mut Buffer) -> Option<Position> {
        key_bar(&model.aiming_keys().unwrap_or_else(|| engine_words(model)), &mut area, buffer);
        let mut page = centered(area, area.width.saturating_sub(2).min(110), area.height);
        let upper_rows = (u32::from(page.height) * 6 / 11) as u16;
        let mut prompt = take_last_rows(&mut page, 2);

        let board = model.fit_board(page.width.saturating_sub(30).max(page.width / 2), upper_rows);
        model.draw_board(&board, page, buffer);
        let mut side = take_rows(&mut inset(page, board.width() + 2, 1), upper_rows);
        match model.inspected {
            Some(id) => model.draw_inspector(id, &mut side, buffer),
            None => model.draw_status(&mut side, buffer),
        }
        model.log.draw(inset(page, 0, board.height().max(side.y - page.y)), buffer);

        let field = inset(prompt, 2, 1);
        write([rule(prompt.width), line([(">", ACCENT)])], &mut prompt, buffer);
        self.editor.draw(field, buffer)
    }

    fn paste(&mut self, text: &str) {
        self.editor.paste(text);
    }

    fn keys(&self, model: &Model) -> KeyHints {
        let vocabulary = model.session().vocabulary();
        let known = vocabulary.entries().filter(|(action, _)| !model.unknown.contains(&action.index()));
        let commands = known.filter(|(_, command)| command.is_offered && command.is_in_help());
        let commands = commands.map(|(_, command)| (command.name.clone(), command.help.clone()));
        model.aiming_keys().unwrap_or_else(|| commands.chain(engine_words(model)).collect())
    }

    fn help(&self, model: &Model) -> String {
        let vocabulary = model.session().vocabulary();
        let inspector = if model.view.game.offers(Aid::Inspect) { " Tab inspects." } else { "" };
        format!("{}\n{}{inspector}", vocabulary.help(&model.unknown), vocabulary.standard_help())
    }
}

fn engine_words(model: &Model) -> KeyHints {
    let help = |word| STANDARD.iter().find(|known| known.words.contains(&word)).map(|known| known.help);
    let words = ["help", "undo", "menu", "hint", "F1", "quit"];
    let vocabulary = model.session().vocabulary();
    let words = words.into_iter().filter(|&word| word == "F1" || vocabulary.word(word).is_some());
    words.map(|word| (word.into(), help(word).unwrap_or("instructions").into())).collect()
}
