//! Telling a key that is held down from one that is pressed again. A terminal does not say, so timing must.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::ui::keys::Key;

/// A held key comes again within this, once it has begun to.
pub const REPEAT: Duration = Duration::from_millis(100);
/// The longest that a system waits before the first repeat.
const DELAY: Duration = Duration::from_millis(750);
/// Keys that come closer together than this were sent as one piece, as by a slow line.
const TOGETHER: Duration = Duration::from_millis(5);
/// Behind a turn that takes more work than this, repeats pile up.
const SLOW: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Repeats {
    /// The last key, and when it came.
    last: Option<(Key, Instant)>,
    is_held: bool,
    /// Whether that key has opened a layer, and so may not answer it while it is held.
    has_opened: bool,
    work_began: Option<ThreadTime>,
    /// What came before this has waited behind a slow turn.
    slow_until: Option<Instant>,
}

pub enum Press {
    Meant,
    Repeat,
    /// It is the first repeat if the key comes again within [`REPEAT`].
    Doubtful,
}

impl Repeats {
    pub fn layer_changed(&mut self, has_key_opened_it: bool) {
        self.has_opened = has_key_opened_it;
    }

    /// The last key has been dealt with, and its frame drawn.
    pub fn work_ended(&mut self) {
        if self.work_began.take().is_some_and(|began| began.elapsed() > SLOW) {
            self.slow_until = Some(Instant::now());
        }
    }

    pub fn judge(&mut self, key: Key, at: Instant) -> Press {
        let gap = self.last.replace((key, at)).filter(|(last, _)| *last == key).map(|(_, then)| at - then);
        let Some(gap) = gap.filter(|&gap| gap < DELAY) else {
            (self.is_held, self.slow_until) = (false, None);
            return self.accept();
        };
        let is_repeat = Self::is_repeat(key, gap);
        match (self.has_opened, self.is_held && is_repeat) {
            _ if self.slow_until.is_some_and(|until| at < until) && gap < REPEAT => {
                self.is_held = true;
                Press::Repeat
            }
            (true, true) => Press::Repeat,
            (true, false) => Press::Doubtful,
            (false, _) => {
                self.is_held = is_repeat;
                self.accept()
            }
        }
    }

    /// Settles a doubtful press by the key that follows it, and returns whether it was meant.
    pub fn settle(&mut self, next: Option<(Key, Instant)>) -> bool {
        let is_again = |((key, then), (next, at))| key == next && Self::is_repeat(key, at - then);
        self.is_held = self.last.zip(next).is_some_and(is_again);
        if !self.is_held {
            self.accept();
        }
        !self.is_held
    }

    /// People do type Enter ahead, through questions that they know.
    fn is_repeat(key: Key, gap: Duration) -> bool {
        gap < REPEAT && (key != Key::Enter || gap > TOGETHER)
    }

    fn accept(&mut self) -> Press {
        (self.has_opened, self.work_began) = (false, Some(ThreadTime::now()));
        Press::Meant
    }
}
