//! Non-interactive play of a whole text: `--moves`, a level's solution, or a program.

use super::{Change, Effect, Response, Session};
use crate::play::{Moves, ProgramRequest, Request};
use crate::report::Problem;

/// A callback that is run after each request is handled.
pub type OnResponse<'a> = &'a mut dyn FnMut(&Session, &Request, Response);

impl Session {
    /// Plays moves or a program without saving. Stops after the first response that has problems. Returns an error only
    /// if the text cannot be parsed.
    pub fn play_text(&mut self, text: &str, on_response: OnResponse<'_>) -> Result<(), Problem> {
        let Some(palette) = self.palette() else { return self.play_moves(text, on_response) };
        let program = palette.read(text).map_err(Problem::new)?;
        if program.slots_used() > 0 {
            self.pass(ProgramRequest::Start(program).into(), on_response, |_| true);
            let has_moved_on = |response: &Response| matches!(response.change, Change::Turn);
            while self.pass(ProgramRequest::Step.into(), on_response, has_moved_on) {}
        }
        Ok(())
    }

    fn play_moves(&mut self, text: &str, on_response: OnResponse<'_>) -> Result<(), Problem> {
        let mut moves = Moves::new(text);
        while let Some(request) = moves.next(&self.vocabulary()).transpose()? {
            match request {
                // Moves after the game ends are not played, but are still parsed so that a typo is reported.
                _ if self.is_over() => on_response(self, &request, Response::of(Change::Ignored)),
                // The caller decides what is saved, and batch play has no menu.
                Request::Save | Request::Menu => {}
                Request::Exit => break,
                _ if self.pass(request.clone(), on_response, |response| response.problems.is_none()) => {}
                _ => break,
            }
        }
        Ok(())
    }

    /// Handles one request, running any hint search to completion. Returns `goes_on` applied to the response.
    fn pass(
        &mut self,
        request: Request,
        on_response: OnResponse<'_>,
        goes_on: fn(&Response) -> bool,
    ) -> bool {
        let mut response = self.handle(request.clone());
        if let Some(Effect::Search(job)) = response.effect.take() {
            job.finish();
            response = self.handle(Request::CollectHint).after(response);
        }
        let goes_on = goes_on(&response);
        on_response(self, &request, response);
        goes_on
    }
}
