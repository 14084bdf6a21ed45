//! What the API's functions share: the world, the declarations, and the account of the present turn.

use std::cell::{Cell, Ref, RefCell, RefMut};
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
use crate::level::{Blueprint, Game, Level, Params};
use crate::report::{Problem, Problems, Source, Span};
use crate::view::{Event, Looks, Paint, TraceEntry};
use crate::world::{Dice, Entity, EntityId, KindSet, Mistake, Outcome, Savepoint, Size, State, World};

/// In one turn. Between the two, every entity can have its say.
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

/// What scripts have asked for that is no part of a position until they do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reads {
    pub turn: bool,
    pub score: bool,
    /// The kinds whose ids have shown, by themselves or in the order of a list.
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
    pub texts: Vec<Arc<Source>>,
    pub world: RefCell<World>,
    pub params: RefCell<Params>,
    pub declared: RefCell<Declarations>,
    pub level_in_play: RefCell<Option<LevelInPlay>>,
    pub handles: Handles,
    pub methods: Methods,
    pub outbound: Outbound,
    pub budget: Rc<Budget>,
    /// Searches and simulations keep no account of their turns, which saves most of their time.
    pub keeps_events: bool,
    pub notes_hooks: bool,
    pub events: RefCell<Vec<Event>>,
    /// What the `look` hooks have made of entities, while a view is gathered.
    pub looks: RefCell<Looks>,
    /// The looks of the last gathering and its table, until anything else is asked or done. A turn is recorded
    /// and then drawn, and both need them.
    pub fresh_looks: RefCell<Option<(Table, Looks)>>,
    /// While a view is gathered, the styles that `paint` has been given.
    pub paints: RefCell<IndexSet<Paint>>,
    messages_said: Cell<usize>,
    max_messages: Cell<usize>,
    pub is_loading: Cell<bool>,
    /// Whether the present call is one whose changes last.
    pub keeps_changes: Cell<bool>,
    /// The files, scripts aside, that have a say in what is loaded: manifests, and where `require` looked in vain.
    pub consulted: RefCell<Vec<PathBuf>>,
    /// Whether the hook `cell.enter` has a handler.
    pub has_enter_handler: Cell<bool>,
    pub has_unmetered_script: Cell<bool>,
    pub reads: Cell<Reads>,
    /// The state of the dice when the level was last won or lost.
    pub dice_at_end: Cell<u64>,
    /// Whether the seed has had a say in this level without moving the dice on: a script has read it, or has
    /// rolled dice in a call that was taken back.
    pub has_unseen_luck: Cell<bool>,
    /// Trials in progress, each with the number of events before it.
    pub trials: RefCell<Vec<(Savepoint, usize)>>,
    /// The error of the present call, located while its stack still stood.
    pub fault: RefCell<Option<Problem>>,
    /// Whether the call that has just failed is worth making again, to find the line.
    pub lacks_line: Cell<bool>,
}

impl Engine {
    pub fn new(lua: &Lua, book: &Rulebook, watch: Watch) -> mlua::Result<Self> {
        let nowhere = State::new(Size { width: 1, height: 1 }, Dice::new(0, 0));
        Ok(Self {
            home: book.home.clone(),
            game: book.game.clone(),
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

    /// Gives the next call into Lua all that a turn may use.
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

    /// Once the level is over, luck can no longer change how it ended.
    pub fn note_luck(&self, world: &World) {
        if world.state().tally.outcome == Outcome::Playing {
            self.has_unseen_luck.set(true);
        }
    }

    pub fn note_ids(&self, kinds: KindSet) {
        self.reads.set(self.reads.get().union(Reads { ids: kinds, ..Reads::default() }));
    }

    /// Of one that has gone, the kind is no longer known.
    pub fn note_id(&self, world: &World, id: EntityId) {
        self.note_ids(
            world.state().entity(id).map_or(KindSet::ALL, |entity| KindSet::default().with(entity.kind)),
        );
    }

    /// Handles in the order of their ids.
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

    /// How many turns the player has still to sit out.
    pub fn player_skip(&self) -> i64 {
        let skip = |player| self.world.borrow().entity(player).ok().map(Entity::skip);
        self.player().and_then(skip).unwrap_or(0)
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

    /// Whether there is any point in describing what happens.
    pub fn is_tracing(&self) -> bool {
        self.keeps_events && self.events.borrow().len() < MAX_EVENTS
    }

    /// Notes what an entity did, and the line that made it so.
    pub fn trace(&self, lua: &Lua, entity: EntityId, text: impl FnOnce() -> String) {
        if self.is_tracing() {
            self.note_deed(lua, entity, text(), false);
        }
    }

    pub fn trace_reason(&self, lua: &Lua, entity: EntityId, text: impl FnOnce() -> String) {
        if self.is_tracing() {
            self.note_deed(lua, entity, text(), true);
        }
    }

    fn note_deed(&self, lua: &Lua, entity: EntityId, text: String, is_reason: bool) {
        let origin = self.frames(lua).next().map(|frame| frame.to_string());
        self.events.borrow_mut().push(Event::Trace(TraceEntry { entity, text, is_reason, origin }));
    }

    /// The calls in progress that are in a script, innermost first.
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

/// A call in progress.
pub struct StackFrame {
    pub source: Arc<Source>,
    pub line: usize,
    /// Tells which function it is.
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

/// A problem passes through Lua whole, with the place that it already has.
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
