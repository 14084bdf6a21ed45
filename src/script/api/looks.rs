//! The table that a `look` hook changes, on its way out and on its way back.

use mlua::{Lua, Result, Table};

use super::module::Module;
use crate::script::bridge::convert::{EntityArg, Token, label, options};
use crate::view::{Color, Thing};

pub fn install(native: &Module<'_>) -> Result<()> {
    // The runtime makes the table, which it does several times quicker.
    native.add("plainLook", |_, host, EntityArg(id)| {
        let world = host.world()?;
        let Thing { name, note, token, color, emoji, .. } = Thing::plain(&world, world.entity(id)?);
        Ok((name, note, token, color.name(), emoji))
    })?;
    // It is read at once, so that a wrong value is blamed on the hook that has just run.
    native.add("takeLook", |lua, host, (EntityArg(id), look): (EntityArg, Table)| {
        let world = host.world()?;
        let mut thing = Thing::plain(&world, world.entity(id)?);
        thing.take_look(lua, &look)?;
        host.looks.borrow_mut().insert(id, thing);
        Ok(())
    })
}

impl Thing {
    /// Takes on what a `look` hook has made of its table.
    fn take_look(&mut self, lua: &Lua, look: &Table) -> Result<()> {
        let [token, badge, color, emoji, name, note, sprite, mirrored] =
            options(look, ["token", "badge", "color", "emoji", "name", "note", "sprite", "mirrored"])?;
        Token(self.token) = lua.unpack(token)?;
        self.badge = lua.unpack::<Option<Token>>(badge)?.map(|Token(badge)| badge);
        self.color = lua.unpack::<Option<Color>>(color)?.unwrap_or_default();
        self.emoji = label(lua.unpack(emoji)?);
        self.name = label(lua.unpack(name)?).unwrap_or_default();
        self.note = label(lua.unpack(note)?).unwrap_or_default();
        self.sprite = label(lua.unpack(sprite)?);
        self.is_mirrored = lua.unpack(mirrored)?;
        Ok(())
    }
}
