//! The table that a `look` hook changes, on its way out and on its way back.

use mlua::{Lua, Result, Table, Value};

use super::module::Module;
use crate::script::bridge::convert::{DirectionArg, EntityArg, Token, label, options};
use crate::view::{Color, Thing};

#[rustfmt::skip]
const PARTS: [&str; 11] =
    ["token", "badge", "color", "emoji", "name", "note", "sprite", "mirrored", "hidden", "facing", "label"];

pub fn install(native: &Module<'_>) -> Result<()> {
    // The runtime makes the table, which it does several times quicker.
    native.add("plainLook", |_, engine, EntityArg(id)| {
        let world = engine.world()?;
        let Thing { name, note, token, color, emoji, .. } = Thing::plain(&world, world.entity(id)?);
        Ok((name, note, token, color.name(), emoji))
    })?;
    // It is read at once, so that a wrong value is blamed on the hook that has just run.
    native.add("takeLook", |lua, engine, (EntityArg(id), look): (EntityArg, Table)| {
        let world = engine.world()?;
        let mut thing = Thing::plain(&world, world.entity(id)?);
        thing.take_look(lua, &look)?;
        engine.looks.borrow_mut().insert(id, thing);
        Ok(())
    })
}

impl Thing {
    /// Takes on what a `look` hook has made of its table.
    fn take_look(&mut self, lua: &Lua, look: &Table) -> Result<()> {
        let [token, badge, color, emoji, name, note, sprite, mirrored, hidden, facing, corner] =
            options(look, PARTS)?;
        let (usual_token, usual_sprite) = (self.token, self.sprite.take());
        Token(self.token) = lua.unpack(token)?;
        self.badge = lua.unpack::<Option<Token>>(badge)?.map(|Token(badge)| badge);
        self.color = lua.unpack::<Option<Color>>(color)?.unwrap_or_default();
        self.emoji = label(lua.unpack(emoji)?);
        self.name = label(lua.unpack(name)?).unwrap_or_default();
        self.note = label(lua.unpack(note)?).unwrap_or_default();
        self.sprite = label(lua.unpack(sprite)?);
        self.is_mirrored = lua.unpack(mirrored)?;
        self.is_hidden = lua.unpack(hidden)?;
        self.facing = lua.unpack::<Option<DirectionArg>>(facing)?.map(|DirectionArg(facing)| facing);
        // A hook that knows nothing of pictures must still be heard.
        let is_news = (self.token != usual_token || self.badge.is_some()) && self.sprite == usual_sprite;
        let tokens = || [self.token].into_iter().chain(self.badge).collect();
        self.label = match corner {
            Value::Nil => is_news.then(tokens),
            Value::Boolean(is_wanted) => is_wanted.then(tokens),
            text => label(lua.unpack(text)?),
        };
        Ok(())
    }
}
