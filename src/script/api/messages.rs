//! What a script tells the player: messages, shouts, reasons, points, and the end of a level.

use mlua::{Result, Value};

use super::module::Module;
use crate::report::words::{one_line, paragraph};
use crate::script::bridge::convert::{EntityArg, Text, Whole, described, mistake, wanted};
use crate::view::{Event, TraceSort};
use crate::world::Outcome;

const MAX_SHOUT_LENGTH: usize = 20;
const MAX_REASON_LENGTH: usize = 200;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("say", |_, engine, (message, more): (Value, Value)| {
        if !more.is_nil() {
            let fix = "join the parts with `..`; a call that gives two values, as gsub does, needs (brackets) around it";
            return mistake("`say` takes one text, but got more", fix);
        }
        if !message.is_string() && !message.is_integer() && !message.is_number() {
            return Err(wanted("text to show", &message).into());
        }
        let text = || match &message {
            Value::String(text) => text.to_string_lossy(),
            number => described(number),
        };
        Ok(engine.say(|| Event::Message(paragraph(&text())))?)
    })?;
    native.add("shout", |_, engine, (EntityArg(id), Text(text))| {
        engine.world()?.entity(id)?;
        if engine.is_tracing() {
            engine.events.borrow_mut().push(Event::Shout(id, one_line(&text, MAX_SHOUT_LENGTH)));
        }
        Ok(())
    })?;
    native.add("because", |lua, engine, (EntityArg(id), Text(reason))| {
        engine.trace_as(TraceSort::Reason, lua, id, || one_line(&reason, MAX_REASON_LENGTH));
        Ok(())
    })?;
    native.add("endCommand", |_, engine, ()| {
        engine.events.borrow_mut().push(Event::CommandEnded);
        Ok(())
    })?;
    native.add("award", |_, engine, Whole(points)| {
        let mut world = engine.world_mut()?;
        world.tally().score = world.tally().score.saturating_add(points);
        Ok(())
    })?;
    native.add("finish", |_, engine, has_won: bool| {
        let mut world = engine.world_mut()?;
        world.tally().outcome = if has_won { Outcome::Won } else { Outcome::Lost };
        engine.dice_at_end.set(world.tally().dice.state());
        Ok(())
    })
}
