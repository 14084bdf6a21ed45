//! The editor as a layer: keys, files that change, and results from the background.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::EditorScreen;
use super::dialogs::conflict;
use super::state::{Leaving, SHORTCUTS, Tool};
use crate::report::Problems;
use crate::session::{self, Background, Watchlist};
use crate::ui::choice::{Choice, Task};
use crate::ui::keys::Key;
use crate::ui::layers::{Context, Layer, Reply};
use crate::ui::screens::dialog::Dialog;
use crate::ui::widgets::{KeyHints, Pictures, key_hints};
use crate::ui::{Effect, Event, LevelNews, LevelTask};
use crate::world::Cell;

/// Writing a backup blocks on the disk, so edits are batched for this long.
const BACKUP_DELAY: Duration = Duration::from_millis(250);

impl EditorScreen {
    fn press(&mut self, key: Key, context: &mut Context) -> Result<(), Problems> {
        // Any key cancels the search for harder edits, whose dialog could otherwise replace a dialog that the key
        // opens.
        (self.message, self.stroke, self.harder) = (String::new(), None, None);
        if self.use_tool(key)? {
            return Ok(());
        }
        let task = match SHORTCUTS.iter().find(|(_, label, _)| Key::labelled(label) == Some(key)) {
            Some((task, ..)) => task.clone(),
            None if matches!(key, Key::Escape | Key::Help | Key::Char('?')) => Task::Menu,
            None => {
                self.message =
                    "That key does nothing here. Type a token of the palette, or Esc for the menu.".into();
                return Ok(());
            }
        };
        self.tool = Tool::Brush;
        self.carry_out(task, context)
    }

    fn react(&mut self, event: Event, context: &mut Context) -> Result<Reply, Problems> {
        match event {
            Event::Key(key) => self.press(key, context)?,
            Event::Drag(position) => self.drag(position)?,
            Event::Chose(Choice::Task(task)) => self.carry_out(task, context)?,
            Event::Chose(Choice::SwitchMod(name, place)) => {
                self.switch_mod(name)?;
                self.list_mods(place, context);
            }
            Event::Mods(mods, _) => context.open(self.mods(mods)),
            Event::Chose(Choice::Typed(text)) => self.take_answer(&text, context)?,
            Event::FilesChanged(_) => self.editor.reload_rules()?,
            Event::SaveLevel if self.editor.is_changed() => self.carry_out(Task::Save, context)?,
            Event::Tick => self.tick(context),
            Event::Interrupt => self.leave(Leaving::Interrupted, true, context),
            Event::Level(news) => return self.take_news(news, context),
            Event::Failed(problems) => match self.leaving.take() {
                Some(Leaving::Interrupted) => context.ask_host(Effect::Exit(Err(problems))),
                _ => return Err(problems),
            },
            _ => {}
        }
        Ok(Reply::Take)
    }

    fn take_news(&mut self, news: LevelNews, context: &mut Context) -> Result<Reply, Problems> {
        let (had_conflict, editor) = (self.editor.has_conflict, &mut self.editor);
        match news {
            LevelNews::Saved(source, path) => {
                self.message = format!("Saved to {}", path.display());
                editor.saved = source;
            }
            LevelNews::Kept => {}
            LevelNews::NotKept(problem) if self.leaving.is_some() => {
                return self.react(Event::Failed(problem.into()), context);
            }
            LevelNews::NotKept(problem) => {
                self.message = format!("Unsaved work would not survive a closed window: {}", problem.brief());
            }
            LevelNews::Changed(source) => {
                self.leaving = None;
                if editor.file_changed(source)? {
                    (self.message, self.tool) =
                        ("The file has changed, and this is the new version.".into(), Tool::Brush);
                    context.close_above();
                } else if editor.has_conflict && !had_conflict {
                    context.open(conflict());
                }
            }
            LevelNews::Work(work, others) => {
                work.iter().try_for_each(|work| editor.resume(work))?;
                if editor.is_changed() {
                    self.message =
                        "Your unsaved work is back. Ctrl-Z goes to the file as it was saved.".into();
                }
                let is_first_list = std::mem::replace(&mut self.other_work, others).is_empty();
                if is_first_list && !self.other_work.is_empty() {
                    self.open_dialog(Task::OtherWork, context);
                } else if editor.has_conflict {
                    context.open(conflict());
                }
            }
        }
        match self.leaving.take() {
            Some(Leaving::ByChoice) => {
                context.ask_host(Effect::CloseEditor);
                return Ok(Reply::Close(vec![Event::Chose(Choice::Edited)]));
            }
            Some(Leaving::Interrupted) if self.editor.is_changed() => {
                context
                    .ask_host(Effect::Print("Not saved, but kept: edit this level again to go on.".into()));
            }
            Some(Leaving::Interrupted) => {}
            None => return Ok(Reply::Take),
        }
        Ok(Reply::Pass(Event::Interrupt))
    }

    fn tick(&mut self, context: &mut Context) {
        self.editor.verdict.iter_mut().for_each(Background::poll);
        self.harder.iter_mut().for_each(Background::poll);
        if let Some(found) = self.harder.take_if(|harder| harder.is_done()).and_then(Background::into_latest)
        {
            self.offer_harder(found, context);
        }
        if self.leaving.is_none() && self.backup_due.take_if(|due| *due <= context.now).is_some() {
            context.ask_host(Effect::Level(LevelTask::Keep(self.editor.work())));
        }
    }
}

impl Layer for EditorScreen {
    fn keys(&self) -> KeyHints {
        key_hints(self.key_labels())
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        let (version, rules) = (self.editor.version, self.editor.reloads);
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
            self.backup_due.get_or_insert(context.now + BACKUP_DELAY);
            self.harder = None;
        }
        if self.editor.reloads != rules {
            self.pictures = Pictures::new(&self.editor.preview.sprites());
        }
        let judging = self.editor.verdict.as_mut().and_then(|verdict| verdict.job.take());
        for job in judging.into_iter().chain(self.harder.as_mut().and_then(|harder| harder.job.take())) {
            context.ask_host(Effect::Session(session::Effect::Search(job)));
        }
        reply
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        self.draw_page(area, buffer)
    }

    fn deadline(&self) -> Option<Duration> {
        self.backup_due
    }

    fn takes_control_z(&self) -> bool {
        true
    }

    fn watchlist(&self) -> Option<&Watchlist> {
        Some(&self.editor.scripts)
    }
}
