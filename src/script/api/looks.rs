//! The table that a `look` hook changes, on its way out and on its way back.

use mlua::{Result, Table};

use super::Module;
use crate::script::convert::Who;
use crate::script::thing::Thing;

pub fn install(native: &Module<'_>) -> Result<()> {
    // The runtime makes the table, which it does several times quicker.
    native.add("plainLook", |_, host, Who(id)| {
        let world = host.world()?;
        let Thing { name, note, token, color, emoji, .. } = Thing::plain(&world, world.entity(id)?);
        Ok((name, note, token, color.name(), emoji))
    })?;
    // It is read at once, so that a wrong value is blamed on the hook that has just run.
    native.add("takeLook", |lua, host, (Who(id), look): (Who, Table)| {
        let world = host.world()?;
        let mut thing = Thing::plain(&world, world.entity(id)?);
        thing.take_look(lua, &look)?;
        host.looks.borrow_mut().insert(id, thing);
        Ok(())
    })
}
