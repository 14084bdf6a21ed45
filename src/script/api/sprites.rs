//! Declaring sprites: pictures several characters large.

use mlua::{Lua, Result, Table, Variadic};

use super::module::Module;
use crate::report::words::printable;
use crate::script::bridge::convert::{Name, Text, Token, allow_options, mistake, texts};
use crate::view::{Color, Sprite};

const POSES: [&str; 6] = ["stand", "walk", "jump", "fall", "north", "south"];
const MAX_SIZES: usize = 4;
const MAX_FRAMES: usize = 16;
const MAX_ROWS: usize = 32;
const MAX_COLUMNS: usize = 64;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("sprite", |lua, engine, (Name(name), sizes): (Name, Variadic<Table>)| {
        engine.require_loading("sprite")?;
        let mut read: Vec<Sprite> = Vec::new();
        for poses in sizes.iter().take(MAX_SIZES) {
            read.push(read_sprite(lua, poses, read.last())?);
        }
        engine.declared.borrow_mut().sprites.insert(name, read);
        Ok(())
    })
}

/// Reads one size of a sprite. It inherits the palette of the next smaller size, and may add to it.
fn read_sprite(lua: &Lua, poses: &Table, smaller: Option<&Sprite>) -> Result<Sprite> {
    allow_options(poses, &[&POSES[..], &["colors"]].concat())?;
    let mut sprite =
        Sprite { colors: smaller.and_then(|smaller| smaller.colors.clone()), ..Sprite::default() };
    if let Some(colors) = poses.raw_get::<Option<Table>>("colors")? {
        let known = sprite.colors.get_or_insert_default();
        colors.for_each(|Token(character), Text(color)| {
            known.insert(character, read_color(&color)?);
            Ok(())
        })?;
    }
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
    let mut characters = sprite.poses.values().flatten().flatten().flat_map(|row| row.chars());
    match characters.find(|&character| sprite.colors.is_some() && sprite.pixel(character).is_none()) {
        Some(stray) => mistake(
            format!("\"{stray}\" has no color in this sprite"),
            "add it to `colors`, or write . for a clear pixel",
        ),
        None => Ok(sprite),
    }
}

fn read_color(text: &str) -> Result<[u8; 3]> {
    match Color::parse(text) {
        Ok(Color::Rgb(rgb)) => Ok(rgb),
        Ok(Color::White) => Ok([u8::MAX; 3]),
        _ => mistake(format!("\"{text:.20}\" is not the color of a pixel"), "write it as \"#ff8700\""),
    }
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
