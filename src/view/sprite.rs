//! Pictures for the side view.

use std::collections::BTreeMap;

/// A picture several characters large: for each pose, its frames, each a list of rows.
#[derive(Clone, Debug, Default)]
pub struct Sprite {
    pub poses: BTreeMap<String, Vec<Vec<String>>>,
}
/// Each sprite by name, in its sizes, smallest first.
pub type Sprites = BTreeMap<String, Vec<Sprite>>;
