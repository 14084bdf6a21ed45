//! The board drawn large, with a sprite of characters for each thing.

use super::layout::{Layout, Tracks, in_drawing_order};
use super::motion::{Motion, Stance};
use crate::ui::style::{BOLD, ink};
use crate::ui::widgets::{Canvas, width_of};
use crate::view::{Scene, Sprite, Sprites, Thing};

const MIRRORED: &str = "()/\\<>[]{}";

/// Which size of the sprites is used, and the columns and rows of a cell at that size.
#[derive(Clone, Copy)]
struct Scale {
    index: usize,
    width: i32,
    height: i32,
}

fn frame_size(frame: &[String]) -> (i32, i32) {
    (frame.iter().map(|row| width_of(row).into()).max().unwrap_or(0), frame.len() as i32)
}

/// Keeps only the sprites that the stage draws as characters, dropping pixel art and the `cleared` banner.
pub fn lettered(mut sprites: Sprites) -> Sprites {
    for sizes in sprites.values_mut() {
        sizes.retain(|size| size.colors.is_none());
    }
    sprites.retain(|name, sizes| !sizes.is_empty() && name != "cleared");
    sprites
}

/// The largest scale at which the whole board shows, or else the smallest.
fn scale(scene: &Scene, sprites: &Sprites, width: i32, height: i32) -> Scale {
    let player = scene.player.and_then(|id| scene.thing(id)?.sprite.as_ref());
    let at = |index: usize| {
        let mut scale = Scale { index, width: 2, height: 1 };
        for (name, sprite) in sprites.iter().filter_map(|(name, sizes)| Some((name, sizes.get(index)?))) {
            // The player's smallest sprite may overhang by a column, so that it stays recognizable in narrow cells.
            let overhang = i32::from(index == 0 && Some(name) == player);
            for (width, height) in sprite.poses.values().flatten().map(|frame| frame_size(frame)) {
                scale.width = scale.width.max(width - overhang);
                scale.height = scale.height.max(height);
            }
        }
        scale
    };
    let fits = |scale: &Scale| {
        scale.width * i32::from(scene.size.width) <= width
            && (scale.height * i32::from(scene.size.height) <= height || scale.height <= at(0).height)
    };
    (0..sprites.values().map(Vec::len).max().unwrap_or(1)).rev().map(at).find(fits).unwrap_or(at(0))
}

/// The height of a cell in rows, for a stage of the given size.
pub fn cell_height(scene: &Scene, sprites: &Sprites, (width, height): (i32, i32)) -> i32 {
    scale(scene, sprites, width, height).height
}

struct Stage<'a> {
    layout: Layout<'a>,
    scene: &'a Scene,
    sprites: &'a Sprites,
    scale: Scale,
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    scene: &Scene,
    sprites: &Sprites,
    motion: Option<&Motion>,
    tracks: &Tracks,
) {
    let scale = scale(scene, sprites, canvas.width, canvas.height);
    let layout = Layout::new(scene, motion, (scale.width, scale.height), canvas);
    let stage = Stage { layout, scene, sprites, scale };
    for thing in in_drawing_order(scene) {
        stage.draw_thing(canvas, thing);
    }
    stage.layout.write_over(canvas, tracks);
}

impl Stage<'_> {
    /// The rows to draw for a thing: a frame of its sprite, or its token if it has no sprite.
    fn frame(&self, thing: &Thing, stance: &Stance) -> Vec<String> {
        let sizes = thing.sprite.as_ref().and_then(|name| self.sprites.get(name));
        match sizes.and_then(|sizes| sizes.get(self.scale.index).or(sizes.last())) {
            Some(sprite) => pick_frame(sprite, stance, thing.is_mirrored),
            None => vec![thing.token.into()],
        }
    }

    /// Draws a thing, with anything that it holds stacked on top.
    fn draw_thing(&self, canvas: &mut Canvas<'_>, thing: &Thing) {
        let Some(stance) = self.layout.stance(thing) else { return };
        let (Scale { width, height, .. }, (x, y)) = (self.scale, self.layout.corner(&stance));
        let frame = self.frame(thing, &stance);
        // The last column stays empty, so that cells can be counted.
        if thing.is_scenery {
            return stretch(&mut canvas.part(x, y, width - 1, height), &frame, thing);
        }
        // Raise a thing that shares its cell with a lower thing by one row, so that both show.
        let is_stacked = Some(thing.id) != self.scene.player
            && self.scene.notable().any(|other| other.cell == thing.cell && other.layer < thing.layer);
        let mut above = paint(canvas, x + width / 2, y + height - i32::from(is_stacked), &frame, thing);
        let head = x + width / 2 + if thing.is_mirrored { -width / 5 } else { width / 5 };
        for held in self.scene.things.iter().filter(|held| held.holder == Some(thing.id)) {
            above = paint(canvas, head, above, &self.frame(held, &Stance { pose: "stand", ..stance }), held);
        }
    }
}

fn pick_frame(sprite: &Sprite, stance: &Stance, is_mirrored: bool) -> Vec<String> {
    let frames = sprite.poses.get(stance.pose).or(sprite.poses.get("stand")).map_or(&[][..], Vec::as_slice);
    let frame = frames.get((stance.phase * frames.len() as f32) as usize).cloned().unwrap_or_default();
    let (width, _) = frame_size(&frame);
    let flip = |c: char| MIRRORED.find(c).map_or(c, |at| char::from(MIRRORED.as_bytes()[at ^ 1]));
    let mirror = |row: &String| format!("{row:<0$}", width as usize).chars().rev().map(flip).collect();
    if is_mirrored { frame.iter().map(mirror).collect() } else { frame }
}

/// Draws a frame with its base at `bottom`. Leading and trailing spaces are transparent. Returns its top row.
fn paint(canvas: &mut Canvas<'_>, centre: i32, bottom: i32, frame: &[String], thing: &Thing) -> i32 {
    let (width, height) = frame_size(frame);
    for (row, y) in frame.iter().zip(bottom - height..) {
        let indent = (row.len() - row.trim_start().len()) as i32;
        canvas.put(centre - width / 2 + indent, y, row.trim(), BOLD.patch(ink(thing.color)));
    }
    bottom - height
}

fn stretch(cell: &mut Canvas<'_>, frame: &[String], thing: &Thing) {
    for y in 0..cell.height {
        let row = frame.get(y as usize * frame.len() / cell.height as usize).map_or("", String::as_str);
        cell.put(0, y, &row.chars().cycle().take(cell.width as usize).collect::<String>(), ink(thing.color));
    }
}
