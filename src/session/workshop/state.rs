//! What a workshop holds.

use super::timeline::Timeline;
use super::variables::ConsoleMemory;
use crate::session::Session;

pub struct Workshop {
    pub(super) game: Session,
    /// While the game is rewound.
    pub(super) timeline: Option<Box<Timeline>>,
    pub(super) console: ConsoleMemory,
}

impl Workshop {
    pub fn new(game: Session) -> Self {
        Self { game, timeline: None, console: ConsoleMemory::default() }
    }

    /// The game as it stands, whether or not it is rewound.
    pub fn game(&self) -> &Session {
        &self.game
    }

    /// The game at the turn that is on show.
    pub fn shown(&self) -> &Session {
        self.timeline.as_ref().map_or(&self.game, |timeline| &timeline.session)
    }
}
