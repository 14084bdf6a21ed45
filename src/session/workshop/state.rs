//! The workshop's state: the live game, the rewound timeline and the console.

use super::timeline::Timeline;
use super::variables::ConsoleMemory;
use crate::session::Session;

pub struct Workshop {
    pub(super) game: Session,
    /// `Some` while the game is rewound.
    pub(super) timeline: Option<Box<Timeline>>,
    pub(super) console: ConsoleMemory,
}

impl Workshop {
    pub fn new(game: Session) -> Self {
        Self { game, timeline: None, console: ConsoleMemory::default() }
    }

    /// The live game, even while a rewound turn is shown.
    pub fn game(&self) -> &Session {
        &self.game
    }

    /// The session to display: the rewound one if there is one, otherwise the live game.
    pub fn shown(&self) -> &Session {
        self.timeline.as_ref().map_or(&self.game, |timeline| &timeline.session)
    }
}
