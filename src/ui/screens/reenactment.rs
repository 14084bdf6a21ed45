//! Re-simulates a recording, so that it can be drawn like the live game.

use super::game::Model;
use crate::level::Controls;
use crate::session::{Change, Input, Recording, Request, Session, Setup, Workshop};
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
            .filter(|_| setup.playlist.game.controls != Controls::Program)?;
        let inputs = recording.frames().map(|frame| frame.input).collect();
        Some(Self {
            model: Model::new(Workshop::new(session), settings),
            setup: setup.clone(),
            inputs,
            played: 0,
        })
    }

    /// Brings the game to where it stood after the input at `index`.
    pub fn go_to(&mut self, index: usize, context: &Context) {
        if index + 1 < self.played
            && let Ok(session) = Session::anonymous(self.setup.clone())
        {
            (self.model, self.played) = (Model::new(Workshop::new(session), self.model.settings.clone()), 0);
        }
        self.model.fit_view(context.size);
        while self.played <= index.min(self.inputs.len() - 1) {
            self.play_next(self.played == index, &mut context.aside());
        }
        self.model.motion.tick(context.now);
    }

    fn play_next(&mut self, is_shown: bool, context: &mut Context) {
        let (model, mut fed) = (&mut self.model, None);
        model
            .workshop
            .feed(&self.inputs[self.played], self.played, &mut |_, _, response| fed = Some(response))
            .ok();
        self.played += 1;
        let mut response = fed.unwrap_or_else(|| model.workshop.handle(Request::Begin));
        response.messages.splice(..0, model.next_messages.take().unwrap_or_default());
        if let Change::Cleared(cleared) = &response.change {
            cleared.messages.iter().for_each(|message| model.log.remark(message));
        } else if !is_shown {
            // Skip building the view for a turn that is not displayed, since a view costs more than a turn.
            return response.messages.iter().for_each(|message| model.log.remark(message));
        }
        model.show(response, context);
    }
}
