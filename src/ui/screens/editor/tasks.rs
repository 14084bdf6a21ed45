//! Carrying out what a shortcut or a dialog asks for.

use serde_json::Value;

use super::EditorScreen;
use super::dialogs::{LINE_BREAK, on_one_line};
use super::state::{Task, Tool};
use crate::edit::{Entry, Field};
use crate::report::{Problems, Source};
use crate::ui::event::{Choice, Event};
use crate::ui::layers::{Context, Reply};
use crate::ui::screens::games::game_screen;
use crate::yaml;

const NO_WIN: &str = "There is no win to go by yet.";

/// What someone has typed for a value: a word, a number, or a list or a table in brackets.
fn line_value(name: &str, typed: &str) -> Result<Value, Problems> {
    if !typed.trim_start().starts_with(['[', '{']) {
        return Ok(typed.trim().replace(LINE_BREAK, "\n").into());
    }
    Ok(yaml::value_of(&yaml::parse(&Source::new(name, None, typed))?.root))
}

impl EditorScreen {
    pub(super) fn carry_out(&mut self, task: Task, context: &mut Context) -> Result<Reply, Problems> {
        let (editor, cursor) = (&mut self.editor, self.cursor);
        match task {
            Task::Save => drop(self.save(context)?),
            Task::Undo if !editor.undo_or_redo(false)? => self.message = "There is nothing to undo.".into(),
            Task::Redo if !editor.undo_or_redo(true)? => self.message = "There is nothing to redo.".into(),
            Task::Undo | Task::Redo => {}
            Task::Line => self.tool = Tool::Line(cursor),
            Task::Rectangle => self.tool = Tool::Rectangle(cursor),
            Task::Move => self.tool = Tool::Select(cursor),
            Task::Resize => self.tool = Tool::resize(editor.steps()),
            Task::Fill => editor.paint(&editor.preview.drawing.region(cursor), &self.brush)?,
            Task::Play => {
                editor.keep_unsaved().ok();
                context.open(game_screen(editor.trial()?, &self.settings).on_a_visit());
            }
            Task::Harder => {
                self.harder = editor.look_for_harder();
                self.message = if self.harder.is_none() { NO_WIN } else { "" }.into();
            }
            Task::WritePar => {
                self.message =
                    if editor.write_par()? { "The par and the solution are set." } else { NO_WIN }.into();
            }
            Task::Apply(suggestion) => {
                editor.replace(&suggestion.source)?;
                self.cursor = suggestion.cell;
            }
            Task::Resolve(keeps_mine) => editor.resolve_conflict(keeps_mine)?,
            Task::SwitchWork(index) => self.switch_work(index, context)?,
            Task::SwitchMod(name, place) => {
                self.switch_mod(name)?;
                self.open_dialog(Task::Mods(place), context);
            }
            Task::AskField(field) if matches!(field.entry, Entry::Place | Entry::Places) => {
                self.tool = Tool::Point(cursor, field.clone(), field.cells());
            }
            Task::SetField(field) => editor.set_field(cursor, &field)?,
            Task::Leave if !editor.is_changed() => return self.leave(false, context),
            Task::SaveAndLeave => {
                return if self.save(context)? { self.leave(false, context) } else { Ok(Reply::Take) };
            }
            Task::LeaveKeeping => return self.leave(true, context),
            Task::LeaveDiscarding => return self.leave(false, context),
            _ => self.open_dialog(task, context),
        }
        Ok(Reply::Take)
    }

    /// Returns whether it has been saved.
    fn save(&mut self, context: &mut Context) -> Result<bool, Problems> {
        self.editor.save()?;
        if self.editor.has_conflict {
            self.ask_about_conflict(context);
        } else {
            self.message = format!("Saved to {}", self.editor.path().display());
        }
        Ok(!self.editor.has_conflict)
    }

    fn leave(&mut self, keeps_work: bool, context: &mut Context) -> Result<Reply, Problems> {
        if keeps_work {
            self.editor.keep_unsaved()?;
        } else {
            self.editor.forget_unsaved();
        }
        if self.is_over_a_menu {
            return Ok(Reply::Close(vec![Event::Chose(Choice::Edited)]));
        }
        context.exit(Ok(None));
        Ok(Reply::Take)
    }

    fn switch_work(&mut self, index: Option<usize>, context: &mut Context) -> Result<(), Problems> {
        if let Some(index) = index {
            self.editor.switch_to_unsaved(index)?;
        }
        if self.editor.has_conflict {
            self.ask_about_conflict(context);
        }
        Ok(())
    }

    fn switch_mod(&mut self, name: String) -> Result<(), Problems> {
        let mut mods = self.level_mods();
        match mods.iter().position(|known| *known == name) {
            Some(index) => drop(mods.remove(index)),
            None => mods.push(name),
        }
        self.editor.set("mods", &mods.into())
    }

    /// Applies what has been typed at a prompt.
    pub(super) fn take_answer(&mut self, typed: &str, context: &mut Context) -> Result<(), Problems> {
        match self.offered.pop() {
            Some(Task::AskKey(key, old)) => {
                let param = key.strip_prefix("params.");
                let is_changed = typed != on_one_line(&old).trim();
                if is_changed && param.is_some() && typed.trim().is_empty() {
                    self.editor.unset(&key)?;
                } else if is_changed && param.is_some() {
                    self.editor.set(&key, &line_value(&key, typed)?)?;
                } else if is_changed {
                    // With a line break at its end, a text of several lines is written below a `|`.
                    let end = if typed.contains(LINE_BREAK) { "\n" } else { "" };
                    self.editor.set(&key, &(typed.trim().replace(LINE_BREAK, "\n") + end).into())?;
                }
                // Go back to the list of params, unless it would cover a problem that the answer has caused.
                let param = param.filter(|_| self.editor.preview.problems.is_empty());
                if let Some(place) =
                    self.editor.preview.params().iter().position(|(name, _)| Some(&**name) == param)
                {
                    self.open_dialog(Task::Params(place), context);
                }
                Ok(())
            }
            Some(Task::AskField(field)) => {
                self.editor.set_field(self.cursor, &Field { value: line_value(&field.name, typed)?, ..field })
            }
            _ => Ok(()),
        }
    }
}
