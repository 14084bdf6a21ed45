//! The editor's menus and questions.

use serde_json::{Value, json};

use super::EditorScreen;
use super::state::SHORTCUTS;
use crate::edit::{Entry, Field, Harder};
use crate::level::{Manifest, ModListing};
use crate::report::Problems;
use crate::report::words::{capitalized, counted, printable, shortened};
use crate::session::Mode;
use crate::ui::Effect;
use crate::ui::choice::Task;
use crate::ui::layers::Context;
use crate::ui::screens::dialog::{Dialog, OtherKeys};
use crate::ui::screens::lists::mod_switches;
use crate::ui::screens::prompt::Prompt;
use crate::ui::widgets::LINE_BREAK;
use crate::view::fitted;
use crate::yaml::{self, flow};

pub fn on_one_line(text: &str) -> String {
    printable(&text.replace('\n', LINE_BREAK))
}

/// A value as the author would type it.
fn typed(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => flow(value),
    }
}

fn row(name: &str, value: &str) -> String {
    format!("{} {}", fitted(name, 22), shortened(value, 44))
}

impl EditorScreen {
    pub(super) fn open_dialog(&mut self, task: Task, context: &mut Context) {
        match &task {
            Task::Fields => context.open(self.fields()),
            Task::Options => context.open(self.options()),
            Task::Mods => self.list_mods(0, context),
            Task::Params => context.open(self.params()),
            Task::Problems => context.open(self.problems()),
            Task::Leave => context.open(unsaved()),
            Task::OtherWork => context.open(self.other_work()),
            Task::AskField(field @ Field { entry: Entry::OneOf(words), .. }) => {
                context.open(one_of(field, words));
            }
            Task::AskField(Field { kind, name, value, .. }) => {
                context.open(Prompt::new(&capitalized(kind), name, &on_one_line(&typed(value))));
                self.asked = Some(task);
            }
            Task::AskKey(key, value) => {
                context.open(Prompt::new("This level", key, &on_one_line(value)));
                self.asked = Some(task);
            }
            _ => context.open(menu(!self.other_work.is_empty())),
        }
    }

    fn fields(&self) -> Dialog {
        let fields = self.editor.fields_at(self.cursor);
        let Some(first) = fields.first() else {
            let advice = "Put the cursor on something that has fields to set.";
            return Dialog::new("Fields").text(advice).other_keys(OtherKeys::CloseAndPass);
        };
        let item = |field: &Field| {
            let name = if field.kind == first.kind {
                field.name.clone()
            } else {
                format!("{}: {}", field.kind, field.name)
            };
            let label = format!("{} {} {}", fitted(&name, 12), fitted(&typed(&field.value), 12), field.help);
            let label = if field.help.is_empty() { row(&name, &typed(&field.value)) } else { label };
            (label, Task::AskField(field.clone()))
        };
        Dialog::new(format!("{} at {}", capitalized(&first.kind), self.cursor))
            .choices(fields.iter().map(item))
    }

    fn options(&self) -> Dialog {
        let level = &self.editor.preview.view.level;
        let texts = [
            ('n', "name", &level.name),
            ('i', "intro", &level.intro),
            ('a', "author", &level.author),
            ('o', "notes", &level.notes),
        ];
        let mut dialog = Dialog::new("This level");
        for (key, name, value) in texts {
            dialog = dialog.choice(key, row(name, value), Task::AskKey(name.into(), value.clone()));
        }
        dialog = dialog.choice('m', row("mods", &self.level_mods().join(", ")), Task::Mods).choice(
            'p',
            row("params", "the numbers of the rules"),
            Task::Params,
        );
        // A list of cases is beyond a prompt, and is left to a text editor.
        let own = yaml::parse(&level.source).ok().and_then(|file| file.root.get("prove").map(yaml::value_of));
        if !own.as_ref().is_some_and(Value::is_array) {
            for (key, example) in [("par", "true"), ("needs", "a command"), ("detour", "1.5")] {
                let value = typed(own.as_ref().map_or(&Value::Null, |claims| &claims[key]));
                let shown = if value.is_empty() { format!("none; such as {example}") } else { value.clone() };
                let name = format!("prove.{key}");
                dialog = dialog.choice(None, row(&name, &shown), Task::AskKey(name, value));
            }
        }
        dialog
    }

    pub(super) fn level_mods(&self) -> Vec<String> {
        let level = &self.editor.preview.view.level;
        level.mods.iter().filter_map(|node| node.as_text()).map(String::from).collect()
    }

    pub(super) fn list_mods(&mut self, selected: usize, context: &mut Context) {
        self.selected_mod = selected;
        context.ask_host(Effect::ListMods(self.editor.preview.view.game.clone(), Vec::new()));
    }

