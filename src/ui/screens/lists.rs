//! The lists that more than one screen offers: the unlocked levels, and the mods.

use super::dialog::Dialog;
use crate::level::{ModListing, Playlist};
use crate::report::words::counted;
use crate::session::{Progress, Request};
use crate::ui::choice::Choice;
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
        let label = format!("{number:>2}. {} {badge:<7}", fitted(&level.name, 28));
        dialog = dialog.choice(None, label, Request::Level(number));
    }
    let locked = playlist.level_count() - unlocked as usize;
    if locked > 0 {
        dialog = dialog.styled(format!("{} still to unlock.", counted(locked, "level")), FAINT);
    }
    dialog.selecting(unlocked as usize - 1)
}

/// A choice that switches each mod on or off.
pub fn mod_switches(mods: Vec<ModListing>, chosen: &[String]) -> impl Iterator<Item = (String, Choice)> {
    mods.into_iter().enumerate().map(|(place, ModListing { name, about, .. })| {
        let mark = if chosen.contains(&name) { 'x' } else { ' ' };
        (format!("[{mark}] {name:<10} {about}"), Choice::SwitchMod(name, place))
    })
}
