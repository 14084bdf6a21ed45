//! A recording played again, so that it can be drawn as the game was.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::game::{Model, draw_page};
use crate::level::Controls;
use crate::session::{Effect, Input, Recording, Request, Session, Setup};
use crate::ui::layers::Context;
use crate::ui::settings::Settings;

pub struct Reenactment {
    pub model: Model,
    setup: Setup,
    inputs: Vec<Input>,
    /// How many of the inputs have been played.
    played: usize,
}

impl Reenactment {
    /// `None` for a game of programs, which is not seen from above.
    pub fn new(setup: &Setup, recording: &Recording, settings: Settings) -> Option<Self> {
        let session = Session::anonymous(setup.clone())
            .ok()
            .filter(|_| setup.target.game.controls != Controls::Program)?;
        let inputs = recording.frames().map(|frame| frame.input).collect();
        Some(Self { model: Model::new(session, settings), setup: setup.clone(), inputs, played: 0 })
    }

    /// As it stood after the input at `index`.
    pub fn draw(&mut self, index: usize, area: Rect, buffer: &mut Buffer) {
        if index + 1 < self.played
            && let Ok(session) = Session::anonymous(self.setup.clone())
        {
            (self.model, self.played) = (Model::new(session, self.model.settings.clone()), 0);
        }
        self.model.fit_view(area);
        while self.played <= index.min(self.inputs.len() - 1) {
            self.play_next(self.played == index);
        }
        draw_page(&mut self.model, area, buffer);
    }

    fn play_next(&mut self, is_shown: bool) {
        let model = &mut self.model;
        let mut fed = None;
        model
            .session
            .feed(&self.inputs[self.played], self.played, &mut |_, _, response| fed = Some(response))
            .ok();
        self.played += 1;
        let mut response = fed.unwrap_or_else(|| model.session.handle(Request::Begin));
        response.messages.splice(..0, model.next_messages.take().unwrap_or_default());
        if let Effect::Cleared(cleared) = &response.effect {
            cleared.messages.iter().for_each(|message| model.log.remark(message));
        } else if !is_shown {
            // A view costs more than a turn, and nobody sees this one.
            return response.messages.iter().for_each(|message| model.log.remark(message));
        }
        // The dialogs are for a player, and are dropped.
        model.show(response, &mut Context::default());
    }
}
