//! The state that the API's functions share: the world, the declarations, and the events of the current turn.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::cmp::Reverse;
use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexSet;
use mlua::{Lua, Table};

use super::bridge::{Handles, Methods, Outbound};
use super::declarations::Declarations;
use super::sandbox::Budget;
use super::{Rulebook, Watch};
use crate::files::Home;
use crate::level::{Blueprint, Game, Level, Params, Playlist};
use crate::report::{Problem, Problems, Source, Span};
use crate::view::{Event, Looks, Paint, TraceEntry, TraceSort};
use crate::world::{Dice, EntityId, KindSet, Mistake, Outcome, Savepoint, Size, State, World};

/// The lower and upper bounds of the limit on messages per turn. Between them, the limit scales with the number of
/// entities.
const MAX_MESSAGES: [usize; 2] = [1_000, 10_000];
const MESSAGES_AN_ENTITY: usize = 4;
const MAX_EVENTS: usize = 20_000;

/// The level in play, as scripts may ask about it.
pub struct LevelInPlay {
    pub level: Arc<Level>,
    pub number: u32,
    pub seed: u64,
    /// Only while the level is being laid out.
    pub blueprint: Option<Blueprint>,
    pub problems: Problems,
}

/// Which of the turn number, the score and the entity ids scripts have read. A search treats each as part of a position
/// only once it has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reads {
    pub turn: bool,
    pub score: bool,
    /// The kinds whose ids scripts have observed, either directly or through the order of a list.
    pub ids: KindSet,
}

impl Reads {
    pub fn union(self, other: Self) -> Self {
        Self {
            turn: self.turn || other.turn,
            score: self.score || other.score,
            ids: self.ids.union(other.ids),
        }
    }
}

pub struct Engine {
    pub home: Home,
    pub game: Arc<Game>,
    pub playlist: Option<Playlist>,
    pub texts: Vec<Arc<Source>>,
    pub world: RefCell<World>,
    pub params: RefCell<Params>,
    pub declared: RefCell<Declarations>,
    pub level_in_play: RefCell<Option<LevelInPlay>>,
    pub handles: Handles,
    pub methods: Methods,
    pub outbound: Outbound,
    pub budget: Rc<Budget>,
    /// Whether events are recorded. False in searches and simulations, where recording would take most of the time.
    pub keeps_events: bool,
    pub notes_hooks: bool,
    pub events: RefCell<Vec<Event>>,
    /// The results of the `look` hooks, collected while a view is gathered.
    pub looks: RefCell<Looks>,
    /// A cache of the last gathered view table and looks, valid until the next transaction or restore. Recording a turn
    /// and then drawing it both need them.
    pub fresh_looks: RefCell<Option<(Table, Looks)>>,
    /// While a view is gathered, the styles that `paint` has been given.
    pub paints: RefCell<IndexSet<Paint>>,
    messages_said: Cell<usize>,
    max_messages: Cell<usize>,
    pub is_loading: Cell<bool>,
    /// Whether the current transaction will be committed if it succeeds.
    pub keeps_changes: Cell<bool>,
    /// The files other than scripts that affect loading: manifests, and paths at which `require` found nothing.
    pub consulted: RefCell<Vec<PathBuf>>,
    /// Whether the hook `cell.enter` has a handler.
    pub has_enter_handler: Cell<bool>,
    pub has_unmetered_script: Cell<bool>,
    pub reads: Cell<Reads>,
    /// The state of the dice when the level was last won or lost.
    pub dice_at_end: Cell<u64>,
    /// Whether the seed has influenced this level in a way that the state of the dice does not show: a script has read
    /// the seed, or has rolled dice in a call that was rolled back.
    pub has_unseen_luck: Cell<bool>,
    /// The open trials of `level.bestOf`: each one's savepoint, and the number of events when it began.
    pub trials: RefCell<Vec<(Savepoint, usize)>>,
    /// The current call's error, located by the error handler before the stack unwound.
    pub fault: RefCell<Option<Problem>>,
    /// Whether the call that just failed should be rerun with line tracking, to find the line of the error.
    pub lacks_line: Cell<bool>,
}

