//! `straycat list`.

use super::Done;
use crate::files::Home;
use crate::level::{mod_descriptions, offers};
use crate::report::words::printable;
use crate::ui::tell;

pub fn run(home: &Home) -> Done {
    let line = |name: &str, about: &str| tell(printable(format!("  {name:<30} {about}").trim_end()));
    tell("Games, levels and campaigns");
    for offer in offers(home) {
        let sound = offer
            .target
            .as_ref()
            .ok()
            .filter(|target| target.levels.iter().all(|level| level.problems.is_empty()));
        let about = sound.map_or("(broken: see `straycat check`)", |target| &target.title);
        line(&format!("{}{}", if offer.is_game { "" } else { "  " }, offer.name), about);
    }
    tell("\nMods");
    mod_descriptions(home).iter().for_each(|(name, about)| line(name, about));

    let (replaced, stale) = (home.replacements(), home.stale_copies());
    if !replaced.is_empty() {
        tell("\nBuilt-in files that the home folder replaces");
        for name in replaced {
            line(&name, if stale.contains(&name) { "(copied from an older release)" } else { "" });
        }
    }
    tell(printable(&format!("The home folder is {}", home.root().display())).replacen("The", "\nThe", 1));
    Ok(true)
}
