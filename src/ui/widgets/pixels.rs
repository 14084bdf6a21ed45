//! Pixel art, two pixels to a character.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use ratatui::style::Style;

use super::Canvas;
use crate::ui::shades::{DARK, Rgb, indexed};
use crate::view::{Pixel, Sprite, Sprites};

/// One frame of a sprite.
#[derive(Clone)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Pixel>,
}

impl Bitmap {
    fn new(sprite: &Sprite, rows: &[String]) -> Self {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let pixel = |character| sprite.pixel(character).unwrap_or(Pixel::Clear);
        let pixels = rows.iter().flat_map(|row| row.chars().map(pixel).pad_using(width, |_| Pixel::Clear));
        Self { width: width as i32, height: rows.len() as i32, pixels: pixels.collect() }
    }

    /// Draws the bitmap unscaled, on a dark background.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let mut image = Image::new(self.width, self.height);
        image.stamp(self, (0, 0, self.width, self.height), false, DARK);
        image.draw(canvas);
    }

    /// The largest integer multiple of the bitmap's size that fits. If none fits, its size clamped to the room.
    pub fn size_within(&self, (width, height): (i32, i32)) -> (i32, i32) {
        match (width / self.width).min(height / self.height) {
            0 => (width.min(self.width), height.min(self.height)),
            times => (self.width * times, self.height * times),
        }
    }
}

/// One size of a sprite, with the frames of each pose.
struct Poses {
    /// The `stand` pose, which is also the fallback for any missing pose.
    stand: Vec<Bitmap>,
    others: BTreeMap<String, Vec<Bitmap>>,
}

impl Poses {
    /// `None` unless the sprite is pixel art that can stand.
    fn new(sprite: &Sprite) -> Option<Self> {
        sprite.colors.as_ref()?;
        let mut others = BTreeMap::<_, Vec<_>>::new();
        for (pose, frames) in &sprite.poses {
            let bitmaps = frames.iter().map(|rows| Bitmap::new(sprite, rows));
            for bitmap in bitmaps.filter(|bitmap| !bitmap.pixels.is_empty()) {
                others.entry(pose.clone()).or_default().push(bitmap);
            }
        }
        Some(Self { stand: others.remove("stand")?, others })
    }
}

/// The pixel-art sprites by name, each in all of its sizes.
pub struct Pictures(HashMap<String, Vec<Poses>>);

impl Pictures {
    pub fn new(sprites: &Sprites) -> Self {
        let pictures = |sizes: &[Sprite]| sizes.iter().filter_map(Poses::new).collect();
        Self(sprites.iter().map(|(name, sizes)| (name.clone(), pictures(sizes))).collect())
    }

    /// A pose's frames in the sprite size that fills `room` best, preferring higher resolution on a tie. If no size
    /// fits, uses the smallest.
    pub fn frames(&self, name: &str, pose: &str, room: (i32, i32)) -> Option<&[Bitmap]> {
        let fit = |poses: &&Poses| {
            let frame = &poses.stand[0];
            let fits = frame.width <= room.0 && frame.height <= room.1;
            if fits { (frame.size_within(room).1, frame.height) } else { (0, -frame.height) }
        };
        let poses = self.0.get(name)?.iter().max_by_key(fit)?;
        Some(poses.others.get(pose).unwrap_or(&poses.stand))
    }
}

/// A place in an image: left, top, width and height.
pub type Patch = (i32, i32, i32, i32);

pub struct Image {
    width: i32,
    height: i32,
    pixels: Vec<Rgb>,
}

impl Image {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![DARK; (width.max(0) * height.max(0)) as usize] }
    }

    /// Changes each pixel of a patch. `shade` is given the pixel's place in the patch, and its colour.
    pub fn shade(&mut self, (left, top, width, height): Patch, shade: impl Fn(i32, i32, Rgb) -> Rgb) {
        for y in top.max(0)..(top + height).min(self.height) {
            for x in left.max(0)..(left + width).min(self.width) {
                let pixel = &mut self.pixels[(y * self.width + x) as usize];
                *pixel = shade(x - left, y - top, *pixel);
            }
        }
    }

    /// Stretches a bitmap over a patch. `own` is the colour of its `@` pixels.
    pub fn stamp(&mut self, bitmap: &Bitmap, patch: Patch, is_mirrored: bool, own: Rgb) {
        let (.., width, height) = patch;
        self.shade(patch, |x, y, under| {
            let x = if is_mirrored { width - 1 - x } else { x };
            let (column, row) =
                ((2 * x + 1) * bitmap.width / (2 * width), (2 * y + 1) * bitmap.height / (2 * height));
            match bitmap.pixels[(row * bitmap.width + column) as usize] {
                Pixel::Clear => under,
                Pixel::Own => own,
                Pixel::Rgb(rgb) => rgb,
            }
        });
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for (y, rows) in (0..).zip(self.pixels.chunks_exact(2 * self.width.max(1) as usize)) {
            let (upper, lower) = rows.split_at(self.width as usize);
            canvas.put_cells(
                y,
                upper.iter().zip(lower).map(|(&upper, &lower)| {
                    let style = Style::new().bg(indexed(lower));
                    if upper == lower { (' ', style) } else { ('▀', style.fg(indexed(upper))) }
                }),
            );
        }
    }
}
