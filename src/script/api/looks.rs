//! The table that a `look` hook edits: supplying its initial values, and reading the result.

use mlua::{Lua, Result, Table, Value};

use super::module::Module;
use crate::script::bridge::convert::{EntityArg, Token, label, options};
use crate::view::{Color, Thing};

#[rustfmt::skip]
const PARTS: [&str; 11] =
    ["token", "badge", "color", "emoji", "name", "note", "sprite", "mirrored", "hidden", "facing", "label"];

pub fn install(native: &Module<'_>) -> Result<()> {
    // Returns plain values, since Lua builds the table several times faster than Rust can.
    native.add("plainLook", |_, engine, EntityArg(id)| {
        let world = engine.world()?;
        let Thing { name, note, token, color, emoji, .. } = Thing::plain(&world, world.entity(id)?);
        Ok((name, note, token, color.to_string(), emoji))
    })?;
    // The table is read right after each hook, so that a bad value is blamed on the right hook.
    native.add("takeLook", |lua, engine, (EntityArg(id), look): (EntityArg, Table)| {
        let world = engine.world()?;
        let mut thing = Thing::plain(&world, world.entity(id)?);
        thing.take_look(lua, &look)?;
        engine.looks.borrow_mut().insert(id, thing);
        Ok(())
    })
}

impl Thing {
    /// Applies the table that a `look` hook has edited.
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
        self.facing = lua.unpack(facing)?;
        // If the hook changed the token or badge but not the sprite, show them as a label, or the sprite would hide the
        // change.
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
