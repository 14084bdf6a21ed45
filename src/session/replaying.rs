//! Playing a recording's inputs again.

use super::batch::OnResponse;
use super::{Change, Session};
use crate::play::{Frame, Input, ProgramRequest, Request};
use crate::report::Problems;
use crate::view::Window;

pub(super) fn missing(command: &str) -> String {
    format!("there is no command `{command}` now")
}

pub(super) fn refused(messages: &[String]) -> String {
    format!("the command is refused now. {}", messages.join(" "))
}

impl Session {
    /// Replays the input of recording line `index`. Returns the reason if the current rules reject it.
    pub fn feed(
        &mut self,
        input: &Input,
        index: usize,
        on_response: OnResponse<'_>,
    ) -> Result<Option<String>, Problems> {
        let request = match input {
            Input::Level => return Ok(None),
            Input::Rules(change) => return self.change_rules(change).map(|()| None),
            Input::Restart => Request::Restart,
            Input::Lua(statement) => Request::Lua(statement.clone()),
            Input::Step(_) | Input::End => ProgramRequest::Step.into(),
            Input::Program(text) => match self.palette().map(|palette| palette.read(text)) {
                Some(Ok(program)) => ProgramRequest::Start(program).into(),
                Some(Err(reason)) => return Ok(Some(reason)),
                None => return Ok(Some("this is no longer a game of programs".into())),
            },
            Input::Command(name) | Input::Free(name) => match self.vocabulary().read(name) {
                Some(action) => Request::Act(action),
                None => return Ok(Some(missing(name))),
            },
        };
        let is_slot = matches!(input, Input::Step(_) | Input::End);
        // Step until a line is recorded, since a slot that issues no command records none. For `End`, step until the
        // run stops, which under changed rules may be later than recorded.
        while !is_slot
            || (self.run.is_some() && (*input == Input::End || self.recording().turns.len() <= index))
        {
            let mut response = self.handle(request.clone());
            response.problems.take().map_or(Ok(()), Err)?;
            let has_played = matches!(response.change, Change::Turn | Change::Cleared(_) | Change::Ended);
            let is_refused = matches!(input, Input::Command(_) | Input::Free(_)) && !has_played;
            let refusal = is_refused.then(|| refused(&response.messages));
            let goes_on = is_slot && matches!(response.change, Change::Turn);
            on_response(self, &request, response);
            if !goes_on {
                return Ok(refusal);
            }
        }
        Ok(None)
    }

    /// Describes each way in which a frame of this session differs from a recorded frame.
    pub fn compare(&self, recorded: &Frame, now: &Frame) -> Vec<String> {
        if now.facts == recorded.facts {
            return Vec::new();
        }
        // After a win the session is in the next level, whose entities cannot supply names for this frame.
        let view =
            Some(self.view(Window::WHOLE)).filter(|view| now.facts.value("level") == view.number.to_string());
        recorded.facts.differences(&now.facts, |id| Some(view.as_ref()?.scene.thing(id)?.name.clone()))
    }
}
