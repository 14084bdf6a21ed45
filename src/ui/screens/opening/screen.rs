//! What keys and choices do on the opening screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Opening, dialogs};
use crate::report::Problems;
use crate::session::{Request, Workshop};
use crate::storage::{Access, Name};
use crate::ui::choice::Choice;
use crate::ui::keys::{Key, cycled};
use crate::ui::layers::{Context, Layer, Reply};
use crate::ui::screens::dialog::{Dialog, OtherKeys};
use crate::ui::screens::editor::EditorScreen;
use crate::ui::screens::games::game_screen;
use crate::ui::screens::lists::level_list;
use crate::ui::screens::prompt::Prompt;
use crate::ui::screens::replay::Viewer;
use crate::ui::widgets::{KeyHints, centered, clicked, key_hints};
use crate::ui::{Effect, Event, Lobby, Start};

impl Layer for Opening {
    fn start(&mut self, context: &mut Context) {
        self.sign_in(self.launch_access.unwrap_or(Access::Write), self.next.clone(), context);
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        if matches!(event, Event::Key(_) | Event::Chose(_)) {
            self.launch_access = None;
        }
        let is_asking_name = self.lobby.player.is_none();
        match event {
            Event::Key(key) if is_asking_name => self.edit_name(key, context),
            Event::Paste(text) if is_asking_name => {
                if self.picked.take().is_some() {
                    self.name.set("");
                }
                self.name.paste(&text);
            }
            Event::Key(key) => self.browse(key, context),
            Event::Chose(choice) => self.follow(choice, context),
            Event::Lobby(lobby) => self.take_lobby(*lobby, context),
            Event::Offers(offers) => self.take_offers(offers),
            Event::Mods(mods, warnings) => {
                self.mod_list(mods, &warnings).into_iter().for_each(|list| context.open(list));
            }
            Event::Commands(commands) => {
                self.target().inspect(|target| context.open(dialogs::instructions(target, commands)));
            }
            Event::GameOpened(session) => context.open(game_screen(Workshop::new(*session), &self.settings)),
            Event::EditorOpened(editor) => context.open(EditorScreen::new(*editor, self.settings.clone())),
            Event::Recording(recording, rerun) => {
                context.open(Viewer::new(*recording, rerun.as_deref(), self.settings.clone()));
            }
            Event::Failed(problems) => self.fail(problems, context),
            _ => return Reply::Pass(event),
        }
        Reply::Take
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        self.draw_page(centered(area, 78, 24), buffer)
    }

    fn keys(&self) -> KeyHints {
        key_hints(self.key_labels())
    }
}

