//! The one place where a request is carried out.

use std::mem;

use super::{Destination, Effect, Response, Session};
use crate::play::{Request, Workshop};
use crate::report::Problems;
use crate::storage::Profile;
use crate::view::{View, Window, accounts, bearings, labelled};

impl Session {
    pub fn handle(&mut self, request: Request) -> Response {
        let health = self.shown().play.rules.health();
        let mut response = match self.dispatch(request) {
            Ok(effect) => Response::of(effect),
            Err(problems) => Response { problems: Some(problems), ..Response::of(Effect::Nothing) },
        };
        if self.is_waiting.is_some() && matches!(response.effect, Effect::Cleared(_) | Effect::Ended) {
            response.save_problem = self.save().err();
        }
        response.has_lost_life = matches!(response.effect, Effect::Turn) && self.play.rules.health() < health;
        let moved_keys = self.play.rules.declared().claims.moved_keys.clone();
        self.messages.extend(moved_keys.into_iter().filter(|notice| self.warned.insert(notice.clone())));
        response.warnings = self.play.warnings();
        response.warnings.extend(self.profile.iter_mut().flat_map(Profile::take_warnings));
        response.warnings.retain(|warning| self.warned.insert(warning.clone()));
        Response { messages: mem::take(&mut self.messages), ..response }
    }

    /// What a typed line asks for. The error is a sentence for the player.
    pub fn read_line(&mut self, line: &str) -> Result<Vec<Request>, String> {
        let vocabulary = self.vocabulary();
        let line = if vocabulary.is_repeat(line) {
            self.last_line.clone().ok_or("There is nothing to do again yet.")?
        } else {
            line.into()
        };
        vocabulary.read_line(&line, &self.kind_names()).inspect(|_| self.last_line = Some(line.clone()))
    }

    fn dispatch(&mut self, request: Request) -> Result<Effect, Problems> {
        match request {
            Request::Act(_) | Request::Travel(_) => self.take_over(),
            Request::Program(_)
            | Request::Undo
            | Request::Restart
            | Request::Level(_)
            | Request::PlayAgain
            | Request::Hint => self.timeline = None,
            _ => {}
        }
        match request {
            Request::Act(action) => self.act(action),
            Request::Workshop(request) => self.serve_modder(request),
            Request::Program(request) => self.handle_program(request),
            Request::Travel(target) => self.travel(target),
            Request::Undo => Ok(self.undo()),
            Request::Restart => self.restart(),
            Request::Level(number) => self.choose_level(number),
            Request::PlayAgain => self.play_again(),
            Request::Begin => Ok(Effect::Jumped),
            Request::Reload => self.reload(),
            Request::Hint => self.hint(),
            Request::Look => self.describe(Self::look),
            Request::Map => self.describe(|_, view| labelled(&view.scene.known_rows())),
            Request::Danger => self.describe(|_, view| bearings::threats(&view.scene)),
            Request::Inspect => {
                self.describe(|_, view| match accounts(&view.events, &view.scene, |_| true) {
                    accounts if accounts.is_empty() => vec!["Nobody has done anything yet.".into()],
                    accounts => accounts,
                })
            }
            Request::Help => Ok(self.answer(&self.vocabulary().help())),
            Request::Save if self.profile.is_none() => {
                Ok(self.answer("This game has no player's name, so it is not saved."))
            }
            Request::Save => {
                self.save()?;
                Ok(self.answer("Saved."))
            }
            Request::Menu => Ok(self.save().map(|()| Effect::Left(Destination::Menu))?),
            Request::Exit => Ok(self.save().map(|()| Effect::Left(Destination::Exit))?),
        }
    }

    fn serve_modder(&mut self, request: Workshop) -> Result<Effect, Problems> {
        match request {
            Workshop::Step(steps) => self.rewind(|timeline| timeline.at.saturating_add_signed(steps)),
            Workshop::Turn(turn) => self.rewind(|timeline| timeline.step_of(turn)),
            Workshop::Now => {
                self.timeline = None;
                Ok(Effect::Jumped)
            }
            Workshop::TakeOver => {
                self.take_over();
                Ok(Effect::Jumped)
            }
            Workshop::History(who) => self.while_rewound(|session| Ok(session.tell_history(&who))),
            Workshop::Evaluate(line) => self.answer_lua(line),
            Workshop::Keep(statement) => self.keep(statement),
            Workshop::WriteTest(name, subject) => {
                self.while_rewound(|session| session.write_test(&name, subject))
            }
            Workshop::Help => Ok(self.answer(Workshop::HELP)),
        }
    }

    /// A view hook that fails is a problem, but the rest of the view is still described.
    fn describe(&mut self, lines: impl Fn(&Self, &View) -> Vec<String>) -> Result<Effect, Problems> {
        let view = self.view_with_forecast(Window::WHOLE);
        self.say(lines(self, &view).join("\n"));
        view.problem.map_or(Ok(Effect::Nothing), |problem| Err(problem.into()))
    }

    fn look(&self, view: &View) -> Vec<String> {
        self.describe_program(view).unwrap_or_else(|| bearings::look(&view.scene))
    }
}
