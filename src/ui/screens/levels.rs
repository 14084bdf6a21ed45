//! The list of the levels that a player has unlocked.

use super::dialog::Dialog;
use crate::level::Playlist;
use crate::report::words::counted;
use crate::session::{Progress, Request};
use crate::ui::style::FAINT;
use crate::view::fitted;

/// `reached` is the level in play, which may have been chosen on the command line.
pub fn level_list(playlist: &Playlist, progress: &Progress, reached: u32) -> Dialog {
    let unlocked = progress.unlocked(playlist).max(reached.min(playlist.level_count() as u32));
    let mut dialog = Dialog::new("Choose a level");
    for (level, number) in playlist.levels().zip(1..=unlocked) {
        let done = progress.of(&level.stem);
        let badge = match done.points {
            stars @ 1.. if stars <= playlist.game.stars.into() => "★".repeat(stars as usize),
            _ if done.cleared => "cleared".into(),
            _ => String::new(),
        };
        dialog = dialog.choice(
            None,
            format!("{number:>2}. {} {badge:<7}", fitted(&level.name, 28)),
            Request::Level(number),
        );
    }
    let locked = playlist.level_count() - unlocked as usize;
    if locked > 0 {
        dialog = dialog.styled(format!("{} still to unlock.", counted(locked, "level")), FAINT);
    }
    dialog.selecting(unlocked as usize - 1)
}