    /// Lists the mods of the home folder, and after them any others that the level names.
    pub(super) fn mods(&self, mut mods: Vec<ModListing>) -> Dialog {
        let chosen = self.level_mods();
        for name in &chosen {
            if mods.iter().all(|listing| listing.name != *name) {
                mods.push(ModListing {
                    name: name.clone(),
                    about: String::new(),
                    manifest: Manifest::default(),
                });
            }
        }
        Dialog::new("Mods")
            .text("Enter switches one on or off, and Esc closes.")
            .choices(mod_switches(mods, &chosen))
            .selecting(self.selected_mod)
    }

    pub(super) fn params(&self) -> Dialog {
        let item = |(name, value): (String, _)| {
            let value = Some(typed(&json!(value))).filter(|text| text != "[]").unwrap_or_default();
            (row(&name, &value), Task::AskKey(format!("params.{name}"), value))
        };
        let params = self.editor.preview.params().into_iter().map(item);
        Dialog::new("Params").text("Enter changes one, and Esc closes.").choices(params)
    }

    fn problems(&self) -> Dialog {
        let mut problems = Problems::default();
        self.problems_found().chain(self.false_claims()).for_each(|problem| problems.push(problem.clone()));
        if problems.is_empty() {
            Dialog::new("Problems").text("There are none.")
        } else {
            Dialog::problem("Problems", &problems, "")
        }
    }

    fn other_work(&self) -> Dialog {
        let words = "Several windows have left unsaved work on this level. What you do not choose is kept for next time.";
        let others = self.other_work.iter().enumerate().map(|(index, &time)| {
            let time =
                humantime::format_rfc3339_seconds(time).to_string().replace('T', " ").replace('Z', " UTC");
            (format!("Take up the work from {time}"), Task::SwitchWork(Some(index)))
        });
        Dialog::new("Unsaved work")
            .text(words)
            .choice(None, "Go on with the work that is shown", Task::SwitchWork(None))
            .choices(others)
    }

    pub(super) fn offer_harder(&mut self, Harder { tried, suggestions }: Harder, context: &mut Context) {
        let unit = Mode::of(&self.editor.preview.view.game).unit;
        if suggestions.is_empty() {
            return self.message =
                format!("None of {} was proved to make the win longer.", counted(tried, "small edit"));
        }
        let now = counted(self.editor.win().map_or(0, |win| win.attempt.length), unit);
        let mut dialog = Dialog::new("Harder")
            .text(format!("It takes {now} now. After each of these it can still be won."));
        for (suggestion, key) in suggestions.into_iter().zip('1'..='9') {
            let label = format!("{}: {}", capitalized(&suggestion.words), counted(suggestion.length, unit));
            dialog = dialog.choice(key, label, Task::Apply(suggestion));
        }
        context.open(dialog);
    }
}

fn menu(has_other_work: bool) -> Dialog {
    let help = "Arrows move. A token of the palette paints, and a dot erases. Tab or a click picks the brush, which Space, the mouse and the shapes paint with.";
    let other_work = has_other_work.then_some((Task::OtherWork, "", "Other unsaved work on this level"));
    let tasks = SHORTCUTS.iter().cloned().chain(other_work);
    let items = tasks.map(|(task, key, help)| (format!("{key:<7} {help}"), task));
    Dialog::new("Editor").text(help).choices(items).other_keys(OtherKeys::CloseAndPass)
}

/// Offers the words that a field can hold.
fn one_of(field: &Field, words: &[String]) -> Dialog {
    let set = |word: &str| Task::SetField(Field { value: word.into(), ..field.clone() });
    let now = words.iter().position(|word| *word == typed(&field.value)).unwrap_or(0);
    Dialog::new(&field.name).choices(words.iter().map(|word| (word.clone(), set(word)))).selecting(now)
}

pub fn conflict() -> Dialog {
    let words = "The file has changed in another program, and you have unsaved work here. Whichever you choose, Ctrl-Z brings the other back.";
    Dialog::new("Both have changed")
        .text(words)
        .choice('t', "Take the file as it is now", Task::Resolve(false))
        .choice('k', "Keep my work; saving will replace the file", Task::Resolve(true))
}

fn unsaved() -> Dialog {
    Dialog::new("Leave")
        .text("There are changes that have not been saved. Esc goes on editing.")
        .choice('s', "Save, and leave", Task::SaveAndLeave)
        .choice('k', "Leave, and keep them for next time", Task::LeaveKeeping)
        .choice('d', "Leave, and discard them", Task::LeaveDiscarding)
}
