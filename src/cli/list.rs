//! `straycat list`.

use crate::files::Home;
use crate::host::print_line;
use crate::level::{DEFAULT_GAME, Manifest, ModListing, mod_listings, offers};
use crate::report::words::{listed, printable};

pub fn run(home: &Home) {
    print_line("Games, levels and campaigns");
    for offer in offers(home).into_iter().filter(|offer| !offer.is_daily) {
        let about = match &offer.playlist {
            Ok(target) if target.every_level().all(|(_, level)| level.problems.is_empty()) => &target.title,
            _ => "(broken: see `straycat check`)",
        };
        let indent = if offer.is_game { "" } else { "  " };
        tell_entry(&format!("{indent}{}", offer.name), about);
    }

    print_line("\nMods");
    for ModListing { name, about, manifest: Manifest { games, .. } } in mod_listings(home) {
        let is_usual = games.iter().all(|game| game == DEFAULT_GAME);
        tell_entry(&name, &if is_usual { about } else { format!("For {}: {about}", listed(games)) });
    }

    let (replaced, stale) = (home.replacements(), home.stale_copies());
    if !replaced.is_empty() {
        print_line("\nBuilt-in files that the home folder replaces");
    }
    for name in replaced {
        tell_entry(&name, if stale.contains(&name) { "(copied from an older release)" } else { "" });
    }
    print_line(format!("\nThe home folder is {}", printable(&home.root().to_string_lossy())));
}

fn tell_entry(name: &str, about: &str) {
    print_line(printable(format!("  {name:<30} {about}").trim_end()));
}
