//! What scripts declare as they load, besides kinds: hooks, commands, conditions and sprites.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::claims::Claims;
use crate::report::words::{closest, suggestion};
use crate::report::{Source, Span};
use crate::view::{Command, Condition, Sprite};
use crate::world::{Kinds, Mistake};

/// Every kind has these hooks, as in `dog.turn`. `runtime/entities.lua` declares them.
const KIND_HOOKS: [&str; 5] = ["turn", "idle", "spawn", "visit", "look"];

#[derive(Debug)]
pub struct Handler {
    pub hook: String,
    /// The name of the mod that set the handler, or else of the game.
    pub owner: String,
    pub address: usize,
    /// The first and last line of the function.
    pub lines: Option<(Span, usize)>,
}

#[derive(Default)]
pub struct Declarations {
    /// The number of parameters of each hook.
    pub hooks: IndexMap<String, usize>,
    pub handlers: Vec<Handler>,
    pub commands: Vec<Command>,
    pub conditions: Vec<Condition>,
    /// Each sprite in its sizes, smallest first.
    pub sprites: BTreeMap<String, Vec<Sprite>>,
    /// Every script loaded, in order.
    pub sources: Vec<Arc<Source>>,
    /// The game's script or the mod that the engine is loading.
    pub loading: Option<Arc<Source>>,
    pub claims: Claims,
    /// For each file in which a circular `require` returned nil, a description of the cycle.
    pub cycles: BTreeMap<String, String>,
    /// For each file that was required, but not as a library, the name that it was required by.
    pub strict_modules: BTreeMap<String, String>,
}

impl Declarations {
    /// 0 for the game's own scripts, 1 for those of the first mod, and so on.
    pub fn rank_of(&self, source: &Arc<Source>) -> usize {
        self.claims.rank_of(self.sources.iter().position(|known| Arc::ptr_eq(known, source)).unwrap_or(0))
    }

    pub fn arity(&self, hook: &str, kinds: &Kinds) -> Result<usize, Mistake> {
        self.hooks.get(hook).copied().ok_or_else(|| {
            let (owner, event) = hook.split_once('.').unwrap_or((hook, ""));
            let family = format!("{owner}.");
            let related: Vec<&String> =
                self.hooks.keys().filter(|known| known.starts_with(&family)).collect();
            let ancestors = kinds.find(owner).into_iter().flat_map(|kind| &kinds[kind].lineage);
            let prefixes: Vec<String> =
                ancestors.map(|&ancestor| format!("{}.", kinds[ancestor].name)).collect();
            let verbs = self
                .hooks
                .keys()
                .filter_map(|known| prefixes.iter().find_map(|prefix| known.strip_prefix(prefix)));
            let inherited = verbs.map(|verb| format!("{family}{verb}"));
            let fix = match closest(
                hook,
                self.hooks.keys().cloned().chain(inherited).filter(|known| known != hook),
            ) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None if related.is_empty() && KIND_HOOKS.contains(&event) => {
                    format!("declare the kind above this line: kind(\"{owner}\")")
                }
                None if related.is_empty() => {
                    format!("declare it first: newHook(\"{hook}\", function() end)")
                }
                None => suggestion(hook, related),
            };
            Mistake::new(format!("there is no hook called `{hook}`"), fix)
        })
    }

    /// The hook's most recent handler, which is the one that is called.
    pub fn handler_of(&self, hook: &str) -> Option<&Handler> {
        self.handlers.iter().rfind(|handler| handler.hook == hook)
    }

    pub fn handler_at(&self, address: usize) -> Option<&Handler> {
        self.handlers.iter().find(|handler| handler.address == address)
    }

    pub fn handler_around(&self, source: &Source, line: usize) -> Option<&Handler> {
        let covers = |(first, last): &(Span, usize)| {
            first.source.name == source.name && (first.line()..=*last).contains(&line)
        };
        self.handlers.iter().find(|handler| handler.lines.as_ref().is_some_and(covers))
    }

    /// The source of a Lua chunk. Chunks are named by their index in `sources`, since Lua truncates long file names in
    /// its messages.
    pub fn source_of(&self, chunk: &str) -> Option<&Arc<Source>> {
        self.sources.get(chunk.trim_start_matches('=').strip_prefix("script ")?.parse::<usize>().ok()?)
    }
}
