//! What keys and choices do on the opening screen.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Opening, dialogs};
use crate::analysis::{RerunOptions, rerun};
use crate::edit::Editor;
use crate::report::Problems;
use crate::session::{Request, Session, Start};
use crate::storage::{Access, Name, Profile, players, read_recording};
use crate::ui::event::{Choice, Event};
use crate::ui::keys::{Key, cycled};
use crate::ui::layers::{Context, Layer, Reply};
use crate::ui::screens::dialog::{Dialog, OtherKeys};
use crate::ui::screens::editor::EditorScreen;
use crate::ui::screens::levels::level_list;
use crate::ui::screens::prompt::Prompt;
use crate::ui::screens::replay::Viewer;
use crate::ui::widgets::centered;

impl Layer for Opening {
    fn start(&mut self, context: &mut Context) {
        if self.profile.is_none() {
            self.sign_in(Access::Write, context);
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        match event {
            Event::Key(key) if self.profile.is_none() => self.edit_name(key, context),
            Event::Paste(text) if self.profile.is_none() => {
                if self.picked.take().is_some() {
                    self.name.set("");
                }
                self.name.paste(&text);
            }
            Event::Key(key) => self.browse(key, context),
            Event::Chose(choice) => match self.follow(choice, context) {
                Ok(Some(session)) => return Reply::Close(vec![Event::Play(Box::new(session))]),
                Ok(None) => {}
                Err(problems) => context.open(dialogs::unplayable(&problems)),
            },
            _ => return Reply::Pass(event),
        }
        Reply::Take
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        self.draw_page(centered(area, 78, 24), buffer)
    }
}

impl Opening {
    fn edit_name(&mut self, key: Key, context: &mut Context) {
        let picked = self.picked.take();
        match key {
            Key::Up | Key::Down if !self.players.is_empty() => {
                let (step, first) = if key == Key::Up { (-1, self.players.len() - 1) } else { (1, 0) };
                self.pick(picked.map_or(first, |index| cycled(index, step, self.players.len())));
            }
            Key::Click(position) => {
                if let Some(index) = self.clickable.at(position) {
                    self.pick(index);
                }
            }
            Key::Left | Key::Right | Key::Tab => {
                self.show_other_game(if key == Key::Left { -1 } else { 1 });
                self.picked = picked;
            }
            Key::Char(c) if picked.is_some() => self.name.set(&c.to_string()),
            Key::Enter => self.enter_name(picked.is_some(), context),
            _ => self.name.press(key),
        }
    }

    fn pick(&mut self, index: usize) {
        self.name.set(self.players[index].typed());
        self.picked = Some(index);
    }

    fn enter_name(&mut self, was_picked: bool, context: &mut Context) {
        let Ok(name) = Name::new(self.name.text()) else {
            // A letter that closes this is the first of a name, too.
            let notice = Dialog::new("Who is playing?").text("Type a name first. Any name will do.");
            return context.open(notice.other_keys(OtherKeys::CloseAndPass));
        };
        match self.players.iter().find(|known| **known == name) {
            Some(known) if !was_picked => context.open(dialogs::is_this_you(known)),
            _ => self.sign_in(Access::Write, context),
        }
    }

    /// It does nothing until there is a name.
    fn sign_in(&mut self, access: Access, context: &mut Context) {
        let Ok(name) = Name::new(self.name.text()) else { return };
        // A player who mends one damaged game has already chosen it, and holds the lock.
        let has_chosen = self.profile.take().is_some();
        match Profile::open(&self.home, &name, access) {
            Ok(profile) => {
                self.profile = Some(profile);
                if self.is_settled || has_chosen {
                    context.open(self.first_question());
                }
            }
            Err(unopened) => context.open(dialogs::unopened(unopened)),
        }
    }

