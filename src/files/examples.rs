//! The example games. They are built in only for `straycat new game` to copy, and so are not in any list of games.

use include_dir::{Dir, include_dir};

use super::text;

static EXAMPLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples");

pub fn example_names() -> Vec<String> {
    EXAMPLES.dirs().map(|folder| folder.path().display().to_string()).collect()
}

/// Each file of an example, as its path inside the example's folder and its text. `None` if there is no such example.
pub fn example_files(name: &str) -> Option<Vec<(String, String)>> {
    let game = EXAMPLES.dirs().find(|folder| folder.path().as_os_str() == name)?;
    let files = game.files().chain(game.dirs().flat_map(Dir::files));
    let inner_path =
        |file: &include_dir::File<'_>| file.path().display().to_string()[name.len() + 1..].replace('\\', "/");
    Some(files.map(|file| (inner_path(file), text::decode(file.contents()))).collect())
}
