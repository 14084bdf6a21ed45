//! Pictures: of characters for the side view, and of pixels for the board.

use std::collections::BTreeMap;

/// A picture in one size: for each pose, its frames, each a list of rows.
#[derive(Clone, Debug, Default)]
pub struct Sprite {
    pub poses: BTreeMap<String, Vec<Vec<String>>>,
    /// The palette. If present, the sprite is pixel art and each character of a row is one pixel.
    pub colors: Option<BTreeMap<char, [u8; 3]>>,
}

/// Each sprite by name, in its sizes, smallest first.
pub type Sprites = BTreeMap<String, Vec<Sprite>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    Clear,
    /// The colour of the entity's look.
    Own,
    Rgb([u8; 3]),
}

impl Sprite {
    /// `None` for a character that is not in the palette.
    pub fn pixel(&self, character: char) -> Option<Pixel> {
        match character {
            '.' | ' ' => Some(Pixel::Clear),
            '@' => Some(Pixel::Own),
            _ => self.colors.as_ref()?.get(&character).copied().map(Pixel::Rgb),
        }
    }
}