impl Engine {
    pub fn new(lua: &Lua, book: &Rulebook, watch: Watch) -> mlua::Result<Self> {
        let nowhere = State::new(Size { width: 1, height: 1 }, Dice::new(0, 0));
        Ok(Self {
            home: book.home.clone(),
            game: book.game.clone(),
            playlist: book.playlist.clone(),
            texts: book.texts.clone(),
            world: RefCell::new(World::new(Rc::default(), nowhere)),
            params: RefCell::new(Params::new(&book.game, book.overrides.clone(), &book.settings)),
            declared: RefCell::default(),
            level_in_play: RefCell::default(),
            handles: Handles::new(lua)?,
            methods: Methods::new(lua)?,
            outbound: Outbound::new(lua)?,
            budget: Budget::new(lua, watch == Watch::Nothing),
            keeps_events: watch != Watch::Nothing,
            notes_hooks: watch == Watch::Hooks,
            events: RefCell::default(),
            looks: RefCell::default(),
            fresh_looks: RefCell::default(),
            paints: RefCell::default(),
            messages_said: Cell::new(0),
            max_messages: Cell::new(0),
            is_loading: Cell::new(true),
            keeps_changes: Cell::new(false),
            consulted: RefCell::default(),
            has_enter_handler: Cell::new(false),
            has_unmetered_script: Cell::new(false),
            reads: Cell::default(),
            dice_at_end: Cell::new(0),
            has_unseen_luck: Cell::new(false),
            trials: RefCell::default(),
            fault: RefCell::default(),
            lacks_line: Cell::new(false),
        })
    }

    /// Resets the budget and the message limit for the next call into Lua.
    pub fn renew_budget(&self, lua: &Lua) {
        let population = self.world.borrow().state().population();
        self.budget.renew(lua, population);
        self.messages_said.set(0);
        self.max_messages.set((population * MESSAGES_AN_ENTITY).clamp(MAX_MESSAGES[0], MAX_MESSAGES[1]));
    }

