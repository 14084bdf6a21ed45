//! The app that runs in a page: the full screen, or plain play.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use serde::Deserialize;
use serde_json::{Value, json};

use super::frame;
use crate::files::Home;
use crate::host::{Host, load_settings, opening_screen};
use crate::level::Playlist;
use crate::report::Problems;
use crate::session::Session;
use crate::storage::Name;
use crate::ui::{App, Event, Key, Launch, Plain, Screen, Settings};

/// What to open. With nothing, it is the opening screen.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Start {
    /// The target that the page was exported for.
    only: Option<String>,
    pub target: Option<String>,
    /// For each game, the mods that are switched on.
    pub mods: BTreeMap<String, Vec<String>>,
    name: Option<String>,
    /// A level to open in the editor.
    edit: Option<String>,
    is_plain: bool,
}

enum FrontEnd {
    Screen(Box<Screen>),
    Plain(Box<Plain>),
}

impl FrontEnd {
    fn app(&mut self) -> &mut dyn App {
        match self {
            Self::Screen(screen) => &mut **screen,
            Self::Plain(plain) => &mut **plain,
        }
    }
}

pub struct Player {
    pub now: Duration,
    home: Home,
    host: Host,
    front_end: FrontEnd,
    size: Size,
}

impl Player {
    pub fn start(home: &Home, start: &Start) -> Result<Self, Problems> {
        let find =
            |target: &Option<String>| target.as_ref().map(|name| Playlist::find(home, name)).transpose();
        let launch = Launch {
            playlist: find(&start.target)?,
            only: find(&start.only).ok().flatten().map(|playlist| playlist.id),
            name: start.name.as_deref().map(Name::new).transpose()?,
            mods: start.mods.clone(),
            ..Launch::default()
        };
        let in_colour = Settings::detected(|variable| (variable == "COLORTERM").then(|| "yes".into()));
        let (mut host, settings) = (Host::new(home), load_settings(home, in_colour)?);
        let front_end = match &start.edit {
            Some(level) => FrontEnd::Screen(Screen::edit(host.open_editor(level, None)?, settings).into()),
            None if start.is_plain => FrontEnd::Plain(Plain::new(launch, true, false).into()),
            None => FrontEnd::Screen(opening_screen(home, launch, settings)?.into()),
        };
        let mut player = Self { now: Duration::ZERO, home: home.clone(), host, front_end, size: Size::ZERO };
        player.send(Event::Tick);
        Ok(player)
    }

    pub fn send(&mut self, event: Event) {
        self.host.send(self.front_end.app(), event, self.now);
    }

    /// Takes a whole line, as from a phone's keyboard.
    pub fn enter(&mut self, line: String) {
        if let FrontEnd::Plain(_) = self.front_end {
            return self.send(Event::Line(line));
        }
        self.send(Event::Paste(line));
        self.send(Event::Key(Key::Enter));
    }

    /// Picks up edited files, and runs one slice of a search.
    pub fn tick(&mut self) {
        self.host.look_for_changes(self.front_end.app(), self.now);
        self.host.search();
        self.send(Event::Tick);
    }

    /// A page is closed without notice, so this is called after each move.
    pub fn save(&mut self) -> Result<(), Problems> {
        let unfinished =
            self.front_end.app().session().filter(|game| game.player().is_some() && !game.is_over());
        let problem = unfinished.map(Session::game_record).and_then(|record| self.host.save(record).problem);
        problem.map_or(Ok(()), |problem| Err(problem.into()))
    }

    /// All that the page shows. It is an error if the app has ended with one.
    pub fn frame(&mut self, size: Size) -> Result<Value, Problems> {
        if mem::replace(&mut self.size, size) != size && matches!(self.front_end, FrontEnd::Screen(_)) {
            self.send(Event::Resize(size));
        }
        let has_ended = self.host.exit.clone().transpose()?.is_some();
        let (screen, deadline) = match &mut self.front_end {
            FrontEnd::Screen(screen) if !has_ended => {
                let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
                let cursor = screen.draw(&mut buffer);
                let drawn = json!({
                    "pixels": frame::pixels(&buffer),
                    "rows": frame::rows(&buffer),
                    "cursor": cursor.map(|cursor| [cursor.x, cursor.y]),
                    "buttons": frame::buttons(&screen.keys()),
                    "marks": screen.problems().map(|problems| frame::marks(&self.home, problems)),
                    "hasOpenedDialog": screen.has_opened_a_layer.take() == Some(true),
                });
                (drawn, screen.deadline())
            }
            _ => (Value::Null, None),
        };
        let lines: Vec<String> = self.host.output.drain(..).map(|(line, _)| line).collect();
        let files = self.host.watched_files().into_iter().filter_map(|path| self.home.name_as_written(path));
        let game = self.front_end.app().session().map(|game| {
            let (playlist, name) = (game.target(), game.player().map(Name::typed));
            json!({ "game": playlist.game.name, "target": playlist.id, "name": name, "isOver": game.is_over() })
        });
        Ok(json!({
            "screen": screen,
            "lines": lines,
            "playing": game,
            "editing": self.host.level_in_editor().and_then(|path| self.home.name_as_written(path)),
            "files": files.filter(|name| self.home.has(name)).collect::<Vec<_>>(),
            "isSearching": self.host.is_searching(),
            "wait": deadline.map(|deadline| deadline.saturating_sub(self.now).as_millis() as u64),
            "hasEnded": has_ended,
        }))
    }
}