impl Opening {
    fn edit_name(&mut self, key: Key, context: &mut Context) {
        let picked = self.picked.take();
        match key {
            Key::Up | Key::Down if !self.lobby.players.is_empty() => {
                let (step, first) = if key == Key::Up { (-1, self.lobby.players.len() - 1) } else { (1, 0) };
                self.pick(picked.map_or(first, |index| cycled(index, step, self.lobby.players.len())));
            }
            Key::Click(position) => {
                if let Some(index) = clicked(&self.clickable, position) {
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
        self.name.set(self.lobby.players[index].typed());
        self.picked = Some(index);
    }

    fn enter_name(&mut self, was_picked: bool, context: &mut Context) {
        let Ok(name) = Name::new(self.name.text()) else {
            // A letter both closes this dialog and starts the name.
            let notice = Dialog::new("Who is playing?").text("Type a name first. Any name will do.");
            return context.open(notice.other_keys(OtherKeys::CloseAndPass));
        };
        match self.lobby.players.iter().find(|known| **known == name) {
            Some(known) if !was_picked => context.open(dialogs::is_this_you(known)),
            _ => self.follow(Choice::SignIn(Access::Write), context),
        }
    }

    /// Signs in with the typed name, or signs out if there is none. On success, continues with `next`.
    fn sign_in(&mut self, access: Access, next: Option<Choice>, context: &mut Context) {
        let target = self.target().filter(|_| next.is_some()).map(|target| target.id);
        self.next = next;
        context.ask_host(Effect::SignIn { name: Name::new(self.name.text()).ok(), access, target });
    }

    fn take_lobby(&mut self, mut lobby: Lobby, context: &mut Context) {
        let (refusal, next) = (lobby.refusal.take(), self.next.take());
        self.lobby = lobby;
        match (refusal, next) {
            (Some(refusal), _) if refusal.remedy.is_none() && self.launch_access.is_some() => {
                self.fail(refusal.into(), context);
            }
            (Some(refusal), _) => context.open(dialogs::unopened(refusal)),
            (None, Some(choice)) => self.follow(choice, context),
            (None, None) => {}
        }
    }

    fn fail(&self, problems: Problems, context: &mut Context) {
        if self.launch_access.is_some() {
            context.ask_host(Effect::Exit(Err(problems)));
        } else {
            context.open(dialogs::failed(&problems));
        }
    }

    fn choose(&mut self, context: &mut Context) {
        match &self.offers[self.selected].playlist {
            Ok(_) => self.sign_in(Access::Write, Some(Choice::OfferInstructions), context),
            Err(problems) => context.open(dialogs::failed(problems)),
        }
    }

    fn list_mods(&mut self, selected: usize, context: &mut Context) {
        let Some(target) = self.target() else { return };
        self.selected_mod = selected;
        context.ask_host(Effect::ListMods(target.game.clone(), self.chosen_mods(&target.game.name)));
    }

    fn browse(&mut self, key: Key, context: &mut Context) {
        match key {
            Key::Up | Key::Scroll(..0) => self.select_next(-1),
            Key::Down | Key::Tab | Key::Scroll(_) => self.select_next(1),
            Key::Left | Key::Right => self.show_other_game(if key == Key::Left { -1 } else { 1 }),
            Key::Click(position) => {
                match clicked(&self.clickable, position).map(|row| self.shown_offers()[row]) {
                    Some(index) if index == self.selected => self.choose(context),
                    index => self.selected = index.unwrap_or(self.selected),
                }
            }
            Key::Enter | Key::Char(' ') => self.choose(context),
            Key::Escape => {
                context.ask_host(Effect::SignIn { name: None, access: Access::Write, target: None });
            }
            Key::Help | Key::Char('?') => self.follow(Choice::Instructions, context),
            _ if key.is_letter('b') => match self.recorded_results() {
                [] => {}
                [(_, path)] => context.ask_host(Effect::ReadRecording(path.clone())),
                several => context.open(dialogs::results(several)),
            },
            _ if key.is_letter('l') => {
                self.latest_recording()
                    .inspect(|&path| context.ask_host(Effect::ReadRecording(path.clone())));
            }
            _ if key.is_letter('m') => self.list_mods(0, context),
            _ if key.is_letter('e') => self.levels_to_edit().into_iter().for_each(|list| context.open(list)),
            _ if key.is_letter('x') || key.is_letter('q') => context.ask_host(Effect::Exit(Ok(true))),
            _ => {}
        }
    }

    fn follow(&mut self, choice: Choice, context: &mut Context) {
        let mut open_game = |target, start, level| context.ask_host(self.open_game(target, start, level));
        match (choice, self.target()) {
            (Choice::Start(start), Some(target)) => open_game(target, start, None),
            (Choice::Request(Request::Level(level)), Some(target)) => {
                open_game(target, Start::New, Some(level));
            }
            (Choice::NoInstructions, Some(target)) => match self.where_from(&target) {
                Some(question) => context.open(question),
                None => open_game(target, if self.is_daily() { Start::Usual } else { Start::New }, None),
            },
            (Choice::SignIn(access), _) => {
                // A player who is already signed in is recovering a game's save, and so has already chosen that game.
                let has_chosen = self.launch.playlist.is_some() || self.lobby.player.is_some();
                self.sign_in(access, has_chosen.then_some(Choice::OfferInstructions), context);
            }
            (Choice::Retype, _) if self.lobby.player.is_none() => self.name.set(""),
            (Choice::OfferInstructions, Some(target)) => context.open(self.offer_instructions(&target)),
            (Choice::Instructions, Some(target)) => context.ask_host(Effect::ListCommands(target.game)),
            (Choice::Watch(path), _) => context.ask_host(Effect::ReadRecording(path)),
            (Choice::Delete(None), Some(target)) => context.open(self.games_to_delete(&target)),
            (Choice::Delete(Some(index)), Some(target)) => {
                self.next = Some(Choice::WhereFrom);
                context.ask_host(Effect::DeleteShelved(target.id, index));
            }
            (Choice::WhereFrom, Some(target)) => {
                self.where_from(&target).into_iter().for_each(|list| context.open(list));
            }
            (Choice::ListLevels, Some(target)) => {
                context.open(level_list(&target, &self.lobby.games.progress(&target.id), 1));
            }
            (Choice::Edit(None), _) => context.open(Prompt::new("New level", "What is its name?", "")),
            (Choice::Edit(Some(level)) | Choice::Typed(level), target) if !level.trim().is_empty() => {
                context.ask_host(Effect::OpenEditor(
                    level.trim().into(),
                    target.map(|target| target.game.id.clone()),
                ));
            }
            // The editor may have made a level.
            (Choice::Edited, _) if self.launch.playlist.is_none() => {
                context.ask_host(Effect::ListOffers(self.launch.only.clone()));
            }
            (Choice::Left(setup), _) => {
                self.come_back_from(&setup);
                context.ask_host(Effect::ListOffers(self.launch.only.clone()));
                self.sign_in(Access::Write, None, context);
            }
            (Choice::SwitchMod(name, place), Some(target)) => {
                self.switch_mod(&target.game.name, name);
                self.list_mods(place, context);
            }
            _ => {}
        }
    }
}
