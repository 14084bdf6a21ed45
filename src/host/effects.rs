//! Executes an app's effects, and sends the results back to it as events.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::changes::SeenFiles;
use super::games::{lobby, open_game};
use super::jobs::Jobs;
use super::menus::{list_commands, list_mods};
use super::open_level::OpenLevel;
use crate::analysis::{RerunOptions, rerun};
use crate::edit::Editor;
use crate::files::Home;
use crate::level::{Playlist, menu};
use crate::report::{Problem, Problems, Source};
use crate::session::{self, Job};
use crate::storage::{
    Access, GameRecord, Name, OpenError, Profile, has_won, read_recording, table, write_whole,
};
use crate::ui::{App, Effect, Event, Lobby, Saved};
use crate::yaml::with_value;

pub struct Host {
    home: Home,
    profile: Option<Profile>,
    level: Option<OpenLevel>,
    seen: SeenFiles,
    /// Events waiting to be delivered to the app.
    replies: VecDeque<Event>,
    /// Searches that are yet to start. The event loop calls [`Host::search`], or takes them to another thread.
    pub(super) jobs: Vec<Job>,
    started: Jobs,
    /// Lines to print, each with whether it goes to standard error.
    pub(super) output: Vec<(String, bool)>,
    /// Set when the app exits. `Ok(true)` means success.
    pub(super) exit: Option<Result<bool, Problems>>,
}

impl Host {
    pub fn new(home: &Home) -> Self {
        Self {
            home: home.clone(),
            profile: None,
            level: None,
            seen: SeenFiles::default(),
            replies: VecDeque::new(),
            jobs: Vec::new(),
            started: Jobs::default(),
            output: Vec::new(),
            exit: None,
        }
    }

    /// Sends the app an event, then executes effects and delivers their replies until none are left.
    pub fn send(&mut self, app: &mut dyn App, event: Event, now: Duration) {
        // File notifications can be late or lost, and an edit must apply to the very next turn, so poll here.
        if matches!(event, Event::Key(_) | Event::Line(_)) {
            self.look_for_changes(app, now);
        }
        self.replies.push_back(event);
        self.settle(app, now);
    }

    pub fn look_for_changes(&mut self, app: &mut dyn App, now: Duration) {
        // Ignore an error in reading the level here. Saving the level will report it.
        if let Some(Ok(news)) = self.level.as_mut().map(OpenLevel::change) {
            self.replies.extend(news.map(Event::Level));
        }
        let changed = self.seen.changes();
        self.replies.extend((!changed.is_empty()).then_some(Event::FilesChanged(changed)));
        self.settle(app, now);
    }

    /// Runs one slice of a search on this thread. Returns false if there is none.
    pub(super) fn search(&mut self) -> bool {
        self.jobs.drain(..).for_each(|job| self.started.add(job, || {}));
        self.started.step()
    }

    pub(super) fn is_searching(&self) -> bool {
        !self.jobs.is_empty() || !self.started.is_empty()
    }

    pub fn watched_files(&self) -> Vec<&Path> {
        self.seen.paths().chain(self.level_in_editor()).collect()
    }

    pub(super) fn level_in_editor(&self) -> Option<&Path> {
        self.level.as_ref().map(OpenLevel::path)
    }

    /// Drops the profile and the open level, releasing their locks as exiting the process would.
    pub(super) fn release(&mut self) {
        (self.profile, self.level) = (None, None);
    }

    fn settle(&mut self, app: &mut dyn App, now: Duration) {
        while let Some(event) = self.replies.pop_front().filter(|_| self.exit.is_none()) {
            for effect in app.update(event, now) {
                if let Err(problems) = self.carry_out(effect) {
                    self.reply(Event::Failed(problems));
                }
            }
            self.seen.watch(&app.watchlists());
        }
    }

