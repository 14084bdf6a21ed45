//! The board from above, in letters or in pictures, for the game and for the editor.

mod drawing;
mod letters;
mod marks;
mod motion;
mod painter;
mod pictures;

pub use marks::{Mark, Marks, arrow, mark_path, paint_marks};
pub use motion::Motion;
pub use painter::Painter;
