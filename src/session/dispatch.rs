//! The one place where a request is carried out.

use std::mem;

use super::{Change, Destination, Effect, Response, Session};
use crate::play::{Request, Topic};
use crate::report::Problems;
use crate::view::{Window, accounts, bearings};

impl Session {
    pub fn handle(&mut self, request: Request) -> Response {
        let health = self.play.rules.health();
        let result = self.dispatch(request);
        let has_lost_life = matches!(result, Ok(Change::Turn)) && self.play.rules.health() < health;
        Response { has_lost_life, ..self.respond(result) }
    }

    fn dispatch(&mut self, request: Request) -> Result<Change, Problems> {
        // Cancel any hint search, since this request may change the position being searched.
        if !matches!(request, Request::Hint | Request::CollectHint | Request::Describe(_) | Request::Save) {
            self.hint = None;
        }
        match request {
            Request::Act(action) => self.act(action),
            Request::Program(request) => self.handle_program(request),
            Request::Travel(target) => self.travel(target),
            Request::Undo => Ok(self.undo()),
            Request::Restart => self.restart(),
            Request::Level(number) => self.choose_level(number),
            Request::PlayAgain => self.play_again(),
            Request::Begin => Ok(Change::Began),
            Request::Reload(changed) => self.reload(&changed),
            Request::Lua(statement) => {
                self.keep_statement(statement)?;
                self.conclude()
            }
            Request::Hint => Ok(self.start_hint()),
            Request::CollectHint => self.collect_hint(),
            Request::Describe(topic) => self.describe(topic),
            Request::Save if self.player.is_none() => {
                Ok(self.answer("This game has no player's name, so it is not saved."))
            }
            Request::Save => Ok(Change::Saving),
            Request::Menu => Ok(Change::Leaving(Destination::Menu)),
            Request::Exit => Ok(Change::Leaving(Destination::Exit)),
            Request::Tool(_) => Ok(self.answer("The modder's tools cannot be used here.")),
        }
    }

    /// Builds the response from a request's result and the queued messages, warnings and effect.
    pub(super) fn respond(&mut self, result: Result<Change, Problems>) -> Response {
        let mut response = match result {
            Ok(change) => Response::of(change),
            Err(problems) => Response { problems: Some(problems), ..Response::default() },
        };
        let is_to_be_saved = matches!(
            response.change,
            Change::Saving | Change::Cleared(_) | Change::Ended | Change::Leaving(_)
        );
        let save =
            (is_to_be_saved && self.player.is_some()).then(|| Effect::Save(Box::new(self.game_record())));
        let (outbox, declared) = (&mut self.outbox, self.play.rules.declared());
        let mut is_new = |notice: &String| outbox.warned.insert(notice.clone());
        response.warnings =
            self.play.warnings().into_iter().chain(outbox.warnings.drain(..)).filter(&mut is_new).collect();
        outbox.messages.extend(declared.claims.moved_keys.iter().filter(|notice| is_new(notice)).cloned());
        Response {
            messages: mem::take(&mut outbox.messages),
            effect: save.or(outbox.effect.take()),
            ..response
        }
    }

    /// If a view hook fails, the rest of the view is still described, and the failure is returned as a problem.
    fn describe(&mut self, topic: Topic) -> Result<Change, Problems> {
        let view = self.view_with_forecast(Window::WHOLE);
        let lines = match topic {
            Topic::Help => vec![self.command_help()],
            Topic::Look => self.describe_program(&view).unwrap_or_else(|| bearings::look(&view.scene)),
            Topic::Map => bearings::map(&view.scene),
            Topic::Danger => bearings::threats(&view.scene),
            Topic::Inspect => Some(accounts(&view.events, &view.scene, |_| true))
                .filter(|accounts| !accounts.is_empty())
                .unwrap_or_else(|| vec!["Nobody has done anything yet.".into()]),
        };
        self.say(lines.join("\n"));
        view.problem
            .filter(|_| topic != Topic::Help)
            .map_or(Ok(Change::Described(topic)), |problem| Err(problem.into()))
    }
}
