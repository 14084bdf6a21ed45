//! The board as pixel art, with its labels and marks written over it.

use super::Painter;
use super::marks::{Mark, Marks};
use super::painter::{badge, variant};
use crate::ui::shades::{self, DARK, bright, indexed};
use crate::ui::style::BOLD;
use crate::ui::widgets::{Bitmap, Board, Canvas, Image, Patch, Tile, width_of};
use crate::view::{Color, Thing};
use crate::world::{Cell, Direction};

/// A cell's pixels within the image of the board.
fn patch(board: &Board, cell: Cell) -> Option<Patch> {
    let ((x, y, width, height), (left, top, ..)) = (board.area(cell)?, board.inside());
    Some((x - left, 2 * (y - top), width, 2 * height))
}

impl Painter<'_> {
    pub(super) fn draw_pictures(&self, canvas: &mut Canvas<'_>, board: &Board, marks: &Marks) {
        let (scene, (left, top, width, height)) = (&self.view.scene, board.inside());
        let cells = || {
            board
                .cells()
                .filter(|&cell| scene.is_visible(cell))
                .filter_map(|cell| Some((cell, patch(board, cell)?)))
        };
        let (mut image, ground) = (Image::new(width, 2 * height), format!("{}Ground", self.ground()));
        for (cell, patch) in cells() {
            self.paint_ground(&mut image, cell, patch, &ground, marks.get(&cell).and_then(|mark| mark.wash));
        }
        // Draw entities after all of the ground, since a sliding entity overlaps other cells.
        for (cell, patch) in cells() {
            let things: Vec<&Thing> = scene.stack(cell).filter(|thing| !thing.is_scenery).collect();
            things.into_iter().rev().for_each(|thing| self.paint_thing(&mut image, board, thing, patch));
        }
        for (_, patch) in cells().filter(|(cell, _)| scene.remembered.contains(cell)) {
            image.shade(patch, |_, _, seen| shades::dimmed(seen));
        }
        image.draw(&mut canvas.part(left, top, width, height));
        for cell in board.cells() {
            self.write_over(canvas, board, cell, marks.get(&cell).copied().unwrap_or_default());
        }
    }

    fn facing(&self, thing: &Thing) -> Direction {
        let is_on_the_right =
            thing.is_actor && thing.cell.is_some_and(|cell| cell.x > self.view.scene.size.width / 2);
        let inwards = if is_on_the_right { Direction::West } else { Direction::East };
        thing.facing.map(Direction::straightened).or_else(|| self.motion.facing(thing.id)).unwrap_or(inwards)
    }

    /// Picks a sprite's bitmap. Here its frames are variants, chosen by a hash of the cell, and not an animation.
    fn bitmap(&self, name: &str, facing: Direction, cell: Cell, patch: Patch) -> Option<&Bitmap> {
        let (.., width, height) = patch;
        let pose = ["north", "stand", "south", "stand"][facing as usize];
        let frames = self.pictures.frames(name, pose, (width, height))?;
        frames.get(variant(cell) % frames.len())
    }

    fn picture(&self, thing: &Thing, patch: Patch) -> Option<&Bitmap> {
        let cell = thing.cell.filter(|_| !thing.is_actor).unwrap_or(Cell { x: 0, y: 0 });
        self.bitmap(thing.sprite.as_ref()?, self.facing(thing), cell, patch)
    }

    fn paint_ground(&self, image: &mut Image, cell: Cell, patch: Patch, texture: &str, wash: Option<Color>) {
        let scene = &self.view.scene;
        let background = scene.stack(cell).find_map(|thing| thing.background);
        let color = shades::ground(background.unwrap_or(self.ground()));
        image.shade(patch, |_, _, _| color);
        if let Some(texture) =
            self.bitmap(texture, Direction::East, cell, patch).filter(|_| background.is_none())
        {
            image.stamp(texture, patch, false, color);
        }
        let paint_scenery = |image: &mut Image, is_flat: bool| {
            let is_wanted = |thing: &&Thing| thing.is_scenery && thing.background.is_some() == is_flat;
            for thing in scene.stack(cell).filter(is_wanted).collect::<Vec<_>>().into_iter().rev() {
                if let Some(bitmap) = self.picture(thing, patch) {
                    image.stamp(bitmap, patch, false, bright(thing.color));
                }
            }
        };
        paint_scenery(image, true);
        let is_hurt = self.motion.is_flashing() && scene.player_cell() == Some(cell);
        // A wash makes an actor harder to see. So it shows only under the player, when aiming, or for danger (red).
        let is_other = |thing: &Thing| thing.is_actor && scene.player != Some(thing.id);
        let is_covered = scene.top(cell).is_some_and(is_other) && !self.is_aiming;
        if let Some(wash) =
            if is_hurt { Some(Color::Red) } else { wash.filter(|&wash| !is_covered || wash == Color::Red) }
        {
            // A special background such as water keeps its bottom row, so that it stays recognizable.
            let is_spared = |y: i32| background.is_some_and(|own| own != Color::Gray) && y + 1 == patch.3;
            image.shade(patch, |_, y, under| if is_spared(y) { under } else { shades::wash(wash) });
        }
        paint_scenery(image, false);
        if self.view.game.has_rooms {
            image.shade(patch, |x, y, under| if x == 0 || y == 0 { DARK } else { under });
        }
    }

    fn paint_thing(&self, image: &mut Image, board: &Board, thing: &Thing, cell: Patch) {
        let (Some(bitmap), (mut left, mut top, room, headroom)) = (self.picture(thing, cell), cell) else {
            return;
        };
        if let Some(((x, y, ..), rest)) =
            self.motion.slide(thing.id).and_then(|(from, rest)| Some((patch(board, from)?, rest)))
        {
            (left, top) = (left + ((x - left) as f32 * rest) as i32, top + ((y - top) as f32 * rest) as i32);
        }
        let (width, height) = bitmap.size_within((room, headroom));
        let place = (left + (room - width) / 2, top + (headroom - height + 1) / 2, width, height);
        image.stamp(
            bitmap,
            place,
            (self.facing(thing) == Direction::West) != thing.is_mirrored,
            bright(thing.color),
        );
    }

    /// Draws a thing's label over its picture, or its token and badge if it has no picture.
    fn write_label(&self, canvas: &mut Canvas<'_>, board: &Board, cell: Cell, thing: &Thing) {
        let (Some((left, top, width, height)), is_inspected) =
            (board.area(cell), self.inspected == Some(thing.id))
        else {
            return;
        };
        if self.picture(thing, (0, 0, width, 2 * height)).is_none() {
            let is_remembered = self.view.scene.remembered.contains(&cell);
            let style =
                BOLD.fg(indexed(if is_remembered { shades::dimmed([255; 3]) } else { bright(thing.color) }));
            let tile = Tile { text: self.face(thing), style, is_solid: thing.is_scenery, ..Tile::default() };
            board.draw_tile(canvas, cell, &tile);
        } else if let Some(label) = thing.label.as_deref().or(is_inspected.then_some("?")) {
            // Put the label in the rear corner, so that it does not cover the head.
            let x = if self.facing(thing) == Direction::West {
                (width - i32::from(width_of(label))).max(0)
            } else {
                0
            };
            canvas.part(left, top, width, 1).put(
                x,
                0,
                label,
                badge(if is_inspected { Color::Magenta } else { thing.color }),
            );
        }
    }

    fn write_over(&self, canvas: &mut Canvas<'_>, board: &Board, cell: Cell, mark: Mark) {
        let (scene, Some((left, top, width, height))) = (&self.view.scene, board.area(cell)) else { return };
        let (middle, row) = (left + board.inset().0, top + height / 2);
        let pen = |color| BOLD.fg(indexed(bright(color)));
        if !scene.is_visible(cell) {
            return canvas.put_over(
                middle,
                row,
                if self.view.game.has_rooms { "?" } else { "" },
                pen(Color::Gray),
            );
        }
        let thing = scene.top(cell);
        thing.inspect(|thing| self.write_label(canvas, board, cell, thing));
        match (mark.sign, thing.is_some_and(|thing| !thing.is_scenery)) {
            (Some((sign, color)), true) if mark.is_urgent => {
                canvas.put(left + width - 1, top + height - 1, &sign.to_string(), badge(color));
            }
            (Some((sign, _)), false) if mark.is_urgent => {
                canvas.put_over(middle, row, &sign.to_string(), pen(Color::Plain));
            }
            (Some((_, color)), is_taken) if !is_taken || thing.is_some_and(|thing| !thing.is_actor) => {
                canvas.put_over(if is_taken { left } else { middle }, row, &mark.signs(), pen(color));
            }
            _ => {}
        }
    }
}
