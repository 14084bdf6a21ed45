//! The board drawn large, with a sprite for each thing.

use super::motion::{Motion, Stance};
use crate::ui::style::{BOLD, CHOSEN, ink};
use crate::ui::widgets::{Canvas, scrolled, width_of};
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

/// The largest scale at which the whole board shows, or else the smallest.
fn scale(scene: &Scene, sprites: &Sprites, width: i32, height: i32) -> Scale {
    let at = |index: usize| {
        let frames = sprites
            .values()
            .filter_map(|sizes| sizes.get(index))
            .flat_map(|sprite| sprite.poses.values().flatten());
        let (width, height) = frames
            .map(|frame| frame_size(frame))
            .fold((2, 1), |most, size| (most.0.max(size.0), most.1.max(size.1)));
        Scale { index, width, height }
    };
    let fits = |scale: &Scale| {
        scale.width * i32::from(scene.size.width) <= width
            && (scale.height * i32::from(scene.size.height) <= height || scale.height <= at(0).height)
    };
    (0..sprites.values().map(Vec::len).max().unwrap_or(1)).rev().map(at).find(fits).unwrap_or(at(0))
}

/// The rows that the stage wants, out of those that it may have.
pub fn height(scene: &Scene, sprites: &Sprites, width: u16, most: u16) -> u16 {
    (scale(scene, sprites, width.into(), most.into()).height * i32::from(scene.size.height) + 1)
        .min(most.into()) as u16
}

struct Stage<'a> {
    scene: &'a Scene,
    sprites: &'a Sprites,
    motion: Option<&'a Motion>,
    scale: Scale,
}

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene, sprites: &Sprites, motion: Option<&Motion>) {
    let scale = scale(scene, sprites, canvas.width, canvas.height);
    let stage = Stage { scene, sprites, motion, scale };
    let (width, height) =
        (scale.width * i32::from(scene.size.width), scale.height * i32::from(scene.size.height));
    let player = scene.player.and_then(|id| stage.stance(scene.thing(id)?));
    let focus = player.map_or((0, 0), |stance| stage.corner(&stance));
    let left = if width <= canvas.width {
        (canvas.width - width) / 2
    } else {
        -scrolled(focus.0 + scale.width / 2, width, canvas.width)
    };
    let top = if height <= canvas.height {
        canvas.height - height
    } else {
        -scrolled(focus.1 + scale.height / 2, height, canvas.height)
    };

    let mut things: Vec<&Thing> =
        scene.things.iter().filter(|thing| thing.cell.is_some_and(|cell| scene.is_visible(cell))).collect();
    things.sort_by_key(|thing| (!thing.is_scenery, thing.layer));
    for thing in things {
        stage.draw_thing(canvas, thing, (left, top));
    }
    if left < 0 {
        canvas.put(0, 0, "◂ more", BOLD);
    }
    if left + width > canvas.width {
        canvas.put(canvas.width - 6, 0, "more ▸", BOLD);
    }
}

impl Stage<'_> {
    fn stance(&self, thing: &Thing) -> Option<Stance> {
        let standing =
            thing.cell.map(|cell| Stance { x: cell.x.into(), y: cell.y.into(), pose: "stand", phase: 0.0 });
        self.motion.and_then(|motion| motion.stance(thing.id)).or(standing)
    }

    /// In columns and rows from the board's top left.
    fn corner(&self, stance: &Stance) -> (i32, i32) {
        let along = |cells: f32, scale: i32| (cells * scale as f32).round() as i32;
        (along(stance.x, self.scale.width), along(stance.y, self.scale.height))
    }

    /// A thing with no sprite is its token.
    fn frame(&self, thing: &Thing, stance: &Stance) -> Vec<String> {
        let sizes = thing.sprite.as_ref().and_then(|name| self.sprites.get(name));
        match sizes.and_then(|sizes| sizes.get(self.scale.index).or(sizes.last())) {
            Some(sprite) => pick_frame(sprite, stance, thing.is_mirrored),
            None => vec![thing.token.into()],
        }
    }

    /// With what it holds on top of it, and what it shouts above that.
    fn draw_thing(&self, canvas: &mut Canvas<'_>, thing: &Thing, (left, top): (i32, i32)) {
        let Some(stance) = self.stance(thing) else { return };
        let (Scale { width, height, .. }, (x, y)) = (self.scale, self.corner(&stance));
        let (x, y, frame) = (left + x, top + y, self.frame(thing, &stance));
        if thing.is_scenery {
            return stretch(&mut canvas.part(x, y, width, height), &frame, thing);
        }
        // What lies on something else is drawn a row up, so that both show.
        let is_stacked = Some(thing.id) != self.scene.player
            && self.scene.notable().any(|other| other.cell == thing.cell && other.layer < thing.layer);
        let mut above = paint(canvas, x + width / 2, y + height - i32::from(is_stacked), &frame, thing);
        let head = x + width / 2 + if thing.is_mirrored { -width / 5 } else { width / 5 };
        for held in self.scene.things.iter().filter(|held| held.holder == Some(thing.id)) {
            above = paint(canvas, head, above, &self.frame(held, &Stance { pose: "stand", ..stance }), held);
        }
        let shouts = self.motion.iter().flat_map(|motion| &motion.shouts);
        for (_, shout) in shouts.filter(|(id, _)| *id == thing.id) {
            canvas.put(x + (width - i32::from(width_of(shout))) / 2, (above - 1).max(0), shout, CHOSEN);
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

/// Draws a frame that stands on `bottom`. The spaces around each row are see-through. Returns its top row.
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
