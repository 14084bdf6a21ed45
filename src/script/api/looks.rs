//! The table that a `look` hook changes, on its way out and on its way back.

use mlua::{Result, Table};

use super::Module;
use crate::script::convert::Who;
use crate::script::thing::Thing;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("plainLook", |lua, host, Who(id)| {
        let world = host.world()?;
        Thing::plain(&world, world.entity(id)?).to_look(lua)
    })?;
    // It is read at once, so that a wrong value is blamed on the hook that has just run.
    native.add("takeLook", |_, host, (Who(id), look): (Who, Table)| {
        let world = host.world()?;
        let mut thing = Thing::plain(&world, world.entity(id)?);
        thing.take_look(&look)?;
        host.looks.borrow_mut().insert(id, thing);
        Ok(())
    })
}