    fn browse(&mut self, key: Key, context: &mut Context) {
        let count = self.offers.len();
        match key {
            Key::Up | Key::Scroll(..0) => self.selected = cycled(self.selected, -1, count),
            Key::Down | Key::Tab | Key::Scroll(_) => self.selected = cycled(self.selected, 1, count),
            Key::Click(position) => match self.clickable.at(position) {
                Some(index) if index == self.selected => context.open(self.first_question()),
                clicked => self.selected = clicked.unwrap_or(self.selected),
            },
            Key::Enter | Key::Char(' ') => context.open(self.first_question()),
            Key::Escape => (self.profile, self.players) = (None, players(&self.home)),
            Key::Help | Key::Char('?') => drop(self.follow(Choice::Instructions, context)),
            _ if key.is_letter('b') => match &self.recorded_results()[..] {
                [] => {}
                [(_, path)] => self.watch(path, context),
                several => context.open(dialogs::results(several)),
            },
            _ if key.is_letter('l') => {
                self.latest_recording().iter().for_each(|path| self.watch(path, context))
            }
            _ if key.is_letter('m') => self.mod_list(0).into_iter().for_each(|list| context.open(list)),
            _ if key.is_letter('e') => self.levels_to_edit().into_iter().for_each(|list| context.open(list)),
            _ if key.is_letter('x') || key.is_letter('q') => context.exit(Ok(None)),
            _ => {}
        }
    }

    fn watch(&self, path: &Path, context: &mut Context) {
        match read_recording(path) {
            Ok(recording) => {
                let rerun = rerun(&self.home, &recording, RerunOptions::default()).ok();
                context.open(Viewer::new(recording, rerun.as_ref(), self.settings.clone()).over_a_menu());
            }
            Err(problem) => context.open(Dialog::problem("This cannot be watched", &problem.into(), "")),
        }
    }

    /// Returns the game to play, once all is settled.
    fn follow(&mut self, choice: Choice, context: &mut Context) -> Result<Option<Session>, Problems> {
        match (choice, self.target()) {
            (Choice::SignIn(access), _) => self.sign_in(access, context),
            (Choice::Retype, _) if self.profile.is_none() => self.name.set(""),
            (Choice::Start(start), _) => return self.open_session(start, None),
            (Choice::Request(Request::Level(level)), _) => return self.open_session(Start::New, Some(level)),
            (Choice::Instructions, Some(target)) => context.open(self.instructions(&target)),
            (Choice::NoInstructions, Some(target)) => match self.where_from(&target) {
                Some(question) => context.open(question),
                None if self.is_daily() => return self.open_session(Start::Usual, None),
                None => return self.open_session(Start::New, None),
            },
            (Choice::Watch(path), _) => self.watch(&path, context),
            (Choice::Delete(None), Some(target)) => context.open(self.games_to_delete(&target)),
            (Choice::Delete(Some(index)), Some(target)) => {
                self.profile.iter_mut().try_for_each(|profile| profile.delete_shelved(&target.id, index))?;
                self.where_from(&target).into_iter().for_each(|question| context.open(question));
            }
            (Choice::ListLevels, Some(target)) => {
                context.open(level_list(&target, &self.progress(&target.id), 1));
            }
            (Choice::Edit(None), _) => context.open(Prompt::new("New level", "What is its name?", "")),
            (Choice::Edit(Some(level)) | Choice::Typed(level), target) if !level.trim().is_empty() => {
                let game = target.map(|target| target.game.id.clone());
                match Editor::open(&self.home, level.trim(), game.as_deref()) {
                    Ok(editor) => context.open(EditorScreen::new(editor, self.settings.clone(), true)),
                    Err(problems) => context.open(Dialog::problem("This cannot be edited", &problems, "")),
                }
            }
            (Choice::Edited, _) => self.look_for_offers(),
            (Choice::SwitchMod(name, place), Some(target)) => {
                self.switch_mod(&target.game.name, name);
                self.mod_list(place).into_iter().for_each(|list| context.open(list));
            }
            _ => {}
        }
        Ok(None)
    }
}