    pub fn world(&self) -> Result<Ref<'_, World>, Mistake> {
        self.require_play()?;
        Ok(self.world.borrow())
    }

    pub fn world_mut(&self) -> Result<RefMut<'_, World>, Mistake> {
        self.require_play()?;
        Ok(self.world.borrow_mut())
    }

    /// Records that the seed has influenced the level, unless the level is over and its outcome is already fixed.
    pub fn note_luck(&self, world: &World) {
        if world.state().tally.outcome == Outcome::Playing {
            self.has_unseen_luck.set(true);
        }
    }

    pub fn note_ids(&self, kinds: KindSet) {
        self.reads.set(self.reads.get().union(Reads { ids: kinds, ..Reads::default() }));
    }

    /// Records that a script has observed an entity's id. A removed entity's kind is unknown, so every kind is marked.
    pub fn note_id(&self, world: &World, id: EntityId) {
        self.note_ids(
            world.state().entity(id).map_or(KindSet::ALL, |entity| KindSet::default().with(entity.kind)),
        );
    }

    /// A Lua list of the handles of `ids`, which are in id order. With two or more, the order reveals something of the
    /// ids, so that counts as reading them.
    pub fn list(&self, lua: &Lua, world: &World, ids: Vec<EntityId>) -> mlua::Result<Table> {
        ids.iter().filter(|_| ids.len() > 1).for_each(|&id| self.note_id(world, id));
        self.handles_of(lua, &ids)
    }

    pub fn handles_of(&self, lua: &Lua, ids: &[EntityId]) -> mlua::Result<Table> {
        self.outbound.list(lua, ids.iter().map(|&id| self.handles.entity(lua, id)).collect::<Result<_, _>>()?)
    }

    pub fn player(&self) -> Option<EntityId> {
        let world = self.world.borrow();
        world.first(world.kinds.find(&self.game.player)?)
    }

    pub fn require_play(&self) -> Result<(), Mistake> {
        if self.is_loading.get() {
            return Err(Mistake::new(
                "the top level of a file only declares: there is no world yet",
                "move this into a hook, such as hook(\"level.start\", function() ... end)",
            ));
        }
        Ok(())
    }

    pub fn require_loading(&self, function: &str) -> Result<(), Mistake> {
        if self.is_loading.get() {
            return Ok(());
        }
        let message = format!("`{function}` declares a rule, so it cannot be called during play");
        Err(Mistake::new(message, "move it to the top level of the file, and test a field inside the hook"))
    }

    pub fn say(&self, event: impl FnOnce() -> Event) -> Result<(), Mistake> {
        self.messages_said.set(self.messages_said.get() + 1);
        if self.messages_said.get() > self.max_messages.get() {
            let message = format!("one turn may show at most {} messages", self.max_messages.get());
            return Err(Mistake::new(message, "look for a loop that never ends"));
        }
        if self.keeps_events {
            self.events.borrow_mut().push(event());
        }
        Ok(())
    }

    /// Whether trace events are being recorded, and there is room for more.
    pub fn is_tracing(&self) -> bool {
        self.keeps_events && self.events.borrow().len() < MAX_EVENTS
    }

    /// Records what an entity did, and the script line that caused it.
    pub fn trace(&self, lua: &Lua, entity: EntityId, text: impl FnOnce() -> String) {
        self.trace_as(TraceSort::Other, lua, entity, text);
    }

    pub fn trace_as(&self, sort: TraceSort, lua: &Lua, entity: EntityId, text: impl FnOnce() -> String) {
        if !self.is_tracing() {
            return;
        }
        // Blame the latest mod on the stack, even if it acted through one of the game's methods. A handler that has
        // only passed the decision on to `previous` is not to blame.
        let declared = self.declared.borrow();
        let has_mods = declared.claims.latest().is_some();
        let frames = self.frames(lua).take(if has_mods { MAX_DEPTH } else { 1 }).enumerate();
        let deciders = frames
            .take_while(|(depth, frame)| *depth == 0 || !frame.span().line_text().contains("previous("));
        let decider = deciders
            .map(|(_, frame)| (declared.rank_of(&frame.source), frame))
            .min_by_key(|(rank, _)| Reverse(*rank));
        let (rank, origin) = decider.map_or((0, None), |(rank, frame)| (rank, Some(frame.to_string())));
        self.events.borrow_mut().push(Event::Trace(TraceEntry { entity, text: text(), sort, origin, rank }));
    }

    /// The stack frames that belong to scripts, innermost first.
    pub fn frames(&self, lua: &Lua) -> impl Iterator<Item = StackFrame> {
        let frame = |debug: &mlua::debug::Debug<'_>| {
            let source = self.declared.borrow().source_of(&debug.source().source?)?.clone();
            Some(StackFrame {
                source,
                line: debug.current_line()?,
                address: debug.function().to_pointer() as usize,
            })
        };
        (0..MAX_DEPTH).map_while(move |level| lua.inspect_stack(level, frame)).flatten()
    }
}

/// How many calls deep an error is traced.
pub const MAX_DEPTH: usize = 60;

/// A frame of a script on the Lua stack.
pub struct StackFrame {
    pub source: Arc<Source>,
    pub line: usize,
    /// The function's address, which identifies it.
    pub address: usize,
}

impl StackFrame {
    pub fn span(&self) -> Span {
        Span::whole_line(&self.source, self.line)
    }
}

impl fmt::Display for StackFrame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.source.name, self.line)
    }
}

/// Wraps a problem so that it passes through Lua intact, and keeps its file and line.
impl From<Problem> for mlua::Error {
    fn from(problem: Problem) -> Self {
        Self::external(Problems::from(problem))
    }
}

impl From<Mistake> for mlua::Error {
    fn from(mistake: Mistake) -> Self {
        Self::external(mistake)
    }
}
