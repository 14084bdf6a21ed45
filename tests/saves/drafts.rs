//! Temporary files that a killed game leaves behind.

use std::fs::File;
use std::time::SystemTime;

use crate::{begin, go_on, lane};

#[test]
fn a_later_save_clears_the_drafts_of_killed_games_and_no_others() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    // The name, the contents, whether it is old, whether a running game holds it, and whether it stays.
    let drafts = [
        ("saves/.straycat-draft-killed", "format", false, false, false),
        ("saves/previous/.straycat-draft-killed", "format", false, false, false),
        ("saves/scores/.straycat-draft-oldnil", "", true, false, false),
        ("saves/.straycat-draft-paused", "format", true, true, true),
        ("saves/.straycat-draft-begins", "", false, false, true),
        ("saves/.tmpOthers", "not ours", true, false, true),
        (".straycat-draft-export", "format", false, false, false),
        (".tmpOthers", "not ours", true, false, true),
    ];
    let _open = drafts.map(|(name, contents, is_old, is_held, _)| {
        let file = File::options().write(true).open(home.write(name, contents).path(name)).unwrap();
        file.set_modified(if is_old { SystemTime::UNIX_EPOCH } else { SystemTime::now() }).unwrap();
        is_held.then(|| file.lock().map(|()| file).unwrap())
    });
    go_on(&home, "Ada", "lane.yaml", "E");
    home.run(&["lane.yaml", "--record", "game.yaml"]);
    for (name, .., stays) in drafts {
        assert_eq!(home.path(name).exists(), stays, "{name}");
    }
}
