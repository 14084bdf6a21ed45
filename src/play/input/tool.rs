//! The modding tools that `Workshop` runs, and their typed syntax.

use crate::world::EntityId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Moves this many steps along the level's timeline from the step shown. Negative is backwards.
    Step(isize),
    Turn(u32),
    /// Leaves the rewound view and returns to the live game.
    Now,
    /// Resumes play from the step shown, discarding the later steps.
    TakeOver,
    /// Shows the recent turns of the entity with this name, kind, id or location.
    History(String),
    /// Runs Lua, then rolls back its changes.
    Evaluate(String),
    /// Runs Lua and keeps its changes. An empty string means the last statement that was rolled back.
    Keep(String),
    /// Writes the move shown as a test. Holds the test's name, which may be empty, and the entity to check.
    WriteTest(String, Option<EntityId>),
    Help,
}

impl Tool {
    /// The prefix that makes a typed line a tool command.
    pub const SIGN: &str = ":";

    pub const HELP: &str = "\
:rewind, :forward   one turn back or on; :rewind 12 goes to that turn
:now, :play         back to the game as it stands; take over from this turn
:history WHO        an entity's last turns, by its name, kind or location
:LUA                answer it and take it back, as in :store or :world.turn
:keep               keep that statement after all. It marks the score.
:test, :test NAME   write this moment and the last move as a test";

    /// Parses the text after `SIGN`. Anything that is not a tool's keyword is treated as Lua.
    pub fn read(line: &str) -> Self {
        let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        match (word, rest.trim()) {
            ("" | "help", "") => Self::Help,
            ("rewind", "") => Self::Step(-1),
            ("forward", "") => Self::Step(1),
            ("rewind" | "forward", turn) => turn.parse().map_or(Self::Help, Self::Turn),
            ("now", "") => Self::Now,
            ("play", "") => Self::TakeOver,
            ("history", who) => Self::History(who.into()),
            ("keep", statement) => Self::Keep(statement.into()),
            ("test", name) => Self::WriteTest(name.into(), None),
            _ => Self::Evaluate(line.trim().into()),
        }
    }
}
