//! The editor's menus and questions.

use serde_json::{Value, json};

use super::EditorScreen;
use super::state::{SHORTCUTS, Task};
use crate::edit::{Entry, Field, Harder};
use crate::level::mod_listings;
use crate::report::Problems;
use crate::report::words::{capitalized, counted, printable, shortened};
use crate::session::Mode;
use crate::ui::choice::Choice;
use crate::ui::layers::Context;
use crate::ui::screens::dialog::{Dialog, OtherKeys};
use crate::ui::screens::prompt::Prompt;
use crate::view::fitted;
use crate::yaml::{self, flow};

type Items = Vec<(Option<char>, String, Task)>;

/// Stands for a line break in a prompt, which has only one line.
pub const LINE_BREAK: &str = "↵";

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
    fn offer(&mut self, mut dialog: Dialog, items: Items, selected: usize, context: &mut Context) {
        self.offered.clear();
        for (key, label, task) in items {
            dialog = dialog.choice(key, label, Choice::Item(self.offered.len()));
            self.offered.push(task);
        }
        context.open(dialog.selecting(selected));
    }

    pub(super) fn open_dialog(&mut self, task: Task, context: &mut Context) {
        let selected = if let Task::Mods(place) | Task::Params(place) = task { place } else { 0 };
        let (dialog, items) = match &task {
            Task::Fields => self.fields(),
            Task::Options => self.options(),
            Task::Mods(_) => self.mods(),
            Task::Params(_) => self.params(),
            Task::Problems => (self.problems(), Vec::new()),
            Task::Leave => unsaved(),
            Task::OtherWork => self.other_work(),
            Task::AskField(field @ Field { entry: Entry::OneOf(choices), .. }) => {
                let item = |choice: &String| {
                    (
                        None,
                        choice.clone(),
                        Task::SetField(Field { value: choice.as_str().into(), ..field.clone() }),
                    )
                };
                let now = choices.iter().position(|choice| *choice == typed(&field.value)).unwrap_or(0);
                return self.offer(
                    Dialog::new(&field.name),
                    choices.iter().map(item).collect(),
                    now,
                    context,
                );
            }
            Task::AskField(Field { kind, name, value, .. }) => {
                context.open(Prompt::new(&capitalized(kind), name, &on_one_line(&typed(value))));
                return self.offered = vec![task];
            }
            Task::AskKey(key, value) => {
                context.open(Prompt::new("This level", key, &on_one_line(value)));
                return self.offered = vec![task];
            }
            _ => menu(!self.other_work.is_empty()),
        };
        self.offer(dialog, items, selected, context);
    }

    fn fields(&self) -> (Dialog, Items) {
        let fields = self.editor.fields_at(self.cursor);
        let Some(first) = fields.first() else {
            return (
                Dialog::new("Fields")
                    .text("Put the cursor on something that has fields to set.")
                    .other_keys(OtherKeys::CloseAndPass),
                Vec::new(),
            );
        };
        let item = |field: &Field| {
            let name = if field.kind == first.kind {
                field.name.clone()
            } else {
                format!("{}: {}", field.kind, field.name)
            };
            let label = format!("{} {} {}", fitted(&name, 12), fitted(&typed(&field.value), 12), field.help);
            let label = if field.help.is_empty() { row(&name, &typed(&field.value)) } else { label };
            (None, label, Task::AskField(field.clone()))
        };
        (
            Dialog::new(format!("{} at {}", capitalized(&first.kind), self.cursor)),
            fields.iter().map(item).collect(),
        )
    }

    fn options(&self) -> (Dialog, Items) {
        let level = &self.editor.preview.view.level;
        let ask = |key: char, name: &str, value: &str| {
            (Some(key), row(name, value), Task::AskKey(name.into(), value.into()))
        };
        let mut items = vec![
            ask('n', "name", &level.name),
            ask('i', "intro", &level.intro),
            ask('a', "author", &level.author),
            ask('o', "notes", &level.notes),
            (Some('m'), row("mods", &self.level_mods().join(", ")), Task::Mods(0)),
            (Some('p'), row("params", "the numbers of the rules"), Task::Params(0)),
        ];
        // A list of cases is beyond a prompt, and is left to a text editor.
        let own = yaml::parse(&level.source).ok().and_then(|file| file.root.get("prove").map(yaml::value_of));
        if !own.as_ref().is_some_and(Value::is_array) {
            for (key, example) in [("par", "true"), ("needs", "a command"), ("detour", "1.5")] {
                let value = typed(own.as_ref().map_or(&Value::Null, |claims| &claims[key]));
                let shown = if value.is_empty() { format!("none; such as {example}") } else { value.clone() };
                items.push((
                    None,
                    row(&format!("prove.{key}"), &shown),
                    Task::AskKey(format!("prove.{key}"), value),
                ));
            }
        }
        (Dialog::new("This level"), items)
    }

    pub(super) fn level_mods(&self) -> Vec<String> {
        self.editor
            .preview
            .view
            .level
            .mods
            .iter()
            .filter_map(|node| node.as_text())
            .map(String::from)
            .collect()
    }

    fn mods(&self) -> (Dialog, Items) {
        let (chosen, game) = (self.level_mods(), &self.editor.preview.view.game);
        let listings = mod_listings(self.editor.home())
            .into_iter()
            .filter(|listing| listing.manifest.is_for(&game.name));
        let mut mods: Vec<(String, String)> = listings.map(|listing| (listing.name, listing.about)).collect();
        let others: Vec<_> =
            chosen.iter().filter(|name| mods.iter().all(|(known, _)| known != *name)).collect();
        mods.extend(others.into_iter().map(|name| (name.clone(), String::new())));
        let item = |(place, (name, about)): (usize, (String, String))| {
            let mark = if chosen.contains(&name) { 'x' } else { ' ' };
            (None, format!("[{mark}] {name:<10} {about}"), Task::SwitchMod(name, place))
        };
        (
            Dialog::new("Mods").text("Enter switches one on or off, and Esc closes."),
            mods.into_iter().enumerate().map(item).collect(),
        )
    }

    fn params(&self) -> (Dialog, Items) {
        let item = |(name, value): (String, _)| {
            let value = Some(typed(&json!(value))).filter(|text| text != "[]").unwrap_or_default();
            (None, row(&name, &value), Task::AskKey(format!("params.{name}"), value))
        };
        (
            Dialog::new("Params").text("Enter changes one, and Esc closes."),
            self.editor.preview.params().into_iter().map(item).collect(),
        )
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

    fn other_work(&self) -> (Dialog, Items) {
        let words = "Several windows have left unsaved work on this level. What you do not choose is kept for next time.";
        let others = self.other_work.iter().enumerate().map(|(index, &time)| {
            let time =
                humantime::format_rfc3339_seconds(time).to_string().replace('T', " ").replace('Z', " UTC");
            (None, format!("Take up the work from {time}"), Task::SwitchWork(Some(index)))
        });
        let stay = (None, "Go on with the work that is shown".into(), Task::SwitchWork(None));
        (Dialog::new("Unsaved work").text(words), [stay].into_iter().chain(others).collect())
    }

    pub(super) fn ask_about_conflict(&mut self, context: &mut Context) {
        let words = "The file has changed in another program, and you have unsaved work here. Whichever you choose, Ctrl-Z brings the other back.";
        let items = vec![
            (Some('t'), "Take the file as it is now".into(), Task::Resolve(false)),
            (Some('k'), "Keep my work; saving will replace the file".into(), Task::Resolve(true)),
        ];
        self.offer(Dialog::new("Both have changed").text(words), items, 0, context);
    }

    pub(super) fn offer_harder(&mut self, Harder { tried, suggestions }: Harder, context: &mut Context) {
        let unit = Mode::of(&self.editor.preview.view.game).unit;
        if suggestions.is_empty() {
            return self.message =
                format!("None of {} was proved to make the win longer.", counted(tried, "small edit"));
        }
        let now = counted(self.editor.win().map_or(0, |win| win.attempt.length), unit);
        let items = suggestions.into_iter().zip('1'..='9').map(|(suggestion, key)| {
            let label = format!("{}: {}", capitalized(&suggestion.words), counted(suggestion.length, unit));
            (Some(key), label, Task::Apply(suggestion))
        });
        let dialog = Dialog::new("Harder")
            .text(format!("It takes {now} now. After each of these it can still be won."));
        self.offer(dialog, items.collect(), 0, context);
    }
}

fn menu(has_other_work: bool) -> (Dialog, Items) {
    let help = "Arrows move. A token of the palette paints, and a dot erases. Tab or a click picks the brush, which Space, the mouse and the shapes paint with.";
    let items = SHORTCUTS.iter().map(|(task, _, key, help)| (None, format!("{key:<7} {help}"), task.clone()));
    let other_work = has_other_work
        .then(|| (None, format!("{:<7} Other unsaved work on this level", ""), Task::OtherWork));
    (Dialog::new("Editor").text(help).other_keys(OtherKeys::CloseAndPass), items.chain(other_work).collect())
}

fn unsaved() -> (Dialog, Items) {
    let items = vec![
        (Some('s'), "Save, and leave".into(), Task::SaveAndLeave),
        (Some('k'), "Leave, and keep them for next time".into(), Task::LeaveKeeping),
        (Some('d'), "Leave, and discard them".into(), Task::LeaveDiscarding),
    ];
    (Dialog::new("Leave").text("There are changes that have not been saved. Esc goes on editing."), items)
}
