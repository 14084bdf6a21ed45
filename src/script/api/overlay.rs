//! The strokes of `paint`. A stroke is packed into one integer, `style << 32 | y << 16 | x`, which `runtime/view.lua`
//! makes by adding the results of `paintCell` and `paintStyle`.

use indexmap::IndexSet;
use mlua::{Result, Table, Value};

use super::module::Module;
use crate::script::bridge::convert::{PlaceArg, Token, label, mistake, options, wanted};
use crate::view::{Color, Overlay, Paint};
use crate::world::Cell;

/// The default token of a style that has a background but no token.
const USUAL_TOKEN: char = ':';
const MAX_STYLES: usize = 10_000;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("paintCell", |_, engine, place: PlaceArg| {
        let Cell { x, y } = place.cell(&*engine.world()?)?;
        Ok(u32::from(y) << 16 | u32::from(x))
    })?;
    native.add("paintStyle", |lua, engine, style: Value| {
        let style =
            style.as_table().ok_or_else(|| wanted("a table such as { background = \"red\" }", &style))?;
        let [background, token, note] = options(style, ["background", "token", "note"])?;
        let background = lua.unpack::<Option<Color>>(background)?;
        let token =
            lua.unpack::<Option<Token>>(token)?.map(|Token(token)| token).or(background.map(|_| USUAL_TOKEN));
        let note = label(lua.unpack(note)?).unwrap_or_default();
        match engine.paints.borrow_mut().insert_full(Paint { background, token, note }) {
            (MAX_STYLES.., _) => mistake(
                format!("an overlay may have at most {MAX_STYLES} different styles"),
                "use fewer notes",
            ),
            (index, _) => Ok((index as u64) << 32),
        }
    })
}

pub fn read_overlay(paints: IndexSet<Paint>, strokes: &Table) -> Result<Overlay> {
    let stroke = |number: u64| (Cell { x: number as u16, y: (number >> 16) as u16 }, (number >> 32) as usize);
    Ok(Overlay::new(
        paints,
        strokes.sequence_values().map(|number| number.map(stroke)).collect::<Result<_>>()?,
    ))
}
