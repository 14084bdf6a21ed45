//! The modder's tools, which the workshop carries out, and the words that are typed for them.

use crate::world::EntityId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tool {
    /// So many steps through the level, from the one that is shown. Back is negative.
    Step(isize),
    Turn(u32),
    /// Back to the game as it stands.
    Now,
    /// Play goes on from the step that is shown.
    TakeOver,
    /// What an entity has done lately. It is given by its name, kind, id or location.
    History(String),
    /// Lua to run. Whatever it changes is taken back.
    Evaluate(String),
    /// Lua whose changes are kept. If it is empty, the last statement that was taken back.
    Keep(String),
    /// With its name, which may be empty, and the entity that it is about.
    WriteTest(String, Option<EntityId>),
    Help,
}

impl Tool {
    /// What a typed line starts with.
    pub const SIGN: &str = ":";

    pub const HELP: &str = "\
:rewind, :forward   one turn back or on; :rewind 12 goes to that turn
:now, :play         back to the game as it stands; take over from this turn
:history WHO        an entity's last turns, by its name, kind or location
:LUA                answer it and take it back, as in :store or :world.turn
:keep               keep that statement after all. It marks the score.
:test, :test NAME   write this moment and the last move as a test";

    /// Reads what follows the sign. Whatever is none of the words is Lua.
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
