//! Declaring sprites: pictures several characters large.

use mlua::{Lua, Result, Table, Variadic};

use super::module::Module;
use crate::report::words::printable;
use crate::script::bridge::convert::{Name, allow_options, mistake, texts};
use crate::view::Sprite;

const POSES: [&str; 4] = ["stand", "walk", "jump", "fall"];
const MAX_SIZES: usize = 4;
const MAX_FRAMES: usize = 16;
const MAX_ROWS: usize = 32;
const MAX_COLUMNS: usize = 64;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("sprite", |lua, host, (Name(name), sizes): (Name, Variadic<Table>)| {
        host.require_loading("sprite")?;
        let sizes = sizes.iter().take(MAX_SIZES).map(|poses| read_sprite(lua, poses));
        let sizes = sizes.collect::<Result<_>>()?;
        host.declared.borrow_mut().sprites.insert(name, sizes);
        Ok(())
    })
}

fn read_sprite(lua: &Lua, poses: &Table) -> Result<Sprite> {
    allow_options(poses, &POSES)?;
    let mut sprite = Sprite::default();
    for pose in POSES {
        let frames = texts(poses.raw_get(pose)?, lua)?;
        if !frames.is_empty() {
            sprite
                .poses
                .insert(pose.into(), frames.iter().take(MAX_FRAMES).map(|art| rows_of(art)).collect());
        }
    }
    if !sprite.poses.contains_key("stand") {
        return mistake("a sprite needs a `stand` pose", "");
    }
    Ok(sprite)
}

/// Each row is written between bars, so that its spaces can be seen.
fn rows_of(art: &str) -> Vec<String> {
    art.lines()
        .map(str::trim)
        .filter(|row| !row.is_empty())
        .take(MAX_ROWS)
        .map(|row| row.strip_prefix('|').and_then(|row| row.strip_suffix('|')).unwrap_or(row))
        .map(|row| printable(row).chars().take(MAX_COLUMNS).collect())
        .collect()
}
