//! The stage as pixel art.

use super::layout::{Layout, Tracks, along, in_drawing_order};
use super::motion::{Motion, Stance};
use crate::ui::shades::{self, bright};
use crate::ui::widgets::{Bitmap, Canvas, Image, Pictures};
use crate::view::{Scene, Thing};

/// The background sprite. Its frames alternate from cell to cell, so that the player can count cells.
const BACKDROP: &str = "backdrop";
/// Passed as `room` to select a sprite's smallest size.
const NO_ROOM: (i32, i32) = (0, 0);

pub struct PixelStage<'a> {
    scene: &'a Scene,
    pictures: &'a Pictures,
    /// The factor by which pictures are scaled up.
    zoom: i32,
    /// The size of a cell, in columns and rows.
    pub cell: (i32, i32),
}

impl<'a> PixelStage<'a> {
    /// `None` unless everything in the scene has a picture. A cell is as tall as the player, and may be narrower.
    pub fn new(scene: &'a Scene, pictures: &'a Pictures, (width, height): (i32, i32)) -> Option<Self> {
        let picture = |thing: &Thing| pictures.frames(thing.sprite.as_ref()?, "stand", NO_ROOM)?.first();
        let player = picture(scene.thing(scene.player?)?)?;
        let (rows, columns) = ((player.height + 1) / 2, width / i32::from(scene.size.width));
        let least = (player.width + 1) / 2;
        let zoom = (height / i32::from(scene.size.height) / rows).min(columns / (least + 1)).clamp(1, 4);
        let cell = (columns.clamp(least * zoom, player.width * zoom), rows * zoom);
        scene.things.iter().all(|thing| picture(thing).is_some()).then_some(Self {
            scene,
            pictures,
            zoom,
            cell,
        })
    }

    fn bitmap(&self, thing: &Thing, stance: &Stance) -> Option<&Bitmap> {
        let frames = self.pictures.frames(thing.sprite.as_ref()?, stance.pose, NO_ROOM)?;
        frames.get((stance.phase * frames.len() as f32) as usize)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, motion: Option<&Motion>, tracks: &Tracks) {
        let layout = Layout::new(self.scene, motion, self.cell, canvas);
        let (width, height) = (self.cell.0, 2 * self.cell.1);
        let size = (width * i32::from(self.scene.size.width), height * i32::from(self.scene.size.height));
        // Only what shows is painted, since a level may be far wider than the screen.
        let (left, top) = (layout.origin.0.min(0), 2 * layout.origin.1.min(0));
        let shown = (size.0.min(canvas.width), size.1.min(2 * canvas.height));
        let mut image = Image::new(shown.0, shown.1);
        let backdrop = self.pictures.frames(BACKDROP, "stand", NO_ROOM).unwrap_or_default();
        for cell in self.scene.size.cells().filter(|_| !backdrop.is_empty()) {
            let patch = (left + i32::from(cell.x) * width, top + i32::from(cell.y) * height, width, height);
            image.stamp(&backdrop[usize::from(cell.x + cell.y) % backdrop.len()], patch, false, shades::DARK);
        }
        for thing in in_drawing_order(self.scene) {
            let Some(stance) = layout.stance(thing) else { continue };
            self.paint(
                &mut image,
                thing,
                &stance,
                (left + along(stance.x, width), top + along(stance.y, height)),
            );
        }
        image.draw(&mut canvas.part(layout.origin.0.max(0), layout.origin.1.max(0), shown.0, shown.1 / 2));
        layout.write_over(canvas, tracks);
    }

    /// Paints a thing, with anything that it holds stacked above its head.
    fn paint(&self, image: &mut Image, thing: &Thing, stance: &Stance, (x, y): (i32, i32)) {
        let (Some(bitmap), (width, height)) = (self.bitmap(thing, stance), (self.cell.0, 2 * self.cell.1))
        else {
            return;
        };
        if thing.is_scenery {
            return image.stamp(bitmap, (x, y, width, height), false, bright(thing.color));
        }
        let mut stand = |thing: &Thing, bitmap: &Bitmap, bottom: i32| {
            let size = (bitmap.width * self.zoom, bitmap.height * self.zoom);
            let patch = (x + (width - size.0) / 2, bottom - size.1, size.0, size.1);
            image.stamp(bitmap, patch, thing.is_mirrored, bright(thing.color));
            patch.1
        };
        let mut above = stand(thing, bitmap, y + height);
        for held in self.scene.things.iter().filter(|held| held.holder == Some(thing.id)) {
            if let Some(bitmap) = self.bitmap(held, &Stance { pose: "stand", phase: 0.0, ..*stance }) {
                above = stand(held, bitmap, above);
            }
        }
    }
}
