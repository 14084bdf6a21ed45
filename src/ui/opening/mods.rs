//! The list in which mods are switched on and off.

use super::Opening;
use super::questions::Answer;
use crate::files::Home;
use crate::level::{Game, ModListing, game_names, mod_listings};
use crate::report::Problems;
use crate::script::{Rulebook, Rules, Watch};
use crate::ui::panel::Panel;

impl Opening {
    pub(super) fn mod_list(&self, selected: usize) -> Option<Panel<Answer>> {
        let game = self.target()?.game;
        let chosen = self.mods.get(&game.name).map_or(&[][..], Vec::as_slice);
        let mut panel = Panel::new(format!("Mods for {}", game.title))
            .text("Enter switches a mod on or off. `straycat new mod NAME` starts your own.");
        let fitting =
            mod_listings(&self.home).into_iter().filter(|listing| fits(&self.home, listing, &game.name));
        for (index, ModListing { name, about, .. }) in fitting.enumerate() {
            let mark = if chosen.contains(&name) { 'x' } else { ' ' };
            panel = panel.choice(None, format!("[{mark}] {name:<10} {about}"), Answer::Switch(name, index));
        }
        Some(panel.choice(None, "Done", Answer::Close).selecting(selected))
    }

    pub(super) fn switch_mod(&mut self, game: &str, name: String) {
        self.carried_over.take_if(|carried| carried == game);
        let chosen = self.mods.entry(game.into()).or_default();
        if chosen.contains(&name) {
            chosen.retain(|other| *other != name);
        } else {
            chosen.push(name);
        }
    }
}

/// A mod that names no game fits those that it loads with. One that loads with none is listed for all, so
/// that its author gets to see why.
fn fits(home: &Home, listing: &ModListing, game: &str) -> bool {
    if !listing.games.is_empty() {
        return listing.games.iter().any(|named| named == game);
    }
    let loads_with = |game: &str| load(home, &listing.name, game).is_ok();
    loads_with(game) || !game_names(home).iter().any(|other| loads_with(other))
}

fn load(home: &Home, name: &str, game: &str) -> Result<Rules, Problems> {
    let chosen_mods = vec![home.read(&format!("scripts/mods/{name}.lua"))?];
    let book = Rulebook { chosen_mods, ..Rulebook::new(home, &Game::load(home, game)?)? };
    Ok(Rules::load(book, Watch::Nothing)?)
}
