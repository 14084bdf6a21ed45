//! Handles tool requests, and forwards all other requests to the game.

use super::Workshop;
use crate::play::{Input, Request, Tool};
use crate::report::Problems;
use crate::session::batch::OnResponse;
use crate::session::{Change, Response};

impl Workshop {
    pub fn handle(&mut self, request: Request) -> Response {
        if request.aid().is_some_and(|aid| !self.game.offers(aid)) {
            let change = self.game.answer("This game is played without that.");
            return self.game.respond(Ok(change));
        }
        match (request, &mut self.timeline) {
            (Request::Tool(tool), _) => {
                let result = self.use_tool(tool);
                self.game.respond(result)
            }
            (request @ Request::Describe(_), Some(timeline)) => timeline.session.handle(request),
            (request @ Request::Reload(_), Some(_)) => {
                let response = self.game.handle(request);
                if !matches!(response.change, Change::Reloaded) {
                    return response;
                }
                let result = self.replay_the_past().map(|()| Change::Reloaded);
                self.game.respond(result).after(response)
            }
            (request, _) => {
                match request {
                    Request::Act(_) | Request::Travel(_) => self.take_over(),
                    Request::Begin | Request::Save | Request::Menu | Request::Exit => {}
                    _ => self.timeline = None,
                }
                self.game.handle(request)
            }
        }
    }

    /// As [`Session::feed`](crate::session::Session::feed).
    pub fn feed(
        &mut self,
        input: &Input,
        index: usize,
        on_response: OnResponse<'_>,
    ) -> Result<Option<String>, Problems> {
        self.game.feed(input, index, on_response)
    }

    fn use_tool(&mut self, tool: Tool) -> Result<Change, Problems> {
        match tool {
            Tool::Step(steps) => self.rewind(|timeline| timeline.at.saturating_add_signed(steps)),
            Tool::Turn(turn) => self.rewind(|timeline| timeline.last_step_of(turn)),
            Tool::Now => {
                self.timeline = None;
                Ok(Change::Jumped)
            }
            Tool::TakeOver => {
                self.take_over();
                Ok(Change::Jumped)
            }
            Tool::History(who) => {
                self.with_timeline(|game, timeline| Ok(game.answer(&timeline.tell_history(&who))))
            }
            Tool::Evaluate(text) => self.evaluate(&text),
            Tool::Keep(statement) => self.keep(statement),
            Tool::WriteTest(name, subject) => {
                self.with_timeline(|game, timeline| timeline.write_test(game, &name, subject))
            }
            Tool::Help => Ok(self.game.answer(Tool::HELP)),
        }
    }
}
