//! Positions on the stage (the side view) and the text drawn over it, shared by character and pixel rendering.

use super::motion::{Motion, Stance};
use crate::ui::style::{BOLD, CHOSEN, ink};
use crate::ui::widgets::{Canvas, scrolled, width_of};
use crate::view::{Color, Scene, Thing};
use crate::world::Cell;

/// The footprints of the last run.
#[derive(Default)]
pub struct Tracks {
    pub prints: Vec<Cell>,
    /// The cell where the run failed.
    pub mishap: Option<Cell>,
}

/// Where the board's cells are on the stage.
pub struct Layout<'a> {
    scene: &'a Scene,
    motion: Option<&'a Motion>,
    cell: (i32, i32),
    /// The position of the board's top left corner. Negative when it is scrolled out of view.
    pub origin: (i32, i32),
}

impl<'a> Layout<'a> {
    pub fn new(scene: &'a Scene, motion: Option<&'a Motion>, cell: (i32, i32), canvas: &Canvas<'_>) -> Self {
        let layout = Self { scene, motion, cell, origin: (0, 0) };
        let (width, height) = (cell.0 * i32::from(scene.size.width), cell.1 * i32::from(scene.size.height));
        let player = scene.player.and_then(|id| layout.stance(scene.thing(id)?));
        let focus = player.map_or((0, 0), |stance| layout.corner(&stance));
        let left = if width <= canvas.width {
            (canvas.width - width) / 2
        } else {
            -scrolled(focus.0 + cell.0 / 2, width, canvas.width)
        };
        let top = if height <= canvas.height {
            canvas.height - height
        } else {
            -scrolled(focus.1 + cell.1 / 2, height, canvas.height)
        };
        Self { origin: (left, top), ..layout }
    }

    pub fn stance(&self, thing: &Thing) -> Option<Stance> {
        self.motion.and_then(|motion| motion.stance(thing.id)).or(thing.cell.map(standing))
    }

    pub fn corner(&self, stance: &Stance) -> (i32, i32) {
        (self.origin.0 + along(stance.x, self.cell.0), self.origin.1 + along(stance.y, self.cell.1))
    }

    /// Draws the footprints, the shouts, and indicators that the level continues off screen.
    pub fn write_over(&self, canvas: &mut Canvas<'_>, tracks: &Tracks) {
        let (width, height) = self.cell;
        for &cell in tracks.prints.iter().filter(|&&cell| self.scene.top(cell).is_none()) {
            let (x, y) = self.corner(&standing(cell));
            canvas.put_over(x + (width - 3) / 2, y + height - 1, "∵ ∵", BOLD.patch(ink(Color::Brown)));
        }
        if let Some((x, y)) = tracks.mishap.map(|cell| self.corner(&standing(cell))) {
            canvas.put(x + (width - 3) / 2, (y - 1).max(0), " X ", CHOSEN.patch(ink(Color::Red)));
        }
        for (id, shout) in self.motion.iter().flat_map(|motion| &motion.shouts) {
            let Some(stance) = self.scene.thing(*id).and_then(|thing| self.stance(thing)) else { continue };
            let (x, y) = self.corner(&stance);
            canvas.put(x + (width - i32::from(width_of(shout))) / 2, (y - 1).max(0), shout, CHOSEN);
        }
        if self.origin.0 < 0 {
            canvas.put(0, 0, "◂ more", BOLD);
        }
        if self.origin.0 + width * i32::from(self.scene.size.width) > canvas.width {
            canvas.put(canvas.width - 6, 0, "more ▸", BOLD);
        }
    }
}

fn standing(cell: Cell) -> Stance {
    Stance { x: cell.x.into(), y: cell.y.into(), pose: "stand", phase: 0.0 }
}

pub fn in_drawing_order(scene: &Scene) -> Vec<&Thing> {
    let is_shown = |thing: &&Thing| !thing.is_hidden && thing.cell.is_some_and(|cell| scene.is_visible(cell));
    let mut things: Vec<&Thing> = scene.things.iter().filter(is_shown).collect();
    things.sort_by_key(|thing| (!thing.is_scenery, thing.layer));
    things
}

/// Converts a distance in cells to screen units, given the length of a cell's side.
pub fn along(cells: f32, side: i32) -> i32 {
    (cells * side as f32).round() as i32
}
