//! `--trace`: what each entity did in each turn.

use super::{Change, Response, Session};
use crate::play::{ProgramRequest, Request};
use crate::report::words::{first_few, suggestion};
use crate::view::{Window, accounts};

/// Collects trace lines from successive responses.
#[derive(Default)]
pub struct Tracer {
    /// The name, kind or id of the entities to trace. Empty means all entities.
    who: String,
    has_met_them: bool,
    pub lines: Vec<String>,
}

impl Tracer {
    pub fn new(who: &str) -> Self {
        Self { who: who.into(), ..Self::default() }
    }

    pub fn note(&mut self, session: &Session, request: &Request, response: &Response) {
        let command = match request {
            _ if response.problems.is_some() => return,
            Request::Act(action) => Some(session.vocabulary().spell(*action)),
            Request::Program(ProgramRequest::Step) => None,
            _ => return,
        };
        let view = match &response.change {
            Change::Cleared(cleared) => &cleared.view,
            Change::Turn | Change::Ended => &session.view(Window::WHOLE),
            Change::Ignored => return,
            _ => {
                let reason = response.messages.last().map_or("", String::as_str);
                return self.lines.push(format!("{}: no turn. {reason}", command.unwrap_or_default()));
            }
        };
        self.lines.push(match command {
            Some(command) => format!("Turn {}: {command}", view.turn),
            None if view.events.is_empty() => return,
            None => format!("Turn {}", view.turn),
        });
        let is_followed = |id| {
            self.who.is_empty()
                || view.scene.thing(id).is_some_and(|thing| session.is_meant(thing, &self.who))
        };
        self.has_met_them = self.has_met_them || view.scene.things.iter().any(|thing| is_followed(thing.id));
        let accounts = accounts(&view.events, &view.scene, is_followed);
        self.lines.extend(accounts.iter().map(|line| format!("  {line}")));
    }

    /// A warning if `who` never matched any entity.
    pub fn warning(&self, session: &Session) -> Option<String> {
        (!self.has_met_them && !self.who.is_empty() && !self.lines.is_empty())
            .then(|| session.nobody_called(&self.who))
    }
}

impl Session {
    pub(super) fn nobody_called(&self, who: &str) -> String {
        const MAX_NAMES: usize = 12;
        let scene = self.view(Window::NONE).scene;
        let names = || scene.notable().map(|thing| &thing.name);
        let fix = Some(suggestion(who, names())).filter(|fix| fix.ends_with('?'));
        format!(
            "Nobody is called `{who}`; {}",
            fix.unwrap_or_else(|| format!("try one of: {}.", first_few(names(), MAX_NAMES)))
        )
    }
}
