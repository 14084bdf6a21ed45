//! Drops unwanted auto-repeats of a held key. Terminals do not report held keys, so this infers them from timing.
//!
//! Repeats are unwanted in two cases: when they have queued behind a slow turn, so that the player would walk on after
//! letting go, and when they would answer a dialog that the same key has just opened.

use std::time::{Duration, Instant};

use crate::ui::Key;

/// A held key repeats at least this often.
pub const REPEAT_INTERVAL: Duration = Duration::from_millis(100);
/// The longest that a system waits before the first repeat.
const FIRST_REPEAT_DELAY: Duration = Duration::from_millis(750);
/// Keys that arrive closer together than this were sent in one burst, so their timing is meaningless.
const SAME_BURST: Duration = Duration::from_millis(5);
/// A repeat that has been kept waiting for longer than this is dropped.
const MAX_WAIT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Repeats {
    /// The last key, and when it arrived.
    last: Option<(Key, Instant)>,
    /// When the game last began to act on a key.
    accepted_at: Option<Instant>,
    is_held: bool,
    /// Whether the last key has opened a dialog or another screen.
    pub has_opened_a_layer: bool,
}

#[derive(Debug, PartialEq)]
pub enum Press {
    Meant,
    Repeat,
    /// Either a new press or the first repeat. [`Repeats::settle`] decides, by what comes next.
    Doubtful,
}

impl Repeats {
    /// Classifies a key that arrived at time `at` and is being dequeued at time `now`.
    pub fn judge(&mut self, key: Key, at: Instant, now: Instant) -> Press {
        let gap = self.last.replace((key, at)).filter(|(last, _)| *last == key).map(|(_, then)| at - then);
        let Some(gap) = gap.filter(|&gap| gap < FIRST_REPEAT_DELAY) else {
            self.is_held = false;
            return self.accept(now);
        };
        // Keys in a burst always queue behind each other, so measure their wait from the last accepted key.
        let waits_since =
            if gap < SAME_BURST { self.accepted_at.map_or(at, |then| then.max(at)) } else { at };
        if gap < REPEAT_INTERVAL && now - waits_since > MAX_WAIT {
            self.is_held = true;
            return Press::Repeat;
        }
        let is_repeat = Self::is_repeat(key, gap);
        if self.has_opened_a_layer {
            return if self.is_held && is_repeat { Press::Repeat } else { Press::Doubtful };
        }
        self.is_held = is_repeat;
        self.accept(now)
    }

    /// Decides whether a key that might have been the auto-repeat of a held key was really pressed. `next` is the
    /// following key, if one came within [`REPEAT_INTERVAL`].
    pub fn settle(&mut self, next: Option<(Key, Instant)>, now: Instant) -> bool {
        let is_again = |((key, then), (next, at))| key == next && Self::is_repeat(key, at - then);
        self.is_held = self.last.zip(next).is_some_and(is_again);
        if !self.is_held {
            self.accept(now);
        }
        !self.is_held
    }

    /// A burst of Enters does not count as auto-repeat: people type ahead through dialogs that they know.
    fn is_repeat(key: Key, gap: Duration) -> bool {
        gap < REPEAT_INTERVAL && (key != Key::Enter || gap > SAME_BURST)
    }

    fn accept(&mut self, now: Instant) -> Press {
        (self.has_opened_a_layer, self.accepted_at) = (false, Some(now));
        Press::Meant
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Simulates keys that arrive `gap` milliseconds apart, with turns that take `turn` milliseconds. Returns the
    /// accepted keys, and how long the game kept playing after the last key arrived.
    fn played(keys: &str, gap: u64, turn: u64) -> (String, u128) {
        let (mut repeats, mut played) = (Repeats::default(), String::new());
        let mut at = Instant::now();
        let mut now = at;
        for key in keys.chars() {
            at += Duration::from_millis(gap);
            now = now.max(at);
            if repeats.judge(Key::Char(key), at, now) == Press::Meant {
                played.push(key);
                now += Duration::from_millis(turn);
            }
        }
        (played, (now - at).as_millis())
    }

    #[test]
    fn the_game_stops_soon_after_a_held_key_is_let_go() {
        for turn in [10, 50, 300] {
            let (_, overrun) = played(&"e".repeat(200), 30, turn);
            assert!(overrun <= MAX_WAIT.as_millis() + u128::from(turn), "{overrun} ms with turns of {turn}");
        }
        assert_eq!(played("eeee.", 0, 300).0, "e.");
    }

    #[test]
    fn only_repeats_are_dropped_and_only_behind_slow_turns() {
        let many = "e".repeat(200);
        for (keys, gap, turn) in [(&*many, 30, 10), (&many, 0, 10), (&many, 150, 300), ("enenen", 0, 300)] {
            assert_eq!(played(keys, gap, turn).0, keys);
        }
    }
}
