//! Carrying out what a shortcut or a dialog asks for.

use serde_json::Value;

use super::EditorScreen;
use super::dialogs::{conflict, on_one_line};
use super::state::{Leaving, Tool};
use crate::edit::{Entry, Field};
use crate::report::{Problems, Source};
use crate::session::Workshop;
use crate::ui::choice::Task;
use crate::ui::layers::Context;
use crate::ui::screens::games::game_screen;
use crate::ui::widgets::LINE_BREAK;
use crate::ui::{Effect, LevelTask};
use crate::yaml;

const PAR_WRITTEN: &str = "The par and the solution are set to the shortest win that was found.";
const NO_WIN: &str = "There is no win to go by yet.";

/// Parses a typed value: as YAML if it starts with `[` or `{`, and otherwise as plain text.
fn line_value(name: &str, typed: &str) -> Result<Value, Problems> {
    if !typed.trim_start().starts_with(['[', '{']) {
        return Ok(typed.trim().replace(LINE_BREAK, "\n").into());
    }
    Ok(yaml::value_of(&yaml::parse(&Source::new(name, None, typed))?.root))
}

impl EditorScreen {
    pub(super) fn carry_out(&mut self, task: Task, context: &mut Context) -> Result<(), Problems> {
        let (editor, cursor) = (&mut self.editor, self.cursor);
        match task {
            Task::Save => self.save(None, context),
            Task::Undo if !editor.undo_or_redo(false)? => self.message = "There is nothing to undo.".into(),
            Task::Redo if !editor.undo_or_redo(true)? => self.message = "There is nothing to redo.".into(),
            Task::Undo | Task::Redo => {}
            Task::Line => self.tool = Tool::Line(cursor),
            Task::Rectangle => self.tool = Tool::Rectangle(cursor),
            Task::Move => self.tool = Tool::Select(cursor),
            Task::Resize => self.tool = Tool::resize(editor.steps()),
            Task::Fill => editor.paint(&editor.preview.drawing.region(cursor), &self.brush)?,
            Task::Play => {
                context.ask_host(Effect::Level(LevelTask::Keep(editor.work())));
                context.open(game_screen(Workshop::new(editor.trial()?), &self.settings));
            }
            Task::Harder => {
                self.harder = editor.look_for_harder();
                self.message = if self.harder.is_none() { NO_WIN } else { "" }.into();
            }
            Task::WritePar => {
                self.message = if editor.write_par()? { PAR_WRITTEN } else { NO_WIN }.into();
            }
            Task::Apply(suggestion) => {
                editor.replace(&suggestion.source)?;
                self.cursor = suggestion.cell;
            }
            Task::Resolve(keeps_mine) => editor.resolve_conflict(keeps_mine)?,
            Task::SwitchWork(Some(index)) => {
                context.ask_host(Effect::Level(LevelTask::SwitchWork(index, editor.work())));
            }
            Task::SwitchWork(None) if editor.has_conflict => context.open(conflict()),
            Task::SwitchWork(None) => {}
            Task::AskField(field) if matches!(field.entry, Entry::Place | Entry::Places) => {
                self.tool = Tool::Point(cursor, field.clone(), field.cells());
            }
            Task::SetField(field) => editor.set_field(cursor, &field)?,
            Task::Leave if !editor.is_changed() => self.leave(Leaving::ByChoice, false, context),
            Task::SaveAndLeave => self.save(Some(Leaving::ByChoice), context),
            Task::LeaveKeeping => self.leave(Leaving::ByChoice, true, context),
            Task::LeaveDiscarding => self.leave(Leaving::ByChoice, false, context),
            _ => self.open_dialog(task, context),
        }
        Ok(())
    }

    fn save(&mut self, then: Option<Leaving>, context: &mut Context) {
        if self.editor.has_conflict {
            return context.open(conflict());
        }
        self.leaving = then;
        context.ask_host(Effect::Level(LevelTask::Save(self.editor.source())));
    }

    pub(super) fn leave(&mut self, how: Leaving, keeps_work: bool, context: &mut Context) {
        self.leaving = Some(how);
        context.ask_host(Effect::Level(LevelTask::Keep(self.editor.work().filter(|_| keeps_work))));
    }

    pub(super) fn switch_mod(&mut self, name: String) -> Result<(), Problems> {
        let mut mods = self.level_mods();
        match mods.iter().position(|known| *known == name) {
            Some(index) => drop(mods.remove(index)),
            None => mods.push(name),
        }
        self.editor.set("mods", &mods.into())
    }

    /// Applies what has been typed at a prompt.
    pub(super) fn take_answer(&mut self, typed: &str, context: &mut Context) -> Result<(), Problems> {
        match self.asked.take() {
            Some(Task::AskKey(key, old)) => {
                let param = key.strip_prefix("params.");
                let is_changed = typed != on_one_line(&old).trim();
                if is_changed && key.contains('.') && typed.trim().is_empty() {
                    self.editor.unset(&key)?;
                } else if is_changed && key.contains('.') {
                    self.editor.set(&key, &line_value(&key, typed)?)?;
                } else if is_changed {
                    // A trailing line break makes multi-line text be written as a YAML `|` block.
                    let end = if typed.contains(LINE_BREAK) { "\n" } else { "" };
                    self.editor.set(&key, &(typed.trim().replace(LINE_BREAK, "\n") + end).into())?;
                }
                // Go back to the list of params, unless it would cover a problem that the answer has caused.
                let param = param.filter(|_| self.editor.preview.problems.is_empty());
                if let Some(place) =
                    self.editor.preview.params().iter().position(|(name, _)| Some(&**name) == param)
                {
                    context.open(self.params().selecting(place));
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