    /// Queues the reply, if the effect has one.
    fn carry_out(&mut self, effect: Effect) -> Result<(), Problems> {
        match effect {
            Effect::Session(session::Effect::Save(record)) => {
                let saved = self.save(*record);
                self.reply(Event::Saved(saved));
            }
            Effect::Session(session::Effect::WriteTest { folder, test, world }) => {
                self.reply(Event::Done(self.write_test(&folder, &test, &world)?));
            }
            Effect::Session(session::Effect::Search(job)) => self.jobs.push(job),
            Effect::SignIn { name, access, target } => {
                let refusal = self.sign_in(name.as_ref(), access, target.as_deref()).err();
                let lobby = Lobby { refusal, ..lobby(&self.home, self.profile.as_ref()) };
                self.reply(Event::Lobby(Box::new(lobby)));
            }
            Effect::DeleteShelved(target, index) => {
                self.profile.iter_mut().try_for_each(|profile| profile.delete_shelved(&target, index))?;
                self.reply(Event::Lobby(Box::new(lobby(&self.home, self.profile.as_ref()))));
            }
            Effect::ListOffers(only) => self.reply(Event::Offers(menu(&self.home, only.as_deref()))),
            Effect::Find(name) => {
                self.reply(Event::Found(Playlist::find(&self.home, &name).ok().map(Box::new)));
            }
            Effect::ListMods(game, chosen) => self.reply(list_mods(&self.home, &game, &chosen)),
            Effect::ListCommands(game) => self.reply(list_commands(&self.home, &game)),
            Effect::OpenGame { playlist, is_stale, options, start } => {
                let playlist =
                    if is_stale { Playlist::with_id(&self.home, &playlist.id)? } else { *playlist };
                self.require_open(&playlist)?;
                let session = open_game(&self.home, &playlist, &options, start, self.profile.as_mut())?;
                self.reply(Event::GameOpened(Box::new(session)));
            }
            Effect::ReadRecording(path) => {
                let recording = read_recording(&path)?;
                let rerun = rerun(&self.home, &recording, RerunOptions::default());
                self.reply(Event::Recording(Box::new(recording), rerun.ok().map(Box::new)));
            }
            Effect::OpenEditor(level, game) => {
                let editor = self.open_editor(&level, game.as_deref())?;
                self.replies.push_front(Event::EditorOpened(Box::new(editor)));
            }
            Effect::Level(task) => {
                let news = self.level.as_mut().map(|level| level.carry_out(task)).transpose()?;
                self.replies.extend(news.map(Event::Level));
            }
            Effect::CloseEditor => self.level = None,
            Effect::Print(line) => self.output.push((line, false)),
            Effect::PrintError(line) => self.output.push((line, true)),
            Effect::Exit(result) => drop(self.exit.get_or_insert(result)),
        }
        Ok(())
    }

    fn reply(&mut self, event: Event) {
        self.replies.push_back(event);
    }

    /// Also queues an event that tells the editor about any recovered unsaved work.
    pub fn open_editor(&mut self, level: &str, game: Option<&str>) -> Result<Editor, Problems> {
        let (level, editor, news) = OpenLevel::open(&self.home, level, game)?;
        self.level = Some(level);
        self.reply(Event::Level(news));
        Ok(editor)
    }

    /// Refuses a campaign that comes after one which the player has not won.
    fn require_open(&self, playlist: &Playlist) -> Result<(), Problem> {
        match (&playlist.after, &self.profile) {
            (Some((id, title)), Some(profile)) if !has_won(&table(&self.home, id), &profile.name) => {
                let problem =
                    Problem::new(format!("{} opens when {} has won {title}", playlist.title, profile.name));
                Err(problem.fix(format!("play that first: `straycat play {id}`")))
            }
            _ => Ok(()),
        }
    }

    fn sign_in(
        &mut self,
        name: Option<&Name>,
        access: Access,
        target: Option<&str>,
    ) -> Result<(), OpenError> {
        // Drop the old profile first, since it holds the lock that a new profile of the same name needs.
        self.profile.take_if(|profile| Some(&profile.name) != name || access == Access::Recover);
        if let (None, Some(name)) = (&self.profile, name) {
            self.profile = Some(Profile::open(&self.home, name, access)?);
        }
        self.profile.as_mut().zip(target).map_or(Ok(()), |(profile, target)| profile.open_game(target))
    }

    pub(super) fn save(&mut self, record: GameRecord) -> Saved {
        let Some(profile) = &mut self.profile else { return Saved::default() };
        let ended = record.game.is_none().then(|| record.target.clone());
        let problem = profile.save(record).err();
        let table = ended.map(|target| table(&self.home, &target)).unwrap_or_default();
        Saved { problem, warnings: profile.take_warnings(), table }
    }

    fn write_test(&self, folder: &Path, test: &Arc<Source>, world: &str) -> Result<String, Problems> {
        let files =
            |stem: &str| ["yaml", "world"].map(|extension| folder.join(format!("{stem}.{extension}")));
        let mut stems = (1..)
            .map(|number| if number == 1 { test.name.clone() } else { format!("{}-{number}", test.name) });
        let stem = stems.find(|stem| !files(stem).iter().any(|path| path.exists())).unwrap_or_default();
        let [test_path, world_path] = files(&stem);
        write_whole(&world_path, world.as_bytes())?;
        write_whole(
            &test_path,
            with_value(test, &["from"], &format!("{stem}.world").into())?.text.as_bytes(),
        )?;
        let name = self.home.name_of(&test_path).unwrap_or(test_path.display().to_string());
        Ok(format!("Wrote {name}, and its .world file. `straycat test` runs it."))
    }
}
