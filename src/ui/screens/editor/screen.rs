//! The editor as a layer: keys, files that change, and results from the background.

use std::path::Path;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::EditorScreen;
use super::state::{SHORTCUTS, Task, Tool};
use crate::edit::Editor;
use crate::files::Home;
use crate::report::Problems;
use crate::ui::event::{Choice, Event};
use crate::ui::keys::Key;
use crate::ui::layers::{self, Context, Layer, Reply};
use crate::ui::screens::dialog::Dialog;
use crate::ui::settings::Settings;
use crate::ui::widgets::Pictures;
use crate::world::Cell;

/// How often the searches that run in the background are polled.
const POLL: Duration = Duration::from_millis(20);
/// A backup waits for the disk, so it is not made for each key.
const BACKUP_DELAY: Duration = Duration::from_millis(250);

pub fn edit(home: &Home, editor: Editor) -> Result<(), Problems> {
    let settings = Settings::load(home)?;
    layers::run(EditorScreen::new(editor, settings.clone(), false), &settings)
}

impl EditorScreen {
    fn press(&mut self, key: Key, context: &mut Context) -> Result<Reply, Problems> {
        (self.message, self.stroke) = (String::new(), None);
        if self.use_tool(key)? {
            return Ok(Reply::Take);
        }
        let shortcut =
            SHORTCUTS.iter().find(|(_, shortcut, ..)| *shortcut == key).map(|(task, ..)| task.clone());
        let Some(task) =
            shortcut.or(matches!(key, Key::Escape | Key::Help | Key::Char('?')).then_some(Task::Menu))
        else {
            self.message =
                "That key does nothing here. Type a token of the palette, or Esc for the menu.".into();
            return Ok(Reply::Take);
        };
        self.tool = Tool::Brush;
        self.carry_out(task, context)
    }

    fn react(&mut self, event: Event, context: &mut Context) -> Result<Reply, Problems> {
        match event {
            Event::Key(key) => return self.press(key, context),
            Event::Drag(position) => self.drag(position)?,
            Event::Chose(Choice::Item(index)) => {
                return self
                    .offered
                    .get(index)
                    .cloned()
                    .map_or(Ok(Reply::Take), |task| self.carry_out(task, context));
            }
            Event::Chose(Choice::Typed(text)) => self.take_answer(&text, context)?,
            Event::FilesChanged => self.reload_files(context)?,
            Event::Tick => self.tick(context),
            Event::Interrupt => {
                let farewell = self
                    .editor
                    .is_changed()
                    .then(|| "Not saved, but kept: edit this level again to go on.".into());
                context.exit(self.editor.keep_unsaved().map(|()| farewell).map_err(Into::into));
            }
            _ => {}
        }
        Ok(Reply::Take)
    }

    fn reload_files(&mut self, context: &mut Context) -> Result<(), Problems> {
        let had_conflict = self.editor.has_conflict;
        if self.editor.reread()? {
            (self.message, self.tool) =
                ("The file has changed, and this is the new version.".into(), Tool::Brush);
            context.close_above();
        } else if self.editor.has_conflict && !had_conflict {
            self.ask_about_conflict(context);
        }
        self.editor.reload_rules()
    }

    fn tick(&mut self, context: &mut Context) {
        self.editor.verdict.iter_mut().for_each(|verdict| verdict.poll());
        self.harder.iter_mut().for_each(|harder| harder.poll());
        if let Some(found) =
            self.harder.take_if(|harder| harder.is_done).and_then(|mut harder| harder.latest.take())
        {
            self.offer_harder(found, context);
        }
        if self.backup_due.take_if(|due| *due <= Instant::now()).is_some()
            && let Err(problem) = self.editor.keep_unsaved()
        {
            self.message = format!("Unsaved work would not survive a closed window: {}", problem.brief());
        }
    }
}

impl Layer for EditorScreen {
    fn start(&mut self, context: &mut Context) {
        if self.editor.other_unsaved().count() > 0 {
            self.open_dialog(Task::OtherWork, context);
        } else if self.editor.has_conflict {
            self.ask_about_conflict(context);
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        let (version, rules) = (self.editor.version, self.editor.reloads);
        // A key stops the search for harder edits, or its dialog could open over whatever the key has opened.
        if matches!(event, Event::Key(_)) {
            self.harder = None;
        }
        let reply = self.react(event, context).unwrap_or_else(|problems| {
            context.open(Dialog::problem("That did not work", &problems, "Nothing was lost."));
            Reply::Take
        });
        if self.editor.version != version {
            let size = self.size();
            self.cursor =
                Cell { x: self.cursor.x.min(size.width - 1), y: self.cursor.y.min(size.height - 1) };
            // The brush may belong to a mod that has just been switched off.
            self.brush = self.editor.preview.palette[self.brush_index()].token.clone();
            self.backup_due.get_or_insert(Instant::now() + BACKUP_DELAY);
            self.harder = None;
        }
        if self.editor.reloads != rules {
            self.pictures = Pictures::new(&self.editor.preview.sprites());
        }
        reply
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        self.draw_page(area, buffer)
    }

    fn deadline(&self) -> Option<Instant> {
        let is_waiting =
            self.harder.is_some() || self.editor.verdict.as_ref().is_some_and(|verdict| !verdict.is_done);
        is_waiting.then(|| Instant::now() + POLL).or(self.backup_due)
    }

    fn takes_control_z(&self) -> bool {
        true
    }

    fn watched_files(&self) -> Vec<&Path> {
        self.editor.watched_files().collect()
    }
}
