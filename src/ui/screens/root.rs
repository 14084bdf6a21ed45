//! The layer under all others. It shows nothing, and opens the next screen when one has closed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::games::game_screen;
use super::opening::Opening;
use crate::files::Home;
use crate::report::Problems;
use crate::session::{Session, Start};
use crate::storage::Profile;
use crate::ui::Launch;
use crate::ui::event::Event;
use crate::ui::layers::{self, Context, Layer, Reply};
use crate::ui::settings::Settings;

struct Root {
    home: Home,
    settings: Settings,
    first: Option<First>,
}

enum First {
    Opening(Box<Opening>),
    Game(Box<Session>),
}

pub fn play(home: &Home, launch: Launch) -> Result<(), Problems> {
    let settings = Settings::load(home)?;
    // What is wrong from the start is told before the screen is taken, where it stays to be read.
    let first = match straight_to_game(home, &launch)? {
        Some(session) => First::Game(Box::new(session)),
        None => First::Opening(Box::new(Opening::new(home, launch, &settings)?)),
    };
    layers::run(Root { home: home.clone(), settings: settings.clone(), first: Some(first) }, &settings)
}

/// `None` if there are questions to ask first.
fn straight_to_game(home: &Home, launch: &Launch) -> Result<Option<Session>, Problems> {
    let Some((name, target)) = launch.name.as_ref().zip(launch.target.as_ref()) else { return Ok(None) };
    let opened = Profile::open(home, name, launch.access());
    match opened.and_then(|mut profile| profile.open_game(&target.id).map(|()| profile)) {
        Ok(profile) => {
            Session::open(home, target, &launch.options, Start::Usual, &mut Some(profile)).map(Some)
        }
        Err(unopened) if unopened.remedy.is_some() => Ok(None),
        Err(unopened) => Err(unopened.into()),
    }
}

impl Layer for Root {
    fn start(&mut self, context: &mut Context) {
        match self.first.take() {
            Some(First::Opening(opening)) => context.open(*opening),
            Some(First::Game(session)) => context.open(game_screen(*session, &self.settings)),
            None => {}
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply {
        match event {
            Event::Play(session) => context.open(game_screen(*session, &self.settings)),
            Event::Return(left) => {
                context.open(Opening::returning(&self.home, &left.0, left.1, &self.settings));
            }
            Event::Interrupt => context.exit(Ok(None)),
            _ => {}
        }
        Reply::Take
    }

    fn draw(&mut self, _: Rect, _: &mut Buffer) -> Option<Position> {
        None
    }
}
