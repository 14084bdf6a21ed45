//! What a script tells the player: messages, shouts, reasons, points, and the end of a level.

use mlua::{Result, Value};

use super::Module;
use crate::report::words::{printable, printable_lines, shortened};
use crate::script::convert::{Text, Who, Whole, wanted};
use crate::script::host::Event;
use crate::world::Outcome;

const LONGEST_MESSAGE: usize = 2_000;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("say", |_, host, message: Value| {
        if !message.is_string() && !message.is_integer() && !message.is_number() {
            return Err(wanted("text to show", &message).into());
        }
        let text = || {
            message
                .as_string()
                .map_or_else(|| message.to_string().unwrap_or_default(), |t| t.to_string_lossy())
        };
        Ok(host.say(|| Event::Message(printable_lines(&shortened(&text(), LONGEST_MESSAGE))))?)
    })?;
    native.add("shout", |_, host, (Who(id), Text(text))| {
        host.world()?.entity(id)?;
        if host.is_tracing() {
            host.events.borrow_mut().push(Event::Shout(id, printable(&shortened(&text, 20))));
        }
        Ok(())
    })?;
    native.add("because", |lua, host, (Who(id), Text(reason))| {
        host.trace(lua, id, true, || printable(&shortened(&reason, 200)));
        Ok(())
    })?;
    native.add("award", |_, host, Whole(points)| {
        let mut world = host.world_mut()?;
        world.tally().score = world.tally().score.saturating_add(points);
        Ok(())
    })?;
    native.add("finish", |_, host, has_won: bool| {
        host.world_mut()?.tally().outcome = if has_won { Outcome::Won } else { Outcome::Lost };
        Ok(())
    })
}
